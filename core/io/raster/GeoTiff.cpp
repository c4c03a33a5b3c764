#include "core/base/Numbers.h"
#include "core/io/raster/Formats.h"

#include <QFloat16>
#include <QRegularExpression>

#include <tiffio.h>

#include <cstring>

namespace lavina {
namespace {

/// One strip may hold the largest map in doubles.
constexpr tmsize_t maxBlockBytes = tmsize_t(maxGridSide) * maxGridSide * 8;
constexpr std::uint32_t pixelScaleTag = 33550;
constexpr std::uint32_t tiePointsTag = 33922;
constexpr std::uint32_t transformationTag = 34264;
constexpr std::uint32_t keyDirectoryTag = 34735;
constexpr int modelTypeKey = 1024;
constexpr int rasterTypeKey = 1025;
constexpr int linearUnitsKey = 3076;
constexpr int verticalUnitsKey = 4099;
constexpr std::uint32_t gdalMetadataTag = 42112;
constexpr std::uint32_t gdalNoDataTag = 42113;

QIODevice& deviceOf(thandle_t handle) {
    return *static_cast<QIODevice*>(handle);
}

toff_t seekDevice(thandle_t handle, toff_t offset, int whence) {
    QIODevice& device = deviceOf(handle);
    const toff_t target = offset + toff_t(whence == SEEK_CUR   ? device.pos()
                                          : whence == SEEK_END ? device.size()
                                                               : 0);
    return target <= toff_t(device.size()) && device.seek(qint64(target)) ? target : toff_t(-1);
}

int keepMessage(TIFF*, void* message, const char*, const char* format, va_list arguments) {
    char text[200];
    std::vsnprintf(text, sizeof text, format, arguments);
    *static_cast<QString*>(message) = QString::fromLatin1(text).remove(QRegularExpression("[^ -~]|^: "));
    return 1;
}

using SampleReader = double (*)(const unsigned char*);

template <class T>
double sampleAt(const unsigned char* bytes) {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
    return double(value);
}

SampleReader sampleReader(int format, int bits) {
    const auto bySize = [bits](SampleReader one, SampleReader two, SampleReader four, SampleReader eight) {
        return bits == 8 ? one : bits == 16 ? two : bits == 32 ? four : bits == 64 ? eight : nullptr;
    };
    if (format == SAMPLEFORMAT_UINT)
        return bySize(sampleAt<quint8>, sampleAt<quint16>, sampleAt<quint32>, sampleAt<quint64>);
    if (format == SAMPLEFORMAT_INT)
        return bySize(sampleAt<qint8>, sampleAt<qint16>, sampleAt<qint32>, sampleAt<qint64>);
    if (format == SAMPLEFORMAT_IEEEFP)
        return bySize(nullptr, sampleAt<qfloat16>, sampleAt<float>, sampleAt<double>);
    return nullptr;
}

void flipRows(Grid<double>& values) {
    for (int r = 0; r < values.rows() / 2; ++r)
        std::ranges::swap_ranges(values.row(r), values.row(values.rows() - 1 - r));
}

void flipColumns(Grid<double>& values) {
    for (int r = 0; r < values.rows(); ++r)
        std::ranges::reverse(values.row(r));
}

/// Reads the first band of the first image.
class GeoTiffReader {
public:
    explicit GeoTiffReader(const BinaryRaster& file) : m_file(file) {
        TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
        TIFFOpenOptionsSetMaxSingleMemAlloc(options, 2 * maxBlockBytes);
        TIFFOpenOptionsSetErrorHandlerExtR(options, keepMessage, &m_error);
        TIFFOpenOptionsSetWarningHandlerExtR(options, keepMessage, &m_warning);
        m_tiff.reset(TIFFClientOpenExt(
            "", "rm", &file.device,
            [](thandle_t h, void* to, tmsize_t size) -> tmsize_t {
                return deviceOf(h).read(static_cast<char*>(to), size);
            },
            [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seekDevice,
            [](thandle_t) { return 0; }, [](thandle_t h) { return toff_t(deviceOf(h).size()); }, nullptr,
            nullptr, options));
        TIFFOpenOptionsFree(options);
        require(m_tiff != nullptr);
    }

    Raster read() {
        const auto rows = tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        const auto cols = tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
        m_file.checkSize(rows, cols);
        const auto photometric = tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        if (photometric != PHOTOMETRIC_MINISBLACK && photometric != PHOTOMETRIC_MINISWHITE)
            m_file.failAsColoured();
        const int bits = tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1);
        const int format = tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);

