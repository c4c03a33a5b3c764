#include "core/io/raster/Formats.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

namespace lavina {
namespace {

/// A tile has no header. Its length gives its shape, and its name the south-west cell's centre.
StoredMap emptySrtmTile(const BinaryRaster& file) {
    const auto corner = QRegularExpression(R"(([NS])(\d\d)[_ ]?([EW])(\d\d\d))")
                            .match(QFileInfo(file.name).fileName().toUpper());
    if (!corner.hasMatch())
        file.fail(MapWords::tr("An SRTM tile must keep its position in its name, as in N47E019.hgt."));
    const int latitude = corner.captured(2).toInt() * (corner.captured(1) == "S" ? -1 : 1);
    const int longitude = corner.captured(4).toInt() * (corner.captured(3) == "W" ? -1 : 1);
    for (const auto& [rows, cols] : {std::pair(1201, 1201), {3601, 3601}, {3601, 1801}}) {
        if (file.device.size() != 2 * rows * cols)
            continue;
        const double width = 1.0 / (cols - 1);
        const double height = 1.0 / (rows - 1);
        return {.values = {rows, cols},
                .placement = Placement{longitude - width / 2, latitude - height / 2, width, height},
                .units = {epsgUnits(4326).across, 1},
                .marker = -32'768};
    }
    file.fail(MapWords::tr("This SRTM tile is damaged or cut short: its %1 bytes are not 1201 × 1201 or 3601 "
                           "× 3601 heights.")
                  .arg(file.device.size()));
}

void readSrtmRow(const BinaryRaster& file, std::span<double> row) {
    const QByteArray bytes = file.device.read(2 * std::ssize(row));
    if (bytes.size() != 2 * std::ssize(row))
        file.failAsDamaged("SRTM");
    for (std::size_t c = 0; c < row.size(); ++c)
        row[c] = qFromBigEndian<qint16>(bytes.constData() + 2 * c);
}

} // namespace

Sliced<StoredMap> readSrtm(const BinaryRaster& file) {
    StoredMap map = emptySrtmTile(file);
    co_await forEachRow(map.values.rows(), file.progress,
                        [&](int r) { readSrtmRow(file, map.values.row(r)); });
    co_return map;
}

} // namespace lavina
