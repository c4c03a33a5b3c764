<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Browser</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удалось прочитать %1: %2</translation>
    </message>
    <message>
        <source>%1 is too large for the browser&apos;s memory.</source>
        <translation>Файл %1 слишком велик для памяти браузера.</translation>
    </message>
</context>
<context>
    <name>BubblesExperiment</name>
    <message>
        <source>More than %L1 bubbles are rising at once, which is too many for the window. The command &quot;lavina bubbles&quot; can follow any number.</source>
        <translation>Одновременно всплывает более %L1 пузырьков — для окна это слишком много. Команда «lavina bubbles» справится с любым числом.</translation>
    </message>
</context>
<context>
    <name>Cautions</name>
    <message>
        <source>Mendelson&apos;s law ignores viscosity. At %1 mm it gives %2 times the speed of Tomiyama&apos;s law for a pure liquid.</source>
        <translation>Закон Мендельсона не учитывает вязкость. При %1 мм он даёт скорость ×%2 от закона Томиямы для чистой жидкости.</translation>
    </message>
    <message>
        <source>A bubble of %1 mm is too large for these laws.</source>
        <translation>Пузырёк в %1 мм слишком велик для этих законов.</translation>
    </message>
    <message>
        <source>The laws ignore the walls, which would slow bubbles above %1 mm in this glass.</source>
        <translation>Законы не учитывают стенки, а в этом стакане они тормозили бы пузырьки крупнее %1 мм.</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>This rule allows up to %1 × %1 cells.</source>
        <translation>Это правило допускает не более %1 × %1 клеток.</translation>
    </message>
    <message>
        <source>A periodic side is joined to the opposite one, so both must be periodic.</source>
        <translation>Периодическая сторона соединена с противоположной, поэтому периодическими должны быть обе.</translation>
    </message>
    <message>
        <source>On this lattice a periodic top and bottom need an even number of rows.</source>
        <translation>На этой решётке для периодических верха и низа нужно чётное число строк.</translation>
    </message>
    <message>
        <source>On this lattice a periodic left and right need an even number of columns.</source>
        <translation>На этой решётке для периодических левой и правой сторон нужно чётное число столбцов.</translation>
    </message>
    <message>
        <source>The mask leaves no cell inside.</source>
        <translation>Внутри маски не остаётся ни одной клетки.</translation>
    </message>
    <message>
        <source>Flakes cannot land on the centre, since it lies outside the mask.</source>
        <translation>Снежинки не могут падать в центр: он лежит вне маски.</translation>
    </message>
    <message>
        <source>The flakes have no way out, so the pile would topple for ever. It needs an open side, a cell outside its shape, or a loss of at least 0.000001.</source>
        <translation>У снежинок нет выхода, и куча осыпалась бы вечно. Нужна открытая сторона, клетка вне фигуры или потери не менее 0,000001.</translation>
    </message>
    <message>
        <source>The start &quot;%1&quot; does not apply to the rule &quot;%2&quot;.</source>
        <translation>Начало «%1» не подходит для правила «%2».</translation>
    </message>
    <message>
        <source>A pile with a loss has no identity. Choose another start.</source>
        <translation>У кучи с потерями нет единицы. Выберите другое начало.</translation>
    </message>
    <message>
        <source>The identity is available up to %1 × %1 cells. Choose a smaller grid or another start.</source>
        <translation>Единица доступна для сеток до %1 × %1. Выберите сетку поменьше или другое начало.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The browser does not let this page copy that. Export it instead.</source>
        <translation>Браузер не разрешает странице это скопировать. Используйте экспорт.</translation>
    </message>
    <message>
        <source>The browser does not let this page read the clipboard. Press %1 instead.</source>
        <translation>Браузер не разрешает странице читать буфер обмена. Нажмите %1.</translation>
    </message>
</context>
<context>
    <name>CountBars</name>
    <message>
        <source>From %1 to %2: %3 of %4 (%5%)</source>
        <translation>От %1 до %2: %3 из %4 (%5%)</translation>
    </message>
    <message>
        <source>%1 (scaled)</source>
        <translation>%1 (в масштабе)</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Разогрев</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>медиана %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>среднее %1</translation>
    </message>
    <message>
        <source>Half of the %1 counted are %2 or less: the median. The mean is %3, and the largest %4.</source>
        <translation>Сосчитано: %1. Половина не больше %2: это медиана. Среднее — %3, максимум — %4.</translation>
    </message>
</context>
<context>
    <name>CountReader</name>
    <message>
        <source>There is no column &quot;%1&quot;.</source>
        <translation>Столбца «%1» нет.</translation>
    </message>
    <message>
        <source>The table has no header; --%1 may be a number from 1 to %2.</source>
        <translation>У таблицы нет заголовка; --%1 может быть числом от 1 до %2.</translation>
    </message>
    <message>
        <source>--%1 may be one of: %2</source>
        <translation>Возможные значения --%1: %2</translation>
    </message>
    <message>
        <source>To fit another range, give the file that lavina sandpile --events writes.</source>
        <translation>Для подгонки в другом диапазоне укажите файл, который пишет lavina sandpile --events.</translation>
    </message>
    <message>
        <source>This is a histogram, whose bins have lost the single values that a fit needs. The summary of the same run has the fit, as size_exponent.</source>
        <translation>Это гистограмма: в её интервалах уже нет отдельных значений, нужных для подгонки. Результат подгонки есть в сводке того же запуска, в поле size_exponent.</translation>
    </message>
    <message>
        <source>This is a summary: it holds no single values, and has the fit already, as size_exponent.</source>
        <translation>Это сводка: отдельных значений в ней нет, а результат подгонки уже есть, в поле size_exponent.</translation>
    </message>
    <message>
        <source>The values and their weights must be different columns; see --column and --weights.</source>
        <translation>Значения и их веса должны быть в разных столбцах; см. --column и --weights.</translation>
    </message>
    <message>
        <source>This row looks like a total or an average of the others. Delete it; if it is a value like the rest, move it among them.</source>
        <translation>Эта строка похожа на сумму или среднее остальных. Удалите её; если это такое же значение, как другие, переставьте её между ними.</translation>
    </message>
    <message>
        <source>If the commas are decimal marks, write size above the numbers.</source>
        <translation>Если запятые десятичные, напишите над числами size.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds shares, but a fit needs to know how many times each value occurs. Give whole numbers, or --weights none.</source>
        <translation>В столбце «%1» доли, а для подгонки нужно знать, сколько раз встречается каждое значение. Укажите целые числа или --weights none.</translation>
    </message>
    <message>
        <source>The frequencies add up to more than %1.</source>
        <translation>Сумма частот больше %1.</translation>
    </message>
    <message>
        <source>This is JSON, such as a summary, not a list or table of values. For avalanches, give the file that lavina sandpile --events writes.</source>
        <translation>Это JSON, например сводка, а не список или таблица значений. Для лавин укажите файл, который пишет lavina sandpile --events.</translation>
    </message>
</context>
<context>
    <name>CurveColumns</name>
    <message>
        <source>Probability</source>
        <translation>Вероятность</translation>
    </message>
</context>
<context>
    <name>CurveStyle</name>
    <message>
        <source>Quantity</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Area (cells)</source>
        <translation>Площадь (клетки)</translation>
    </message>
    <message>
        <source>Duration (time steps)</source>
        <translation>Длительность (такты)</translation>
    </message>
    <message>
        <source>Share at least this large</source>
        <translation>Доля таких и больших</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Вероятность</translation>
    </message>
    <message>
        <source>Fit, exponent %1</source>
        <translation>Показатель %1</translation>
    </message>
    <message>
        <source>Wave sizes</source>
        <translation>Размеры волн</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
</context>
<context>
    <name>DataCurve</name>
    <message>
        <source>%1 holds no values above 0.</source>
        <translation>В %1 нет значений больше 0.</translation>
    </message>
    <message>
        <source>The values in %1 span more than 18 decades.</source>
        <translation>Значения в %1 охватывают более 18 порядков.</translation>
    </message>
    <message>
        <source>%1 counts more than 10¹¹ values.</source>
        <translation>В %1 больше 10¹¹ значений.</translation>
    </message>