        Raster raster{readSamples(int(rows), int(cols), format, bits)};
        toHeights(raster.values);
        place(raster);
        if (!raster.placement && format == SAMPLEFORMAT_UINT && bits <= 16) {
            raster.white = (1 << bits) - 1;
            if (photometric == PHOTOMETRIC_MINISWHITE)
                for (double& value : raster.values)
                    value = *raster.white - value;
        }
        return raster;
    }

private:
    void require(bool sound) const {
        if (!sound)
            m_file.failAsDamaged(!m_error.isEmpty() ? m_error : !m_warning.isEmpty() ? m_warning : "TIFF");
    }

    template <class T>
    T tag(std::uint32_t id, T value = 0) const {
        TIFFGetField(m_tiff.get(), id, &value);
        return value;
    }

    /// libtiff hands over the tags that it does not know with a 32-bit length.
    template <class T>
    std::span<const T> array(std::uint32_t id, TIFFDataType type) const {
        std::uint32_t count = 0;
        const T* values = nullptr;
        if (const TIFFField* field = TIFFFindField(m_tiff.get(), id, type);
            field && TIFFFieldReadCount(field) == TIFF_VARIABLE2)
            TIFFGetField(m_tiff.get(), id, &count, &values);
        return {values, values ? count : 0U};
    }
    std::span<const double> numbers(std::uint32_t id) const { return array<double>(id, TIFF_DOUBLE); }

    /// Only newer versions of libtiff know GDAL's tags; older ones hand them over with a length.
    QString text(std::uint32_t id) const {
        const TIFFField* field = TIFFFindField(m_tiff.get(), id, TIFF_ASCII);
        if (!field)
            return {};
        if (!TIFFFieldPassCount(field))
            return QString::fromLatin1(tag<const char*>(id));
        std::uint32_t length = 0;
        const char* characters = nullptr;
        TIFFGetField(m_tiff.get(), id, &length, &characters);
        return QString::fromLatin1(characters, qsizetype(qstrnlen(characters, length)));
    }

    int key(int id) const {
        const auto keys = array<std::uint16_t>(keyDirectoryTag, TIFF_SHORT);
        for (std::size_t i = 4; i + 4 <= keys.size(); i += 4)
            if (keys[i] == id && keys[i + 1] == 0)
                return keys[i + 3];
        return 0;
    }
    bool isInFeet(int id) const { return key(id) == 9002 || key(id) == 9003; }

    /// Strips are tiles as wide as the map.
    Grid<double> readSamples(int rows, int cols, int format, int bits) const {
        TIFF* tiff = m_tiff.get();
        const SampleReader sample = sampleReader(format, bits);
        if (!sample)
            m_file.fail(BinaryRaster::tr("The cells must be whole or real numbers of 8, 16, 32 or 64 bits."));
        const bool tiled = TIFFIsTiled(tiff) != 0;
        const bool interleaved = tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_SEPARATE;
        const tmsize_t cellBytes =
            tmsize_t(bits / 8) * (interleaved ? tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1) : 1);
        const tmsize_t blockCols = tiled ? tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : tmsize_t(cols);
        const auto blockRows = tmsize_t(
            std::min(tag<std::uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, UINT32_MAX),
                     std::uint32_t(rows)));
        const tmsize_t blockBytes = tiled ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
        require(blockRows > 0 && blockCols > 0 && blockBytes > 0 && blockBytes <= maxBlockBytes);

