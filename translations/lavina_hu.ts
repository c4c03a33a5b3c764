<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Browser</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 nem olvasható: %2</translation>
    </message>
    <message>
        <source>%1 is too large for the browser&apos;s memory.</source>
        <translation>%1 túl nagy a böngésző memóriájához.</translation>
    </message>
</context>
<context>
    <name>BubblesExperiment</name>
    <message>
        <source>More than %L1 bubbles are rising at once, which is too many for the window. The command &quot;lavina bubbles&quot; can follow any number.</source>
        <translation>Egyszerre több mint %L1 buborék emelkedik, ez túl sok az ablaknak. A „lavina bubbles” parancs akárhányat tud követni.</translation>
    </message>
</context>
<context>
    <name>Cautions</name>
    <message>
        <source>Mendelson&apos;s law ignores viscosity. At %1 mm it gives %2 times the speed of Tomiyama&apos;s law for a pure liquid.</source>
        <translation>Mendelson törvénye nem számol a viszkozitással. %1 mm-nél %2× akkora sebességet ad, mint Tomiyama törvénye tiszta folyadékra.</translation>
    </message>
    <message>
        <source>A bubble of %1 mm is too large for these laws.</source>
        <translation>Egy %1 mm-es buborék túl nagy ezekhez a törvényekhez.</translation>
    </message>
    <message>
        <source>The laws ignore the walls, which would slow bubbles above %1 mm in this glass.</source>
        <translation>A törvények nem számolnak a fallal, amely ebben a pohárban %1 mm fölött már lassítaná a buborékokat.</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>This rule allows up to %1 × %1 cells.</source>
        <translation>Ez a szabály legfeljebb %1 × %1 cellát enged meg.</translation>
    </message>
    <message>
        <source>A periodic side is joined to the opposite one, so both must be periodic.</source>
        <translation>A periodikus oldal a szemközti oldalhoz csatlakozik, ezért mindkettőnek periodikusnak kell lennie.</translation>
    </message>
    <message>
        <source>On this lattice a periodic top and bottom need an even number of rows.</source>
        <translation>Ezen a rácson a periodikus felső és alsó oldalhoz páros számú sor kell.</translation>
    </message>
    <message>
        <source>On this lattice a periodic left and right need an even number of columns.</source>
        <translation>Ezen a rácson a periodikus bal és jobb oldalhoz páros számú oszlop kell.</translation>
    </message>
    <message>
        <source>The mask leaves no cell inside.</source>
        <translation>A maszkon belül egyetlen cella sem marad.</translation>
    </message>
    <message>
        <source>Flakes cannot land on the centre, since it lies outside the mask.</source>
        <translation>A pelyhek nem hullhatnak középre, mert az a maszkon kívül esik.</translation>
    </message>
    <message>
        <source>The flakes have no way out, so the pile would topple for ever. It needs an open side, a cell outside its shape, or a loss of at least 0.000001.</source>
        <translation>A pelyheknek nincs kiútjuk, így a kupac örökké omlana. Kell egy nyitott oldal, egy alakzaton kívüli cella, vagy legalább 0,000001 veszteség.</translation>
    </message>
    <message>
        <source>The start &quot;%1&quot; does not apply to the rule &quot;%2&quot;.</source>
        <translation>A(z) „%1” kezdet nem használható a(z) „%2” szabállyal.</translation>
    </message>
    <message>
        <source>A pile with a loss has no identity. Choose another start.</source>
        <translation>A veszteséges kupacnak nincs egységeleme. Válassz más kezdetet.</translation>
    </message>
    <message>
        <source>The identity is available up to %1 × %1 cells. Choose a smaller grid or another start.</source>
        <translation>Az egységelem legfeljebb %1 × %1 cellára érhető el. Válassz kisebb rácsot vagy más kezdetet.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The browser does not let this page copy that. Export it instead.</source>
        <translation>A böngésző nem engedi, hogy az oldal ezt másolja. Inkább exportáld.</translation>
    </message>
    <message>
        <source>The browser does not let this page read the clipboard. Press %1 instead.</source>
        <translation>A böngésző nem engedi, hogy az oldal olvassa a vágólapot. Nyomd meg inkább ezt: %1.</translation>
    </message>
</context>
<context>
    <name>CountBars</name>
    <message>
        <source>From %1 to %2: %3 of %4 (%5%)</source>
        <translation>%1 és %2 között: %3, összesen %4 közül (%5%)</translation>
    </message>
    <message>
        <source>%1 (scaled)</source>
        <translation>%1 (arányosítva)</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Bemelegedés</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Darab</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>medián: %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>átlag: %1</translation>
    </message>
    <message>
        <source>Half of the %1 counted are %2 or less: the median. The mean is %3, and the largest %4.</source>
        <translation>Eddig %1 darab. A felük legfeljebb %2: ez a medián. Az átlag %3, a legnagyobb %4.</translation>
    </message>
</context>
<context>
    <name>CountReader</name>
    <message>
        <source>There is no column &quot;%1&quot;.</source>
        <translation>Nincs „%1” nevű oszlop.</translation>
    </message>
    <message>
        <source>The table has no header; --%1 may be a number from 1 to %2.</source>
        <translation>A táblázatnak nincs fejléce; a --%1 értéke 1 és %2 közötti szám lehet.</translation>
    </message>
    <message>
        <source>--%1 may be one of: %2</source>
        <translation>A --%1 lehetséges értékei: %2</translation>
    </message>
    <message>
        <source>To fit another range, give the file that lavina sandpile --events writes.</source>
        <translation>Más tartomány illesztéséhez azt a fájlt add meg, amelyet a lavina sandpile --events ír.</translation>
    </message>
    <message>
        <source>This is a histogram, whose bins have lost the single values that a fit needs. The summary of the same run has the fit, as size_exponent.</source>
        <translation>Ez hisztogram: az osztályaiban már nincsenek meg az illesztéshez szükséges egyes értékek. Az illesztés ugyanennek a futásnak az összesítésében van, size_exponent néven.</translation>
    </message>
    <message>
        <source>This is a summary: it holds no single values, and has the fit already, as size_exponent.</source>
        <translation>Ez összesítés: nincsenek benne egyes értékek, az illesztést pedig már tartalmazza, size_exponent néven.</translation>
    </message>
    <message>
        <source>The values and their weights must be different columns; see --column and --weights.</source>
        <translation>Az értékeknek és a súlyaiknak külön oszlopban kell lenniük; lásd: --column és --weights.</translation>
    </message>
    <message>
        <source>This row looks like a total or an average of the others. Delete it; if it is a value like the rest, move it among them.</source>
        <translation>Ez a sor a többi összegének vagy átlagának látszik. Töröld; ha ugyanolyan érték, mint a többi, tedd közéjük.</translation>
    </message>
    <message>
        <source>If the commas are decimal marks, write size above the numbers.</source>
        <translation>Ha a vesszők tizedesvesszők, írd a számok fölé, hogy size.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds shares, but a fit needs to know how many times each value occurs. Give whole numbers, or --weights none.</source>
        <translation>A(z) „%1” oszlopban arányok vannak, de az illesztéshez azt kell tudni, hányszor fordul elő egy-egy érték. Adj meg egész számokat, vagy ezt: --weights none.</translation>
    </message>
    <message>
        <source>The frequencies add up to more than %1.</source>
        <translation>A gyakoriságok összege több, mint %1.</translation>
    </message>
    <message>
        <source>This is JSON, such as a summary, not a list or table of values. For avalanches, give the file that lavina sandpile --events writes.</source>
        <translation>Ez JSON, például összesítés, nem értékek listája vagy táblázata. Lavinákhoz azt a fájlt add meg, amelyet a lavina sandpile --events ír.</translation>
    </message>
</context>
<context>
    <name>CurveColumns</name>
    <message>
        <source>Probability</source>
        <translation>Valószínűség</translation>
    </message>
</context>
<context>
    <name>CurveStyle</name>
    <message>
        <source>Quantity</source>
        <translation>Mennyiség</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Méret</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Terület</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Időtartam</translation>
    </message>
    <message>
        <source>Area (cells)</source>
        <translation>Terület (cella)</translation>
    </message>
    <message>
        <source>Duration (time steps)</source>
        <translation>Időtartam (időlépés)</translation>
    </message>
    <message>
        <source>Share at least this large</source>
        <translation>A legalább ekkorák aránya</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Valószínűség</translation>
    </message>
    <message>
        <source>Fit, exponent %1</source>
        <translation>Illesztés, kitevő: %1</translation>
    </message>
    <message>
        <source>Wave sizes</source>
        <translation>A hullámok mérete</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Hullámok</translation>
    </message>
</context>
<context>
    <name>DataCurve</name>
    <message>
        <source>%1 holds no values above 0.</source>
        <translation>%1: nincs benne 0-nál nagyobb érték.</translation>
    </message>
    <message>
        <source>The values in %1 span more than 18 decades.</source>
        <translation>%1: az értékek több mint 18 nagyságrendet fognak át.</translation>
    </message>
    <message>
        <source>%1 counts more than 10¹¹ values.</source>
        <translation>%1: több mint 10¹¹ érték van benne.</translation>
    </message>
</context>
<context>
    <name>DataPin</name>
    <message>
        <source>Pin data</source>
        <translation>Adatok rögzítése</translation>
    </message>
    <message>
        <source>The column with the values:</source>
        <translation>Az értékek oszlopa:</translation>
    </message>
    <message>
        <source>Lists and tables (*.csv *.txt *.tsv *.dat)</source>
        <translation>Listák és táblázatok (*.csv *.txt *.tsv *.dat)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Minden fájl (*)</translation>
    </message>
    <message>
        <source>%1 is pinned in the histogram of sizes.</source>
        <translation>%1 rögzítve a méretek hisztogramján.</translation>
    </message>
</context>
<context>
    <name>DeskFile</name>
    <message>
        <source>%1 is not a lesson.</source>
        <translation>%1 nem lecke.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 nem olvasható: %2</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>Download</source>
        <translation>Letöltés</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Név</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formátum</translation>
    </message>
    <message>
        <source>%1 is among the browser&apos;s downloads.</source>
        <translation>%1 a böngésző letöltései között van.</translation>
    </message>
    <message>
        <source>The download is too large for the browser&apos;s memory.</source>
        <translation>A letöltés túl nagy a böngésző memóriájához.</translation>
    </message>
</context>
<context>
    <name>ExperimentFile</name>
    <message>
        <source>%1 is empty.</source>
        <translation>%1: a fájl üres.</translation>
    </message>
    <message>
        <source>%1 is not a Lavina experiment.</source>
        <translation>%1: ez nem Lavina-kísérlet.</translation>
    </message>
    <message>
        <source>%1 is truncated: its end is missing.</source>
        <translation>%1: a fájl csonka, hiányzik a vége.</translation>
    </message>
    <message>
        <source>%1 is damaged: it was altered after it was saved.</source>
        <translation>%1: a fájl sérült, a mentés után megváltozott.</translation>
    </message>
    <message>
        <source>%1 needs a newer Lavina: it has format version %2, and this program reads up to version %3.</source>
        <translation>%1: újabb Lavina kell hozzá. A formátum verziója %2, ez a program pedig legfeljebb ezt olvassa: %3.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 nem olvasható: %2</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Another export is going into %1. Choose another name.</source>
        <translation>Már készül egy másik export ide: %1. Válassz másik nevet.</translation>
    </message>
    <message>
        <source>Workbook for Excel or LibreOffice (*.xlsx)</source>
        <translation>Excel- vagy LibreOffice-munkafüzet (*.xlsx)</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>Munkafüzet exportálása</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 is damaged: its field &quot;%2&quot; is missing or impossible.</source>
        <translation>%1: a fájl sérült. Hiányzó vagy lehetetlen mező: „%2”.</translation>
    </message>
    <message>
        <source>%1 has a field &quot;%2&quot; that this Lavina does not know. It may need a newer one.</source>
        <translation>%1: ez a Lavina nem ismeri a(z) „%2” mezőt. Lehet, hogy újabb változat kell hozzá.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 már létezik. Lecseréled?</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>%1 elmentve ide: %2</translation>
    </message>
</context>
<context>
    <name>FloodInputs</name>
    <message>
        <source>%1, row %2, column %3 (counted from 0): %4</source>
        <translation>%1, %2. sor, %3. oszlop (0-tól számolva): %4</translation>
    </message>
    <message>
        <source>The map is in degrees: at its latitude, cells are %1 m wide and %2 m high.</source>
        <translation>A térkép fokokban van megadva: ezen a szélességen a cellák %1 m szélesek és %2 m magasak.</translation>
    </message>
    <message>
        <source>The map is in feet: cells are %1 m wide and %2 m high.</source>
        <translation>A térkép lábban van megadva: a cellák %1 m szélesek és %2 m magasak.</translation>
    </message>
    <message>
        <source>Cells of %1 m × %2 m are outside the allowed range, %3 to %4 m.</source>
        <translation>A cellaméret (%1 m × %2 m) kívül esik a megengedett tartományon: %3–%4 m.</translation>
    </message>
    <message>
        <source>The height %1 m is impossible. If it stands for no data, declare it or write nan.</source>
        <translation>Lehetetlen magasság: %1 m. Ha adathiányt jelöl, add meg a fejlécben, vagy írj helyette nan-t.</translation>
    </message>
    <message>
        <source>No cell of the map has data.</source>
        <translation>A térkép egyetlen cellájában sincs adat.</translation>
    </message>
    <message>
        <source>This grid has %1 × %2 cells, but the terrain has %3 × %4. They must have the same shape.</source>
        <translation>Ez a rács %1 × %2 cellás, a terep viszont %3 × %4. A kettő méretének egyeznie kell.</translation>
    </message>
    <message>
        <source>The depth %1 m is negative.</source>
        <translation>A mélység negatív: %1 m.</translation>
    </message>
    <message>
        <source>The surface, at %1 m, is below the ground, at %2 m. A dry cell has F = H.</source>
        <translation>A felszín (%1 m) a talaj (%2 m) alatt van. Száraz cellában F = H.</translation>
    </message>
    <message>
        <source>The liquid is more than %1 m deep.</source>
        <translation>A folyadék mélyebb, mint %1 m.</translation>
    </message>
    <message>
        <source>The map names no coordinate system, but seems to be in degrees: at its latitude, cells are %1 m wide and %2 m high.</source>
        <translation>A térkép nem ad meg koordináta-rendszert, de úgy tűnik, fokban van: az ő szélességén a cellák %1 m szélesek és %2 m magasak.</translation>
    </message>
    <message>
        <source>The map is in the Mercator projection, which stretches lengths: at its latitude, cells are %1 m wide and %2 m high.</source>
        <translation>A térkép Mercator-vetületű, ami megnyújtja a hosszakat: az ő szélességén a cellák %1 m szélesek és %2 m magasak.</translation>
    </message>
    <message>
        <source>The map is not in metres: cells are %1 m wide and %2 m high.</source>
        <translation>A térkép nem méterben van: a cellák %1 m szélesek és %2 m magasak.</translation>
    </message>
    <message>
        <source>The map names no coordinate system, so it is taken to be in metres: cells are %1 m wide and %2 m high.</source>
        <translation>A térkép nem ad meg koordináta-rendszert, ezért méterben értjük: a cellák %1 m szélesek és %2 m magasak.</translation>
    </message>
    <message>
        <source>The map names no unit of height, so its heights are taken to be in feet too.</source>
        <translation>A térkép nem adja meg a magasság egységét, ezért a magasságokat is lábban értjük.</translation>
    </message>
    <message>
        <source>The map names no unit of height, so its heights are taken to be in metres.</source>
        <translation>A térkép nem adja meg a magasság egységét, ezért a magasságokat méterben értjük.</translation>
    </message>
    <message>
        <source>A flood on this map may need %1 MB of memory, but only %2 MB are free. It may fail to run or to be saved.</source>
        <translation>Ezen a térképen egy áradáshoz akár %1 MB memória kellhet, de csak %2 MB szabad. Lehet, hogy nem fut le, vagy nem lehet elmenteni.</translation>
    </message>
