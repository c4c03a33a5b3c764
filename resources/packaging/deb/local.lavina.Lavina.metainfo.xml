<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.lavina.Lavina</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Lavina</name>
  <summary>Experiment with avalanches, floods and bubbles</summary>
  <summary xml:lang="hu">Kísérletek lavinákkal, áradásokkal és buborékokkal</summary>
  <summary xml:lang="ru">Опыты с лавинами, наводнениями и пузырьками</summary>
  <description>
    <p>Drop snowflakes on a pile and watch avalanches of every size, pour water or honey over a landscape, and
      race bubbles up a glass. Lessons set up each experiment for the projector, and the results go into a
      spreadsheet.</p>
    <p xml:lang="hu">Ejts hópelyheket egy kupacra, és figyeld a legkülönbözőbb méretű lavinákat, önts vizet vagy
      mézet egy tájra, vagy versenyeztess buborékokat egy pohárban. A leckék kivetítéshez készítik elő a
      kísérleteket, az eredmények pedig táblázatkezelőbe vihetők.</p>
    <p xml:lang="ru">Бросайте снежинки на кучу и наблюдайте лавины всех размеров, лейте воду или мёд на рельеф,
      устраивайте гонки пузырьков в стакане. Уроки готовят каждый опыт к показу на проекторе, а результаты можно
      перенести в электронную таблицу.</p>
  </description>
  <launchable type="desktop-id">lavina.desktop</launchable>
  <provides>
    <binary>lavina</binary>
    <mediatype>application/x-lavina</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