        std::vector<unsigned char> block(std::size_t(blockBytes), 0);
        std::vector<double> values; // grows with what the file really holds
        std::uint32_t index = 0;
        for (tmsize_t top = 0; top < rows; top += blockRows) {
            const tmsize_t height = std::min(blockRows, rows - top);
            for (tmsize_t left = 0; left < cols; left += blockCols, ++index) {
                m_file.progress.report(double(top) / rows);
                const tmsize_t size = (tiled ? TIFFReadEncodedTile
                                             : TIFFReadEncodedStrip)(tiff, index, block.data(), blockBytes);
                require(size / cellBytes / blockCols >= height);
                values.resize(std::size_t((top + height) * cols));
                for (tmsize_t r = 0; r < height; ++r)
                    for (tmsize_t c = 0; c < std::min(blockCols, cols - left); ++c)
                        values[std::size_t((top + r) * cols + left + c)] =
                            sample(block.data() + (r * blockCols + c) * cellBytes);
            }
        }
        return {rows, cols, std::move(values)};
    }

    void toHeights(Grid<double>& values) const {
        const auto number = [](const QString& digits) {
            return parseNumber<double>(digits.trimmed().toStdString());
        };
        const auto item = [&](const QString& role) {
            const QRegularExpression pattern("sample=\"0\" role=\"" + role + "\">([^<]*)<");
            return number(pattern.match(text(gdalMetadataTag)).captured(1));
        };
        const double marker = number(text(gdalNoDataTag)).value_or(NAN);
        const double scale = item("scale").value_or(1);
        const double offset = item("offset").value_or(0);
        const double unit = isInFeet(verticalUnitsKey) ? metresInFoot : 1;
        for (double& value : values)
            value = isMarker(value, marker) ? NAN : (value * scale + offset) * unit;
    }

    /// Finds the position, and turns the values north up.
    void place(Raster& raster) const {
        const auto scale = numbers(pixelScaleTag);
        const auto tie = numbers(tiePointsTag);
        const auto matrix = numbers(transformationTag);
        double x = 0; // of the first cell's outer corner
        double y = 0;
        double dx = 0; // from one column or row to the next
        double dy = 0;
        if (scale.size() >= 2) {
            dx = scale[0];
            dy = -scale[1];
            if (tie.size() >= 6) {
                x = tie[3] - tie[0] * dx;
                y = tie[4] - tie[1] * dy;
            }
        } else if (matrix.size() == 16) {
            if (matrix[1] != 0 || matrix[4] != 0)
                m_file.fail(BinaryRaster::tr("The map is rotated. Resample it with north up."));
            std::tie(dx, x, dy, y) = std::tuple(matrix[0], matrix[3], matrix[5], matrix[7]);
        } else {
            return;
        }
        if (key(rasterTypeKey) == 2) {
            x -= dx / 2;
            y -= dy / 2;
        }
        if (dx < 0)
            flipColumns(raster.values);
        if (dy > 0)
            flipRows(raster.values);
        const auto unit = key(modelTypeKey) == 2     ? Placement::Unit::Degree
                          : isInFeet(linearUnitsKey) ? Placement::Unit::Foot
                                                     : Placement::Unit::Metre;
        raster.placement = {std::min(x, x + raster.values.cols() * dx),
                            std::min(y, y + raster.values.rows() * dy), std::abs(dx), std::abs(dy), unit};
        if (!raster.placement->isSound(raster.values.rows()))
            m_file.fail(BinaryRaster::tr("The map's position or cell size is impossible."));
    }

    const BinaryRaster& m_file;
    QString m_error;
    QString m_warning;
    std::unique_ptr<TIFF, void (*)(TIFF*)> m_tiff{nullptr, TIFFClose};
};

} // namespace

Raster readGeoTiff(const BinaryRaster& file) {
    return GeoTiffReader(file).read();
}

} // namespace lavina