</context>
<context>
    <name>FloodPlots</name>
    <message>
        <source>Time (%1)</source>
        <translation>Idő (%1)</translation>
    </message>
    <message>
        <source>Volume (%1)</source>
        <translation>Térfogat (%1)</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>A térképen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hozzáadott</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Elveszett</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Folyadék</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Talaj</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Keresztmetszet</translation>
    </message>
    <message>
        <source>Distance from A (%1)</source>
        <translation>Távolság A-tól (%1)</translation>
    </message>
    <message>
        <source>Height (%1)</source>
        <translation>Magasság (%1)</translation>
    </message>
    <message>
        <source>Area (%1)</source>
        <translation>Terület (%1)</translation>
    </message>
    <message>
        <source>Width (%1)</source>
        <translation>Szélesség (%1)</translation>
    </message>
    <message>
        <source>Depth (%1)</source>
        <translation>Mélység (%1)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Térfogat</translation>
    </message>
    <message>
        <source>Wet area</source>
        <translation>Nedves terület</translation>
    </message>
    <message>
        <source>Puddle width</source>
        <translation>A tócsa szélessége</translation>
    </message>
    <message>
        <source>Gauges</source>
        <translation>Vízmércék</translation>
    </message>
    <message>
        <source>Gauge %1</source>
        <translation>%1. vízmérce</translation>
    </message>
    <message>
        <source>Choose the tool “Gauge” and click the map.</source>
        <translation>Válaszd a „Vízmérce” eszközt, és kattints a térképre.</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, rögzített</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>rögzített</translation>
    </message>
    <message>
        <source>Ritter&apos;s exact curve</source>
        <translation>Ritter pontos görbéje</translation>
    </message>
</context>
<context>
    <name>FloodTools</name>
    <message>
        <source>Pour</source>
        <translation>Öntés</translation>
    </message>
    <message>
        <source>Soak up</source>
        <translation>Felitatás</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>Feltöltés</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Ásás</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Fal</translation>
    </message>
    <message>
        <source>Remove wall</source>
        <translation>Falbontás</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Forrás</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Szivárgás</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Vízmérce</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Úszók</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Keresztmetszet</translation>
    </message>
    <message>
        <source>Click to place one, and again to remove it.</source>
        <translation>Kattintásra lerakja, újabb kattintásra elveszi.</translation>
    </message>
    <message>
        <source>Drag over the map.</source>
        <translation>Húzd végig a térképen.</translation>
    </message>
</context>
<context>
    <name>FloodUnits</name>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>cm²</source>
        <translation>cm²</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
    <message>
        <source>km²</source>
        <translation>km²</translation>
    </message>
    <message>
        <source>mL</source>
        <translation>ml</translation>
    </message>
    <message>
        <source>L</source>
        <translation>l</translation>
    </message>
    <message>
        <source>m³</source>
        <translation>m³</translation>
    </message>
    <message>
        <source>km³</source>
        <translation>km³</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>min</source>
        <translation>perc</translation>
    </message>
    <message>
        <source>h</source>
        <translation>óra</translation>
    </message>
    <message>
        <source>d</source>
        <comment>days</comment>
        <translation>nap</translation>
    </message>
    <message>
        <source>mm/s</source>
        <translation>mm/s</translation>
    </message>
    <message>
        <source>cm/s</source>
        <translation>cm/s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>mL/s</source>
        <translation>ml/s</translation>
    </message>
    <message>
        <source>L/s</source>
        <translation>l/s</translation>
    </message>
    <message>
        <source>m³/s</source>
        <translation>m³/s</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Mélység</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>of the liquid</comment>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>Greatest depth so far</source>
        <translation>Eddigi legnagyobb mélység</translation>
    </message>
    <message>
        <source>Arrival time</source>
        <translation>Érkezési idő</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>This is the lesson itself, not a student&apos;s work.</source>
        <translation>Ez maga a lecke, nem egy diák munkája.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Nincs elég memória ehhez a fájlhoz.</translation>
    </message>
    <message>
        <source>Another set-up: %1</source>
        <translation>Más beállítás: %1</translation>
    </message>
    <message>
        <source>The same seed as %1</source>
        <translation>Ugyanaz a mag, mint ebben: %1</translation>
    </message>
</context>
<context>
    <name>GifWriter</name>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Az animációt nem sikerült kódolni.</translation>
    </message>
</context>
<context>
    <name>Glass</name>
    <message>
        <source>This bubble would outgrow the glass before it reaches the surface. Release a smaller one, or lower the growth.</source>
        <translation>Ez a buborék kinőné a poharat, mielőtt a felszínre ér. Engedj el kisebbet, vagy csökkentsd a növekedést.</translation>
    </message>
</context>
<context>
    <name>GlassOverlay</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>cm/s</source>
        <translation>cm/s</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>GlassScene</name>
    <message>
        <source>Depth (cm)</source>
        <translation>Mélység (cm)</translation>
    </message>
</context>
<context>
    <name>GridImage</name>
    <message>
        <source>There is not enough memory for a picture of %1 × %2 pixels.</source>
        <translation>Nincs elég memória egy %1 × %2 képpontos képhez.</translation>
    </message>
</context>
<context>
    <name>HeightPlot</name>
    <message>
        <source>Height over time</source>
        <translation>Magasság az idő függvényében</translation>
    </message>
    <message>
        <source>Time since its birth (s)</source>
        <translation>Idő az indulásától (s)</translation>
    </message>
    <message>
        <source>Height (cm)</source>
        <translation>Magasság (cm)</translation>
    </message>
    <message>
        <source>Release a bubble, or click on one.</source>
        <translation>Engedj el egy buborékot, vagy kattints egyre.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>From %1 to %2 mm</source>
        <translation>%1 mm-ről %2 mm-re</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>Villanások</translation>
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
        <translation>Ugrás a következő vezérlőre, képre vagy grafikonra</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Nyilak</translation>
    </message>
    <message>
        <source>Move the cursor in the picture; Shift for big steps</source>
        <translation>A kurzor mozgatása a képen; Shifttel nagy lépésekben</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Kattintás a kurzornál</translation>
    </message>
    <message>
        <source>Zoom the grid in, out, or to fit</source>
        <translation>A rács nagyítása, kicsinyítése, ablakhoz igazítása</translation>
    </message>
    <message>
        <source>In the histogram: move an end of the fit, choose the other end</source>
        <translation>A hisztogramon: az illesztés egyik végének mozgatása, váltás a másikra</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Billentyűk</translation>
    </message>
    <message>
        <source>Watch simple rules make complex behaviour, and measure it.

Lavina is free software under the GNU General Public License, version 3 or later. Its translations are model-translated.</source>
        <translation>Nézd meg, hogyan szülnek egyszerű szabályok összetett viselkedést, és mérd is meg.

A Lavina szabad szoftver a GNU General Public License 3-as vagy újabb változata szerint. A fordításait nyelvi modell készítette.</translation>
    </message>
    <message>
        <source>About Lavina</source>
        <translation>A Lavina névjegye</translation>
    </message>
</context>
<context>
    <name>HistogramCaption</name>
    <message>
        <source>Nothing is counted until every cell has toppled. Centre drops may never get that far: try random drops or the critical start.</source>
        <translation>A számlálás csak akkor indul, ha már minden cella leomlott. Középre ejtve ez talán sosem következik be: próbáld véletlen ejtéssel vagy kritikus kezdettel.</translation>
    </message>
    <message>
        <source>A wave is all that topples when the cell that was hit topples once.</source>
        <translation>Egy hullám mindaz, ami leomlik, ha az eltalált cella egyszer leomlik.</translation>
    </message>
    <message>
        <source>No power law fits from %1 to %2. Widen the range.</source>
        <translation>%1 és %2 között nem illeszthető hatványtörvény. Bővítsd a tartományt.</translation>
    </message>
    <message>
        <source>Exponent τ = %1, fitted from %2 to %3.</source>
        <translation>Kitevő: τ = %1 (%2 és %3 között).</translation>
    </message>
    <message>
        <source>Exact on an endless grid: 1. Flakes so far: %1.</source>
        <translation>Végtelen rácson pontosan 1. Eddigi pelyhek: %1.</translation>
    </message>
    <message>
        <source>τ is the slope: 10 times as large, %1 times as rare.</source>
        <translation>τ a meredekség: 10× nagyobb, %1× ritkább.</translation>
    </message>
    <message>
        <source>The range reaches into the cut-off.</source>
        <translation>A tartomány belelóg a levágásba.</translation>
    </message>
</context>
<context>
    <name>LabResults</name>
    <message>
        <source>%1 belongs to a lab that this Lavina lacks: %2</source>
        <translation>%1 olyan laborhoz tartozik, amely ebből a Lavinából hiányzik: %2</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Ejtések</translation>
    </message>
    <message>
        <source>Avalanches</source>
        <translation>Lavinák</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Legnagyobb</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>Átlagméret</translation>
    </message>
    <message>
        <source>Size per drop</source>
        <translation>Méret ejtésenként</translation>
    </message>
    <message>
        <source>Exponent τ</source>
        <translation>Kitevő, τ</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>Átlagmagasság</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Idő (s)</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>Térfogat (m³)</translation>
    </message>
    <message>
        <source>Lost (m³)</source>
        <translation>Elveszett (m³)</translation>
    </message>
    <message>
        <source>Wet area (m²)</source>
        <translation>Nedves terület (m²)</translation>
    </message>
    <message>
        <source>Greatest depth (m)</source>
        <translation>Legnagyobb mélység (m)</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Keletkezett</translation>
    </message>
    <message>
        <source>Popped</source>
        <translation>Kipukkant</translation>
    </message>
</context>
<context>
    <name>LessonActions</name>
    <message>
        <source>Set up again</source>
        <translation>Beállítás újra</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>Lecke bezárása</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Lecke készítése</translation>
    </message>
    <message>
        <source>Copy and change this lesson</source>
        <translation>A lecke másolása és módosítása</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Kipróbálás diákként</translation>
    </message>
    <message>
        <source>Save the lesson…</source>
        <translation>Lecke mentése…</translation>
    </message>
    <message>
        <source>Worksheet as PDF…</source>
        <translation>Feladatlap PDF-ben…</translation>
    </message>
    <message>
        <source>Report as PDF…</source>
        <translation>Beszámoló PDF-ben…</translation>
    </message>
    <message>
        <source>Gather a class…</source>
        <translation>Munkák összesítése…</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Futás</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Állj</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Elölről</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
</context>
<context>
    <name>LessonExports</name>
    <message>
        <source>Save the lesson</source>
        <translation>Lecke mentése</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-dokumentum (*.pdf)</translation>
    </message>
    <message>
        <source>Lavina lesson (*.lavina)</source>
        <translation>Lavina-lecke (*.lavina)</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Feladatlap</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Beszámoló</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>%1: the field &quot;%2&quot; is longer than %3 characters.</source>
        <translation>%1: a(z) „%2” mező hosszabb %3 karakternél.</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>A lecke</translation>
    </message>
    <message>
        <source>%1 (step %2)</source>
        <translation>%1 (%2. lépés)</translation>
    </message>
    <message>
        <source>%1 is no JSON file: line %2 has an error (%3).</source>
        <translation>%1 nem JSON-fájl: hiba van a(z) %2. sorban (%3).</translation>
    </message>
</context>
<context>
    <name>MomentsPlot</name>
    <message>
        <source>Moments of the size</source>
        <translation>A méret momentumai</translation>
    </message>
    <message>
        <source>Side L</source>
        <translation>Oldal, L</translation>
    </message>
    <message>
        <source>Mean of size^k</source>
        <translation>A méret^k átlaga</translation>
    </message>
    <message>
        <source>%1, slope %2</source>
        <translation>%1, meredekség: %2</translation>
    </message>
    <message>
        <source>The moments of two sides or more give D and τ.</source>
        <translation>Legalább két oldalhossz momentumaiból adódik D és τ.</translation>
    </message>
    <message>
        <source>The moments of the size give D = %1 and τ = %2.</source>
        <translation>A méret momentumaiból D = %1 és τ = %2.</translation>
    </message>
</context>
<context>
    <name>NumberReader</name>
    <message>
        <source>A cell is empty.</source>
        <translation>Egy cella üres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1” nem szám.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1” nem egész szám.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: it may have decimals or a thousands mark. Write thousands without a mark, and only whole numbers where things are counted.</source>
        <translation>„%1” kétértelmű: tizedesjel és ezres elválasztó is lehet benne. Az ezreseket írd elválasztó nélkül, darabszámnak pedig csak egész számot adj meg.</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>it is a folder</source>
        <translation>ez egy mappa</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>a mappája nem létezik</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>a képet nem sikerült kódolni</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 nem írható: %2</translation>
    </message>
    <message>
        <source>it is not open for writing</source>
        <translation>nincs megnyitva írásra</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>a lemez megtelt</translation>
    </message>
    <message>
        <source>your disk quota is used up</source>
        <translation>a lemezkvótád elfogyott</translation>
    </message>
    <message>
        <source>the file would exceed the size limit</source>
        <translation>a fájl túllépné a méretkorlátot</translation>
    </message>
    <message>
        <source>this cannot be written as .%1; the name may end in .%2</source>
        <translation>ez nem írható .%1 formátumban; a név vége lehet .%2</translation>
    </message>
    <message>
        <source>it is open in another program, such as a spreadsheet</source>
        <translation>egy másik program, például egy táblázatkezelő nyitva tartja</translation>
    </message>
