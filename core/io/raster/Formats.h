#pragma once

#include "core/io/TextReader.h"
#include "core/io/raster/Raster.h"

// The readers behind readRaster(), and what they share.
namespace lavina {

bool looksLikeEsriAscii(std::string_view beginning);
/// `projection` is the text of the .prj file beside it, if there is one.
Raster readEsriAscii(TextReader& text, const QByteArray& projection);

/// An open file that is not text.
struct BinaryRaster {
    Q_DECLARE_TR_FUNCTIONS(Raster)

public:
    [[noreturn]] void fail(const QString& problem) const;
    [[noreturn]] void failAsDamaged(const QString& detail) const;
    [[noreturn]] void failAsColoured() const;
    void checkSize(double rows, double cols) const;

    QIODevice& device;
    QString name;
    Progress& progress;
};

/// Empty if a raster may have that size.
QString sizeProblem(double rows, double cols);
/// A marker is often written with more or fewer digits than the single-precision cells that hold it.
bool isMarker(double value, double marker);

Raster readGeoTiff(const BinaryRaster& file);
Raster readPortableGreyMap(const BinaryRaster& file);
/// `format` is "png" or "jpeg".
Raster readPicture(const BinaryRaster& file, const char* format);

} // namespace lavina
