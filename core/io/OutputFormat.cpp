#include "core/io/OutputFormat.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageWriter>

namespace lavina {
namespace {

struct FormatWords {
    Q_DECLARE_TR_FUNCTIONS(Output)
};

QStringList suffixesFor(Content content) {
    switch (content) {
    case Content::Table:
        return {"csv", "tsv", "txt"};
    case Content::Map:
        return {"csv", "tsv", "txt", "asc"};
    case Content::Picture:
        // JPEG is a plug-in of Qt's, which may be missing.
        return QImageWriter::supportedImageFormats().contains("jpg")
                   ? QStringList{"png", "jpg", "jpeg", "bmp", "ppm"}
                   : QStringList{"png", "bmp", "ppm"};
    case Content::Animation:
        return {"gif"};
    case Content::Experiment:
        return {"lavina"};
    case Content::Workbook:
        return {"xlsx"};
    case Content::Document:
        return {"pdf"};
    }
    return {};
}

} // namespace

bool standsForFormat(const QString& suffix) {
    static const QStringList known =
        QString("csv tsv txt asc lavina png jpg jpeg bmp ppm gif "
                "tif tiff gtiff geotiff webp avif heic jp2 jxl pgm pbm pnm ico tga exr svg pdf eps ps "
                "mp4 webm avi mov mkv apng "
                "xls xlsx xlsm ods doc docx odt ppt pptx html htm xml json jsonl geojson yaml yml "
                "parquet feather arrow npy npz pkl mat rds rdata h5 hdf5 nc sqlite "
                "hgt xyz flt bil dem gpkg shp kml kmz prj tfw pgw jgw wld stl obj "
                "zip gz bz2 xz zst 7z tar tgz")
            .split(' ');
    return known.contains(suffix);
}

QString formatProblem(const QString& path, Content content) {
    const QString suffix = suffixOf(path);
    if (!standsForFormat(suffix))
        return {};
    const QStringList allowed = suffixesFor(content);
    if (allowed.contains(suffix))
        return {};
    return FormatWords::tr("this cannot be written as .%1; the name may end in .%2")
        .arg(suffix, allowed.join(", ."));
}

QByteArray pictureFormat(const QString& path) {
    return suffixesFor(Content::Picture).contains(suffixOf(path)) ? suffixOf(path).toLatin1() : "png";
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

} // namespace lavina