</context>
<context>
    <name>Parameters</name>
    <message>
        <source>Seed</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Sűrűség</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viszkozitás</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Felületi fesz.</translation>
    </message>
    <message>
        <source>mN/m</source>
        <translation>mN/m</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Törvény</translation>
    </message>
    <message>
        <source>Mendelson</source>
        <translation>Mendelson</translation>
    </message>
    <message>
        <source>Tomiyama, pure</source>
        <translation>Tomiyama, tiszta</translation>
    </message>
    <message>
        <source>Tomiyama, contaminated</source>
        <translation>Tomiyama, szennyezett</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Magasság</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szélesség</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Legkisebb</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Legnagyobb</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Legalább</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Legfeljebb</translation>
    </message>
    <message>
        <source>mm²/s</source>
        <translation>mm²/s</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Érdesség</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Eső</translation>
    </message>
    <message>
        <source>mm/h</source>
        <translation>mm/h</translation>
    </message>
    <message>
        <source>Open border</source>
        <translation>Nyitott perem</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Jelenet</translation>
    </message>
    <message>
        <source>A broken dam</source>
        <translation>Átszakadt gát</translation>
    </message>
    <message>
        <source>5 × 5 basin</source>
        <translation>5 × 5-ös medence</translation>
    </message>
    <message>
        <source>Honey on a table</source>
        <translation>Méz az asztalon</translation>
    </message>
    <message>
        <source>A leak far away</source>
        <translation>Távoli szivárgás</translation>
    </message>
    <message>
        <source>Two basins</source>
        <translation>Két medence</translation>
    </message>
    <message>
        <source>Rain on the hills</source>
        <translation>Eső a dombokon</translation>
    </message>
    <message>
        <source>Rows N</source>
        <translation>Sorok, N</translation>
    </message>
    <message>
        <source>Columns M</source>
        <translation>Oszlopok, M</translation>
    </message>
    <message>
        <source>Topples at HM</source>
        <translation>Küszöb, HM</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Üres</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Teli</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritikus</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Egységelem</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Betöltött</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Ejtés</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Véletlenszerűen</translation>
    </message>
    <message>
        <source>On the centre</source>
        <translation>Középre</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Folyadék</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Víz</translation>
    </message>
    <message>
        <source>Champagne</source>
        <translation>Pezsgő</translation>
    </message>
    <message>
        <source>Olive oil</source>
        <translation>Olívaolaj</translation>
    </message>
    <message>
        <source>Glycerol</source>
        <translation>Glicerin</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Méz</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Nyitott</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Zárt</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Összekötött</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Szabály</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Rács</translation>
    </message>
    <message>
        <source>Square (4)</source>
        <translation>Négyzetes (4)</translation>
    </message>
    <message>
        <source>Triangular (6)</source>
        <translation>Háromszög (6)</translation>
    </message>
    <message>
        <source>Honeycomb (3)</source>
        <translation>Méhsejt (3)</translation>
    </message>
    <message>
        <source>Moore (8)</source>
        <translation>Moore (8)</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Fent</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Jobbra</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Balra</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Alakzat</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Téglalap</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Korong</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombusz</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Saját</translation>
    </message>
    <message>
        <source>Loss ε</source>
        <translation>Veszteség ε</translation>
    </message>
    <message>
        <source>Plantings θ</source>
        <translation>Ültetések θ</translation>
    </message>
    <message>
        <source>Passed on α</source>
        <translation>Átadott rész α</translation>
    </message>
    <message>
        <source>Classic exercise</source>
        <translation>Klasszikus feladat</translation>
    </message>
    <message>
        <source>A glass of champagne</source>
        <translation>Egy pohár pezsgő</translation>
    </message>
    <message>
        <source>A bubble in honey</source>
        <translation>Buborék a mézben</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Növekedés</translation>
    </message>
    <message>
        <source>mm/s</source>
        <translation>mm/s</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Gócok</translation>
    </message>
    <message>
        <source>From each</source>
        <translation>Góconként</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Seepage</source>
        <translation>Beszivárgás</translation>
    </message>
    <message>
        <source>Ritter&apos;s dam break</source>
        <translation>Ritter-féle gátszakadás</translation>
    </message>
    <message>
        <source>A levee and a town</source>
        <translation>Töltés és város</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Force</source>
        <translation>Erő</translation>
    </message>
    <message>
        <source>slipped</source>
        <translation>megcsúszott</translation>
    </message>
    <message>
        <source>would slip</source>
        <translation>megcsúszna</translation>
    </message>
    <message>
        <source>slips next</source>
        <translation>most csúszik</translation>
    </message>
    <message>
        <source>epicentre</source>
        <translation>epicentrum</translation>
    </message>
    <message>
        <source>force changed</source>
        <translation>megváltozott</translation>
    </message>
    <message>
        <source>Slips in the last quake</source>
        <translation>Csúszások az utolsó rengésben</translation>
    </message>
    <message>
        <source>Size if this cell slipped</source>
        <translation>Méret, ha ez a cella csúszna meg</translation>
    </message>
    <message>
        <source>Click a cell to make it slip.</source>
        <translation>Kattints egy cellára, hogy megcsússzon.</translation>
    </message>
    <message>
        <source>Row %1, column %2: force %3</source>
        <translation>%1. sor, %2. oszlop: erő %3</translation>
    </message>
    <message>
        <source>a slip here: size %1, area %2, duration %3</source>
        <translation>egy csúszás itt: méret %1, terület %2, időtartam %3</translation>
    </message>
    <message>
        <source>burnt</source>
        <translation>leégett</translation>
    </message>
    <message>
        <source>would burn</source>
        <translation>leégne</translation>
    </message>
    <message>
        <source>burning</source>
        <translation>ég</translation>
    </message>
    <message>
        <source>last strike</source>
        <translation>utolsó villám</translation>
    </message>
    <message>
        <source>Burnt in the last fire</source>
        <translation>Leégett az utolsó tűzben</translation>
    </message>
    <message>
        <source>Size if lightning struck here</source>
        <translation>Méret, ha ide csapna a villám</translation>
    </message>
    <message>
        <source>Click a tree to strike it with lightning.</source>
        <translation>Kattints egy fára, hogy belecsapjon a villám.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1. sor, %2. oszlop: %3</translation>
    </message>
    <message>
        <source>a strike here: size %1, area %2, duration %3</source>
        <translation>egy villám ide: méret %1, terület %2, időtartam %3</translation>
    </message>
    <message>
        <source>rolls next</source>
        <translation>most gurul</translation>
    </message>
    <message>
        <source>Click to drop a grain at the wall.</source>
        <translation>Kattints, hogy egy szem hulljon a fal mellé.</translation>
    </message>
    <message>
        <source>Column %1: height %2, slope %3</source>
        <translation>%1. oszlop: magasság %2, lejtés %3</translation>
    </message>
    <message>
        <source>the next grain: size %1, area %2, duration %3</source>
        <translation>a következő szem: méret %1, terület %2, időtartam %3</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Magasság</translation>
    </message>
    <message>
        <source>toppled</source>
        <translation>leomlott</translation>
    </message>
    <message>
        <source>would topple</source>
        <translation>leomlana</translation>
    </message>
    <message>
        <source>topples next</source>
        <translation>most omlik</translation>
    </message>
    <message>
        <source>last flake</source>
        <translation>utolsó pehely</translation>
    </message>
    <message>
        <source>height changed</source>
        <translation>megváltozott</translation>
    </message>
    <message>
        <source>Topplings in the last avalanche</source>
        <translation>Omlások az utolsó lavinában</translation>
    </message>
    <message>
        <source>Size if a flake fell here</source>
        <translation>Méret, ha ide hullana pehely</translation>
    </message>
    <message>
        <source>Click a cell to drop a flake there.</source>
        <translation>Kattints egy cellára, hogy odahulljon egy pehely.</translation>
    </message>
    <message>
        <source>Row %1, column %2: height %3</source>
        <translation>%1. sor, %2. oszlop: magasság %3</translation>
    </message>
    <message>
        <source>a flake here: size %1, area %2, duration %3</source>
        <translation>egy pehely ide: méret %1, terület %2, időtartam %3</translation>
    </message>
</context>
<context>
    <name>PileExports</name>
    <message>
        <source>Summary</source>
        <translation>Összegzés</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Hisztogram</translation>
    </message>
    <message>
        <source>Sizes: a column for each curve</source>
        <translation>Méretek: görbénként egy oszlop</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Az időben</translation>
    </message>
    <message>
        <source>Activity: a row for each time step</source>
        <translation>Aktivitás: időlépésenként egy sor</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
</context>
<context>
    <name>PileLegend</name>
    <message>
        <source>as before</source>
        <translation>változatlan</translation>
    </message>
    <message>
        <source>Big avalanches look hollow: inside, each cell gets back as many flakes as it gives.</source>
        <translation>A nagy lavinák üregesnek látszanak: belül minden cella annyit kap vissza, amennyit ad.</translation>
    </message>
    <message>
        <source>The scale is logarithmic.</source>
        <translation>A skála logaritmikus.</translation>
    </message>
    <message>
        <source>One cell in each %1×%1 block is tried.</source>
        <translation>Blokkonként (%1×%1) egy cellát próbál ki.</translation>
    </message>
    <message>
        <source>Filling in…</source>
        <translation>Finomítás…</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>kívül</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>fal</translation>
    </message>
    <message>
        <source>joined sides</source>
        <translation>összekötött oldalak</translation>
    </message>
    <message>
        <source>grain</source>
        <translation>rizsszem</translation>
    </message>
</context>
<context>
    <name>PinMenu</name>
    <message>
        <source>%1 in units of %2</source>
        <translation>%1 (egység: %2)</translation>
    </message>
    <message>
        <source>%1, τ = %2 from %3</source>
        <translation>%1, τ = %2 (%3 fölött)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>The curve&apos;s name:</source>
        <translation>A görbe neve:</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Rögzítés feloldása</translation>
    </message>
    <message>
        <source>Remove all earlier curves</source>
        <translation>Minden korábbi görbe törlése</translation>
    </message>
</context>
<context>
    <name>Printouts</name>
    <message>
        <source>Name:</source>
        <translation>Név:</translation>
    </message>
</context>
<context>
    <name>Raster</name>
    <message>
        <source>The map&apos;s position or cell size is impossible.</source>
        <translation>A térkép helye vagy cellamérete lehetetlen.</translation>
    </message>
    <message>
        <source>The header has no %1.</source>
        <translation>A fejlécből hiányzik: %1.</translation>
    </message>
    <message>
        <source>There are fewer values than the %1 × %2 that the header promises.</source>
        <translation>Kevesebb érték van, mint amennyit a fejléc ígér (%1 × %2).</translation>
    </message>
    <message>
        <source>There are more values than the %1 × %2 that the header promises.</source>
        <translation>Több érték van, mint amennyit a fejléc ígér (%1 × %2).</translation>
    </message>
    <message>
        <source>The cells must be whole or real numbers of 8, 16, 32 or 64 bits.</source>
        <translation>A celláknak 8, 16, 32 vagy 64 bites egész vagy valós számoknak kell lenniük.</translation>
    </message>
    <message>
        <source>The map is rotated. Resample it with north up.</source>
        <translation>A térkép el van forgatva. Mintavételezd újra úgy, hogy észak legyen felül.</translation>
    </message>
    <message>
        <source>The map has %1 × %2 cells; each side must have 1 to %3.</source>
        <translation>A térkép %1 × %2 cellás; az oldalak hossza 1–%3 lehet.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>A fájl sérült vagy csonka (%1).</translation>
    </message>
    <message>
        <source>This picture has colours. A height map must be grey: black is low and white is high.</source>
        <translation>Ez a kép színes. A magasságtérképnek szürkének kell lennie: a fekete alacsony, a fehér magas.</translation>
    </message>
    <message>
        <source>%1 is encrypted, or packed in an unusual way. Unpack it first.</source>
        <translation>%1 titkosítva van, vagy szokatlan módon tömörítették. Előbb csomagold ki.</translation>
    </message>
    <message>
        <source>%1 would unpack to %2 MB, which is too much for an archive of this size. If it is a map, unpack it first.</source>
        <translation>%1 kicsomagolva %2 MB lenne, ami túl sok egy ekkora archívumhoz. Ha térkép, előbb csomagold ki.</translation>
    </message>
    <message>
        <source>This archive holds no .hgt, .tif, .asc or .xyz file. Unpack it, and choose the map.</source>
        <translation>Ebben az archívumban nincs .hgt, .tif, .asc vagy .xyz fájl. Csomagold ki, és válaszd ki a térképet.</translation>
    </message>
    <message>
        <source>This archive holds several maps, such as %1 and %2. Unpack it, and choose one.</source>
        <translation>Ebben az archívumban több térkép van, például %1 és %2. Csomagold ki, és válassz egyet.</translation>
    </message>
    <message>
        <source>Parts of the map are not stored, and are taken as 0.</source>
        <translation>A térkép egyes részei nincsenek tárolva, ezeket 0-nak vesszük.</translation>
    </message>
    <message>
        <source>This mask does not have the shape of its map.</source>
        <translation>Ez a maszk nem akkora, mint a térképe.</translation>
    </message>
    <message>
        <source>The points do not lie on a grid of at most %1 × %1 cells.</source>
        <translation>A pontok nem egy legfeljebb %1 × %1 cellás rácson fekszenek.</translation>
    </message>
    <message>
        <source>Point %1 of the list repeats the x and y of an earlier one.</source>
        <translation>A lista %1. pontjának x-e és y-a megegyezik egy korábbiéval.</translation>
    </message>
    <message>
        <source>The points x, y, z do not fill an evenly spaced grid. Interpolate them to one first.</source>
        <translation>Az x, y, z pontok nem töltenek ki egyenközű rácsot. Előbb interpoláld őket egy ilyenre.</translation>
    </message>
    <message>
        <source>The file is read as a list of x (east), y (north) and z, which gives %1 × %2 cells.</source>
        <translation>A fájlt x (kelet), y (észak) és z listájaként olvassuk, ami %1 × %2 cellát ad.</translation>
    </message>
    <message>
        <source>A list of points needs three numbers a line, or a header with x, y and z.</source>
        <translation>A pontlistához soronként három szám kell, vagy egy fejléc x, y és z oszloppal.</translation>
    </message>
    <message>
        <source>This file belongs to the map, but cannot be read.</source>
        <translation>Ez a fájl a térképhez tartozik, de nem olvasható.</translation>
    </message>
    <message>
        <source>A world file must hold six numbers, one on each line.</source>
        <translation>A world fájlban hat számnak kell lennie, soronként egynek.</translation>
    </message>
    <message>
        <source>%1 names no coordinate system that Lavina can read.</source>
        <translation>%1 nem ad meg olyan koordináta-rendszert, amelyet a Lavina olvasni tud.</translation>
    </message>
    <message>
        <source>An SRTM tile must keep its position in its name, as in N47E019.hgt.</source>
        <translation>Az SRTM-csempe nevében benne kell maradnia a helyének, például N47E019.hgt.</translation>
    </message>
    <message>
        <source>This SRTM tile is damaged or cut short: its %1 bytes are not 1201 × 1201 or 3601 × 3601 heights.</source>
        <translation>Ez az SRTM-csempe sérült vagy csonka: a(z) %1 bájtja nem 1201 × 1201 vagy 3601 × 3601 magasság.</translation>
    </message>
    <message>
        <source>The value %1 is taken as no data, although the file does not declare it. Cells that hold it: %2.</source>
        <translation>A(z) %1 értéket adathiánynak vesszük, bár a fájl ezt nem jelzi. Ilyen cellák száma: %2.</translation>
    </message>
    <message>
        <source>The unit of height &quot;%1&quot; is unknown, and was ignored.</source>
        <translation>A(z) „%1” magasságegység ismeretlen, ezért nem vettük figyelembe.</translation>
    </message>
    <message>
        <source>This TIFF&apos;s compression, number %1, cannot be read here. Save it with LZW or Deflate.</source>
        <translation>Ennek a TIFF-nek a tömörítése (száma: %1) itt nem olvasható. Mentsd el LZW vagy Deflate tömörítéssel.</translation>
    </message>
</context>
<context>
    <name>RealQuakes</name>
    <message>
        <source>Earth, magnitudes 4 to 8</source>
        <translation>Föld, 4–8-as magnitúdó</translation>
    </message>
    <message>
        <source>Quakes a year on Earth (USGS). Magnitude 4: about %1; 5: %2; 6: %3; 7: %4; 8 and up: %5. Each is drawn at ten times the size of the one before.</source>
        <translation>Rengések évente a Földön (USGS). 4-es magnitúdó: kb. %1; 5-ös: %2; 6-os: %3; 7-es: %4; 8-astól: %5. Mindegyik az előző méretének tízszeresénél áll.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>mask of %1</source>
        <translation>%1 cellás maszk</translation>
    </message>
</context>
<context>
    <name>SpeedPlot</name>
    <message>
        <source>Speed against diameter</source>
        <translation>Sebesség és átmérő</translation>
    </message>
    <message>
        <source>Diameter (mm)</source>
        <translation>Átmérő (mm)</translation>
    </message>
    <message>
        <source>Speed (cm/s)</source>
        <translation>Sebesség (cm/s)</translation>
    </message>
    <message>
        <source>Bubbles appear here as they rise.</source>
        <translation>Ahogy emelkednek, itt jelennek meg a buborékok.</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Buborékok</translation>
    </message>
    <message>
        <source>Measured (Duineveld)</source>
        <translation>Mérés (Duineveld)</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Saját mérések</translation>
    </message>
    <message>
        <source>The rows of your table appear here.</source>
        <translation>Itt jelennek meg a táblázatod sorai.</translation>
    </message>
