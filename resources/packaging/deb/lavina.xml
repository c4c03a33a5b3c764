<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lavina">
    <comment>Lavina experiment</comment>
    <comment xml:lang="hu">Lavina-kísérlet</comment>
    <comment xml:lang="ru">Эксперимент Lavina</comment>
    <icon name="lavina"/>
    <glob pattern="*.lavina"/>
    <magic>
      <match type="string" offset="0" value="\x89LAVINA\n"/>
    </magic>
  </mime-type>
</mime-info>