</context>
<context>
    <name>DataPin</name>
    <message>
        <source>Pin data</source>
        <translation>Закрепить данные</translation>
    </message>
    <message>
        <source>The column with the values:</source>
        <translation>Столбец со значениями:</translation>
    </message>
    <message>
        <source>Lists and tables (*.csv *.txt *.tsv *.dat)</source>
        <translation>Списки и таблицы (*.csv *.txt *.tsv *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>%1 is pinned in the histogram of sizes.</source>
        <translation>%1: закреплено на гистограмме размеров.</translation>
    </message>
</context>
<context>
    <name>DeskFile</name>
    <message>
        <source>%1 is not a lesson.</source>
        <translation>%1 — не урок.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удалось прочитать %1: %2</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Имя</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>%1 is among the browser&apos;s downloads.</source>
        <translation>Файл %1 находится в загрузках браузера.</translation>
    </message>
    <message>
        <source>The download is too large for the browser&apos;s memory.</source>
        <translation>Загрузка слишком велика для памяти браузера.</translation>
    </message>
</context>
<context>
    <name>ExperimentFile</name>
    <message>
        <source>%1 is empty.</source>
        <translation>Файл %1 пуст.</translation>
    </message>
    <message>
        <source>%1 is not a Lavina experiment.</source>
        <translation>%1 — не опыт программы Lavina.</translation>
    </message>
    <message>
        <source>%1 is truncated: its end is missing.</source>
        <translation>Файл %1 обрезан: не хватает его конца.</translation>
    </message>
    <message>
        <source>%1 is damaged: it was altered after it was saved.</source>
        <translation>Файл %1 повреждён: он был изменён после сохранения.</translation>
    </message>
    <message>
        <source>%1 needs a newer Lavina: it has format version %2, and this program reads up to version %3.</source>
        <translation>Для файла %1 нужна более новая Lavina: версия его формата — %2, а эта программа читает версии до %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удалось прочитать %1: %2</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Another export is going into %1. Choose another name.</source>
        <translation>В %1 уже идёт другой экспорт. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Workbook for Excel or LibreOffice (*.xlsx)</source>
        <translation>Книга Excel или LibreOffice (*.xlsx)</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>Экспорт книги</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 is damaged: its field &quot;%2&quot; is missing or impossible.</source>
        <translation>Файл %1 повреждён: поле «%2» отсутствует или недопустимо.</translation>
    </message>
    <message>
        <source>%1 has a field &quot;%2&quot; that this Lavina does not know. It may need a newer one.</source>
        <translation>%1: эта версия Lavina не знает поля «%2». Возможно, нужна более новая.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Файл %1 уже существует. Заменить его?</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>Сохранено: %1, в папке %2</translation>
    </message>
</context>
<context>
    <name>FloodInputs</name>
    <message>
        <source>%1, row %2, column %3 (counted from 0): %4</source>
        <translation>%1, строка %2, столбец %3 (счёт с 0): %4</translation>
    </message>
    <message>
        <source>The map is in degrees: at its latitude, cells are %1 m wide and %2 m high.</source>
        <translation>Карта задана в градусах: на её широте ширина клеток %1 м, а высота %2 м.</translation>
    </message>
    <message>
        <source>The map is in feet: cells are %1 m wide and %2 m high.</source>
        <translation>Карта задана в футах: ширина клеток %1 м, а высота %2 м.</translation>
    </message>
    <message>
        <source>Cells of %1 m × %2 m are outside the allowed range, %3 to %4 m.</source>
        <translation>Клетки %1 м × %2 м выходят за допустимые пределы: от %3 до %4 м.</translation>
    </message>
    <message>
        <source>The height %1 m is impossible. If it stands for no data, declare it or write nan.</source>
        <translation>Высота %1 м невозможна. Если она означает «нет данных», объявите это в заголовке или напишите nan.</translation>
    </message>
    <message>
        <source>No cell of the map has data.</source>
        <translation>Ни в одной клетке карты нет данных.</translation>
    </message>
    <message>
        <source>This grid has %1 × %2 cells, but the terrain has %3 × %4. They must have the same shape.</source>
        <translation>Размер этой сетки %1 × %2, а рельефа — %3 × %4. Они должны совпадать.</translation>
    </message>
    <message>
        <source>The depth %1 m is negative.</source>
        <translation>Глубина %1 м отрицательна.</translation>
    </message>
    <message>
        <source>The surface, at %1 m, is below the ground, at %2 m. A dry cell has F = H.</source>
        <translation>Поверхность (%1 м) ниже грунта (%2 м). В сухой клетке F = H.</translation>
    </message>
    <message>
        <source>The liquid is more than %1 m deep.</source>
        <translation>Глубина жидкости больше %1 м.</translation>
    </message>
    <message>
        <source>The map names no coordinate system, but seems to be in degrees: at its latitude, cells are %1 m wide and %2 m high.</source>
        <translation>В карте не указана система координат, но, похоже, она в градусах: на её широте ширина клетки %1 м, высота %2 м.</translation>
    </message>
    <message>
        <source>The map is in the Mercator projection, which stretches lengths: at its latitude, cells are %1 m wide and %2 m high.</source>
        <translation>Карта в проекции Меркатора, которая растягивает длины: на её широте ширина клетки %1 м, высота %2 м.</translation>
    </message>
    <message>
        <source>The map is not in metres: cells are %1 m wide and %2 m high.</source>
        <translation>Карта не в метрах: ширина клетки %1 м, высота %2 м.</translation>
    </message>
    <message>
        <source>The map names no coordinate system, so it is taken to be in metres: cells are %1 m wide and %2 m high.</source>
        <translation>В карте не указана система координат, поэтому считается, что она в метрах: ширина клетки %1 м, высота %2 м.</translation>
    </message>
    <message>
        <source>The map names no unit of height, so its heights are taken to be in feet too.</source>
        <translation>В карте не указана единица высоты, поэтому считается, что высоты тоже в футах.</translation>
    </message>
    <message>
        <source>The map names no unit of height, so its heights are taken to be in metres.</source>
        <translation>В карте не указана единица высоты, поэтому считается, что высоты в метрах.</translation>
    </message>
    <message>
        <source>A flood on this map may need %1 MB of memory, but only %2 MB are free. It may fail to run or to be saved.</source>
        <translation>Потопу на этой карте может понадобиться %1 МБ памяти, а свободно только %2 МБ. Расчёт или сохранение могут не удаться.</translation>
    </message>
</context>
<context>
    <name>FloodPlots</name>
    <message>
        <source>Time (%1)</source>
        <translation>Время (%1)</translation>
    </message>
    <message>
        <source>Volume (%1)</source>
        <translation>Объём (%1)</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>На карте</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавлено</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Потеряно</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Жидкость</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Грунт</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Distance from A (%1)</source>
        <translation>Расстояние от A (%1)</translation>
    </message>
    <message>
        <source>Height (%1)</source>
        <translation>Высота (%1)</translation>
    </message>
    <message>
        <source>Area (%1)</source>
        <translation>Площадь (%1)</translation>
    </message>
    <message>
        <source>Width (%1)</source>
        <translation>Ширина (%1)</translation>
    </message>
    <message>
        <source>Depth (%1)</source>
        <translation>Глубина (%1)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Wet area</source>
        <translation>Залитая площадь</translation>
    </message>
    <message>
        <source>Puddle width</source>
        <translation>Ширина лужи</translation>
    </message>
    <message>
        <source>Gauges</source>
        <translation>Водомеры</translation>
    </message>
    <message>
        <source>Gauge %1</source>
        <translation>Водомер %1</translation>
    </message>
    <message>
        <source>Choose the tool “Gauge” and click the map.</source>
        <translation>Выберите инструмент «Водомер» и щёлкните по карте.</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, закреплено</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>закреплено</translation>
    </message>
    <message>
        <source>Ritter&apos;s exact curve</source>
        <translation>Точная кривая Риттера</translation>
    </message>
</context>
<context>
    <name>FloodTools</name>
    <message>
        <source>Pour</source>
        <translation>Налить</translation>
    </message>
    <message>
        <source>Soak up</source>
        <translation>Впитать</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>Насыпать</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Копать</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Remove wall</source>
        <translation>Снести стену</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Утечка</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Водомер</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Поплавки</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Click to place one, and again to remove it.</source>
        <translation>Щелчок ставит, повторный щелчок убирает.</translation>
    </message>
    <message>
        <source>Drag over the map.</source>
        <translation>Проведите по карте.</translation>
    </message>
</context>
<context>
    <name>FloodUnits</name>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>см</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>km</source>
        <translation>км</translation>
    </message>
    <message>
        <source>cm²</source>
        <translation>см²</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>м²</translation>
    </message>
    <message>
        <source>km²</source>
        <translation>км²</translation>
    </message>
    <message>
        <source>mL</source>
        <translation>мл</translation>
    </message>
    <message>
        <source>L</source>
        <translation>л</translation>
    </message>
    <message>
        <source>m³</source>
        <translation>м³</translation>
    </message>
    <message>
        <source>km³</source>
        <translation>км³</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>min</source>
        <translation>мин</translation>
    </message>
    <message>
        <source>h</source>
        <translation>ч</translation>
    </message>
    <message>
        <source>d</source>
        <comment>days</comment>
        <translation>сут</translation>
    </message>
    <message>
        <source>mm/s</source>
        <translation>мм/с</translation>
    </message>
    <message>
        <source>cm/s</source>
        <translation>см/с</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>mL/s</source>
        <translation>мл/с</translation>
    </message>
    <message>
        <source>L/s</source>
        <translation>л/с</translation>
    </message>
    <message>
        <source>m³/s</source>
        <translation>м³/с</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>of the liquid</comment>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Greatest depth so far</source>
        <translation>Наибольшая глубина</translation>
    </message>
    <message>
        <source>Arrival time</source>
        <translation>Время прихода</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>This is the lesson itself, not a student&apos;s work.</source>
        <translation>Это сам урок, а не работа ученика.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Для этого файла не хватает памяти.</translation>
    </message>
    <message>
        <source>Another set-up: %1</source>
        <translation>Другие условия: %1</translation>
    </message>
    <message>
        <source>The same seed as %1</source>
        <translation>То же зерно, что и в %1</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Не удалось закодировать анимацию.</translation>
    </message>
</context>
<context>
    <name>Glass</name>
    <message>
        <source>This bubble would outgrow the glass before it reaches the surface. Release a smaller one, or lower the growth.</source>
        <translation>Этот пузырёк перерастёт стакан, не дойдя до поверхности. Выпустите пузырёк поменьше или уменьшите рост.</translation>
    </message>
</context>
<context>
    <name>GlassOverlay</name>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>cm/s</source>
        <translation>см/с</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 см</translation>
    </message>
</context>
<context>
    <name>GlassScene</name>
    <message>
        <source>Depth (cm)</source>
        <translation>Глубина (см)</translation>
    </message>
</context>
<context>
    <name>GridImage</name>
    <message>
        <source>There is not enough memory for a picture of %1 × %2 pixels.</source>
        <translation>Не хватает памяти для рисунка %1 × %2 пикселей.</translation>
    </message>
</context>
<context>
    <name>HeightPlot</name>
    <message>
        <source>Height over time</source>
        <translation>Высота во времени</translation>
    </message>
    <message>
        <source>Time since its birth (s)</source>
        <translation>Время с рождения (с)</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>Высота (см)</translation>
    </message>
    <message>
        <source>Release a bubble, or click on one.</source>
        <translation>Выпустите пузырёк или щёлкните по любому.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 мм</translation>
    </message>
    <message>
        <source>From %1 to %2 mm</source>
        <translation>От %1 до %2 мм</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Вспышки</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next control, picture or chart</source>
        <translation>К следующему элементу, картинке или графику</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the cursor in the picture; Shift for big steps</source>
        <translation>Двигать курсор по картинке; с Shift — большими шагами</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Щелчок под курсором</translation>
    </message>
    <message>
        <source>Zoom the grid in, out, or to fit</source>
        <translation>Увеличить, уменьшить или вписать сетку</translation>
    </message>
    <message>
        <source>In the histogram: move an end of the fit, choose the other end</source>
        <translation>На гистограмме: двигать границу подгонки, выбрать другую</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Watch simple rules make complex behaviour, and measure it.

Lavina is free software under the GNU General Public License, version 3 or later. Its translations are model-translated.</source>
        <translation>Смотрите, как простые правила рождают сложное поведение, и измеряйте его.

Lavina — свободная программа под лицензией GNU General Public License версии 3 или новее. Её переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>About Lavina</source>
        <translation>О программе Lavina</translation>
    </message>
</context>
<context>
    <name>HistogramCaption</name>
    <message>
        <source>Nothing is counted until every cell has toppled. Centre drops may never get that far: try random drops or the critical start.</source>
        <translation>Счёт начнётся, когда осыплется каждая клетка. При падении в центр этого может не случиться: выберите случайное падение или критическое начало.</translation>
    </message>
    <message>
        <source>A wave is all that topples when the cell that was hit topples once.</source>
        <translation>Волна — всё, что осыпается, когда задетая клетка осыпается один раз.</translation>
    </message>
    <message>
        <source>No power law fits from %1 to %2. Widen the range.</source>
        <translation>От %1 до %2 степенной закон не подходит. Расширьте диапазон.</translation>
    </message>
    <message>
        <source>Exponent τ = %1, fitted from %2 to %3.</source>
        <translation>Показатель τ = %1 (от %2 до %3).</translation>
    </message>
    <message>
        <source>Exact on an endless grid: 1. Flakes so far: %1.</source>
        <translation>На бесконечной сетке ровно 1. Учтено снежинок: %1.</translation>
    </message>
    <message>
        <source>τ is the slope: 10 times as large, %1 times as rare.</source>
        <translation>τ — наклон: в 10 раз больше — в %1 реже.</translation>
    </message>
    <message>
        <source>The range reaches into the cut-off.</source>
        <translation>Диапазон захватывает обрыв.</translation>
    </message>
</context>
<context>
    <name>LabResults</name>
    <message>
        <source>%1 belongs to a lab that this Lavina lacks: %2</source>
        <translation>Файл %1 относится к лаборатории, которой нет в этой версии Lavina: %2</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Бросков</translation>
    </message>
    <message>
        <source>Avalanches</source>
        <translation>Лавин</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Наибольшая</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>Средний размер</translation>
    </message>
    <message>
        <source>Size per drop</source>
        <translation>Размер на бросок</translation>
    </message>
    <message>
        <source>Exponent τ</source>
        <translation>Показатель τ</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>Средняя высота</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Время (с)</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>Объём (м³)</translation>
    </message>
    <message>
        <source>Lost (m³)</source>
        <translation>Потеряно (м³)</translation>
    </message>
    <message>
        <source>Wet area (m²)</source>
        <translation>Залитая площадь (м²)</translation>
    </message>
    <message>
        <source>Greatest depth (m)</source>
        <translation>Наибольшая глубина (м)</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Родилось</translation>
    </message>
    <message>
        <source>Popped</source>
        <translation>Лопнуло</translation>
    </message>
</context>
<context>
    <name>LessonActions</name>
    <message>
        <source>Set up again</source>
        <translation>Подготовить заново</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Закрыть урок</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Создать урок</translation>
    </message>
    <message>
        <source>Copy and change this lesson</source>
        <translation>Скопировать и изменить этот урок</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Пройти как ученик</translation>
    </message>
    <message>
        <source>Save the lesson…</source>
        <translation>Сохранить урок…</translation>
    </message>
    <message>
        <source>Worksheet as PDF…</source>
        <translation>Рабочий лист в PDF…</translation>
    </message>
    <message>
        <source>Report as PDF…</source>
        <translation>Отчёт в PDF…</translation>
    </message>
    <message>
        <source>Gather a class…</source>
        <translation>Собрать работы…</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>LessonExports</name>
    <message>
        <source>Save the lesson</source>
        <translation>Сохранение урока</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Lavina lesson (*.lavina)</source>
        <translation>Урок Lavina (*.lavina)</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Рабочий лист</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>%1: the field &quot;%2&quot; is longer than %3 characters.</source>
        <translation>%1: поле «%2» длиннее %3 символов.</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1 (шаг %2)</translation>
    </message>
    <message>
        <source>%1 is no JSON file: line %2 has an error (%3).</source>
        <translation>%1 — не файл JSON: ошибка в строке %2 (%3).</translation>
    </message>
</context>
<context>
    <name>MomentsPlot</name>
    <message>
        <source>Moments of the size</source>
        <translation>Моменты размера</translation>
    </message>
    <message>
        <source>Side L</source>
        <translation>Сторона L</translation>
    </message>
    <message>
        <source>Mean of size^k</source>
        <translation>Среднее размера^k</translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation>%1, наклон %2</translation>
    </message>
    <message>
        <source>The moments of two sides or more give D and τ.</source>
        <translation>Моменты для двух и более сторон дают D и τ.</translation>
    </message>
    <message>
        <source>The moments of the size give D = %1 and τ = %2.</source>
        <translation>Моменты размера дают D = %1 и τ = %2.</translation>
    </message>
</context>
<context>
    <name>NumberReader</name>
    <message>
        <source>A cell is empty.</source>
        <translation>Одна из ячеек пуста.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«%1» — не целое число.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it may have decimals or a thousands mark. Write thousands without a mark, and only whole numbers where things are counted.</source>
        <translation>Запись «%1» неоднозначна: это может быть и дробь, и разделитель тысяч. Пишите тысячи без разделителя, а количества — только целыми числами.</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>такой папки нет</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>не удалось закодировать картинку</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>it is not open for writing</source>
        <translation>он не открыт для записи</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>your disk quota is used up</source>
        <translation>ваша дисковая квота исчерпана</translation>
    </message>
    <message>
        <source>the file would exceed the size limit</source>
        <translation>файл превысил бы предельный размер</translation>
    </message>
    <message>
        <source>this cannot be written as .%1; the name may end in .%2</source>
        <translation>это нельзя записать как .%1; имя может оканчиваться на .%2</translation>
    </message>
    <message>
        <source>it is open in another program, such as a spreadsheet</source>
        <translation>он открыт в другой программе, например в электронной таблице</translation>
    </message>
</context>
<context>
    <name>Parameters</name>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>кг/м³</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Вязкость</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Натяжение</translation>
    </message>
    <message>
        <source>mN/m</source>
        <translation>мН/м</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Закон</translation>
    </message>
    <message>
        <source>Mendelson</source>
        <translation>Мендельсон</translation>
    </message>
    <message>
        <source>Tomiyama, pure</source>
        <translation>Томияма, чистая</translation>
    </message>
    <message>
        <source>Tomiyama, contaminated</source>
        <translation>Томияма, с примесями</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>см</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Наименьший</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Наибольший</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Не меньше</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>mm²/s</source>
        <translation>мм²/с</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Шероховатость</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Дождь</translation>
    </message>
    <message>
        <source>mm/h</source>
        <translation>мм/ч</translation>
    </message>
    <message>
        <source>Open border</source>
        <translation>Открытый край</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>A broken dam</source>
        <translation>Прорыв плотины</translation>
    </message>
    <message>
        <source>5 × 5 basin</source>
        <translation>Бассейн 5 × 5</translation>
    </message>
    <message>
        <source>Honey on a table</source>
        <translation>Мёд на столе</translation>
    </message>
    <message>
        <source>A leak far away</source>
        <translation>Далёкая утечка</translation>
    </message>
    <message>
        <source>Two basins</source>
        <translation>Два бассейна</translation>
    </message>
    <message>
        <source>Rain on the hills</source>
        <translation>Дождь на холмах</translation>
    </message>
    <message>
        <source>Rows N</source>
        <translation>Строки N</translation>
    </message>
    <message>
        <source>Columns M</source>
        <translation>Столбцы M</translation>
    </message>
    <message>
        <source>Topples at HM</source>
        <translation>Порог HM</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустая</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Полная</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Критическая</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Загруженная</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Падение</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Случайно</translation>
    </message>
    <message>
        <source>On the centre</source>
        <translation>В центр</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Жидкость</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Champagne</source>
        <translation>Шампанское</translation>
    </message>
    <message>
        <source>Olive oil</source>
        <translation>Оливковое масло</translation>
    </message>
    <message>
        <source>Glycerol</source>
        <translation>Глицерин</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Мёд</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыта</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыта</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Соединена</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Square (4)</source>
        <translation>Квадратная (4)</translation>
    </message>
    <message>
        <source>Triangular (6)</source>
        <translation>Треугольная (6)</translation>
    </message>
    <message>
        <source>Honeycomb (3)</source>
        <translation>Соты (3)</translation>
    </message>
    <message>
        <source>Moore (8)</source>
        <translation>Мура (8)</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Loss ε</source>
        <translation>Потери ε</translation>
    </message>
    <message>
        <source>Plantings θ</source>
        <translation>Посадки θ</translation>
    </message>
    <message>
        <source>Passed on α</source>
        <translation>Передача α</translation>
    </message>
    <message>
        <source>Classic exercise</source>
        <translation>Классическая задача</translation>
    </message>
    <message>
        <source>A glass of champagne</source>
        <translation>Бокал шампанского</translation>
    </message>
    <message>
        <source>A bubble in honey</source>
        <translation>Пузырёк в мёде</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>mm/s</source>
        <translation>мм/с</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Источники</translation>
    </message>
    <message>
        <source>From each</source>
        <translation>Из каждого</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/с</translation>
    </message>
    <message>
        <source>Seepage</source>
        <translation>Впитывание</translation>
    </message>
    <message>
        <source>Ritter&apos;s dam break</source>
        <translation>Прорыв по Риттеру</translation>
    </message>
    <message>
        <source>A levee and a town</source>
        <translation>Дамба и город</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Force</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>slipped</source>
        <translation>сорвалась</translation>
    </message>
    <message>
        <source>would slip</source>
        <translation>сорвалась бы</translation>
    </message>
    <message>
        <source>slips next</source>
        <translation>сорвётся</translation>
    </message>
    <message>
        <source>epicentre</source>
        <translation>эпицентр</translation>
    </message>
    <message>
        <source>force changed</source>
        <translation>сила изменилась</translation>
    </message>
    <message>
        <source>Slips in the last quake</source>
        <translation>Срывы в последнем землетрясении</translation>
    </message>
    <message>
        <source>Size if this cell slipped</source>
        <translation>Размер, если сорвётся эта клетка</translation>
    </message>
    <message>
        <source>Click a cell to make it slip.</source>
        <translation>Щёлкните по клетке, чтобы она сорвалась.</translation>
    </message>
    <message>
        <source>Row %1, column %2: force %3</source>
        <translation>Строка %1, столбец %2: сила %3</translation>
    </message>
    <message>
        <source>a slip here: size %1, area %2, duration %3</source>
        <translation>срыв здесь: размер %1, площадь %2, время %3</translation>
    </message>
    <message>
        <source>burnt</source>
        <translation>сгорело</translation>
    </message>
    <message>
        <source>would burn</source>
        <translation>сгорело бы</translation>
    </message>
    <message>
        <source>burning</source>
        <translation>горит</translation>
    </message>
    <message>
        <source>last strike</source>
        <translation>последняя молния</translation>
    </message>
    <message>
        <source>Burnt in the last fire</source>
        <translation>Сгорело в последнем пожаре</translation>
    </message>
    <message>
        <source>Size if lightning struck here</source>
        <translation>Размер, если молния ударит сюда</translation>
    </message>
    <message>
        <source>Click a tree to strike it with lightning.</source>
        <translation>Щёлкните по дереву, чтобы в него ударила молния.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>a strike here: size %1, area %2, duration %3</source>
        <translation>молния сюда: размер %1, площадь %2, время %3</translation>
    </message>
    <message>
        <source>rolls next</source>
        <translation>скатится</translation>
    </message>
    <message>
        <source>Click to drop a grain at the wall.</source>
        <translation>Щёлкните, чтобы уронить зерно у стенки.</translation>
    </message>
    <message>
        <source>Column %1: height %2, slope %3</source>
        <translation>Столбец %1: высота %2, уклон %3</translation>
    </message>
    <message>
        <source>the next grain: size %1, area %2, duration %3</source>
        <translation>следующее зерно: размер %1, площадь %2, время %3</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>toppled</source>
        <translation>осыпалась</translation>
    </message>
    <message>
        <source>would topple</source>
        <translation>осыпалась бы</translation>
    </message>
    <message>
        <source>topples next</source>
        <translation>осыплется</translation>
    </message>
    <message>
        <source>last flake</source>
        <translation>последняя снежинка</translation>
    </message>
    <message>
        <source>height changed</source>
        <translation>высота изменилась</translation>
    </message>
    <message>
        <source>Topplings in the last avalanche</source>
        <translation>Осыпания в последней лавине</translation>
    </message>
    <message>
        <source>Size if a flake fell here</source>
        <translation>Размер, если снежинка упадёт сюда</translation>
    </message>
    <message>
        <source>Click a cell to drop a flake there.</source>
        <translation>Щёлкните по клетке, чтобы уронить туда снежинку.</translation>
    </message>
    <message>
        <source>Row %1, column %2: height %3</source>
        <translation>Строка %1, столбец %2: высота %3</translation>
    </message>
    <message>
        <source>a flake here: size %1, area %2, duration %3</source>
        <translation>снежинка сюда: размер %1, площадь %2, время %3</translation>
    </message>
</context>
<context>
    <name>PileExports</name>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Sizes: a column for each curve</source>
        <translation>Размеры: по столбцу на кривую</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Во времени</translation>
    </message>
    <message>
        <source>Activity: a row for each time step</source>
        <translation>Активность: строка на каждый шаг времени</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Спектр</translation>
    </message>
</context>
<context>
    <name>PileLegend</name>
    <message>
        <source>as before</source>
        <translation>как прежде</translation>
    </message>
    <message>
        <source>Big avalanches look hollow: inside, each cell gets back as many flakes as it gives.</source>
        <translation>Большие лавины кажутся полыми: внутри клетка получает столько же, сколько отдаёт.</translation>
    </message>
    <message>
        <source>The scale is logarithmic.</source>
        <translation>Шкала логарифмическая.</translation>
    </message>
    <message>
        <source>One cell in each %1×%1 block is tried.</source>
        <translation>Пробуется одна клетка из блока %1×%1.</translation>
    </message>
    <message>
        <source>Filling in…</source>
        <translation>Уточняется…</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>вне фигуры</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>стенка</translation>
    </message>
    <message>
        <source>joined sides</source>
        <translation>соединённые стороны</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>зерно</translation>
    </message>
</context>
<context>
    <name>PinMenu</name>
    <message>
        <source>%1 in units of %2</source>
        <translation>%1 (единица: %2)</translation>
    </message>
    <message>
        <source>%1, τ = %2 from %3</source>
        <translation>%1, τ = %2 от %3</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>The curve&apos;s name:</source>
        <translation>Название кривой:</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Remove all earlier curves</source>
        <translation>Убрать все прежние кривые</translation>
    </message>
</context>
<context>
    <name>Printouts</name>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
</context>
<context>
    <name>Raster</name>
    <message>
        <source>The map&apos;s position or cell size is impossible.</source>
        <translation>Положение карты или размер клетки недопустимы.</translation>
    </message>
    <message>
        <source>The header has no %1.</source>
        <translation>В заголовке нет %1.</translation>
    </message>
    <message>
        <source>There are fewer values than the %1 × %2 that the header promises.</source>
        <translation>Значений меньше, чем обещает заголовок (%1 × %2).</translation>
    </message>
    <message>
        <source>There are more values than the %1 × %2 that the header promises.</source>
        <translation>Значений больше, чем обещает заголовок (%1 × %2).</translation>
    </message>
    <message>
        <source>The cells must be whole or real numbers of 8, 16, 32 or 64 bits.</source>
        <translation>В клетках должны быть целые или вещественные числа по 8, 16, 32 или 64 бита.</translation>
    </message>
    <message>
        <source>The map is rotated. Resample it with north up.</source>
        <translation>Карта повёрнута. Пересчитайте её так, чтобы север был вверху.</translation>
    </message>
    <message>
        <source>The map has %1 × %2 cells; each side must have 1 to %3.</source>
        <translation>Размер карты %1 × %2; каждая сторона должна быть от 1 до %3.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>Файл повреждён или обрезан (%1).</translation>
    </message>
    <message>
        <source>This picture has colours. A height map must be grey: black is low and white is high.</source>
        <translation>Эта картинка цветная. Карта высот должна быть серой: чёрное — низко, белое — высоко.</translation>
    </message>
    <message>
        <source>%1 is encrypted, or packed in an unusual way. Unpack it first.</source>
        <translation>Файл %1 зашифрован или упакован необычным способом. Сначала распакуйте его.</translation>
    </message>
    <message>
        <source>%1 would unpack to %2 MB, which is too much for an archive of this size. If it is a map, unpack it first.</source>
        <translation>После распаковки %1 занял бы %2 МБ, а это слишком много для архива такого размера. Если это карта, сначала распакуйте её.</translation>
    </message>
    <message>
        <source>This archive holds no .hgt, .tif, .asc or .xyz file. Unpack it, and choose the map.</source>
        <translation>В этом архиве нет файла .hgt, .tif, .asc или .xyz. Распакуйте его и выберите карту.</translation>
    </message>
    <message>
        <source>This archive holds several maps, such as %1 and %2. Unpack it, and choose one.</source>
        <translation>В этом архиве несколько карт, например %1 и %2. Распакуйте его и выберите одну.</translation>
    </message>
    <message>
        <source>Parts of the map are not stored, and are taken as 0.</source>
        <translation>Части карты не записаны в файле и считаются равными 0.</translation>
    </message>
    <message>
        <source>This mask does not have the shape of its map.</source>
        <translation>Размер этой маски не совпадает с размером её карты.</translation>
    </message>
    <message>
        <source>The points do not lie on a grid of at most %1 × %1 cells.</source>
        <translation>Точки не лежат на сетке размером не больше %1 × %1 клеток.</translation>
    </message>
    <message>
        <source>Point %1 of the list repeats the x and y of an earlier one.</source>
        <translation>Точка %1 в списке повторяет x и y одной из предыдущих.</translation>
    </message>
    <message>
        <source>The points x, y, z do not fill an evenly spaced grid. Interpolate them to one first.</source>
        <translation>Точки x, y, z не заполняют равномерную сетку. Сначала интерполируйте их на неё.</translation>
    </message>
    <message>
        <source>The file is read as a list of x (east), y (north) and z, which gives %1 × %2 cells.</source>
        <translation>Файл прочитан как список x (восток), y (север) и z, что даёт %1 × %2 клеток.</translation>
    </message>
    <message>
        <source>A list of points needs three numbers a line, or a header with x, y and z.</source>
        <translation>В списке точек должно быть по три числа в строке или заголовок с x, y и z.</translation>
    </message>
    <message>
        <source>This file belongs to the map, but cannot be read.</source>
        <translation>Этот файл относится к карте, но его не удаётся прочитать.</translation>
    </message>
    <message>
        <source>A world file must hold six numbers, one on each line.</source>
        <translation>В файле привязки должно быть шесть чисел, по одному в строке.</translation>
    </message>
    <message>
        <source>%1 names no coordinate system that Lavina can read.</source>
        <translation>В %1 нет системы координат, которую Lavina может прочитать.</translation>
    </message>
    <message>
        <source>An SRTM tile must keep its position in its name, as in N47E019.hgt.</source>
        <translation>В имени плитки SRTM должно оставаться её положение, например N47E019.hgt.</translation>
    </message>
    <message>
        <source>This SRTM tile is damaged or cut short: its %1 bytes are not 1201 × 1201 or 3601 × 3601 heights.</source>
        <translation>Эта плитка SRTM повреждена или обрезана: её размер (%1 байт) не соответствует 1201 × 1201 или 3601 × 3601 высотам.</translation>
    </message>
    <message>
        <source>The value %1 is taken as no data, although the file does not declare it. Cells that hold it: %2.</source>
        <translation>Значение %1 считается отсутствием данных, хотя в файле это не указано. Таких клеток: %2.</translation>
    </message>
    <message>
        <source>The unit of height &quot;%1&quot; is unknown, and was ignored.</source>
        <translation>Единица высоты «%1» неизвестна и не учитывается.</translation>
    </message>
    <message>
        <source>This TIFF&apos;s compression, number %1, cannot be read here. Save it with LZW or Deflate.</source>
        <translation>Сжатие этого TIFF (номер %1) здесь не читается. Сохраните его со сжатием LZW или Deflate.</translation>
    </message>
</context>
<context>
    <name>RealQuakes</name>
    <message>
        <source>Earth, magnitudes 4 to 8</source>
        <translation>Земля, магнитуды 4–8</translation>
    </message>
    <message>
        <source>Quakes a year on Earth (USGS). Magnitude 4: about %1; 5: %2; 6: %3; 7: %4; 8 and up: %5. Each is drawn at ten times the size of the one before.</source>
        <translation>Толчков за год на Земле (USGS). Магнитуда 4: около %1; 5: %2; 6: %3; 7: %4; от 8: %5. Каждой отвечает вдесятеро больший размер.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>mask of %1</source>
        <translation>маска из %1</translation>
    </message>
</context>
<context>
    <name>SpeedPlot</name>
    <message>
        <source>Speed against diameter</source>
        <translation>Скорость и диаметр</translation>
    </message>
    <message>
        <source>Diameter (mm)</source>
        <translation>Диаметр (мм)</translation>
    </message>
    <message>
        <source>Speed (cm/s)</source>
        <translation>Скорость (см/с)</translation>
    </message>
    <message>
        <source>Bubbles appear here as they rise.</source>
        <translation>Пузырьки появятся здесь, когда начнут всплывать.</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Пузырьки</translation>
    </message>
    <message>
        <source>Measured (Duineveld)</source>
        <translation>Измерено (Дёйневелд)</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Ваши измерения</translation>
    </message>
    <message>
        <source>The rows of your table appear here.</source>
        <translation>Здесь появятся строки вашей таблицы.</translation>
    </message>
</context>
<context>
    <name>Starts</name>
    <message>
        <source>Only the snow pile without loss has sums and inverses.</source>
        <translation>Суммы и обратные элементы есть только у снежной кучи без потерь.</translation>
    </message>
    <message>
        <source>The grid to add has %1 × %2 cells, but the pile has %3 × %4.</source>
        <translation>В прибавляемой сетке %1 × %2 клеток, а в куче %3 × %4.</translation>
    </message>
    <message>
        <source>The inverse is available up to %1 × %1 cells.</source>
        <translation>Обратный элемент доступен для сеток до %1 × %1 клеток.</translation>
    </message>
    <message>
        <source>A list of drops does not apply to the rule &quot;%1&quot;.</source>
        <translation>Список падений не подходит для правила «%1».</translation>
    </message>
    <message>
        <source>Drop number %1 of the list, on row %2 and column %3, is outside the shape.</source>
        <translation>Падение номер %1 из списка (строка %2, столбец %3) лежит вне фигуры.</translation>
    </message>
</context>
<context>
    <name>SweepFolder</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удалось прочитать %1: %2</translation>
    </message>
    <message>
        <source>%1 holds no sweep: it has no file sweep.json.</source>
        <translation>В папке %1 нет серии: там нет файла sweep.json.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Lavina.</source>
        <translation>Файл %1 повреждён или создан более новой версией Lavina.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 — файл, а не папка.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Не удалось создать папку %1.</translation>
    </message>
    <message>
        <source>%1 holds results but no sweep.json. Choose another folder.</source>
        <translation>В папке %1 есть результаты, но нет sweep.json. Выберите другую папку.</translation>
    </message>
    <message>
        <source>%1 belongs to a sweep with different parameters.</source>
        <translation>Файл %1 относится к серии с другими параметрами.</translation>
    </message>
    <message>
        <source>%1 holds a sweep with different parameters: %2. Only sizes may be added to these, so choose another folder.</source>
        <translation>В папке %1 серия с другими параметрами: %2. К ним можно добавить только размеры, поэтому выберите другую папку.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Кавычка не закрыта.</translation>
    </message>
    <message>
        <source>There are no numbers.</source>
        <translation>Здесь нет чисел.</translation>
    </message>
    <message>
        <source>Commas seem to mark both decimals and cells. Put semicolons between the cells.</source>
        <translation>Похоже, запятые отделяют и дробную часть, и ячейки. Поставьте между ячейками точки с запятой.</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>Несколько столбцов называются «%1».</translation>
    </message>
    <message>
        <source>The line has too many cells.</source>
        <translation>В строке слишком много ячеек.</translation>
    </message>
    <message>
        <source>The number of cells is %1 here but %2 above, in &quot;%3&quot;.</source>
        <translation>Ячеек здесь %1, а выше — %2. Строка: «%3».</translation>
    </message>
    <message>
        <source>Spaces seem to mark both thousands and cells. Put semicolons or tabs between the cells.</source>
        <translation>Похоже, пробелы отделяют и тысячи, и ячейки. Поставьте между ячейками точку с запятой или табуляцию.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>%1 is outside the allowed range, %2 to %3.</source>
        <translation>Число %1 выходит за допустимые пределы: от %2 до %3.</translation>
    </message>
    <message>
        <source>A grid must have %1 to %2 rows and columns.</source>
        <translation>Строк и столбцов в сетке должно быть от %1 до %2.</translation>
    </message>
    <message>
        <source>This row is ambiguous: it may only number the columns. Delete it, or write one of its values with a decimal, as in 2.0.</source>
        <translation>Эта строка неоднозначна: возможно, она лишь нумерует столбцы. Удалите её или запишите одно из значений с дробной частью, например 2.0.</translation>
    </message>
    <message>
        <source>A list of cells needs two numbers a line, row and column, or a header with &quot;row&quot; and &quot;col&quot;.</source>
        <translation>В списке клеток нужны два числа в строке (строка и столбец) или заголовок с «row» и «col».</translation>
    </message>
    <message>
        <source>A cell is empty. Write NA where there are no data.</source>
        <translation>Ячейка пуста. Там, где нет данных, напишите NA.</translation>
    </message>
    <message>
        <source>This row of empty cells is ambiguous. Write NA in them if they have no data, or delete the row.</source>
        <translation>Эта строка из пустых ячеек неоднозначна. Если в них нет данных, напишите NA, иначе удалите строку.</translation>
    </message>
    <message>
        <source>The first column is ambiguous: it may only number the rows. Delete it, or write one of its values with a decimal, as in 2.0.</source>
        <translation>Первый столбец неоднозначен: возможно, это лишь номера строк. Удалите его или запишите одно из значений с дробной частью, например 2.0.</translation>
    </message>
    <message>
        <source>This row holds the sums of the rows above. Delete the totals.</source>
        <translation>В этой строке суммы строк выше. Удалите итоги.</translation>
    </message>
    <message>
        <source>The last column holds the sums of the others. Delete the totals.</source>
        <translation>В последнем столбце суммы остальных. Удалите итоги.</translation>
    </message>
    <message>
        <source>The counts add up to more than %1 drops.</source>
        <translation>Сумма количеств больше, чем %1 снежинок.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is ambiguous. Call it &quot;count&quot; if it says how many flakes fall on the cell, or delete it.</source>
        <translation>Столбец «%1» неоднозначен. Если в нём число снежинок, падающих на клетку, назовите его «count», иначе удалите.</translation>
    </message>
</context>
<context>
    <name>TextReader</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удалось прочитать %1: %2</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save the sheet as CSV.</source>
        <translation>Это книга таблиц или архив. Сохраните лист как CSV.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Это не текстовый файл.</translation>
    </message>
    <message>
        <source>The line is too long.</source>
        <translation>Строка слишком длинная.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Flakes</source>
        <translation>Снежинок</translation>
    </message>
    <message>
        <source>flakes dropped</source>
        <translation>упало снежинок</translation>
    </message>
    <message>
        <source>Avalanches</source>
        <translation>Лавин</translation>
    </message>
    <message>
        <source>This avalanche</source>
        <translation>Эта лавина</translation>
    </message>
    <message>
        <source>Next avalanche</source>
        <translation>Следующая лавина</translation>
    </message>
    <message>
        <source>Topplings</source>
        <translation>Осыпаний</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Потеряно</translation>
    </message>
    <message>
        <source>Size: topplings. Area: cells that toppled. Duration: time steps. Lost: flakes that left the pile.</source>
        <translation>Размер — осыпания. Площадь — осыпавшиеся клетки. Время — такты. Потеряно — снежинки, покинувшие кучу.</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>Средняя высота</translation>
    </message>
    <message>
        <source>Snow pile</source>
        <translation>Снежная куча</translation>
    </message>
    <message>
        <source>A cell that reaches HM flakes gives one to each neighbour.</source>
        <translation>Клетка, набравшая HM снежинок, отдаёт по одной каждому соседу.</translation>
    </message>
    <message>
        <source>The mean size is exact on every lattice and shape. The lattices share their true exponents, though fits on small grids differ by 0.1 or so.</source>
        <translation>Средний размер точно известен для любой решётки и фигуры. Истинные показатели у решёток общие, хотя на малых сетках оценки различаются примерно на 0,1.</translation>
    </message>
    <message>
        <source>Snow on a slope</source>
        <translation>Снег на склоне</translation>
    </message>
    <message>
        <source>Flakes land on the top row. A cell with 2 gives one to each cell below it.</source>
        <translation>Снежинки падают на верхнюю строку. Клетка с двумя отдаёт по одной клеткам под собой.</translation>
    </message>
    <message>
        <source>Everything about this pile has been worked out exactly, so it shows whether the fit finds a known answer.</source>
        <translation>Для этой кучи всё вычислено точно, поэтому видно, находит ли подгонка известный ответ.</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Лесной пожар</translation>
    </message>
    <message>
        <source>θ trees are planted, then lightning strikes. Fire spreads to every tree that it touches.</source>
        <translation>Сажают θ деревьев, затем бьёт молния. Огонь переходит на каждое соседнее дерево.</translation>
    </message>
    <message>
        <source>In the long run as many trees burn as grow, which gives the mean size of a fire. The power law holds only roughly.</source>
        <translation>В конечном счёте сгорает столько деревьев, сколько вырастает; отсюда средний размер пожара. Степенной закон выполняется лишь приблизительно.</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Молний</translation>
    </message>
    <message>
        <source>strikes</source>
        <translation>молнии</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Пожаров</translation>
    </message>
    <message>
        <source>This fire</source>
        <translation>Этот пожар</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>Следующий пожар</translation>
    </message>
    <message>
        <source>Trees burnt</source>
        <translation>Сгорело деревьев</translation>
    </message>
    <message>
        <source>Size and area: trees burnt. Duration: time steps.</source>
        <translation>Размер и площадь — сгоревшие деревья. Время — такты.</translation>
    </message>
    <message>
        <source>Tree density</source>
        <translation>Плотность леса</translation>
    </message>
    <message>
        <source>bare</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>дерево</translation>
    </message>
    <message>
        <source>Random pile (Manna)</source>
        <translation>Случайная куча (Манна)</translation>
    </message>
    <message>
        <source>A cell with 2 flakes gives each to a neighbour chosen by chance.</source>
        <translation>Клетка с двумя снежинками отдаёт каждую случайному соседу.</translation>
    </message>
    <message>
        <source>The mean size is exact, since every flake has to wander out of the pile. Nobody has worked out the exponents: they are known from simulations.</source>
        <translation>Средний размер известен точно: каждая снежинка должна, блуждая, выйти из кучи. Показатели никто не вычислил: они известны из моделирования.</translation>
    </message>
    <message>
        <source>Rice pile (Oslo)</source>
        <translation>Рисовая куча (Осло)</translation>
    </message>
    <message>
        <source>Grains land at the wall. One rolls on where the step is too high: above 1 or above 2, by chance.</source>
        <translation>Зёрна падают у стенки. Зерно катится дальше там, где ступенька слишком высока: выше 1 или выше 2, как выпадет.</translation>
    </message>
    <message>
        <source>Every grain has to roll the whole length, so the mean size is exact. The exponent 14/9 is from large simulations.</source>
        <translation>Каждое зерно должно прокатиться по всей длине, поэтому средний размер известен точно. Показатель 14/9 получен в больших расчётах.</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Зёрен</translation>
    </message>
    <message>
        <source>grains dropped</source>
        <translation>упало зёрен</translation>
    </message>
    <message>
        <source>Size: topplings. Area: sites that toppled. Duration: time steps. Lost: grains over the edge.</source>
        <translation>Размер — осыпания. Площадь — осыпавшиеся места. Время — такты. Потеряно — зёрна, упавшие с края.</translation>
    </message>
    <message>
        <source>Height at the wall</source>
        <translation>Высота у стенки</translation>
    </message>
    <message>
        <source>A rice pile is one row of at least %1 heights.</source>
        <translation>Рисовая куча — это одна строка не менее чем из %1 высот.</translation>
    </message>
    <message>
        <source>A rice pile falls by 0, 1 or 2 from each height to the next, and to the floor. After height number %1 it falls by %2.</source>
        <translation>Рисовая куча понижается на 0, 1 или 2 от каждой высоты к следующей и к полу. После высоты номер %1 она понижается на %2.</translation>
    </message>
    <message>
        <source>Earthquakes</source>
        <translation>Землетрясения</translation>
    </message>
    <message>
        <source>The force on all cells grows. At 1 a cell slips, and each neighbour gets the share α of it.</source>
        <translation>Сила во всех клетках растёт. При 1 клетка срывается, и каждый сосед получает долю α этой силы.</translation>
    </message>
    <message>
        <source>Nothing exact is known. Below α = 0.25 each slip loses force, and whether the model is then truly critical is disputed.</source>
        <translation>Точных результатов нет. При α меньше 0,25 каждый срыв теряет силу, и критична ли тогда модель на самом деле — вопрос спорный.</translation>
    </message>
    <message>
        <source>quakes</source>
        <translation>толчки</translation>
    </message>
    <message>
        <source>Quakes</source>
        <translation>Толчков</translation>
    </message>
    <message>
        <source>This quake</source>
        <translation>Этот толчок</translation>
    </message>
    <message>
        <source>Next quake</source>
        <translation>Следующий толчок</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Срывов</translation>
    </message>
    <message>
        <source>Size: slips. Area: cells that slipped. Duration: time steps.</source>
        <translation>Размер — срывы. Площадь — сорвавшиеся клетки. Время — такты.</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>Средняя сила</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flake(s)/s</source>
        <translation>
            <numerusform>%Ln снежинка/с</numerusform>
            <numerusform>%Ln снежинки/с</numerusform>
            <numerusform>%Ln снежинок/с</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a flake</source>
        <translation>Падение снежинки</translation>
    </message>
    <message>
        <source>Drop exactly</source>
        <translation>Уронить ровно</translation>
    </message>
    <message>
        <source>Events: a row for each flake</source>
        <translation>События: по строке на снежинку</translation>
    </message>
    <message>
        <source>Drops a flake</source>
        <translation>Роняет снежинку</translation>
    </message>
    <message>
        <source>Adds flakes</source>
        <translation>Добавляет</translation>
    </message>
    <message>
        <source>Removes flakes</source>
        <translation>Убирает</translation>
    </message>
    <message>
        <source>Sets heights</source>
        <translation>Задаёт высоту</translation>
    </message>
    <message>
        <source>Avalanches only</source>
        <translation>Только лавины</translation>
    </message>
    <message>
        <source>inside an avalanche</source>
        <translation>посреди лавины</translation>
    </message>
    <message>
        <source>Highlight avalanches</source>
        <translation>Выделять лавины</translation>
    </message>
    <message>
        <source>Replay the largest avalanche</source>
        <translation>Повторить наибольшую лавину</translation>
    </message>
    <message>
        <source>Record this a&amp;valanche as GIF…</source>
        <translation>Записать эту &amp;лавину в GIF…</translation>
    </message>
    <message>
        <source>There has been no avalanche yet.</source>
        <translation>Лавин ещё не было.</translation>
    </message>
    <message>
        <source>size %1 · largest %2 · topplings in all %3</source>
        <translation>размер %1 · наибольшая %2 · всего осыпаний %3</translation>
    </message>
    <message>
        <source>Avalanche sizes</source>
        <translation>Размеры лавин</translation>
    </message>
    <message>
        <source>Avalanche areas</source>
        <translation>Площади лавин</translation>
    </message>
    <message>
        <source>Avalanche durations</source>
        <translation>Длительности лавин</translation>
    </message>
    <message>
        <source>Size (topplings)</source>
        <translation>Размер (осыпания)</translation>
    </message>
    <message>
        <source>Too few avalanches for a fit: %1 of the %2 needed from %3 to %4.</source>
        <translation>Для подгонки мало лавин: от %3 до %4 их %1, а нужно %2.</translation>
    </message>
    <message>
        <source>Avalanches in this range: %1</source>
        <translation>Лавин в этом диапазоне: %1</translation>
    </message>
    <message>
        <source>Topplings per flake</source>
        <translation>Осыпаний на снежинку</translation>
    </message>
    <message>
        <source>Topplings per avalanche</source>
        <translation>Осыпаний на лавину</translation>
    </message>
    <message>
        <source>The pile is still warming up. Nothing is counted until every cell has toppled once.</source>
        <translation>Куча ещё разогревается. Счёт начнётся, когда осыплется каждая клетка.</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Высоты</translation>
    </message>
    <message>
        <source>Brush height</source>
        <translation>Высота кисти</translation>
    </message>
    <message>
        <source>Grid of heights</source>
        <translation>Сетка высот</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустая</translation>
    </message>
    <message>
        <source>The chance that a moving flake vanishes. It acts on the living pile.</source>
        <translation>Вероятность того, что движущаяся снежинка исчезнет. Действует на живую кучу.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strike(s)/s</source>
        <translation>
            <numerusform>%Ln молния/с</numerusform>
            <numerusform>%Ln молнии/с</numerusform>
            <numerusform>%Ln молний/с</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike a cell</source>
        <translation>Удар молнии</translation>
    </message>
    <message>
        <source>Strike exactly</source>
        <translation>Ударить ровно</translation>
    </message>
    <message>
        <source>Events: a row for each strike</source>
        <translation>События: по строке на молнию</translation>
    </message>
    <message>
        <source>Strikes a cell</source>
        <translation>Бьёт молнией</translation>
    </message>
    <message>
        <source>Plants trees</source>
        <translation>Сажает деревья</translation>
    </message>
    <message>
        <source>Fells trees</source>
        <translation>Рубит деревья</translation>
    </message>
    <message>
        <source>Fires only</source>
        <translation>Только пожары</translation>
    </message>
    <message>
        <source>inside a fire</source>
        <translation>посреди пожара</translation>
    </message>
    <message>
        <source>Highlight fires</source>
        <translation>Выделять пожары</translation>
    </message>
    <message>
        <source>Replay the largest fire</source>
        <translation>Повторить наибольший пожар</translation>
    </message>
    <message>
        <source>Record this f&amp;ire as GIF…</source>
        <translation>Записать этот по&amp;жар в GIF…</translation>
    </message>
    <message>
        <source>There has been no fire yet.</source>
        <translation>Пожаров ещё не было.</translation>
    </message>
    <message>
        <source>size %1 · largest %2 · trees burnt in all %3</source>
        <translation>размер %1 · наибольший %2 · всего сгорело %3</translation>
    </message>
    <message>
        <source>Fire sizes</source>
        <translation>Размеры пожаров</translation>
    </message>
    <message>
        <source>Fire areas</source>
        <translation>Площади пожаров</translation>
    </message>
    <message>
        <source>Fire durations</source>
        <translation>Длительности пожаров</translation>
    </message>
    <message>
        <source>Size (trees)</source>
        <translation>Размер (деревья)</translation>
    </message>
    <message>
        <source>Too few fires for a fit: %1 of the %2 needed from %3 to %4.</source>
        <translation>Для подгонки мало пожаров: от %3 до %4 их %1, а нужно %2.</translation>
    </message>
    <message>
        <source>Fires in this range: %1</source>
        <translation>Пожаров в этом диапазоне: %1</translation>
    </message>
    <message>
        <source>Trees per strike</source>
        <translation>Деревьев на молнию</translation>
    </message>
    <message>
        <source>Trees per fire</source>
        <translation>Деревьев на пожар</translation>
    </message>
    <message>
        <source>The forest is still settling. Nothing is counted until there have been 30 plantings a cell.</source>
        <translation>Лес ещё устанавливается. Счёт начнётся после 30 посадок на клетку.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Деревья</translation>
    </message>
    <message>
        <source>Grid of trees</source>
        <translation>Сетка деревьев</translation>
    </message>
    <message>
        <source>How many cells are planted between two strikes. The more, the rarer the fires.</source>
        <translation>Сколько клеток засаживают между двумя молниями. Чем больше, тем реже пожары.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grain(s)/s</source>
        <translation>
            <numerusform>%Ln зерно/с</numerusform>
            <numerusform>%Ln зерна/с</numerusform>
            <numerusform>%Ln зёрен/с</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a grain</source>
        <translation>Падение зерна</translation>
    </message>
    <message>
        <source>Events: a row for each grain</source>
        <translation>События: по строке на зерно</translation>
    </message>
    <message>
        <source>Drops a grain</source>
        <translation>Роняет зерно</translation>
    </message>
    <message>
        <source>Steepens</source>
        <translation>Делает круче</translation>
    </message>
    <message>
        <source>Flattens</source>
        <translation>Делает положе</translation>
    </message>
    <message>
        <source>Sets slopes</source>
        <translation>Задаёт уклон</translation>
    </message>
    <message>
        <source>Topplings per grain</source>
        <translation>Осыпаний на зерно</translation>
    </message>
    <message>
        <source>The pile is still growing. Nothing is counted until L² grains have fallen.</source>
        <translation>Куча ещё растёт. Счёт начнётся, когда упадёт L² зёрен.</translation>
    </message>
    <message>
        <source>Brush slope</source>
        <translation>Уклон кисти</translation>
    </message>
    <message numerus="yes">
        <source>%Ln quake(s)/s</source>
        <translation>
            <numerusform>%Ln толчок/с</numerusform>
            <numerusform>%Ln толчка/с</numerusform>
            <numerusform>%Ln толчков/с</numerusform>
        </translation>
    </message>
    <message>
        <source>Push a cell</source>
        <translation>Срыв клетки</translation>
    </message>
    <message>
        <source>Run exactly</source>
        <translation>Пройти ровно</translation>
    </message>
    <message>
        <source>Events: a row for each quake</source>
        <translation>События: по строке на толчок</translation>
    </message>
    <message>
        <source>Makes a cell slip</source>
        <translation>Срывает клетку</translation>
    </message>
    <message>
        <source>Adds force</source>
        <translation>Добавляет силу</translation>
    </message>
    <message>
        <source>Removes force</source>
        <translation>Убирает силу</translation>
    </message>
    <message>
        <source>Sets forces</source>
        <translation>Задаёт силу</translation>
    </message>
    <message>
        <source>inside a quake</source>
        <translation>посреди толчка</translation>
    </message>
    <message>
        <source>Highlight quakes</source>
        <translation>Выделять толчки</translation>
    </message>
    <message>
        <source>Replay the largest quake</source>
        <translation>Повторить наибольший толчок</translation>
    </message>
    <message>
        <source>Record this q&amp;uake as GIF…</source>
        <translation>Записать этот то&amp;лчок в GIF…</translation>
    </message>
    <message>
        <source>There has been no quake yet.</source>
        <translation>Толчков ещё не было.</translation>
    </message>
    <message>
        <source>size %1 · largest %2 · slips in all %3</source>
        <translation>размер %1 · наибольший %2 · всего срывов %3</translation>
    </message>
    <message>
        <source>Quake sizes</source>
        <translation>Размеры толчков</translation>
    </message>
    <message>
        <source>Quake areas</source>
        <translation>Площади толчков</translation>
    </message>
    <message>
        <source>Quake durations</source>
        <translation>Длительности толчков</translation>
    </message>
    <message>
        <source>Size (slips)</source>
        <translation>Размер (срывы)</translation>
    </message>
    <message>
        <source>Too few quakes for a fit: %1 of the %2 needed from %3 to %4.</source>
        <translation>Для подгонки мало толчков: от %3 до %4 их %1, а нужно %2.</translation>
    </message>
    <message>
        <source>Quakes in this range: %1</source>
        <translation>Толчков в этом диапазоне: %1</translation>
    </message>
    <message>
        <source>Slips per quake</source>
        <translation>Срывов на толчок</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Силы</translation>
    </message>
    <message>
        <source>Force in tenths</source>
        <translation>Сила в десятых</translation>
    </message>
    <message>
        <source>Grid of forces</source>
        <translation>Сетка сил</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайное</translation>
    </message>
    <message>
        <source>The share of its force that a slipping cell gives each neighbour. At 0.25 none is lost.</source>
        <translation>Доля силы, которую сорвавшаяся клетка отдаёт каждому соседу. При 0,25 ничего не теряется.</translation>
    </message>
    <message>
        <source>Topplings</source>
        <comment>view</comment>
        <translation>Осыпания</translation>
    </message>
    <message>
        <source>Burnt area</source>
        <translation>Выгоревшее</translation>
    </message>
    <message>
        <source>Slips</source>
        <comment>view</comment>
        <translation>Срывы</translation>
    </message>
    <message>
        <source>The fault is still settling. Nothing is counted until each cell has slipped hundreds or thousands of times.</source>
        <translation>Разлом ещё устанавливается. Счёт начнётся, когда каждая клетка сорвётся сотни или тысячи раз.</translation>
    </message>
    <message>
        <source>The slope is still warming up. Nothing is counted until its deep rows are mixed, which takes long: try the critical start.</source>
        <translation>Склон ещё разогревается. Счёт начнётся, когда перемешаются нижние строки, а это долго: попробуйте критическое начало.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The workbook cannot be made: %1</source>
        <translation>Не удаётся создать книгу: %1</translation>
    </message>
    <message>
        <source>This table is too large for the workbook. Export it as CSV.</source>
        <translation>Эта таблица слишком велика для книги. Экспортируйте её в CSV.</translation>
    </message>
</context>
<context>
    <name>lavina::Chart</name>
    <message>
        <source>Save chart</source>
        <translation>Сохранить график</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Картинка PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Рисунок SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Документ PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Copy chart</source>
        <translation>&amp;Копировать график</translation>
    </message>
    <message>
        <source>&amp;Save chart…</source>
        <translation>&amp;Сохранить график…</translation>
    </message>
</context>
<context>
    <name>lavina::Chrome</name>
    <message>
        <source>Simulation</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Модель</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Cancel, or leave presentation mode</source>
        <translation>Отмена или выход из режима показа</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>Экспорт ка&amp;ртинки…</translation>
    </message>
    <message>
        <source>Export a &amp;chart</source>
        <translation>Экспорт &amp;графика</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Повторить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Copy results</source>
        <translation>Копировать &amp;результаты</translation>
    </message>
    <message>
        <source>Copy the &amp;picture</source>
        <translation>Копировать &amp;картинку</translation>
    </message>
    <message>
        <source>Copy a c&amp;hart</source>
        <translation>Копировать &amp;график</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>Режим &amp;показа</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Тёмная тема</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Размер текста</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Текст крупнее</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Текст мельче</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>&amp;About Lavina</source>
        <translation>&amp;О программе Lavina</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Экспорт картинки</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Картинка PNG (*.png)</translation>
    </message>
    <message>
        <source>The results are ready to paste into a spreadsheet.</source>
        <translation>Результаты можно вставить в электронную таблицу.</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Урок</translation>
    </message>
    <message>
        <source>Export a work&amp;book…</source>
        <translation>Экспорт кни&amp;ги…</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>Следующий шаг урока</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Предыдущий шаг</translation>
    </message>
    <message>
        <source>&amp;Normal text and layout</source>
        <translation>&amp;Обычные текст и расположение</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство (на английском)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выйти</translation>
    </message>
</context>
<context>
    <name>lavina::ClassView</name>
    <message>
        <source>The class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Mean of the class</source>
        <translation>Среднее по классу</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Станд. отклонение</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Отдельные опыты</translation>
    </message>
    <message>
        <source>Not pooled</source>
        <translation>Не учтено</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Все вместе</translation>
    </message>
</context>
<context>
    <name>lavina::Classroom</name>
    <message>
        <source>The lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>my work</source>
        <translation>моя работа</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>A lesson needs a title, and a text or a question in at least one step.</source>
        <translation>Уроку нужно название, а хотя бы в одном шаге — текст или вопрос.</translation>
    </message>
</context>
<context>
    <name>lavina::Columns</name>
    <message>
        <source>Back to all panels (Esc)</source>
        <translation>Ко всем панелям (Esc)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Все графики</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>Все настройки</translation>
    </message>
    <message>
        <source>&amp;Show or hide</source>
        <translation>Показать или &amp;скрыть</translation>
    </message>
    <message>
        <source>Fill the &amp;window with</source>
        <translation>На &amp;всё окно</translation>
    </message>
</context>
<context>
    <name>lavina::Documents</name>
    <message>
        <source>Lavina experiment (*.lavina)</source>
        <translation>Опыт Lavina (*.lavina)</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Открыть опыт</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>%1 belongs to a lab that this Lavina lacks: %2</source>
        <translation>Файл %1 относится к лаборатории, которой нет в этой версии Lavina: %2</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Сохранить опыт</translation>
    </message>
    <message>
        <source>This experiment has unsaved work. Save it first?</source>
        <translation>В этом опыте есть несохранённая работа. Сохранить её?</translation>
    </message>
    <message>
        <source>This work is not finished or not saved:
%1

Quit anyway?</source>
        <translation>Эта работа не закончена или не сохранена:
%1

Всё равно выйти?</translation>
    </message>
    <message>
        <source>There is no recovery copy of your latest work. %1</source>
        <translation>Резервной копии вашей последней работы нет. %1</translation>
    </message>
    <message>
        <source>Lavina ended before this work was saved:
%1, %2

Open it again? Cancel keeps it for the next start.</source>
        <translation>Lavina завершилась раньше, чем эта работа была сохранена:
%1, %2

Открыть её снова? «Отмена» оставит её до следующего запуска.</translation>
    </message>
    <message>
        <source>%1 has changed on the disk since you opened or saved it. Replace it anyway?</source>
        <translation>Файл %1 изменился на диске с тех пор, как вы его открыли или сохранили. Всё равно заменить?</translation>
    </message>
</context>
<context>
    <name>lavina::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>Экспорт в CSV</translation>
    </message>
    <message>
        <source>Only as many as fit in a spreadsheet</source>
        <translation>Только сколько поместится в электронную таблицу</translation>
    </message>
    <message>
        <source>Commas and decimal points: 1.5,2</source>
        <translation>Запятые и десятичная точка: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolons and decimal commas: 1,5;2</source>
        <translation>Точки с запятой и десятичная запятая: 1,5;2</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Формат:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Строк: %1</translation>
    </message>
    <message>
        <source>Rows: the first %2 of %1</source>
        <translation>Строк: первые %2 из %1</translation>
    </message>
    <message>
        <source>Rows: %1, but a spreadsheet holds only %2</source>
        <translation>Строк: %1, а электронная таблица вмещает лишь %2</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблица CSV (*.csv)</translation>
    </message>
    <message>
        <source>Replace these files?
%1</source>
        <translation>Заменить эти файлы?
%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копирование</translation>
    </message>
</context>
<context>
    <name>lavina::GatherDialog</name>
    <message>
        <source>Gather a class</source>
        <translation>Работы класса</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Добавить файлы…</translation>
    </message>
    <message>
        <source>Lavina experiment (*.lavina)</source>
        <translation>Опыт Lavina (*.lavina)</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Добавить папку…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Workbook…</source>
        <translation>Книга…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Not pooled</source>
        <translation>Не учтено</translation>
    </message>
    <message>
        <source>Add the files that your students saved, or their folder.</source>
        <translation>Добавьте файлы, которые сохранили ученики, или их папку.</translation>
    </message>
    <message>
        <source>There is no .lavina file there.</source>
        <translation>Там нет файлов .lavina.</translation>
    </message>
    <message>
        <source>Files: %1. Pooled: %2. Not pooled: %3.</source>
        <translation>Файлов: %1. Учтено: %2. Не учтено: %3.</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Таблица CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>lavina::GridView</name>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell and Enter acts on it. Plus and minus zoom, 0 fits.</source>
        <translation>Стрелки выбирают клетку, Enter действует на неё. Плюс и минус меняют масштаб, 0 вписывает в окно.</translation>
    </message>
</context>
<context>
    <name>lavina::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
</context>
<context>
    <name>lavina::LabModel</name>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Урок</translation>
    </message>
</context>
<context>
    <name>lavina::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
</context>
<context>
    <name>lavina::LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Название урока</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Создать урок</translation>
    </message>
    <message>
        <source>A seed for each student</source>
        <translation>Каждому своё зерно</translation>
    </message>
    <message>
        <source>Each student gets other random numbers, so that the class&apos;s runs can be pooled.</source>
        <translation>У каждого ученика будут свои случайные числа, и опыты класса можно будет объединить.</translation>
    </message>
    <message>
        <source>Students start from what is on screen.</source>
        <translation>Ученики начнут с того, что сейчас на экране.</translation>
    </message>
    <message>
        <source>Students see</source>
        <translation>Ученики видят</translation>
    </message>
    <message>
        <source>What students read</source>
        <translation>Что прочитают ученики</translation>
    </message>
    <message>
        <source>A question to answer, if any</source>
        <translation>Вопрос, если он нужен</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>Шаг урока</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Кнопки</translation>
    </message>
    <message>
        <source>Add a step: %1</source>
        <translation>Добавить шаг: %1</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Переместить шаг выше</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>Переместить шаг ниже</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Удалить этот шаг</translation>
    </message>
    <message>
        <source>Remove this step and its text?</source>
        <translation>Удалить этот шаг вместе с текстом?</translation>
    </message>
</context>
<context>
    <name>lavina::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>Choose one to set up its experiment.</source>
        <translation>Выберите урок, и его опыт будет подготовлен.</translation>
    </message>
</context>
<context>
    <name>lavina::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from this list? The file that you saved stays.</source>
        <translation>Убрать «%1» из списка? Сохранённый вами файл останется.</translation>
    </message>
    <message>
        <source>Save my work…</source>
        <translation>Сохранить работу…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Back to writing</source>
        <translation>Вернуться к правке</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>lavina::MainWindow</name>
    <message>
        <source>There is no lesson called %1.</source>
        <translation>Урока с именем %1 нет.</translation>
    </message>
</context>
<context>
    <name>lavina::Manual</name>
    <message>
        <source>Manual</source>
        <comment>its pages are in English</comment>
        <translation>Руководство (на английском)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>lavina::NumberBox</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Введите целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Введите число от %1 до %2.</translation>
    </message>
</context>
<context>
    <name>lavina::Recovery</name>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>Не удаётся записать в папку %1.</translation>
    </message>
</context>
<context>
    <name>lavina::ReliefView</name>
    <message>
        <source>3-D view</source>
        <translation>Объёмный вид</translation>
    </message>
    <message>
        <source>Drag, or press the arrow keys, to turn it. Plus and minus zoom, 0 resets.</source>
        <translation>Поворачивайте мышью или стрелками. Плюс и минус меняют масштаб, 0 возвращает исходный вид.</translation>
    </message>
</context>
<context>
    <name>lavina::SeedBox</name>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The same seed gives the same run.</source>
        <translation>Одно и то же зерно даёт один и тот же опыт.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новое</translation>
    </message>
    <message>
        <source>Draw a new seed</source>
        <translation>Выбрать новое зерно</translation>
    </message>
</context>
<context>
    <name>lavina::SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>на полную</translation>
    </message>
</context>
<context>
    <name>lavina::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Отменено: %1</translation>
    </message>
</context>
<context>
    <name>lavina::StepText</name>
    <message>
        <source>Predict</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Опыт</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
</context>
<context>
    <name>lavina::StepView</name>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::BubblesControls</name>
    <message>
        <source>Custom</source>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Диаметр</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>Liquid and glass</source>
        <translation>Жидкость и стакан</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>A click releases</source>
        <translation>По щелчку</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>Not applied: the smallest diameter is above the largest.</source>
        <translation>Не применено: наименьший диаметр больше наибольшего.</translation>
    </message>
    <message>
        <source>Not applied: the lowest rate is above the highest.</source>
        <translation>Не применено: наименьшая частота больше наибольшей.</translation>
    </message>
    <message>
        <source>Not applied: the largest bubble is wider than the glass.</source>
        <translation>Не применено: наибольший пузырёк шире стакана.</translation>
    </message>
    <message>
        <source>Not applied: the largest bubble is taller than the glass.</source>
        <translation>Не применено: наибольший пузырёк выше стакана.</translation>
    </message>
    <message>
        <source>Scene, liquid and law</source>
        <translation>Сцена, жидкость и закон</translation>
    </message>
    <message>
        <source>Your own set-up</source>
        <translation>Свои настройки</translation>
    </message>
    <message>
        <source>Chosen to suit this liquid: it allows for viscosity.</source>
        <translation>Подобран для этой жидкости: учитывает вязкость.</translation>
    </message>
    <message>
        <source>Random bubbles a second</source>
        <translation>Случайных в секунду</translation>
    </message>
    <message>
        <source>Growth and trains</source>
        <translation>Рост и цепочки</translation>
    </message>
    <message>
        <source>How fast a bubble&apos;s diameter grows as it takes up gas</source>
        <translation>Как быстро растёт диаметр пузырька, вбирающего газ</translation>
    </message>
    <message>
        <source>Places on the bottom that each give off a train of bubbles</source>
        <translation>Места на дне, от каждого из которых идёт цепочка пузырьков</translation>
    </message>
    <message>
        <source>Bubbles a second from each site</source>
        <translation>Пузырьков в секунду из каждого источника</translation>
    </message>
    <message>
        <source>The kinematic viscosity: the dynamic one divided by the density</source>
        <translation>Кинематическая вязкость: динамическая, делённая на плотность</translation>
    </message>
    <message>
        <source>Not applied: a bubble would outgrow the glass before it reaches the surface. Lower the growth.</source>
        <translation>Не применено: пузырёк перерос бы стакан, не дойдя до поверхности. Уменьшите рост.</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::BubblesModel</name>
    <message>
        <source>New glass</source>
        <translation>Новый стакан</translation>
    </message>
    <message>
        <source>Release a bubble</source>
        <translation>Выпуск пузырька</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::BubblesPage</name>
    <message>
        <source>Show the laws</source>
        <translation>Показать законы</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Родилось</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Всплывает</translation>
    </message>
    <message>
        <source>Popped</source>
        <translation>Лопнуло</translation>
    </message>
    <message>
        <source>Start a race</source>
        <translation>Начать гонку</translation>
    </message>
    <message>
        <source>Release a row of sizes together</source>
        <translation>Выпустить разом пузырьки разных размеров</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>реальное время</translation>
    </message>
    <message>
        <source>1/%1 speed</source>
        <translation>1/%1 скорости</translation>
    </message>
    <message>
        <source>%1× speed</source>
        <translation>скорость ×%1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Пузырьки</translation>
    </message>
    <message>
        <source>Click in the glass to release a bubble</source>
        <translation>Щёлкните в стакане, чтобы выпустить пузырёк</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>зерно %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Speed and height</source>
        <translation>Скорость и высота</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Приборы</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Ваши измерения</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::GlassView</name>
    <message>
        <source>Glass</source>
        <translation>Стакан</translation>
    </message>
    <message>
        <source>Arrow keys choose a place, and Enter releases a bubble there.</source>
        <translation>Стрелки выбирают место, Enter выпускает там пузырёк.</translation>
    </message>
    <message>
        <source>Diameter: %1 mm</source>
        <translation>Диаметр: %1 мм</translation>
    </message>
    <message>
        <source>Speed: %1 cm/s</source>
        <translation>Скорость: %1 см/с</translation>
    </message>
    <message>
        <source>Depth: %1 cm</source>
        <translation>Глубина: %1 см</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>1 in %1 drawn</source>
        <translation>показан 1 из %1</translation>
    </message>
    <message>
        <source>a flash every %1 s</source>
        <translation>вспышка раз в %1 с</translation>
    </message>
    <message>
        <source>bubbles enlarged ×%1</source>
        <translation>пузырьки увеличены ×%1</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::MeasurePanel</name>
    <message>
        <source>Stopwatch and table</source>
        <translation>Секундомер и таблица</translation>
    </message>
    <message>
        <source>Times a bubble between two marks on the ruler</source>
        <translation>Засекает время пузырька между двумя метками на линейке</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Стробоскоп</translation>
    </message>
    <message>
        <source>Shows where a bubble was at equal steps of time</source>
        <translation>Показывает, где был пузырёк через равные промежутки времени</translation>
    </message>
    <message>
        <source>Time between flashes</source>
        <translation>Время между вспышками</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::MeasurementTable</name>
    <message>
        <source>Your measurements</source>
        <translation>Ваши измерения</translation>
    </message>
    <message>
        <source>You can also type numbers here.</source>
        <translation>Числа можно вводить и вручную.</translation>
    </message>
    <message>
        <source>Diameter (mm)</source>
        <translation>Диаметр (мм)</translation>
    </message>
    <message>
        <source>Speed (cm/s)</source>
        <translation>Скорость (см/с)</translation>
    </message>
    <message>
        <source>Enter a number above 0 and up to %1, without its unit.</source>
        <translation>Введите число больше 0 и не больше %1, без единицы измерения.</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::StopwatchPanel</name>
    <message>
        <source>Depth of the lower mark</source>
        <translation>Глубина нижней метки</translation>
    </message>
    <message>
        <source>Depth of the upper mark</source>
        <translation>Глубина верхней метки</translation>
    </message>
    <message>
        <source>Marks (cm)</source>
        <translation>Метки (см)</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Диаметр</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Выпустить</translation>
    </message>
    <message>
        <source>Add to the table</source>
        <translation>В таблицу</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Release a bubble, or click on one.</source>
        <translation>Выпустите пузырёк или щёлкните по любому.</translation>
    </message>
    <message>
        <source>This bubble started above the lower mark.</source>
        <translation>Этот пузырёк родился выше нижней метки.</translation>
    </message>
    <message>
        <source>Timing starts at the lower mark.</source>
        <translation>Отсчёт начнётся у нижней метки.</translation>
    </message>
    <message>
        <source>Timing stops at the upper mark.</source>
        <translation>Отсчёт закончится у верхней метки.</translation>
    </message>
    <message>
        <source>Diameter: %1 mm</source>
        <translation>Диаметр: %1 мм</translation>
    </message>
    <message>
        <source>%1 cm / %2 = %3 cm/s</source>
        <translation>%1 см / %2 = %3 см/с</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodCharts</name>
    <message>
        <source>Here even a thick liquid floods like water: cells are %1 wide, and its viscosity holds back only layers thinner than about %2. Try the scene “Honey on a table”.</source>
        <translation>Здесь даже густая жидкость разливается как вода: ширина клетки %1, а вязкость сдерживает лишь слои тоньше примерно %2. Попробуйте сцену «Мёд на столе».</translation>
    </message>
    <message>
        <source>The map is dry. Pour some liquid, place a source or let it rain.</source>
        <translation>Карта сухая. Налейте жидкость, поставьте источник или включите дождь.</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1, пик %2</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Chart over time</source>
        <translation>График по времени</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Keeps these curves, to compare them with the next run.</source>
        <translation>Сохраняет эти кривые для сравнения со следующим запуском.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The liquid is</source>
        <translation>Жидкость</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>в покое</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>движется</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Puddle width</source>
        <translation>Ширина лужи</translation>
    </message>
    <message>
        <source>Wet area</source>
        <translation>Залитая площадь</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Наибольшая глубина</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodControls</name>
    <message>
        <source>Your own map</source>
        <translation>Своя карта</translation>
    </message>
    <message>
        <source>Another liquid</source>
        <translation>Другая жидкость</translation>
    </message>
    <message>
        <source>Liquid runs off the map, instead of meeting a wall.</source>
        <translation>Жидкость стекает с карты, а не упирается в стену.</translation>
    </message>
    <message>
        <source>Flow arrows</source>
        <translation>Стрелки течения</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Manning&apos;s n: about 0.01 for glass, 0.03 for a river bed and 0.1 for a forest.</source>
        <translation>Коэффициент Маннинга: около 0,01 для стекла, 0,03 для русла реки и 0,1 для леса.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>The map shows</source>
        <translation>На карте</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Без сравнения</translation>
    </message>
    <message>
        <source>Beside: %1</source>
        <translation>Рядом: %1</translation>
    </message>
    <message>
        <source>Second liquid</source>
        <translation>Вторая жидкость</translation>
    </message>
    <message>
        <source>Starts again, with a second liquid on a copy of the map.</source>
        <translation>Начинает заново, со второй жидкостью на копии карты.</translation>
    </message>
    <message>
        <source>Contour lines</source>
        <translation>Горизонтали</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Объёмный вид</translation>
    </message>
    <message>
        <source>The layer that the ground takes up in an hour, wherever it is wet.</source>
        <translation>Слой, который земля впитывает за час там, где она мокрая.</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodMap</name>
    <message>
        <source>Ground</source>
        <translation>Грунт</translation>
    </message>
    <message>
        <source>Heights are drawn %1 times as large as lengths.</source>
        <translation>Масштаб высот к масштабу длин: %1×.</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>через %1</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodModel</name>
    <message>
        <source>Run until settled</source>
        <translation>Пуск до успокоения</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Load liquid</source>
        <translation>Загрузка жидкости</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Новая карта</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Утечка</translation>
    </message>
    <message>
        <source>Load terrain</source>
        <translation>Загрузка рельефа</translation>
    </message>
    <message>
        <source>Mend the ground</source>
        <translation>Восстановить рельеф</translation>
    </message>
    <message>
        <source>Second liquid</source>
        <translation>Вторая жидкость</translation>
    </message>
    <message>
        <source>This map is too large for two liquids. Load it with its cells merged.</source>
        <translation>Эта карта слишком велика для двух жидкостей. Загрузите её с объединёнными клетками.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Водомер</translation>
    </message>
    <message>
        <source>There is room for six gauges. Click one to remove it.</source>
        <translation>Водомеров может быть не больше шести. Щёлкните по одному, чтобы убрать его.</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Поплавки</translation>
    </message>
    <message>
        <source>Remove the floats</source>
        <translation>Убрать поплавки</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodPage</name>
    <message>
        <source>Run until settled</source>
        <translation>Пуск до успокоения</translation>
    </message>
    <message>
        <source>Load terrain H…</source>
        <translation>Загрузить рельеф H…</translation>
    </message>
    <message>
        <source>Load surface F…</source>
        <translation>Загрузить поверхность F…</translation>
    </message>
    <message>
        <source>Load depths…</source>
        <translation>Загрузить глубины…</translation>
    </message>
    <message>
        <source>Type H and F…</source>
        <translation>Ввести H и F…</translation>
    </message>
    <message>
        <source>Export depths as ESRI ASCII…</source>
        <translation>Экспорт глубин в ESRI ASCII…</translation>
    </message>
    <message>
        <source>Export surface as ESRI ASCII…</source>
        <translation>Экспорт поверхности в ESRI ASCII…</translation>
    </message>
    <message>
        <source>%1 × real time</source>
        <translation>время ×%1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Volume over time</source>
        <translation>Объём во времени</translation>
    </message>
    <message>
        <source>Depths</source>
        <translation>Глубины</translation>
    </message>
    <message>
        <source>Surface F</source>
        <translation>Поверхность F</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>сетка %1 × %2</translation>
    </message>
    <message>
        <source>The liquid has settled.</source>
        <translation>Жидкость успокоилась.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Разлив</translation>
    </message>
    <message>
        <source>The grid&apos;s coordinate system goes into %1, which now holds another. Replace it?</source>
        <translation>Система координат сетки записывается в %1, где сейчас другая. Заменить?</translation>
    </message>
    <message>
        <source>Pin the curves</source>
        <translation>Закрепить кривые</translation>
    </message>
    <message>
        <source>Mend the ground</source>
        <translation>Восстановить рельеф</translation>
    </message>
    <message>
        <source>%1, second liquid</source>
        <translation>%1, вторая жидкость</translation>
    </message>
    <message>
        <source>Volume and gauges over time</source>
        <translation>Объём и водомеры по времени</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Время (с)</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>Объём (м³)</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodStage</name>
    <message>
        <source>Map of the ground and the liquid</source>
        <translation>Карта грунта и жидкости</translation>
    </message>
    <message>
        <source>Second liquid</source>
        <translation>Вторая жидкость</translation>
    </message>
    <message>
        <source>Row %1, column %2: no data</source>
        <translation>Строка %1, столбец %2: нет данных</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
    </message>
    <message>
        <source>never wet so far</source>
        <translation>пока сухо</translation>
    </message>
    <message>
        <source>Row %1, column %2: H = %3 m, F = %4 m, depth %5, volume %6</source>
        <translation>Строка %1, столбец %2: H = %3 м, F = %4 м, глубина %5, объём %6</translation>
    </message>
</context>
<context>
    <name>lavina::flood::MapDialog</name>
    <message>
        <source>Type or paste H and F</source>
        <translation>Ввод или вставка H и F</translation>
    </message>
    <message>
        <source>One line for each row, with spaces between the heights, in metres. Cells copied from a spreadsheet work too.</source>
        <translation>По строке на каждый ряд, высоты в метрах через пробел. Подойдут и ячейки, скопированные из электронной таблицы.</translation>
    </message>
    <message>
        <source>Ground H</source>
        <translation>Грунт H</translation>
    </message>
    <message>
        <source>Empty: the ground stays as it is</source>
        <translation>Если пусто, грунт не меняется</translation>
    </message>
    <message>
        <source>Surface F</source>
        <translation>Поверхность F</translation>
    </message>
    <message>
        <source>Empty: no liquid</source>
        <translation>Если пусто, жидкости нет</translation>
    </message>
</context>
<context>
    <name>lavina::flood::ScaleDialog</name>
    <message>
        <source>Scale of %1</source>
        <translation>Масштаб: %1</translation>
    </message>
    <message>
        <source>The file does not say how large its cells are. Enter their size.</source>
        <translation>В файле не указан размер клеток. Введите его.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>сетка %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2, merging %3 × %3 cells into one</source>
        <translation>%1 × %2, объединяя %3 × %3 клеток в одну</translation>
    </message>
    <message>
        <source>Rows × columns</source>
        <translation>Строки × столбцы</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ширина клетки</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота клетки</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>Высота белого</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Метры</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Футы</translation>
    </message>
    <message>
        <source>The file&apos;s heights are in</source>
        <translation>Единица высот в файле</translation>
    </message>
    <message>
        <source>Lowest ground</source>
        <translation>Низшая точка</translation>
    </message>
    <message>
        <source>Highest ground</source>
        <translation>Высшая точка</translation>
    </message>
    <message>
        <source>A cell must measure from %1 to %2.</source>
        <translation>Размер клетки должен быть от %1 до %2.</translation>
    </message>
    <message>
        <source>The ground must lie within %1 of height 0.</source>
        <translation>Рельеф должен отстоять от высоты 0 не больше чем на %1.</translation>
    </message>
    <message>
        <source>The lowest ground is above the highest.</source>
        <translation>Низшая точка выше высшей.</translation>
    </message>
    <message>
        <source>Choose fewer rows and columns.</source>
        <translation>Выберите меньше строк и столбцов.</translation>
    </message>
</context>
<context>
    <name>lavina::flood::ToolBox</name>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>До уровня</translation>
    </message>
    <message>
        <source>The height H of the wall&apos;s top. Higher ground stays as it is.</source>
        <translation>Высота H верха стены. Более высокая земля не меняется.</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Приток</translation>
    </message>
    <message>
        <source>Remove the floats</source>
        <translation>Убрать поплавки</translation>
    </message>
    <message>
        <source>Fills in all that was dug, puts back every wall, and starts again.</source>
        <translation>Засыпает всё выкопанное, возвращает все стены и начинает заново.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Mend the dam</source>
        <translation>Восстановить плотину</translation>
    </message>
    <message>
        <source>Mend the ground</source>
        <translation>Восстановить рельеф</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::Curves</name>
    <message>
        <source>Up to %1 curves can be pinned.</source>
        <translation>Можно закрепить не более %1 кривых.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::HistogramPanel</name>
    <message>
        <source>Pin curve</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Keep this curve to compare it with the next</source>
        <translation>Оставить эту кривую для сравнения со следующей</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Logarithmic axes</source>
        <translation>Логарифмические оси</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Накопленная</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>Погрешности</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Разогрев</translation>
    </message>
    <message>
        <source>Fit a power law</source>
        <translation>Подгонять степенной закон</translation>
    </message>
    <message>
        <source>Type the fit range</source>
        <translation>Ввести диапазон подгонки</translation>
    </message>
    <message>
        <source>Standard fit range</source>
        <translation>Обычный диапазон подгонки</translation>
    </message>
    <message>
        <source>Fit from</source>
        <translation>Подгонка от</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>Real earthquakes</source>
        <translation>Настоящие землетрясения</translation>
    </message>
    <message>
        <source>Step or run, and the histogram grows here.</source>
        <translation>Сделайте шаг или запустите — здесь вырастет гистограмма.</translation>
    </message>
    <message>
        <source>Bars of counts</source>
        <translation>Столбцы с числами</translation>
    </message>
    <message>
        <source>Mean and median</source>
        <translation>Среднее и медиана</translation>
    </message>
    <message>
        <source>Log–log</source>
        <translation>Лог. оси</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Show probabilities on logarithmic axes, with a fitted power law</source>
        <translation>Показать вероятности в логарифмических осях, с подобранным степенным законом</translation>
    </message>
    <message>
        <source>Show bars of plain counts</source>
        <translation>Показать столбцы с обычным счётом</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileControls</name>
    <message>
        <source>Changes only</source>
        <translation>Только изменения</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Чувствительность</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Радиус кисти</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Щелчок</translation>
    </message>
    <message>
        <source>Famous pictures</source>
        <translation>Знаменитые узоры</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>Одна куча</translation>
    </message>
    <message>
        <source>How many flakes &quot;One pile&quot; starts from</source>
        <translation>Из скольких снежинок строится «Одна куча»</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <translation>По окну</translation>
    </message>
    <message>
        <source>%1×%1 pixels</source>
        <translation>%1×%1 пикс.</translation>
    </message>
    <message>
        <source>Preview on hover</source>
        <translation>Прогноз под указателем</translation>
    </message>
    <message>
        <source>Step in slow motion</source>
        <translation>Шаг в замедлении</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Таблицы (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>The brush never sets anything off.</source>
        <translation>Кисть ничего не запускает.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Обратный элемент</translation>
    </message>
    <message>
        <source>Add a grid…</source>
        <translation>Прибавить сетку…</translation>
    </message>
    <message>
        <source>The pile that gives the identity when it is added to this one</source>
        <translation>Куча, которая в сумме с этой даёт единицу</translation>
    </message>
    <message>
        <source>Add a grid from a file cell by cell, and let the sum topple</source>
        <translation>Прибавить сетку из файла поклеточно и дать сумме осыпаться</translation>
    </message>
    <message>
        <source>Lattice, shape, loss</source>
        <translation>Решётка, фигура, потери</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Стороны</translation>
    </message>
    <message>
        <source>Paints cells in</source>
        <translation>Растит фигуру</translation>
    </message>
    <message>
        <source>Paints cells out</source>
        <translation>Режет фигуру</translation>
    </message>
    <message>
        <source>Add a grid</source>
        <translation>Прибавление сетки</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Что делает щелчок</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Объёмный вид</translation>
    </message>
    <message>
        <source>The identity is the zero of piles: add it to a critical pile, and the same pile comes back.</source>
        <translation>Единица — это ноль среди куч: прибавьте её к критической куче, и получится та же куча.</translation>
    </message>
    <message>
        <source>Hopping flakes</source>
        <translation>Прыжки снежинок</translation>
    </message>
    <message>
        <source>On grids of up to 32×32 cells</source>
        <translation>На сетках до 32×32 клеток</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Сияние</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Самоцветы</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Тушь</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileFigures</name>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Наибольшая</translation>
    </message>
    <message>
        <source>In all, with warm-up</source>
        <translation>Всего с разогревом</translation>
    </message>
    <message>
        <source>In all, from the start</source>
        <translation>Всего с начала</translation>
    </message>
    <message>
        <source>The histogram and the summary count %1 of these %2. They leave out warm-up, and all before the last edit.</source>
        <translation>Гистограмма и сводка учитывают %1 из этих %2. В них не входят разогрев и всё, что было до последней правки.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileStage</name>
    <message>
        <source>The kept grid</source>
        <translation>Оставленная сетка</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Оставленная</translation>
    </message>
    <message>
        <source>Remove the kept grid</source>
        <translation>Убрать оставленную сетку</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Now: the same in every cell</source>
        <translation>Сейчас: все клетки совпадают</translation>
    </message>
    <message numerus="yes">
        <source>Now: different in %Ln cell(s)</source>
        <translation>
            <numerusform>Сейчас: отличается %Ln клетка</numerusform>
            <numerusform>Сейчас: отличаются %Ln клетки</numerusform>
            <numerusform>Сейчас: отличаются %Ln клеток</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileView</name>
    <message>
        <source>The pile</source>
        <translation>Куча</translation>
    </message>
    <message>
        <source>Drag over the pile to paint.</source>
        <translation>Проведите по куче, чтобы рисовать.</translation>
    </message>
    <message>
        <source>Drag to add cells to the shape.</source>
        <translation>Проведите мышью, чтобы добавить клетки к фигуре.</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the shape.</source>
        <translation>Проведите мышью, чтобы вырезать клетки из фигуры.</translation>
    </message>
    <message>
        <source>Drag over the pile to change its slopes.</source>
        <translation>Проведите по куче, чтобы изменить уклоны.</translation>
    </message>
    <message>
        <source>Row %1, column %2: outside the shape</source>
        <translation>Строка %1, столбец %2: вне фигуры</translation>
    </message>
    <message>
        <source>Drag to turn the pile.</source>
        <translation>Потяните, чтобы повернуть кучу.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::RuleBar</name>
    <message>
        <source>Try a lesson</source>
        <translation>Начать урок</translation>
    </message>
    <message>
        <source>Flakes fall on a grid. A cell that reaches the height HM, now %1, topples: it gives one flake to each neighbour.</source>
        <translation>На сетку падают снежинки. Клетка, достигшая высоты HM (сейчас %1), осыпается: отдаёт по одной каждому соседу.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SandpileModel</name>
    <message>
        <source>Drop flakes</source>
        <translation>Падение снежинок</translation>
    </message>
    <message>
        <source>Skip warm-up</source>
        <translation>Пропустить разогрев</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Change the drop mode</source>
        <translation>Смена способа падения</translation>
    </message>
    <message>
        <source>Load a grid</source>
        <translation>Загрузка сетки</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Change N</source>
        <translation>Изменение N</translation>
    </message>
    <message>
        <source>Change M</source>
        <translation>Изменение M</translation>
    </message>
    <message>
        <source>Change N and M</source>
        <translation>Изменение N и M</translation>
    </message>
    <message>
        <source>Change HM</source>
        <translation>Изменение HM</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Смена начала</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>Смена зерна</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Central pile</source>
        <translation>Центральная куча</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Изменение: %1</translation>
    </message>
    <message>
        <source>Load a mask</source>
        <translation>Загрузка маски</translation>
    </message>
    <message>
        <source>Add a grid</source>
        <translation>Прибавление сетки</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Обратный элемент</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>Изменение правила</translation>
    </message>
    <message>
        <source>Change the lattice</source>
        <translation>Изменение решётки</translation>
    </message>
    <message>
        <source>Change a side</source>
        <translation>Изменение стороны</translation>
    </message>
    <message>
        <source>Change the shape</source>
        <translation>Изменение фигуры</translation>
    </message>
    <message>
        <source>Paint the shape</source>
        <translation>Рисование фигуры</translation>
    </message>
    <message>
        <source>Restart the statistics</source>
        <translation>Начать статистику заново</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SandpilePage</name>
    <message>
        <source>Over time</source>
        <translation>Во времени</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Теория</translation>
    </message>
    <message>
        <source>&amp;Load a grid…</source>
        <translation>&amp;Загрузить сетку…</translation>
    </message>
    <message>
        <source>Load a grid</source>
        <translation>Загрузка сетки</translation>
    </message>
    <message>
        <source>&amp;Drop flakes from a list…</source>
        <translation>&amp;Уронить снежинки по списку…</translation>
    </message>
    <message>
        <source>Drop flakes from a list</source>
        <translation>Уронить снежинки по списку</translation>
    </message>
    <message>
        <source>Copy the &amp;grid</source>
        <translation>Копировать &amp;сетку</translation>
    </message>
    <message>
        <source>P&amp;aste a grid</source>
        <translation>&amp;Вставить сетку</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>Record the &amp;whole run as GIF…</source>
        <translation>Записать &amp;весь опыт в GIF…</translation>
    </message>
    <message>
        <source>Skip warm-up</source>
        <translation>Пропустить разогрев</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Show the identity</source>
        <translation>Единица группы</translation>
    </message>
    <message>
        <source>Show one central pile</source>
        <translation>Одна центральная куча</translation>
    </message>
    <message>
        <source>Pin curve</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Compare grid sizes…</source>
        <translation>Сравнить размеры сеток…</translation>
    </message>
    <message>
        <source>Record a GIF</source>
        <translation>Запись GIF</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Анимация GIF (*.gif)</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>зерно %1</translation>
    </message>
    <message>
        <source>Avalanches</source>
        <translation>Лавины</translation>
    </message>
    <message>
        <source>Load a &amp;mask…</source>
        <translation>Загрузить &amp;маску…</translation>
    </message>
    <message>
        <source>Add a &amp;grid…</source>
        <translation>Приб&amp;авить сетку…</translation>
    </message>
    <message>
        <source>Take the inverse</source>
        <translation>Найти обратную</translation>
    </message>
    <message>
        <source>The rule in a sentence</source>
        <translation>Правило одной фразой</translation>
    </message>
    <message>
        <source>Slow motion and warm-up</source>
        <translation>Замедление и разогрев</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Спектр</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Over time, and theory</source>
        <translation>Ход во времени и теория</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Pin data from a file…</source>
        <translation>Закрепить данные из файла…</translation>
    </message>
    <message>
        <source>Restart the statistics</source>
        <translation>Начать статистику заново</translation>
    </message>
    <message>
        <source>Keep this grid beside</source>
        <translation>Оставить сетку рядом</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Объёмный вид</translation>
    </message>
    <message>
        <source>Bars, or log–log</source>
        <translation>Столбцы или лог. оси</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SetupControls</name>
    <message>
        <source>Keep N = M</source>
        <translation>Держать N = M</translation>
    </message>
    <message>
        <source>A cell that reaches this height gives a flake to each neighbour.</source>
        <translation>Клетка, достигшая этой высоты, отдаёт по снежинке каждому соседу.</translation>
    </message>
    <message>
        <source>Length L</source>
        <translation>Длина L</translation>
    </message>
    <message>
        <source>Critical: ready for events of every size.</source>
        <translation>Критическая: возможны события любого размера.</translation>
    </message>
    <message>
        <source>Identity: added to a critical pile, it changes nothing.</source>
        <translation>Единица: прибавление её не меняет критическую кучу.</translation>
    </message>
    <message>
        <source>Full: every cell is about to give way.</source>
        <translation>Полная: каждая клетка на грани осыпания.</translation>
    </message>
    <message>
        <source>Size of the grid</source>
        <translation>Размер сетки</translation>
    </message>
    <message>
        <source>The rule&apos;s own slider</source>
        <translation>Собственный ползунок правила</translation>
    </message>
    <message>
        <source>Drop and seed</source>
        <translation>Падение и зерно</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SlowMotionBar</name>
    <message>
        <source>Slow motion</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Наибольшая</translation>
    </message>
    <message>
        <source>Play it again, one time step at a time</source>
        <translation>Повторить такт за тактом</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Вернуться к настоящему</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Такт</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SpectrumChart</name>
    <message>
        <source>%1 in each time step: spectrum</source>
        <translation>%1 за шаг времени: спектр</translation>
    </message>
    <message>
        <source>Frequency (cycles a time step)</source>
        <translation>Частота (циклов за шаг)</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Мощность</translation>
    </message>
    <message>
        <source>It appears after %1 time steps.</source>
        <translation>Появится после %1 шагов времени.</translation>
    </message>
    <message>
        <source>Spectrum of the first %1% of the run</source>
        <translation>Спектр первых %1% прогона</translation>
    </message>
    <message>
        <source>Slope %1</source>
        <translation>Наклон %1</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::StartNotice</name>
    <message>
        <source>The first avalanches of this start are not typical, but are counted.</source>
        <translation>Первые лавины при таком начале нетипичны, но учтены.</translation>
    </message>
    <message>
        <source>Count afresh</source>
        <translation>Считать заново</translation>
    </message>
    <message>
        <source>Restarts the statistics and keeps the pile. It is typical after about %1 random flakes.</source>
        <translation>Начинает статистику заново, не трогая кучу. Она типична примерно после %1 случайных снежинок.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SweepDialog</name>
    <message>
        <source>Run sweep</source>
        <translation>Запустить серию</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>Save to folder…</source>
        <translation>Сохранить в папку…</translation>
    </message>
    <message>
        <source>Compare grid sizes</source>
        <translation>Сравнение размеров сеток</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Open a sweep</source>
        <translation>Открыть серию</translation>
    </message>
    <message>
        <source>Sides L</source>
        <translation>Стороны L</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>List up to %1 different sides from %2 to %3, such as 32, 64, 128.</source>
        <translation>Перечислите до %1 разных сторон от %2 до %3, например: 32, 64, 128.</translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation>Не удалось создать временную папку: %1</translation>
    </message>
    <message>
        <source>Run the sweep to do the rest.</source>
        <translation>Запустите серию, чтобы досчитать остальные.</translation>
    </message>
    <message>
        <source>They are kept in the folder %1.</source>
        <translation>Они хранятся в папке %1.</translation>
    </message>
    <message>
        <source>Save the sweep in a new folder</source>
        <translation>Сохранить серию в новую папку</translation>
    </message>
    <message>
        <source>A sweep runs the same rule at several sizes, on all cores.</source>
        <translation>Серия считает одно правило при разных размерах, на всех ядрах.</translation>
    </message>
    <message>
        <source>Take the window&apos;s rule</source>
        <translation>Взять правило из окна</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Runs of each size</source>
        <translation>Прогонов каждого размера</translation>
    </message>
    <message>
        <source>%1 in each run</source>
        <translation>%1 за прогон</translation>
    </message>
    <message>
        <source>Finished runs: %1 of %2.</source>
        <translation>Готово прогонов: %1 из %2.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Fit range of sizes</source>
        <translation>Диапазон подгонки размеров</translation>
    </message>
    <message>
        <source>%1, on the centre</source>
        <translation>%1, в центр</translation>
    </message>
    <message>
        <source>Give the smallest and the largest size to fit, such as 10, 500, or leave the box empty.</source>
        <translation>Укажите наименьший и наибольший размер для подгонки, например 10, 500, или оставьте поле пустым.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SweepView</name>
    <message>
        <source>Collapse the curves</source>
        <translation>Совместить кривые</translation>
    </message>
    <message>
        <source>Exponent τ</source>
        <translation>Показатель τ</translation>
    </message>
    <message>
        <source>Cut-off exponent D</source>
        <translation>Показатель обрыва D</translation>
    </message>
    <message>
        <source>Rescale the curves, then move the sliders until they fall on one another</source>
        <translation>Перемасштабируйте кривые и двигайте ползунки, пока они не совпадут</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Side L</source>
        <translation>Сторона L</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>Средний размер</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Fit range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Run a sweep, or open the folder of one.</source>
        <translation>Запустите серию или откройте папку с готовой.</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>мало</translation>
    </message>
    <message>
        <source>On large grids %1 sets the cut-off, and L does not. These curves meet at D = 0.</source>
        <translation>На больших сетках обрыв задаёт %1, а не L. Эти кривые совпадают при D = 0.</translation>
    </message>
    <message>
        <source>Collapse by these</source>
        <translation>Совместить по ним</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Моменты</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::TheoryPanel</name>
    <message>
        <source>Measured</source>
        <translation>Измерено</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>Priezzhev&apos;s value for an endless grid, measured in the middle of this one.</source>
        <translation>Значение Приезжева для бесконечной сетки; измеряется в середине этой.</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>Средняя высота</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>неприменимо</translation>
    </message>
    <message>
        <source>Share of height %1</source>
        <translation>Доля высоты %1</translation>
    </message>
    <message>
        <source>During warm-up only the balance of flakes applies.</source>
        <translation>При разогреве применим только баланс снежинок.</translation>
    </message>
    <message>
        <source>The exact heights do not apply to a grid narrower than %1 cells.</source>
        <translation>Точные высоты неприменимы к сетке со стороной меньше %1.</translation>
    </message>
    <message>
        <source>The exact mean is for random drops, and some were aimed. Reset to compare.</source>
        <translation>Точное среднее — для случайных падений, а были и прицельные. Для сравнения нажмите «Сброс».</translation>
    </message>
    <message>
        <source>Heights are counted once random drops have mixed the pile.</source>
        <translation>Высоты считаются после того, как случайные снежинки перемешают кучу.</translation>
    </message>
    <message>
        <source>Flake balance</source>
        <translation>Баланс снежинок</translation>
    </message>
    <message>
        <source>%1 if endless</source>
        <translation>%1 в пределе</translation>
    </message>
    <message>
        <source>The mean for this very grid. What sets nothing off counts too.</source>
        <translation>Среднее именно для этой сетки. Шаги без последствий тоже учитываются.</translation>
    </message>
    <message>
        <source>Over the whole grid, since warm-up ended.</source>
        <translation>По всей сетке, с конца разогрева.</translation>
    </message>
    <message>
        <source>Share that sets nothing off</source>
        <translation>Доля без последствий</translation>
    </message>
    <message>
        <source>Size exponent</source>
        <translation>Показатель размера</translation>
    </message>
    <message>
        <source>Duration exponent</source>
        <translation>Показатель времени</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидается</translation>
    </message>
    <message>
        <source>The exact heights do not apply to centre or aimed drops.</source>
        <translation>Точные высоты неприменимы при падении в центр или по щелчку.</translation>
    </message>
    <message>
        <source>Mean of size^%1: %2 ± %3</source>
        <translation>Среднее размера^%1: %2 ± %3</translation>
    </message>
    <message>
        <source>On the grid = %1 put there + %2 dropped − %3 lost</source>
        <translation>На сетке = %1 было + %2 упало − %3 потеряно</translation>
    </message>
    <message>
        <source>Heights are counted in the middle, every %1 flakes. The exact ones are for an endless grid.</source>
        <translation>Высоты считаются в середине раз в %1 снежинок. Точные значения — для бесконечной сетки.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::TimeChart</name>
    <message>
        <source>sizes, on the right</source>
        <translation>размеры, справа</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>endless grid</source>
        <translation>бесконечная сетка</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::TopologyControls</name>
    <message>
        <source>The number in brackets is how many neighbours a cell has.</source>
        <translation>В скобках — число соседей клетки.</translation>
    </message>
    <message>
        <source>Flakes that leave the shape are lost.</source>
        <translation>Снежинки, покинувшие фигуру, теряются.</translation>
    </message>
    <message>
        <source>What crosses an open side is lost. A closed side holds it back, and a joined one passes it to the opposite side.</source>
        <translation>То, что пересекает открытую сторону, теряется. Закрытая сторона его задерживает, а соединённая передаёт на противоположную.</translation>
    </message>
    <message>
        <source>Paint in</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Drag over the picture to take cells into the shape</source>
        <translation>Проведите по картинке, чтобы добавить клетки к фигуре</translation>
    </message>
    <message>
        <source>Paint out</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Drag over the picture to cut cells out of the shape</source>
        <translation>Проведите по картинке, чтобы вырезать клетки из фигуры</translation>
    </message>
    <message>
        <source>Load a mask…</source>
        <translation>Загрузить маску…</translation>
    </message>
    <message>
        <source>A picture or a table, in which black or 0 is outside</source>
        <translation>Картинка или таблица, где чёрное или 0 — снаружи</translation>
    </message>
    <message>
        <source>Load a mask</source>
        <translation>Загрузить маску</translation>
    </message>
    <message>
        <source>Pictures and tables (*.png *.jpg *.jpeg *.pgm *.tif *.tiff *.asc *.csv *.tsv *.txt)</source>
        <translation>Картинки и таблицы (*.png *.jpg *.jpeg *.pgm *.tif *.tiff *.asc *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::WarmupBar</name>
    <message>
        <source>Warm-up: about %p%</source>
        <translation>Разогрев: около %p%</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Разогрев</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Run flat out to the end of warm-up</source>
        <translation>Считать на полную до конца разогрева</translation>
    </message>
</context>
</TS>