</context>
<context>
    <name>Starts</name>
    <message>
        <source>Only the snow pile without loss has sums and inverses.</source>
        <translation>Összege és inverze csak a veszteség nélküli hókupacnak van.</translation>
    </message>
    <message>
        <source>The grid to add has %1 × %2 cells, but the pile has %3 × %4.</source>
        <translation>A hozzáadandó rács %1 × %2 cellás, a kupac viszont %3 × %4.</translation>
    </message>
    <message>
        <source>The inverse is available up to %1 × %1 cells.</source>
        <translation>Az inverz legfeljebb %1 × %1 celláig érhető el.</translation>
    </message>
    <message>
        <source>A list of drops does not apply to the rule &quot;%1&quot;.</source>
        <translation>A(z) „%1” szabállyal nem használható ejtési lista.</translation>
    </message>
    <message>
        <source>Drop number %1 of the list, on row %2 and column %3, is outside the shape.</source>
        <translation>A lista %1. ejtése (%2. sor, %3. oszlop) az alakzaton kívül esik.</translation>
    </message>
</context>
<context>
    <name>SweepFolder</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 nem olvasható: %2</translation>
    </message>
    <message>
        <source>%1 holds no sweep: it has no file sweep.json.</source>
        <translation>%1: nincs benne méréssorozat, hiányzik a sweep.json fájl.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Lavina.</source>
        <translation>%1 sérült, vagy újabb Lavinából származik.</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 fájl, nem mappa.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>A mappa nem hozható létre: %1.</translation>
    </message>
    <message>
        <source>%1 holds results but no sweep.json. Choose another folder.</source>
        <translation>%1: vannak benne eredmények, de nincs sweep.json. Válassz másik mappát.</translation>
    </message>
    <message>
        <source>%1 belongs to a sweep with different parameters.</source>
        <translation>%1 más paraméterű méréssorozathoz tartozik.</translation>
    </message>
    <message>
        <source>%1 holds a sweep with different parameters: %2. Only sizes may be added to these, so choose another folder.</source>
        <translation>%1: más paraméterű méréssorozat van benne: %2. Ezekhez csak méretet lehet hozzáadni, ezért válassz másik mappát.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Egy idézőjel nincs lezárva.</translation>
    </message>
    <message>
        <source>There are no numbers.</source>
        <translation>Nincsenek benne számok.</translation>
    </message>
    <message>
        <source>Commas seem to mark both decimals and cells. Put semicolons between the cells.</source>
        <translation>Úgy tűnik, a vessző tizedesjel és cellaelválasztó is. Tegyél pontosvesszőt a cellák közé.</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>Több oszlopnak is „%1” a neve.</translation>
    </message>
    <message>
        <source>The line has too many cells.</source>
        <translation>A sorban túl sok a cella.</translation>
    </message>
    <message>
        <source>The number of cells is %1 here but %2 above, in &quot;%3&quot;.</source>
        <translation>A cellák száma itt %1, feljebb viszont %2. A sor: „%3”.</translation>
    </message>
    <message>
        <source>Spaces seem to mark both thousands and cells. Put semicolons or tabs between the cells.</source>
        <translation>Úgy tűnik, a szóköz az ezreseket és a cellákat is elválasztja. Tegyél pontosvesszőt vagy tabulátort a cellák közé.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>%1 is outside the allowed range, %2 to %3.</source>
        <translation>%1 kívül esik a megengedett tartományon: %2–%3.</translation>
    </message>
    <message>
        <source>A grid must have %1 to %2 rows and columns.</source>
        <translation>A rácsnak %1–%2 sora és oszlopa lehet.</translation>
    </message>
    <message>
        <source>This row is ambiguous: it may only number the columns. Delete it, or write one of its values with a decimal, as in 2.0.</source>
        <translation>Ez a sor kétértelmű: lehet, hogy csak az oszlopokat számozza. Töröld, vagy írd az egyik értékét tizedessel, például így: 2.0.</translation>
    </message>
    <message>
        <source>A list of cells needs two numbers a line, row and column, or a header with &quot;row&quot; and &quot;col&quot;.</source>
        <translation>A cellalistában soronként két szám kell (sor és oszlop), vagy egy „row” és „col” fejléc.</translation>
    </message>
    <message>
        <source>A cell is empty. Write NA where there are no data.</source>
        <translation>Egy cella üres. Ahol nincs adat, oda írd: NA.</translation>
    </message>
    <message>
        <source>This row of empty cells is ambiguous. Write NA in them if they have no data, or delete the row.</source>
        <translation>Ez az üres cellákból álló sor nem egyértelmű. Ha nincs bennük adat, írd beléjük, hogy NA, vagy töröld a sort.</translation>
    </message>
    <message>
        <source>The first column is ambiguous: it may only number the rows. Delete it, or write one of its values with a decimal, as in 2.0.</source>
        <translation>Az első oszlop nem egyértelmű: lehet, hogy csak a sorokat számozza. Töröld, vagy írd az egyik értékét tizedesjeggyel, például 2.0.</translation>
    </message>
    <message>
        <source>This row holds the sums of the rows above. Delete the totals.</source>
        <translation>Ebben a sorban a fölötte lévők összegei állnak. Töröld az összegeket.</translation>
    </message>
    <message>
        <source>The last column holds the sums of the others. Delete the totals.</source>
        <translation>Az utolsó oszlopban a többi összegei állnak. Töröld az összegeket.</translation>
    </message>
    <message>
        <source>The counts add up to more than %1 drops.</source>
        <translation>A darabszámok összege több, mint %1 pehely.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is ambiguous. Call it &quot;count&quot; if it says how many flakes fall on the cell, or delete it.</source>
        <translation>A(z) „%1” oszlop nem egyértelmű. Ha azt adja meg, hány pehely esik a cellára, legyen a neve „count”, különben töröld.</translation>
    </message>
</context>
<context>
    <name>TextReader</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ez mappa, nem fájl.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 nem olvasható: %2</translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Save the sheet as CSV.</source>
        <translation>Ez munkafüzet vagy archívum. Mentsd a munkalapot CSV-ként.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ez nem szövegfájl.</translation>
    </message>
    <message>
        <source>The line is too long.</source>
        <translation>A sor túl hosszú.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2. sor: %3</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Flakes</source>
        <translation>Pehely</translation>
    </message>
    <message>
        <source>flakes dropped</source>
        <translation>lehullott pelyhek</translation>
    </message>
    <message>
        <source>Avalanches</source>
        <translation>Lavinák</translation>
    </message>
    <message>
        <source>This avalanche</source>
        <translation>Ez a lavina</translation>
    </message>
    <message>
        <source>Next avalanche</source>
        <translation>Következő lavina</translation>
    </message>
    <message>
        <source>Topplings</source>
        <translation>Omlás</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Elveszett</translation>
    </message>
    <message>
        <source>Size: topplings. Area: cells that toppled. Duration: time steps. Lost: flakes that left the pile.</source>
        <translation>Méret: omlások. Terület: leomlott cellák. Időtartam: időlépések. Elveszett: a kupacot elhagyó pelyhek.</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>Átlagmagasság</translation>
    </message>
    <message>
        <source>Snow pile</source>
        <translation>Hókupac</translation>
    </message>
    <message>
        <source>A cell that reaches HM flakes gives one to each neighbour.</source>
        <translation>Ha egy cellában HM pehely gyűlik össze, minden szomszédjának ad egyet.</translation>
    </message>
    <message>
        <source>The mean size is exact on every lattice and shape. The lattices share their true exponents, though fits on small grids differ by 0.1 or so.</source>
        <translation>Az átlagos méret minden rácson és alakzaton pontosan ismert. A valódi kitevők minden rácson azonosak, bár kis méretnél az illesztések nagyjából 0,1-del eltérnek.</translation>
    </message>
    <message>
        <source>Snow on a slope</source>
        <translation>Hó a lejtőn</translation>
    </message>
    <message>
        <source>Flakes land on the top row. A cell with 2 gives one to each cell below it.</source>
        <translation>A pelyhek a felső sorra hullanak. A 2 pelyhes cella egyet-egyet ad az alatta lévőknek.</translation>
    </message>
    <message>
        <source>Everything about this pile has been worked out exactly, so it shows whether the fit finds a known answer.</source>
        <translation>Erről a kupacról mindent pontosan kiszámoltak, így látszik, megtalálja-e az illesztés az ismert választ.</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>Erdőtűz</translation>
    </message>
    <message>
        <source>θ trees are planted, then lightning strikes. Fire spreads to every tree that it touches.</source>
        <translation>θ fát ültetünk, aztán becsap a villám. A tűz minden szomszédos fára átterjed.</translation>
    </message>
    <message>
        <source>In the long run as many trees burn as grow, which gives the mean size of a fire. The power law holds only roughly.</source>
        <translation>Hosszú távon annyi fa ég el, amennyi nő; ebből adódik a tüzek átlagos mérete. A hatványtörvény csak nagyjából teljesül.</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Villám</translation>
    </message>
    <message>
        <source>strikes</source>
        <translation>villámok</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Tüzek</translation>
    </message>
    <message>
        <source>This fire</source>
        <translation>Ez a tűz</translation>
    </message>
    <message>
        <source>Next fire</source>
        <translation>Következő tűz</translation>
    </message>
    <message>
        <source>Trees burnt</source>
        <translation>Elégett fa</translation>
    </message>
    <message>
        <source>Size and area: trees burnt. Duration: time steps.</source>
        <translation>Méret és terület: elégett fák. Időtartam: időlépések.</translation>
    </message>
    <message>
        <source>Tree density</source>
        <translation>Fasűrűség</translation>
    </message>
    <message>
        <source>bare</source>
        <translation>üres</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>fa</translation>
    </message>
    <message>
        <source>Random pile (Manna)</source>
        <translation>Véletlen kupac (Manna)</translation>
    </message>
    <message>
        <source>A cell with 2 flakes gives each to a neighbour chosen by chance.</source>
        <translation>A 2 pelyhes cella mindkettőt egy-egy véletlenül választott szomszédnak adja.</translation>
    </message>
    <message>
        <source>The mean size is exact, since every flake has to wander out of the pile. Nobody has worked out the exponents: they are known from simulations.</source>
        <translation>Az átlagos méret pontosan ismert, mert minden pehelynek ki kell bolyongania a kupacból. A kitevőket senki sem számolta ki: szimulációkból ismerjük őket.</translation>
    </message>
    <message>
        <source>Rice pile (Oslo)</source>
        <translation>Rizskupac (Oslo)</translation>
    </message>
    <message>
        <source>Grains land at the wall. One rolls on where the step is too high: above 1 or above 2, by chance.</source>
        <translation>A szemek a falnál érnek le. Egy szem ott gurul tovább, ahol túl magas a lépcső: a véletlentől függően 1 vagy 2 fölött.</translation>
    </message>
    <message>
        <source>Every grain has to roll the whole length, so the mean size is exact. The exponent 14/9 is from large simulations.</source>
        <translation>Minden szemnek végig kell gurulnia a kupacon, így az átlagos méret pontosan ismert. A 14/9 kitevő nagy szimulációkból származik.</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>Szem</translation>
    </message>
    <message>
        <source>grains dropped</source>
        <translation>leejtett szemek</translation>
    </message>
    <message>
        <source>Size: topplings. Area: sites that toppled. Duration: time steps. Lost: grains over the edge.</source>
        <translation>Méret: omlások. Terület: leomlott helyek. Időtartam: időlépések. Elveszett: a peremen leeső szemek.</translation>
    </message>
    <message>
        <source>Height at the wall</source>
        <translation>Magasság a falnál</translation>
    </message>
    <message>
        <source>A rice pile is one row of at least %1 heights.</source>
        <translation>A rizskupac egyetlen sor, legalább %1 magassággal.</translation>
    </message>
    <message>
        <source>A rice pile falls by 0, 1 or 2 from each height to the next, and to the floor. After height number %1 it falls by %2.</source>
        <translation>A rizskupac minden magasságtól a következőig, illetve a padlóig 0-t, 1-et vagy 2-t lejt. A(z) %1. magasság után ennyit: %2.</translation>
    </message>
    <message>
        <source>Earthquakes</source>
        <translation>Földrengések</translation>
    </message>
    <message>
        <source>The force on all cells grows. At 1 a cell slips, and each neighbour gets the share α of it.</source>
        <translation>Minden cellán nő az erő. 1-nél a cella megcsúszik, és minden szomszédja megkapja az erő α részét.</translation>
    </message>
    <message>
        <source>Nothing exact is known. Below α = 0.25 each slip loses force, and whether the model is then truly critical is disputed.</source>
        <translation>Pontos eredmény nem ismert. α = 0,25 alatt minden csúszásnál erő vész el, és vitatott, hogy a modell ekkor valóban kritikus-e.</translation>
    </message>
    <message>
        <source>quakes</source>
        <translation>rengések</translation>
    </message>
    <message>
        <source>Quakes</source>
        <translation>Rengések</translation>
    </message>
    <message>
        <source>This quake</source>
        <translation>Ez a rengés</translation>
    </message>
    <message>
        <source>Next quake</source>
        <translation>Következő rengés</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Csúszás</translation>
    </message>
    <message>
        <source>Size: slips. Area: cells that slipped. Duration: time steps.</source>
        <translation>Méret: csúszások. Terület: megcsúszott cellák. Időtartam: időlépések.</translation>
    </message>
    <message>
        <source>Mean force</source>
        <translation>Átlagos erő</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flake(s)/s</source>
        <translation>
            <numerusform>%Ln pehely/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a flake</source>
        <translation>Egy pehely ejtése</translation>
    </message>
    <message>
        <source>Drop exactly</source>
        <translation>Ejts ennyit</translation>
    </message>
    <message>
        <source>Events: a row for each flake</source>
        <translation>Események: pelyhenként egy sor</translation>
    </message>
    <message>
        <source>Drops a flake</source>
        <translation>Pelyhet ejt</translation>
    </message>
    <message>
        <source>Adds flakes</source>
        <translation>Hozzáad</translation>
    </message>
    <message>
        <source>Removes flakes</source>
        <translation>Elvesz</translation>
    </message>
    <message>
        <source>Sets heights</source>
        <translation>Beállít</translation>
    </message>
    <message>
        <source>Avalanches only</source>
        <translation>Csak a lavinák</translation>
    </message>
    <message>
        <source>inside an avalanche</source>
        <translation>lavina közben</translation>
    </message>
    <message>
        <source>Highlight avalanches</source>
        <translation>Lavinák kiemelése</translation>
    </message>
    <message>
        <source>Replay the largest avalanche</source>
        <translation>A legnagyobb lavina visszajátszása</translation>
    </message>
    <message>
        <source>Record this a&amp;valanche as GIF…</source>
        <translation>E la&amp;vina mentése GIF-ként…</translation>
    </message>
    <message>
        <source>There has been no avalanche yet.</source>
        <translation>Még nem volt lavina.</translation>
    </message>
    <message>
        <source>size %1 · largest %2 · topplings in all %3</source>
        <translation>méret %1 · legnagyobb %2 · összes omlás %3</translation>
    </message>
    <message>
        <source>Avalanche sizes</source>
        <translation>Lavinaméretek</translation>
    </message>
    <message>
        <source>Avalanche areas</source>
        <translation>Lavinaterületek</translation>
    </message>
    <message>
        <source>Avalanche durations</source>
        <translation>Lavinák időtartama</translation>
    </message>
    <message>
        <source>Size (topplings)</source>
        <translation>Méret (omlás)</translation>
    </message>
    <message>
        <source>Too few avalanches for a fit: %1 of the %2 needed from %3 to %4.</source>
        <translation>Kevés a lavina az illesztéshez: %3 és %4 között %1 van, %2 kell.</translation>
    </message>
    <message>
        <source>Avalanches in this range: %1</source>
        <translation>Lavinák a tartományban: %1</translation>
    </message>
    <message>
        <source>Topplings per flake</source>
        <translation>Omlás pelyhenként</translation>
    </message>
    <message>
        <source>Topplings per avalanche</source>
        <translation>Omlás lavinánként</translation>
    </message>
    <message>
        <source>The pile is still warming up. Nothing is counted until every cell has toppled once.</source>
        <translation>A kupac még bemelegszik. A számlálás akkor indul, ha már minden cella leomlott.</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Magasságok</translation>
    </message>
    <message>
        <source>Brush height</source>
        <translation>Ecset magassága</translation>
    </message>
    <message>
        <source>Grid of heights</source>
        <translation>A magasságok rácsa</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Üres</translation>
    </message>
    <message>
        <source>The chance that a moving flake vanishes. It acts on the living pile.</source>
        <translation>Ekkora eséllyel tűnik el egy mozgó pehely. Az élő kupacra hat.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln strike(s)/s</source>
        <translation>
            <numerusform>%Ln villám/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike a cell</source>
        <translation>Villámcsapás egy cellába</translation>
    </message>
    <message>
        <source>Strike exactly</source>
        <translation>Ennyi villám</translation>
    </message>
    <message>
        <source>Events: a row for each strike</source>
        <translation>Események: villámonként egy sor</translation>
    </message>
    <message>
        <source>Strikes a cell</source>
        <translation>Villámot szór</translation>
    </message>
    <message>
        <source>Plants trees</source>
        <translation>Fát ültet</translation>
    </message>
    <message>
        <source>Fells trees</source>
        <translation>Fát vág ki</translation>
    </message>
    <message>
        <source>Fires only</source>
        <translation>Csak a tüzek</translation>
    </message>
    <message>
        <source>inside a fire</source>
        <translation>tűz közben</translation>
    </message>
    <message>
        <source>Highlight fires</source>
        <translation>Tüzek kiemelése</translation>
    </message>
    <message>
        <source>Replay the largest fire</source>
        <translation>A legnagyobb tűz visszajátszása</translation>
    </message>
    <message>
        <source>Record this f&amp;ire as GIF…</source>
        <translation>E &amp;tűz mentése GIF-ként…</translation>
    </message>
    <message>
        <source>There has been no fire yet.</source>
        <translation>Még nem volt tűz.</translation>
    </message>
    <message>
        <source>size %1 · largest %2 · trees burnt in all %3</source>
        <translation>méret %1 · legnagyobb %2 · összes elégett fa %3</translation>
    </message>
    <message>
        <source>Fire sizes</source>
        <translation>Tűzméretek</translation>
    </message>
    <message>
        <source>Fire areas</source>
        <translation>Tűzterületek</translation>
    </message>
    <message>
        <source>Fire durations</source>
        <translation>Tüzek időtartama</translation>
    </message>
    <message>
        <source>Size (trees)</source>
        <translation>Méret (fák)</translation>
    </message>
    <message>
        <source>Too few fires for a fit: %1 of the %2 needed from %3 to %4.</source>
        <translation>Kevés a tűz az illesztéshez: %3 és %4 között %1 van, %2 kell.</translation>
    </message>
    <message>
        <source>Fires in this range: %1</source>
        <translation>Tüzek a tartományban: %1</translation>
    </message>
    <message>
        <source>Trees per strike</source>
        <translation>Fa villámonként</translation>
    </message>
    <message>
        <source>Trees per fire</source>
        <translation>Fa tüzenként</translation>
    </message>
    <message>
        <source>The forest is still settling. Nothing is counted until there have been 30 plantings a cell.</source>
        <translation>Az erdő még alakul. A számlálás cellánként 30 ültetés után indul.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Fák</translation>
    </message>
    <message>
        <source>Grid of trees</source>
        <translation>A fák rácsa</translation>
    </message>
    <message>
        <source>How many cells are planted between two strikes. The more, the rarer the fires.</source>
        <translation>Hány cellába ültetnek két villám között. Minél többe, annál ritkábbak a tüzek.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grain(s)/s</source>
        <translation>
            <numerusform>%Ln szem/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a grain</source>
        <translation>Egy szem ejtése</translation>
    </message>
    <message>
        <source>Events: a row for each grain</source>
        <translation>Események: szemenként egy sor</translation>
    </message>
    <message>
        <source>Drops a grain</source>
        <translation>Szemet ejt</translation>
    </message>
    <message>
        <source>Steepens</source>
        <translation>Meredekít</translation>
    </message>
    <message>
        <source>Flattens</source>
        <translation>Lapít</translation>
    </message>
    <message>
        <source>Sets slopes</source>
        <translation>Lejtést állít</translation>
    </message>
    <message>
        <source>Topplings per grain</source>
        <translation>Omlás szemenként</translation>
    </message>
    <message>
        <source>The pile is still growing. Nothing is counted until L² grains have fallen.</source>
        <translation>A kupac még nő. A számlálás L² szem lehullása után indul.</translation>
    </message>
    <message>
        <source>Brush slope</source>
        <translation>Ecset lejtése</translation>
    </message>
    <message numerus="yes">
        <source>%Ln quake(s)/s</source>
        <translation>
            <numerusform>%Ln rengés/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Push a cell</source>
        <translation>Egy cella meglökése</translation>
    </message>
    <message>
        <source>Run exactly</source>
        <translation>Futtass ennyit</translation>
    </message>
    <message>
        <source>Events: a row for each quake</source>
        <translation>Események: rengésenként egy sor</translation>
    </message>
    <message>
        <source>Makes a cell slip</source>
        <translation>Megcsúsztat</translation>
    </message>
    <message>
        <source>Adds force</source>
        <translation>Erőt ad</translation>
    </message>
    <message>
        <source>Removes force</source>
        <translation>Erőt vesz el</translation>
    </message>
    <message>
        <source>Sets forces</source>
        <translation>Erőt állít</translation>
    </message>
    <message>
        <source>inside a quake</source>
        <translation>rengés közben</translation>
    </message>
    <message>
        <source>Highlight quakes</source>
        <translation>Rengések kiemelése</translation>
    </message>
    <message>
        <source>Replay the largest quake</source>
        <translation>A legnagyobb rengés visszajátszása</translation>
    </message>
    <message>
        <source>Record this q&amp;uake as GIF…</source>
        <translation>E ren&amp;gés mentése GIF-ként…</translation>
    </message>
    <message>
        <source>There has been no quake yet.</source>
        <translation>Még nem volt rengés.</translation>
    </message>
    <message>
        <source>size %1 · largest %2 · slips in all %3</source>
        <translation>méret %1 · legnagyobb %2 · összes csúszás %3</translation>
    </message>
    <message>
        <source>Quake sizes</source>
        <translation>Rengésméretek</translation>
    </message>
    <message>
        <source>Quake areas</source>
        <translation>Rengésterületek</translation>
    </message>
    <message>
        <source>Quake durations</source>
        <translation>Rengések időtartama</translation>
    </message>
    <message>
        <source>Size (slips)</source>
        <translation>Méret (csúszások)</translation>
    </message>
    <message>
        <source>Too few quakes for a fit: %1 of the %2 needed from %3 to %4.</source>
        <translation>Kevés a rengés az illesztéshez: %3 és %4 között %1 van, %2 kell.</translation>
    </message>
    <message>
        <source>Quakes in this range: %1</source>
        <translation>Rengések a tartományban: %1</translation>
    </message>
    <message>
        <source>Slips per quake</source>
        <translation>Csúszás rengésenként</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Erők</translation>
    </message>
    <message>
        <source>Force in tenths</source>
        <translation>Erő tizedekben</translation>
    </message>
    <message>
        <source>Grid of forces</source>
        <translation>Az erők rácsa</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>The share of its force that a slipping cell gives each neighbour. At 0.25 none is lost.</source>
        <translation>Erejének ekkora részét adja a megcsúszó cella minden szomszédjának. 0,25-nál semmi sem vész el.</translation>
    </message>
    <message>
        <source>Topplings</source>
        <comment>view</comment>
        <translation>Omlások</translation>
    </message>
    <message>
        <source>Burnt area</source>
        <translation>Leégett terület</translation>
    </message>
    <message>
        <source>Slips</source>
        <comment>view</comment>
        <translation>Csúszások</translation>
    </message>
    <message>
        <source>The fault is still settling. Nothing is counted until each cell has slipped hundreds or thousands of times.</source>
        <translation>A törésvonal még rendeződik. A számlálás akkor indul, ha minden cella több százszor vagy ezerszer megcsúszott.</translation>
    </message>
    <message>
        <source>The slope is still warming up. Nothing is counted until its deep rows are mixed, which takes long: try the critical start.</source>
        <translation>A lejtő még bemelegszik. A számlálás akkor indul, ha az alsó sorai is átkeveredtek, ami sokáig tart: próbáld a kritikus kezdetet.</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>The workbook cannot be made: %1</source>
        <translation>A munkafüzet nem készíthető el: %1</translation>
    </message>
    <message>
        <source>This table is too large for the workbook. Export it as CSV.</source>
        <translation>Ez a táblázat túl nagy a munkafüzethez. Exportáld CSV-ként.</translation>
    </message>
</context>
<context>
    <name>lavina::Chart</name>
    <message>
        <source>Save chart</source>
        <translation>Grafikon mentése</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-kép (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-rajz (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-dokumentum (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Copy chart</source>
        <translation>Grafikon &amp;másolása</translation>
    </message>
    <message>
        <source>&amp;Save chart…</source>
        <translation>Grafikon m&amp;entése…</translation>
    </message>
</context>
<context>
    <name>lavina::Chrome</name>
    <message>
        <source>Simulation</source>
        <translation>Szimuláció</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fájl</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>S&amp;zerkesztés</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>Sz&amp;imuláció</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>Cancel, or leave presentation mode</source>
        <translation>Megszakítás, vagy kilépés a bemutató módból</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Megnyitás…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Legutóbbiak</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>M&amp;entés</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Mentés más&amp;ként…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;CSV exportálása…</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>A ké&amp;p exportálása…</translation>
    </message>
    <message>
        <source>Export a &amp;chart</source>
        <translation>&amp;Grafikon exportálása</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>K&amp;ilépés</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Visszavonás: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>Ú&amp;jra: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ú&amp;jra</translation>
    </message>
    <message>
        <source>&amp;Copy results</source>
        <translation>&amp;Eredmények másolása</translation>
    </message>
    <message>
        <source>Copy the &amp;picture</source>
        <translation>A &amp;kép másolása</translation>
    </message>
    <message>
        <source>Copy a c&amp;hart</source>
        <translation>&amp;Grafikon másolása</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Futás</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Állj</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Elölről</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Gyorsabban</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Lassabban</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leckék</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>&amp;Bemutató mód</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Sötét téma</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>Betű&amp;méret</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Nagyobb betűk</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kisebb betűk</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Nyelv</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>A rendszer nyelve</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Billentyűk</translation>
    </message>
    <message>
        <source>&amp;About Lavina</source>
        <translation>A Lavina &amp;névjegye</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>A kép exportálása</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-kép (*.png)</translation>
    </message>
    <message>
        <source>The results are ready to paste into a spreadsheet.</source>
        <translation>Az eredmények beilleszthetők egy táblázatkezelőbe.</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lecke</translation>
    </message>
    <message>
        <source>Export a work&amp;book…</source>
        <translation>Munkafüze&amp;t exportálása…</translation>
    </message>
    <message>
        <source>Next step of the lesson</source>
        <translation>A lecke következő lépése</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Előző lépés</translation>
    </message>
    <message>
        <source>&amp;Normal text and layout</source>
        <translation>&amp;Alap betűméret és elrendezés</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Kézikönyv (angolul)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Kilépés</translation>
    </message>
</context>
<context>
    <name>lavina::ClassView</name>
    <message>
        <source>The class</source>
        <translation>Az osztály</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fájl</translation>
    </message>
    <message>
        <source>Mean of the class</source>
        <translation>Az osztály átlaga</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Szórás</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Az egyes futások</translation>
    </message>
    <message>
        <source>Not pooled</source>
        <translation>Kimaradt</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Összesítve</translation>
    </message>
</context>
<context>
    <name>lavina::Classroom</name>
    <message>
        <source>The lesson</source>
        <translation>A lecke</translation>
    </message>
    <message>
        <source>my work</source>
        <translation>a munkám</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lecke</translation>
    </message>
    <message>
        <source>A lesson needs a title, and a text or a question in at least one step.</source>
        <translation>A leckéhez cím kell, és legalább egy lépésében szöveg vagy kérdés.</translation>
    </message>
</context>
<context>
    <name>lavina::Columns</name>
    <message>
        <source>Back to all panels (Esc)</source>
        <translation>Vissza az összes panelhez (Esc)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kép</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Minden grafikon</translation>
    </message>
    <message>
        <source>All controls</source>
        <translation>Minden kezelőszerv</translation>
    </message>
    <message>
        <source>&amp;Show or hide</source>
        <translation>Megjelenítés és &amp;elrejtés</translation>
    </message>
    <message>
        <source>Fill the &amp;window with</source>
        <translation>&amp;Teljes ablakban</translation>
    </message>
</context>
<context>
    <name>lavina::Documents</name>
    <message>
        <source>Lavina experiment (*.lavina)</source>
        <translation>Lavina-kísérlet (*.lavina)</translation>
    </message>
    <message>
        <source>Open an experiment</source>
        <translation>Kísérlet megnyitása</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>%1 belongs to a lab that this Lavina lacks: %2</source>
        <translation>%1 olyan laborhoz tartozik, amely ebből a Lavinából hiányzik: %2</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>A kísérlet mentése</translation>
    </message>
    <message>
        <source>This experiment has unsaved work. Save it first?</source>
        <translation>Ebben a kísérletben mentetlen munka van. Elmented előbb?</translation>
    </message>
    <message>
        <source>This work is not finished or not saved:
%1

Quit anyway?</source>
        <translation>Ez a munka nincs kész, vagy nincs elmentve:
%1

Mégis kilépsz?</translation>
    </message>
    <message>
        <source>There is no recovery copy of your latest work. %1</source>
        <translation>A legutóbbi munkádról nincs biztonsági másolat. %1</translation>
    </message>
    <message>
        <source>Lavina ended before this work was saved:
%1, %2

Open it again? Cancel keeps it for the next start.</source>
        <translation>A Lavina leállt, mielőtt ezt a munkát elmentetted volna:
%1, %2

Megnyitod újra? A Mégse megőrzi a következő indításig.</translation>
    </message>
    <message>
        <source>%1 has changed on the disk since you opened or saved it. Replace it anyway?</source>
        <translation>%1 megváltozott a lemezen, amióta megnyitottad vagy elmentetted. Mégis felülírod?</translation>
    </message>
</context>
<context>
    <name>lavina::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportálása</translation>
    </message>
    <message>
        <source>Only as many as fit in a spreadsheet</source>
        <translation>Csak amennyi elfér egy táblázatkezelőben</translation>
    </message>
    <message>
        <source>Commas and decimal points: 1.5,2</source>
        <translation>Vessző és tizedespont: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolons and decimal commas: 1,5;2</source>
        <translation>Pontosvessző és tizedesvessző: 1,5;2</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formátum:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportálás…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Sorok: %1</translation>
    </message>
    <message>
        <source>Rows: the first %2 of %1</source>
        <translation>Sorok: az első %2 (összesen %1)</translation>
    </message>
    <message>
        <source>Rows: %1, but a spreadsheet holds only %2</source>
        <translation>Sorok: %1, de egy táblázatkezelőbe csak %2 fér</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-táblázat (*.csv)</translation>
    </message>
    <message>
        <source>Replace these files?
%1</source>
        <translation>Lecseréled ezeket a fájlokat?
%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Másolás</translation>
    </message>
</context>
<context>
    <name>lavina::GatherDialog</name>
    <message>
        <source>Gather a class</source>
        <translation>Az osztály munkái</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Fájlok hozzáadása…</translation>
    </message>
    <message>
        <source>Lavina experiment (*.lavina)</source>
        <translation>Lavina-kísérlet (*.lavina)</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Mappa hozzáadása…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kiürítés</translation>
    </message>
    <message>
        <source>Workbook…</source>
        <translation>Munkafüzet…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Not pooled</source>
        <translation>Kimaradt</translation>
    </message>
    <message>
        <source>Add the files that your students saved, or their folder.</source>
        <translation>Add hozzá a diákok mentett fájljait vagy a mappájukat.</translation>
    </message>
    <message>
        <source>There is no .lavina file there.</source>
        <translation>Ott nincs .lavina fájl.</translation>
    </message>
    <message>
        <source>Files: %1. Pooled: %2. Not pooled: %3.</source>
        <translation>Fájlok: %1. Összesítve: %2. Kimaradt: %3.</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-táblázat (*.csv)</translation>
    </message>
</context>
<context>
    <name>lavina::GridView</name>
    <message>
        <source>Grid</source>
        <translation>Rács</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell and Enter acts on it. Plus and minus zoom, 0 fits.</source>
        <translation>A nyilak cellát választanak, az Enter rákattint. A plusz és a mínusz nagyít, a 0 az ablakhoz igazít.</translation>
    </message>
</context>
<context>
    <name>lavina::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Nincs elég memória.</translation>
    </message>
</context>
<context>
    <name>lavina::LabModel</name>
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Futás</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>A lecke</translation>
    </message>
</context>
<context>
    <name>lavina::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Jelmagyarázat</translation>
    </message>
</context>
<context>
    <name>lavina::LessonEditor</name>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>A lecke címe</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Lecke készítése</translation>
    </message>
    <message>
        <source>A seed for each student</source>
        <translation>Minden diáknak saját mag</translation>
    </message>
    <message>
        <source>Each student gets other random numbers, so that the class&apos;s runs can be pooled.</source>
        <translation>Minden diák más véletlen számokat kap, így az osztály futásai összesíthetők.</translation>
    </message>
    <message>
        <source>Students start from what is on screen.</source>
        <translation>A diákok abból indulnak, ami a képernyőn van.</translation>
    </message>
    <message>
        <source>Students see</source>
        <translation>A diákok ezt látják</translation>
    </message>
    <message>
        <source>What students read</source>
        <translation>Amit a diákok olvasnak</translation>
    </message>
    <message>
        <source>A question to answer, if any</source>
        <translation>Kérdés, ha van</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>A lecke lépése</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Lépések</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Gombok</translation>
    </message>
    <message>
        <source>Add a step: %1</source>
        <translation>Új lépés: %1</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>A lépés előbbre</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>A lépés hátrébb</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>A lépés törlése</translation>
    </message>
    <message>
        <source>Remove this step and its text?</source>
        <translation>Törlöd ezt a lépést a szövegével együtt?</translation>
    </message>
</context>
<context>
    <name>lavina::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Eltávolítás a listáról</translation>
    </message>
    <message>
        <source>Choose one to set up its experiment.</source>
        <translation>Válassz egyet, és beáll a kísérlete.</translation>
    </message>
</context>
<context>
    <name>lavina::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Összes lecke</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Következő lecke</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from this list? The file that you saved stays.</source>
        <translation>Eltávolítod a listáról ezt: „%1”? A mentett fájlod megmarad.</translation>
    </message>
    <message>
        <source>Save my work…</source>
        <translation>Munkám mentése…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Back to writing</source>
        <translation>Vissza a szerkesztéshez</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Továbbiak</translation>
    </message>
</context>
<context>
    <name>lavina::MainWindow</name>
    <message>
        <source>There is no lesson called %1.</source>
        <translation>Nincs ilyen nevű lecke: %1.</translation>
    </message>
</context>
<context>
    <name>lavina::Manual</name>
    <message>
        <source>Manual</source>
        <comment>its pages are in English</comment>
        <translation>Kézikönyv (angolul)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Oldalak</translation>
    </message>
</context>
<context>
    <name>lavina::NumberBox</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>Adj meg egy egész számot %1 és %2 között.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Adj meg egy számot %1 és %2 között.</translation>
    </message>
</context>
<context>
    <name>lavina::Recovery</name>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>Nem lehet írni ebbe a mappába: %1.</translation>
    </message>
</context>
<context>
    <name>lavina::ReliefView</name>
    <message>
        <source>3-D view</source>
        <translation>Térbeli nézet</translation>
    </message>
    <message>
        <source>Drag, or press the arrow keys, to turn it. Plus and minus zoom, 0 resets.</source>
        <translation>Húzással vagy a nyilakkal forgathatod. A plusz és a mínusz nagyít, a 0 visszaállít.</translation>
    </message>
</context>
<context>
    <name>lavina::SeedBox</name>
    <message>
        <source>Seed</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>The same seed gives the same run.</source>
        <translation>Ugyanaz a mag ugyanazt a futást adja.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Új</translation>
    </message>
    <message>
        <source>Draw a new seed</source>
        <translation>Új mag sorsolása</translation>
    </message>
</context>
<context>
    <name>lavina::SpeedSlider</name>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>teljes gőzzel</translation>
    </message>
</context>
<context>
    <name>lavina::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>Megszakítva: %1</translation>
    </message>
</context>
<context>
    <name>lavina::StepText</name>
    <message>
        <source>Predict</source>
        <translation>Jósolj</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Figyeld</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Miért?</translation>
    </message>
</context>
<context>
    <name>lavina::StepView</name>
    <message>
        <source>Your answer</source>
        <translation>A válaszod</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::BubblesControls</name>
    <message>
        <source>Custom</source>
        <translation>Egyéni</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Átmérő</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Liquid and glass</source>
        <translation>Folyadék és pohár</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Továbbiak</translation>
    </message>
    <message>
        <source>A click releases</source>
        <translation>Kattintásra</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Egy lépés</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Not applied: the smallest diameter is above the largest.</source>
        <translation>Nem lépett életbe: a legkisebb átmérő nagyobb a legnagyobbnál.</translation>
    </message>
    <message>
        <source>Not applied: the lowest rate is above the highest.</source>
        <translation>Nem lépett életbe: a legkisebb ütem nagyobb a legnagyobbnál.</translation>
    </message>
    <message>
        <source>Not applied: the largest bubble is wider than the glass.</source>
        <translation>Nem lépett életbe: a legnagyobb buborék szélesebb a pohárnál.</translation>
    </message>
    <message>
        <source>Not applied: the largest bubble is taller than the glass.</source>
        <translation>Nem lépett életbe: a legnagyobb buborék magasabb a pohárnál.</translation>
    </message>
    <message>
        <source>Scene, liquid and law</source>
        <translation>Jelenet, folyadék és törvény</translation>
    </message>
    <message>
        <source>Your own set-up</source>
        <translation>Saját beállítás</translation>
    </message>
    <message>
        <source>Chosen to suit this liquid: it allows for viscosity.</source>
        <translation>A folyadékhoz választva: számol a viszkozitással.</translation>
    </message>
    <message>
        <source>Random bubbles a second</source>
        <translation>Véletlen buborék / s</translation>
    </message>
    <message>
        <source>Growth and trains</source>
        <translation>Növekedés és láncok</translation>
    </message>
    <message>
        <source>How fast a bubble&apos;s diameter grows as it takes up gas</source>
        <translation>Milyen gyorsan nő a buborék átmérője a felvett gáztól</translation>
    </message>
    <message>
        <source>Places on the bottom that each give off a train of bubbles</source>
        <translation>Helyek a pohár alján, amelyekből egy-egy buboréklánc indul</translation>
    </message>
    <message>
        <source>Bubbles a second from each site</source>
        <translation>Ennyi buborék indul másodpercenként minden gócból</translation>
    </message>
    <message>
        <source>The kinematic viscosity: the dynamic one divided by the density</source>
        <translation>Kinematikai viszkozitás: a dinamikai viszkozitás és a sűrűség hányadosa</translation>
    </message>
    <message>
        <source>Not applied: a bubble would outgrow the glass before it reaches the surface. Lower the growth.</source>
        <translation>Nem lépett életbe: egy buborék kinőné a poharat, mielőtt a felszínre ér. Csökkentsd a növekedést.</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::BubblesModel</name>
    <message>
        <source>New glass</source>
        <translation>Új pohár</translation>
    </message>
    <message>
        <source>Release a bubble</source>
        <translation>Buborék elengedése</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Verseny</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lecke</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Elölről</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::BubblesPage</name>
    <message>
        <source>Show the laws</source>
        <translation>Törvények mutatása</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Keletkezett</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Emelkedik</translation>
    </message>
    <message>
        <source>Popped</source>
        <translation>Kipukkant</translation>
    </message>
    <message>
        <source>Start a race</source>
        <translation>Verseny indítása</translation>
    </message>
    <message>
        <source>Release a row of sizes together</source>
        <translation>Különböző méretű buborékok elengedése egyszerre</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>valós idő</translation>
    </message>
    <message>
        <source>1/%1 speed</source>
        <translation>1/%1 sebesség</translation>
    </message>
    <message>
        <source>%1× speed</source>
        <translation>%1× sebesség</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Összegzés</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>Buborékok</translation>
    </message>
    <message>
        <source>Click in the glass to release a bubble</source>
        <translation>Kattints a pohárba egy buborék elengedéséhez</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>mag: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Magasság</translation>
    </message>
    <message>
        <source>Speed and height</source>
        <translation>Sebesség és magasság</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Mérőeszközök</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Számadatok</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Saját mérések</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::GlassView</name>
    <message>
        <source>Glass</source>
        <translation>Pohár</translation>
    </message>
    <message>
        <source>Arrow keys choose a place, and Enter releases a bubble there.</source>
        <translation>A nyilak helyet választanak, az Enter elenged ott egy buborékot.</translation>
    </message>
    <message>
        <source>Diameter: %1 mm</source>
        <translation>Átmérő: %1 mm</translation>
    </message>
    <message>
        <source>Speed: %1 cm/s</source>
        <translation>Sebesség: %1 cm/s</translation>
    </message>
    <message>
        <source>Depth: %1 cm</source>
        <translation>Mélység: %1 cm</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>1 in %1 drawn</source>
        <translation>kirajzolva: 1/%1</translation>
    </message>
    <message>
        <source>a flash every %1 s</source>
        <translation>villanásköz: %1 s</translation>
    </message>
    <message>
        <source>bubbles enlarged ×%1</source>
        <translation>buborékok nagyítása: %1×</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::MeasurePanel</name>
    <message>
        <source>Stopwatch and table</source>
        <translation>Stopper és táblázat</translation>
    </message>
    <message>
        <source>Times a bubble between two marks on the ruler</source>
        <translation>Megméri egy buborék idejét a vonalzó két jele között</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Stroboszkóp</translation>
    </message>
    <message>
        <source>Shows where a bubble was at equal steps of time</source>
        <translation>Megmutatja, hol járt a buborék egyenlő időközönként</translation>
    </message>
    <message>
        <source>Time between flashes</source>
        <translation>Két villanás közti idő</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::MeasurementTable</name>
    <message>
        <source>Your measurements</source>
        <translation>Saját mérések</translation>
    </message>
    <message>
        <source>You can also type numbers here.</source>
        <translation>Ide be is írhatsz számokat.</translation>
    </message>
    <message>
        <source>Diameter (mm)</source>
        <translation>Átmérő (mm)</translation>
    </message>
    <message>
        <source>Speed (cm/s)</source>
        <translation>Sebesség (cm/s)</translation>
    </message>
    <message>
        <source>Enter a number above 0 and up to %1, without its unit.</source>
        <translation>Adj meg egy 0-nál nagyobb, legfeljebb %1 értékű számot, mértékegység nélkül.</translation>
    </message>
</context>
<context>
    <name>lavina::bubbles::StopwatchPanel</name>
    <message>
        <source>Depth of the lower mark</source>
        <translation>Az alsó jel mélysége</translation>
    </message>
    <message>
        <source>Depth of the upper mark</source>
        <translation>A felső jel mélysége</translation>
    </message>
    <message>
        <source>Marks (cm)</source>
        <translation>Jelek (cm)</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Átmérő</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Elengedés</translation>
    </message>
    <message>
        <source>Add to the table</source>
        <translation>A táblázatba</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Release a bubble, or click on one.</source>
        <translation>Engedj el egy buborékot, vagy kattints egyre.</translation>
    </message>
    <message>
        <source>This bubble started above the lower mark.</source>
        <translation>Ez a buborék az alsó jel fölött indult.</translation>
    </message>
    <message>
        <source>Timing starts at the lower mark.</source>
        <translation>A mérés az alsó jelnél indul.</translation>
    </message>
    <message>
        <source>Timing stops at the upper mark.</source>
        <translation>A mérés a felső jelnél áll meg.</translation>
    </message>
    <message>
        <source>Diameter: %1 mm</source>
        <translation>Átmérő: %1 mm</translation>
    </message>
    <message>
        <source>%1 cm / %2 = %3 cm/s</source>
        <translation>%1 cm / %2 = %3 cm/s</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodCharts</name>
    <message>
        <source>Here even a thick liquid floods like water: cells are %1 wide, and its viscosity holds back only layers thinner than about %2. Try the scene “Honey on a table”.</source>
        <translation>Itt a sűrű folyadék is úgy árad, mint a víz: a cellák szélessége %1, és a viszkozitás csak a legfeljebb kb. %2 vastag rétegeket fékezi. Próbáld ki a „Méz az asztalon” jelenetet.</translation>
    </message>
    <message>
        <source>The map is dry. Pour some liquid, place a source or let it rain.</source>
        <translation>A térkép száraz. Önts rá folyadékot, helyezz el egy forrást, vagy indítsd el az esőt.</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1, csúcs: %2</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Keresztmetszet</translation>
    </message>
    <message>
        <source>Chart over time</source>
        <translation>Időbeli grafikon</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Számadatok</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Rögzítés</translation>
    </message>
    <message>
        <source>Keeps these curves, to compare them with the next run.</source>
        <translation>Megtartja ezeket a görbéket, hogy összevethesd őket a következő futással.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Feloldás</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Idő</translation>
    </message>
    <message>
        <source>The liquid is</source>
        <translation>A folyadék</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>nyugszik</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>mozog</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Térfogat</translation>
    </message>
    <message>
        <source>Puddle width</source>
        <translation>A tócsa szélessége</translation>
    </message>
    <message>
        <source>Wet area</source>
        <translation>Nedves terület</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Legnagyobb mélység</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodControls</name>
    <message>
        <source>Your own map</source>
        <translation>Saját térkép</translation>
    </message>
    <message>
        <source>Another liquid</source>
        <translation>Más folyadék</translation>
    </message>
    <message>
        <source>Liquid runs off the map, instead of meeting a wall.</source>
        <translation>A folyadék nem falba ütközik, hanem lefolyik a térképről.</translation>
    </message>
    <message>
        <source>Flow arrows</source>
        <translation>Áramlási nyilak</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Továbbiak</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Cellaméret</translation>
    </message>
    <message>
        <source>Manning&apos;s n: about 0.01 for glass, 0.03 for a river bed and 0.1 for a forest.</source>
        <translation>Manning-féle n: üvegre kb. 0,01, folyómederre 0,03, erdőre 0,1.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Egy lépés</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Eszközök</translation>
    </message>
    <message>
        <source>The map shows</source>
        <translation>A térképen</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Egyedül</translation>
    </message>
    <message>
        <source>Beside: %1</source>
        <translation>Mellette: %1</translation>
    </message>
    <message>
        <source>Second liquid</source>
        <translation>Második folyadék</translation>
    </message>
    <message>
        <source>Starts again, with a second liquid on a copy of the map.</source>
        <translation>Újrakezdi a kísérletet egy második folyadékkal a térkép másolatán.</translation>
    </message>
    <message>
        <source>Contour lines</source>
        <translation>Szintvonalak</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Térbeli nézet</translation>
    </message>
    <message>
        <source>The layer that the ground takes up in an hour, wherever it is wet.</source>
        <translation>Ekkora réteget nyel el a talaj egy óra alatt ott, ahol nedves.</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodMap</name>
    <message>
        <source>Ground</source>
        <translation>Talaj</translation>
    </message>
    <message>
        <source>Heights are drawn %1 times as large as lengths.</source>
        <translation>A magasságok nagyítása a hosszakhoz képest: %1×.</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>szintköz: %1</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodModel</name>
    <message>
        <source>Run until settled</source>
        <translation>Futás, amíg megnyugszik</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Elölről</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Cellaméret</translation>
    </message>
    <message>
        <source>Load liquid</source>
        <translation>Folyadék betöltése</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Új térkép</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Jelenet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Forrás</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Szivárgás</translation>
    </message>
    <message>
        <source>Load terrain</source>
        <translation>Terep betöltése</translation>
    </message>
    <message>
        <source>Mend the ground</source>
        <translation>Terep helyreállítása</translation>
    </message>
    <message>
        <source>Second liquid</source>
        <translation>Második folyadék</translation>
    </message>
    <message>
        <source>This map is too large for two liquids. Load it with its cells merged.</source>
        <translation>Ez a térkép túl nagy két folyadékhoz. Töltsd be összevont cellákkal.</translation>
    </message>
    <message>
        <source>Gauge</source>
        <translation>Vízmérce</translation>
    </message>
    <message>
        <source>There is room for six gauges. Click one to remove it.</source>
        <translation>Hat vízmércének van hely. Kattints az egyikre, ha el akarod távolítani.</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Úszók</translation>
    </message>
    <message>
        <source>Remove the floats</source>
        <translation>Úszók eltávolítása</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodPage</name>
    <message>
        <source>Run until settled</source>
        <translation>Futás, amíg megnyugszik</translation>
    </message>
    <message>
        <source>Load terrain H…</source>
        <translation>Terep (H) betöltése…</translation>
    </message>
    <message>
        <source>Load surface F…</source>
        <translation>Felszín (F) betöltése…</translation>
    </message>
    <message>
        <source>Load depths…</source>
        <translation>Mélységek betöltése…</translation>
    </message>
    <message>
        <source>Type H and F…</source>
        <translation>H és F beírása…</translation>
    </message>
    <message>
        <source>Export depths as ESRI ASCII…</source>
        <translation>Mélységek exportálása (ESRI ASCII)…</translation>
    </message>
    <message>
        <source>Export surface as ESRI ASCII…</source>
        <translation>Felszín exportálása (ESRI ASCII)…</translation>
    </message>
    <message>
        <source>%1 × real time</source>
        <translation>%1 × valós idő</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Összegzés</translation>
    </message>
    <message>
        <source>Volume over time</source>
        <translation>Térfogat az időben</translation>
    </message>
    <message>
        <source>Depths</source>
        <translation>Mélységek</translation>
    </message>
    <message>
        <source>Surface F</source>
        <translation>Felszín (F)</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Térképek</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 cella</translation>
    </message>
    <message>
        <source>The liquid has settled.</source>
        <translation>A folyadék megnyugodott.</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Áradás</translation>
    </message>
    <message>
        <source>The grid&apos;s coordinate system goes into %1, which now holds another. Replace it?</source>
        <translation>A rács koordináta-rendszere ebbe a fájlba kerül: %1, de abban most egy másik van. Felülírod?</translation>
    </message>
    <message>
        <source>Pin the curves</source>
        <translation>Görbék rögzítése</translation>
    </message>
    <message>
        <source>Mend the ground</source>
        <translation>Terep helyreállítása</translation>
    </message>
    <message>
        <source>%1, second liquid</source>
        <translation>%1, második folyadék</translation>
    </message>
    <message>
        <source>Volume and gauges over time</source>
        <translation>Térfogat és vízmércék az időben</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Idő (s)</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>Térfogat (m³)</translation>
    </message>
</context>
<context>
    <name>lavina::flood::FloodStage</name>
    <message>
        <source>Map of the ground and the liquid</source>
        <translation>A talaj és a folyadék térképe</translation>
    </message>
    <message>
        <source>Second liquid</source>
        <translation>Második folyadék</translation>
    </message>
    <message>
        <source>Row %1, column %2: no data</source>
        <translation>%1. sor, %2. oszlop: nincs adat</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1. sor, %2. oszlop</translation>
    </message>
    <message>
        <source>never wet so far</source>
        <translation>eddig száraz maradt</translation>
    </message>
    <message>
        <source>Row %1, column %2: H = %3 m, F = %4 m, depth %5, volume %6</source>
        <translation>%1. sor, %2. oszlop: H = %3 m, F = %4 m, mélység %5, térfogat %6</translation>
    </message>
</context>
<context>
    <name>lavina::flood::MapDialog</name>
    <message>
        <source>Type or paste H and F</source>
        <translation>H és F beírása vagy beillesztése</translation>
    </message>
    <message>
        <source>One line for each row, with spaces between the heights, in metres. Cells copied from a spreadsheet work too.</source>
        <translation>Minden sor új sorba kerül, a méterben mért magasságok között szóközzel. Táblázatkezelőből másolt cellák is jók.</translation>
    </message>
    <message>
        <source>Ground H</source>
        <translation>Talaj (H)</translation>
    </message>
    <message>
        <source>Empty: the ground stays as it is</source>
        <translation>Ha üres, a talaj nem változik</translation>
    </message>
    <message>
        <source>Surface F</source>
        <translation>Felszín (F)</translation>
    </message>
    <message>
        <source>Empty: no liquid</source>
        <translation>Ha üres, nincs folyadék</translation>
    </message>
</context>
<context>
    <name>lavina::flood::ScaleDialog</name>
    <message>
        <source>Scale of %1</source>
        <translation>%1 léptéke</translation>
    </message>
    <message>
        <source>The file does not say how large its cells are. Enter their size.</source>
        <translation>A fájl nem mondja meg, mekkorák a cellái. Add meg a méretüket.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 cella</translation>
    </message>
    <message>
        <source>%1 × %2, merging %3 × %3 cells into one</source>
        <translation>%1 × %2, %3 × %3 cellát egybevonva</translation>
    </message>
    <message>
        <source>Rows × columns</source>
        <translation>Sorok × oszlopok</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Cellaméret</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Cellaszélesség</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Cellamagasság</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>A fehér magassága</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Méter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Láb</translation>
    </message>
    <message>
        <source>The file&apos;s heights are in</source>
        <translation>A fájl magasságegysége</translation>
    </message>
    <message>
        <source>Lowest ground</source>
        <translation>Legalacsonyabb pont</translation>
    </message>
    <message>
        <source>Highest ground</source>
        <translation>Legmagasabb pont</translation>
    </message>
    <message>
        <source>A cell must measure from %1 to %2.</source>
        <translation>A cella mérete %1 és %2 között lehet.</translation>
    </message>
    <message>
        <source>The ground must lie within %1 of height 0.</source>
        <translation>A terep legfeljebb ennyire térhet el a 0 magasságtól: %1.</translation>
    </message>
    <message>
        <source>The lowest ground is above the highest.</source>
        <translation>A legalacsonyabb pont a legmagasabb fölött van.</translation>
    </message>
    <message>
        <source>Choose fewer rows and columns.</source>
        <translation>Válassz kevesebb sort és oszlopot.</translation>
    </message>
</context>
<context>
    <name>lavina::flood::ToolBox</name>
    <message>
        <source>Radius</source>
        <translation>Sugár</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Réteg</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>The height H of the wall&apos;s top. Higher ground stays as it is.</source>
        <translation>A fal tetejének H magassága. A magasabb talaj nem változik.</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Hozam</translation>
    </message>
    <message>
        <source>Remove the floats</source>
        <translation>Úszók eltávolítása</translation>
    </message>
    <message>
        <source>Fills in all that was dug, puts back every wall, and starts again.</source>
        <translation>Betemet mindent, amit kiástál, visszaállít minden falat, és újrakezdi a kísérletet.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Eszközök</translation>
    </message>
    <message>
        <source>Mend the dam</source>
        <translation>Gát helyreállítása</translation>
    </message>
    <message>
        <source>Mend the ground</source>
        <translation>Terep helyreállítása</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::Curves</name>
    <message>
        <source>Up to %1 curves can be pinned.</source>
        <translation>Legfeljebb %1 görbe rögzíthető.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::HistogramPanel</name>
    <message>
        <source>Pin curve</source>
        <translation>Rögzítés</translation>
    </message>
    <message>
        <source>Keep this curve to compare it with the next</source>
        <translation>A görbe megtartása, hogy összevethesd a következővel</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Logarithmic axes</source>
        <translation>Logaritmikus tengelyek</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Halmozott</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>Hibasávok</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Bemelegedés</translation>
    </message>
    <message>
        <source>Fit a power law</source>
        <translation>Hatványtörvény illesztése</translation>
    </message>
    <message>
        <source>Type the fit range</source>
        <translation>Illesztési tartomány beírása</translation>
    </message>
    <message>
        <source>Standard fit range</source>
        <translation>Alapértelmezett tartomány</translation>
    </message>
    <message>
        <source>Fit from</source>
        <translation>Ettől</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>eddig</translation>
    </message>
    <message>
        <source>Real earthquakes</source>
        <translation>Valódi földrengések</translation>
    </message>
    <message>
        <source>Step or run, and the histogram grows here.</source>
        <translation>Léptess vagy futtass, és itt nő majd a hisztogram.</translation>
    </message>
    <message>
        <source>Bars of counts</source>
        <translation>Darabszámok oszlopokban</translation>
    </message>
    <message>
        <source>Mean and median</source>
        <translation>Átlag és medián</translation>
    </message>
    <message>
        <source>Log–log</source>
        <translation>Log–log</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Oszlopok</translation>
    </message>
    <message>
        <source>Show probabilities on logarithmic axes, with a fitted power law</source>
        <translation>Valószínűségek logaritmikus tengelyeken, illesztett hatványtörvénnyel</translation>
    </message>
    <message>
        <source>Show bars of plain counts</source>
        <translation>Egyszerű darabszámok oszlopokban</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileControls</name>
    <message>
        <source>Changes only</source>
        <translation>Csak a változások</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Érzékenység</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Egységelem</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Nézet</translation>
    </message>
    <message>
        <source>Brush radius</source>
        <translation>Ecset sugara</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Kattintás</translation>
    </message>
    <message>
        <source>Famous pictures</source>
        <translation>Híres képek</translation>
    </message>
    <message>
        <source>One pile</source>
        <translation>Egy kupac</translation>
    </message>
    <message>
        <source>How many flakes &quot;One pile&quot; starts from</source>
        <translation>Hány pehelyből indul az „Egy kupac”</translation>
    </message>
    <message>
        <source>Fit the window</source>
        <translation>Ablakhoz illő</translation>
    </message>
    <message>
        <source>%1×%1 pixels</source>
        <translation>%1×%1 képpont</translation>
    </message>
    <message>
        <source>Preview on hover</source>
        <translation>Előnézet rámutatáskor</translation>
    </message>
    <message>
        <source>Step in slow motion</source>
        <translation>Lépés lassítva</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellák</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Továbbiak</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Táblázatok (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Minden fájl (*)</translation>
    </message>
    <message>
        <source>The brush never sets anything off.</source>
        <translation>Az ecset sosem indít el semmit.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inverz</translation>
    </message>
    <message>
        <source>Add a grid…</source>
        <translation>Rács hozzáadása…</translation>
    </message>
    <message>
        <source>The pile that gives the identity when it is added to this one</source>
        <translation>Az a kupac, amelyet ehhez adva az egységelemet kapjuk</translation>
    </message>
    <message>
        <source>Add a grid from a file cell by cell, and let the sum topple</source>
        <translation>Egy fájl rácsát cellánként hozzáadja, és az összeget leomlasztja</translation>
    </message>
    <message>
        <source>Lattice, shape, loss</source>
        <translation>Rács, alakzat, veszteség</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Oldalak</translation>
    </message>
    <message>
        <source>Paints cells in</source>
        <translation>Hozzáfest</translation>
    </message>
    <message>
        <source>Paints cells out</source>
        <translation>Kivág</translation>
    </message>
    <message>
        <source>Add a grid</source>
        <translation>Rács hozzáadása</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Mit tesz a kattintás</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Térbeli nézet</translation>
    </message>
    <message>
        <source>The identity is the zero of piles: add it to a critical pile, and the same pile comes back.</source>
        <translation>Az egységelem a kupacok nullája: ha egy kritikus kupachoz adod, ugyanazt kapod vissza.</translation>
    </message>
    <message>
        <source>Hopping flakes</source>
        <translation>Ugráló pelyhek</translation>
    </message>
    <message>
        <source>On grids of up to 32×32 cells</source>
        <translation>Legfeljebb 32×32 cellás rácson</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Hó</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Sarki fény</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>Ékkövek</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tus</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileFigures</name>
    <message>
        <source>Size</source>
        <translation>Méret</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Terület</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Időtartam</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Legnagyobb</translation>
    </message>
    <message>
        <source>In all, with warm-up</source>
        <translation>Bemelegedéssel együtt</translation>
    </message>
    <message>
        <source>In all, from the start</source>
        <translation>Az elejétől összesen</translation>
    </message>
    <message>
        <source>The histogram and the summary count %1 of these %2. They leave out warm-up, and all before the last edit.</source>
        <translation>A hisztogram és az összegzés ebből a(z) %2 eseményből %1 darabot számol. Kimarad belőlük a bemelegedés és minden, ami az utolsó szerkesztés előtt történt.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileStage</name>
    <message>
        <source>The kept grid</source>
        <translation>A megőrzött rács</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Megőrzött</translation>
    </message>
    <message>
        <source>Remove the kept grid</source>
        <translation>A megőrzött rács eltávolítása</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Most</translation>
    </message>
    <message>
        <source>Now: the same in every cell</source>
        <translation>Most: minden cella ugyanaz</translation>
    </message>
    <message numerus="yes">
        <source>Now: different in %Ln cell(s)</source>
        <translation>
            <numerusform>Most: %Ln cella eltér</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileView</name>
    <message>
        <source>The pile</source>
        <translation>A kupac</translation>
    </message>
    <message>
        <source>Drag over the pile to paint.</source>
        <translation>Húzd végig az egeret a kupacon a festéshez.</translation>
    </message>
    <message>
        <source>Drag to add cells to the shape.</source>
        <translation>Húzd az egeret, hogy cellákat adj az alakzathoz.</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the shape.</source>
        <translation>Húzd az egeret, hogy cellákat vágj ki az alakzatból.</translation>
    </message>
    <message>
        <source>Drag over the pile to change its slopes.</source>
        <translation>Húzd végig az egeret a kupacon a lejtés módosításához.</translation>
    </message>
    <message>
        <source>Row %1, column %2: outside the shape</source>
        <translation>%1. sor, %2. oszlop: az alakzaton kívül</translation>
    </message>
    <message>
        <source>Drag to turn the pile.</source>
        <translation>Húzással forgathatod a kupacot.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::RuleBar</name>
    <message>
        <source>Try a lesson</source>
        <translation>Kezdj egy leckét</translation>
    </message>
    <message>
        <source>Flakes fall on a grid. A cell that reaches the height HM, now %1, topples: it gives one flake to each neighbour.</source>
        <translation>Pelyhek hullanak a rácsra. Amelyik cella eléri a HM magasságot (most %1), leomlik: minden szomszédjának ad egy pelyhet.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SandpileModel</name>
    <message>
        <source>Drop flakes</source>
        <translation>Pelyhek ejtése</translation>
    </message>
    <message>
        <source>Skip warm-up</source>
        <translation>A bemelegedés átugrása</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Ecset</translation>
    </message>
    <message>
        <source>Change the drop mode</source>
        <translation>Az ejtés módosítása</translation>
    </message>
    <message>
        <source>Load a grid</source>
        <translation>Rács betöltése</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Elölről</translation>
    </message>
    <message>
        <source>Change N</source>
        <translation>N módosítása</translation>
    </message>
    <message>
        <source>Change M</source>
        <translation>M módosítása</translation>
    </message>
    <message>
        <source>Change N and M</source>
        <translation>N és M módosítása</translation>
    </message>
    <message>
        <source>Change HM</source>
        <translation>HM módosítása</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>A kezdet módosítása</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>A mag módosítása</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Egységelem</translation>
    </message>
    <message>
        <source>Central pile</source>
        <translation>Központi kupac</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lecke</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Módosítás: %1</translation>
    </message>
    <message>
        <source>Load a mask</source>
        <translation>Maszk betöltése</translation>
    </message>
    <message>
        <source>Add a grid</source>
        <translation>Rács hozzáadása</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inverz</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>Szabály módosítása</translation>
    </message>
    <message>
        <source>Change the lattice</source>
        <translation>Rács módosítása</translation>
    </message>
    <message>
        <source>Change a side</source>
        <translation>Oldal módosítása</translation>
    </message>
    <message>
        <source>Change the shape</source>
        <translation>Alakzat módosítása</translation>
    </message>
    <message>
        <source>Paint the shape</source>
        <translation>Alakzat festése</translation>
    </message>
    <message>
        <source>Restart the statistics</source>
        <translation>A statisztika újrakezdése</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SandpilePage</name>
    <message>
        <source>Over time</source>
        <translation>Az időben</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Elmélet</translation>
    </message>
    <message>
        <source>&amp;Load a grid…</source>
        <translation>&amp;Rács betöltése…</translation>
    </message>
    <message>
        <source>Load a grid</source>
        <translation>Rács betöltése</translation>
    </message>
    <message>
        <source>&amp;Drop flakes from a list…</source>
        <translation>Pelyhek e&amp;jtése listából…</translation>
    </message>
    <message>
        <source>Drop flakes from a list</source>
        <translation>Pelyhek ejtése listából</translation>
    </message>
    <message>
        <source>Copy the &amp;grid</source>
        <translation>A &amp;rács másolása</translation>
    </message>
    <message>
        <source>P&amp;aste a grid</source>
        <translation>Rács &amp;beillesztése</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>A vágólap</translation>
    </message>
    <message>
        <source>Record the &amp;whole run as GIF…</source>
        <translation>A &amp;teljes futás mentése GIF-ként…</translation>
    </message>
    <message>
        <source>Skip warm-up</source>
        <translation>A bemelegedés átugrása</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Lassítás</translation>
    </message>
    <message>
        <source>Show the identity</source>
        <translation>Az egységelem</translation>
    </message>
    <message>
        <source>Show one central pile</source>
        <translation>Egy központi kupac</translation>
    </message>
    <message>
        <source>Pin curve</source>
        <translation>Rögzítés</translation>
    </message>
    <message>
        <source>Compare grid sizes…</source>
        <translation>Rácsméretek összehasonlítása…</translation>
    </message>
    <message>
        <source>Record a GIF</source>
        <translation>GIF készítése</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Animált GIF (*.gif)</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>mag: %1</translation>
    </message>
    <message>
        <source>Avalanches</source>
        <translation>Lavinák</translation>
    </message>
    <message>
        <source>Load a &amp;mask…</source>
        <translation>&amp;Maszk betöltése…</translation>
    </message>
    <message>
        <source>Add a &amp;grid…</source>
        <translation>Rács &amp;hozzáadása…</translation>
    </message>
    <message>
        <source>Take the inverse</source>
        <translation>Az inverz képzése</translation>
    </message>
    <message>
        <source>The rule in a sentence</source>
        <translation>A szabály egy mondatban</translation>
    </message>
    <message>
        <source>Slow motion and warm-up</source>
        <translation>Lassítás és bemelegedés</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Hisztogram</translation>
    </message>
    <message>
        <source>Over time, and theory</source>
        <translation>Időbeli lefolyás és elmélet</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Számadatok</translation>
    </message>
    <message>
        <source>Pin data from a file…</source>
        <translation>Adatok rögzítése fájlból…</translation>
    </message>
    <message>
        <source>Restart the statistics</source>
        <translation>A statisztika újrakezdése</translation>
    </message>
    <message>
        <source>Keep this grid beside</source>
        <translation>Rács megőrzése oldalt</translation>
    </message>
    <message>
        <source>3-D view</source>
        <translation>Térbeli nézet</translation>
    </message>
    <message>
        <source>Bars, or log–log</source>
        <translation>Oszlopok vagy log–log</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SetupControls</name>
    <message>
        <source>Keep N = M</source>
        <translation>Legyen N = M</translation>
    </message>
    <message>
        <source>A cell that reaches this height gives a flake to each neighbour.</source>
        <translation>Az a cella, amely eléri ezt a magasságot, minden szomszédjának ad egy pelyhet.</translation>
    </message>
    <message>
        <source>Length L</source>
        <translation>Hossz, L</translation>
    </message>
    <message>
        <source>Critical: ready for events of every size.</source>
        <translation>Kritikus: bármekkora esemény bekövetkezhet.</translation>
    </message>
    <message>
        <source>Identity: added to a critical pile, it changes nothing.</source>
        <translation>Egységelem: kritikus kupachoz adva nem változtat semmin.</translation>
    </message>
    <message>
        <source>Full: every cell is about to give way.</source>
        <translation>Teli: minden cella az omlás határán van.</translation>
    </message>
    <message>
        <source>Size of the grid</source>
        <translation>A rács mérete</translation>
    </message>
    <message>
        <source>The rule&apos;s own slider</source>
        <translation>A szabály saját csúszkája</translation>
    </message>
    <message>
        <source>Drop and seed</source>
        <translation>Ejtés és mag</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SlowMotionBar</name>
    <message>
        <source>Slow motion</source>
        <translation>Lassítás</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Legnagyobb</translation>
    </message>
    <message>
        <source>Play it again, one time step at a time</source>
        <translation>Visszajátszás időlépésenként</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Vissza a jelenbe</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Időlépés</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SpectrumChart</name>
    <message>
        <source>%1 in each time step: spectrum</source>
        <translation>%1 időlépésenként: spektrum</translation>
    </message>
    <message>
        <source>Frequency (cycles a time step)</source>
        <translation>Frekvencia (ciklus/időlépés)</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Teljesítmény</translation>
    </message>
    <message>
        <source>It appears after %1 time steps.</source>
        <translation>%1 időlépés után jelenik meg.</translation>
    </message>
    <message>
        <source>Spectrum of the first %1% of the run</source>
        <translation>A futás első %1%-ának spektruma</translation>
    </message>
    <message>
        <source>Slope %1</source>
        <translation>Meredekség: %1</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::StartNotice</name>
    <message>
        <source>The first avalanches of this start are not typical, but are counted.</source>
        <translation>Ennél a kezdésnél az első lavinák nem tipikusak, de beszámítanak.</translation>
    </message>
    <message>
        <source>Count afresh</source>
        <translation>Új számlálás</translation>
    </message>
    <message>
        <source>Restarts the statistics and keeps the pile. It is typical after about %1 random flakes.</source>
        <translation>Újrakezdi a statisztikát, a kupac megmarad. Körülbelül %1 véletlen pehely után már tipikus.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SweepDialog</name>
    <message>
        <source>Run sweep</source>
        <translation>Sorozat indítása</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Mappa megnyitása…</translation>
    </message>
    <message>
        <source>Save to folder…</source>
        <translation>Mentés mappába…</translation>
    </message>
    <message>
        <source>Compare grid sizes</source>
        <translation>Rácsméretek összehasonlítása</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Haladás</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Open a sweep</source>
        <translation>Méréssorozat megnyitása</translation>
    </message>
    <message>
        <source>Sides L</source>
        <translation>Oldalak, L</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Mag</translation>
    </message>
    <message>
        <source>List up to %1 different sides from %2 to %3, such as 32, 64, 128.</source>
        <translation>Sorolj fel legfeljebb %1 különböző oldalt %2 és %3 között, például: 32, 64, 128.</translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation>Nem hozható létre ideiglenes mappa: %1</translation>
    </message>
    <message>
        <source>Run the sweep to do the rest.</source>
        <translation>A többihez indítsd el a sorozatot.</translation>
    </message>
    <message>
        <source>They are kept in the folder %1.</source>
        <translation>Ebben a mappában vannak: %1.</translation>
    </message>
    <message>
        <source>Save the sweep in a new folder</source>
        <translation>A méréssorozat mentése új mappába</translation>
    </message>
    <message>
        <source>A sweep runs the same rule at several sizes, on all cores.</source>
        <translation>A méréssorozat ugyanazt a szabályt futtatja több méretben, az összes magon.</translation>
    </message>
    <message>
        <source>Take the window&apos;s rule</source>
        <translation>Az ablak szabályával</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Lépések</translation>
    </message>
    <message>
        <source>Runs of each size</source>
        <translation>Futás méretenként</translation>
    </message>
    <message>
        <source>%1 in each run</source>
        <translation>%1 futásonként</translation>
    </message>
    <message>
        <source>Finished runs: %1 of %2.</source>
        <translation>Kész futások: %1 / %2.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Alapértelmezett</translation>
    </message>
    <message>
        <source>Fit range of sizes</source>
        <translation>A méretek illesztési tartománya</translation>
    </message>
    <message>
        <source>%1, on the centre</source>
        <translation>%1, középre</translation>
    </message>
    <message>
        <source>Give the smallest and the largest size to fit, such as 10, 500, or leave the box empty.</source>
        <translation>Add meg az illesztés legkisebb és legnagyobb méretét, például 10, 500, vagy hagyd üresen a mezőt.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::SweepView</name>
    <message>
        <source>Collapse the curves</source>
        <translation>A görbék egymásra skálázása</translation>
    </message>
    <message>
        <source>Exponent τ</source>
        <translation>Kitevő, τ</translation>
    </message>
    <message>
        <source>Cut-off exponent D</source>
        <translation>Levágási kitevő, D</translation>
    </message>
    <message>
        <source>Rescale the curves, then move the sliders until they fall on one another</source>
        <translation>Skálázd át a görbéket, majd mozgasd a csúszkákat, amíg egymásra nem esnek</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Eredmények</translation>
    </message>
    <message>
        <source>Side L</source>
        <translation>Oldal, L</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>Átlagméret</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Kitevő</translation>
    </message>
    <message>
        <source>Fit range</source>
        <translation>Tartomány</translation>
    </message>
    <message>
        <source>Run a sweep, or open the folder of one.</source>
        <translation>Indíts egy méréssorozatot, vagy nyisd meg egynek a mappáját.</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>túl kevés</translation>
    </message>
    <message>
        <source>On large grids %1 sets the cut-off, and L does not. These curves meet at D = 0.</source>
        <translation>Nagy rácson a levágást %1 szabja meg, nem L. Ezek a görbék D = 0-nál esnek egybe.</translation>
    </message>
    <message>
        <source>Collapse by these</source>
        <translation>Skálázás ezekkel</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>Momentumok</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::TheoryPanel</name>
    <message>
        <source>Measured</source>
        <translation>Mért</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Priezzhev&apos;s value for an endless grid, measured in the middle of this one.</source>
        <translation>Priezzsev értéke végtelen rácsra; a mérés ennek a rácsnak a közepén folyik.</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>Átlagmagasság</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>nem érvényes</translation>
    </message>
    <message>
        <source>Share of height %1</source>
        <translation>%1 magasság aránya</translation>
    </message>
    <message>
        <source>During warm-up only the balance of flakes applies.</source>
        <translation>Bemelegedés alatt csak a pelyhek mérlege érvényes.</translation>
    </message>
    <message>
        <source>The exact heights do not apply to a grid narrower than %1 cells.</source>
        <translation>A pontos magasságok nem érvényesek %1 cellánál keskenyebb rácsra.</translation>
    </message>
    <message>
        <source>The exact mean is for random drops, and some were aimed. Reset to compare.</source>
        <translation>A pontos átlag véletlen ejtésre szól, de volt célzott is. Az összevetéshez kezdd elölről.</translation>
    </message>
    <message>
        <source>Heights are counted once random drops have mixed the pile.</source>
        <translation>A magasságok számlálása akkor indul, ha a véletlen pelyhek már átkeverték a kupacot.</translation>
    </message>
    <message>
        <source>Flake balance</source>
        <translation>A pelyhek mérlege</translation>
    </message>
    <message>
        <source>%1 if endless</source>
        <translation>végtelenben %1</translation>
    </message>
    <message>
        <source>The mean for this very grid. What sets nothing off counts too.</source>
        <translation>Az átlag éppen erre a rácsra. Az is számít, ami semmit sem indít el.</translation>
    </message>
    <message>
        <source>Over the whole grid, since warm-up ended.</source>
        <translation>Az egész rácson, a bemelegedés vége óta.</translation>
    </message>
    <message>
        <source>Share that sets nothing off</source>
        <translation>Hatástalanok aránya</translation>
    </message>
    <message>
        <source>Size exponent</source>
        <translation>Méretkitevő</translation>
    </message>
    <message>
        <source>Duration exponent</source>
        <translation>Időtartam-kitevő</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Várt</translation>
    </message>
    <message>
        <source>The exact heights do not apply to centre or aimed drops.</source>
        <translation>A pontos magasságok nem érvényesek középre vagy célzottan ejtve.</translation>
    </message>
    <message>
        <source>Mean of size^%1: %2 ± %3</source>
        <translation>A méret^%1 átlaga: %2 ± %3</translation>
    </message>
    <message>
        <source>On the grid = %1 put there + %2 dropped − %3 lost</source>
        <translation>A rácson = %1 odatett + %2 hullott − %3 elveszett</translation>
    </message>
    <message>
        <source>Heights are counted in the middle, every %1 flakes. The exact ones are for an endless grid.</source>
        <translation>A magasságokat középen számoljuk, %1 pehelyenként. A pontos értékek végtelen rácsra szólnak.</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::TimeChart</name>
    <message>
        <source>sizes, on the right</source>
        <translation>méretek, jobbra</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>endless grid</source>
        <translation>végtelen rács</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::TopologyControls</name>
    <message>
        <source>The number in brackets is how many neighbours a cell has.</source>
        <translation>Zárójelben a cella szomszédainak száma áll.</translation>
    </message>
    <message>
        <source>Flakes that leave the shape are lost.</source>
        <translation>Az alakzatot elhagyó pelyhek elvesznek.</translation>
    </message>
    <message>
        <source>What crosses an open side is lost. A closed side holds it back, and a joined one passes it to the opposite side.</source>
        <translation>Ami átlép egy nyitott oldalt, elvész. A zárt oldal visszatartja, az összekötött pedig a szemközti oldalra viszi.</translation>
    </message>
    <message>
        <source>Paint in</source>
        <translation>Hozzáfest</translation>
    </message>
    <message>
        <source>Drag over the picture to take cells into the shape</source>
        <translation>Húzd végig az egeret a képen, hogy cellákat végy az alakzathoz</translation>
    </message>
    <message>
        <source>Paint out</source>
        <translation>Kivág</translation>
    </message>
    <message>
        <source>Drag over the picture to cut cells out of the shape</source>
        <translation>Húzd végig az egeret a képen, hogy cellákat vágj ki az alakzatból</translation>
    </message>
    <message>
        <source>Load a mask…</source>
        <translation>Maszk betöltése…</translation>
    </message>
    <message>
        <source>A picture or a table, in which black or 0 is outside</source>
        <translation>Kép vagy táblázat, amelyben a fekete, illetve a 0 van kívül</translation>
    </message>
    <message>
        <source>Load a mask</source>
        <translation>Maszk betöltése</translation>
    </message>
    <message>
        <source>Pictures and tables (*.png *.jpg *.jpeg *.pgm *.tif *.tiff *.asc *.csv *.tsv *.txt)</source>
        <translation>Képek és táblázatok (*.png *.jpg *.jpeg *.pgm *.tif *.tiff *.asc *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Minden fájl (*)</translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::WarmupBar</name>
    <message>
        <source>Warm-up: about %p%</source>
        <translation>Bemelegedés: kb. %p%</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Bemelegedés</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Átugrás</translation>
    </message>
    <message>
        <source>Run flat out to the end of warm-up</source>
        <translation>Futás teljes gőzzel a bemelegedés végéig</translation>
    </message>
</context>
</TS>
