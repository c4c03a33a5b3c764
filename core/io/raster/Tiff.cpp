#include "core/io/raster/Tiff.h"

#include <QFloat16>
#include <QRegularExpression>

#include <cstring>

namespace lavina {
namespace {

/// One strip may hold the largest map in doubles.
constexpr tmsize_t maxBlockBytes = tmsize_t(maxGridSide) * maxGridSide * 8;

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

using SampleReader = double (*)(const unsigned char* row, std::size_t index, int bits);

template <class T>
double sampleAt(const unsigned char* row, std::size_t index, int) {
    T value;
    std::memcpy(static_cast<void*>(&value), row + index * sizeof value, sizeof value);
    return double(value);
}

double packedSampleAt(const unsigned char* row, std::size_t index, int bits) {
    unsigned value = 0;
    for (std::size_t bit = index * std::size_t(bits); bits > 0; --bits, ++bit)
        value = value << 1 | (row[bit / 8] >> (7 - bit % 8) & 1U);
    return value;
}

SampleReader sampleReader(int format, int bits) {
    const auto bySize = [bits](SampleReader one, SampleReader two, SampleReader four, SampleReader eight) {
        return bits == 8 ? one : bits == 16 ? two : bits == 32 ? four : bits == 64 ? eight : nullptr;
    };
    if (format == SAMPLEFORMAT_UINT && bits >= 1 && bits < 16 && bits != 8)
        return packedSampleAt;
    if (format == SAMPLEFORMAT_UINT)
        return bySize(sampleAt<quint8>, sampleAt<quint16>, sampleAt<quint32>, sampleAt<quint64>);
    if (format == SAMPLEFORMAT_INT)
        return bySize(sampleAt<qint8>, sampleAt<qint16>, sampleAt<qint32>, sampleAt<qint64>);
    if (format == SAMPLEFORMAT_IEEEFP)
        return bySize(nullptr, sampleAt<qfloat16>, sampleAt<float>, sampleAt<double>);
    return nullptr;
}

} // namespace

Tiff::Tiff(const BinaryRaster& file) : m_file(file) {
    TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, 2 * maxBlockBytes);
    TIFFOpenOptionsSetErrorHandlerExtR(options, keepMessage, &m_error);
    TIFFOpenOptionsSetWarningHandlerExtR(options, keepMessage, &m_warning);
    m_tiff.reset(TIFFClientOpenExt(
        "", "rm", &file.device,
        [](thandle_t h, void* to, tmsize_t size) -> tmsize_t {
            return deviceOf(h).read(static_cast<char*>(to), size);
        },
        [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; }, seekDevice, [](thandle_t) { return 0; },
        [](thandle_t h) { return toff_t(deviceOf(h).size()); }, nullptr, nullptr, options));
    TIFFOpenOptionsFree(options);
    require(m_tiff != nullptr);
    if (tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG && photometric() == PHOTOMETRIC_RGB)
        TIFFSetField(m_tiff.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
}

void Tiff::require(bool sound) const {
    if (!sound)
        m_file.failAsDamaged(!m_error.isEmpty() ? m_error : !m_warning.isEmpty() ? m_warning : "TIFF");
}

bool Tiff::nextImage() {
    if (TIFFLastDirectory(m_tiff.get()))
        return false;
    require(TIFFReadDirectory(m_tiff.get()) == 1);
    return true;
}

// Only newer versions of libtiff know GDAL's tags; older ones hand them over with a length.
QString Tiff::text(std::uint32_t id) const {
    const TIFFField* field = TIFFFindField(m_tiff.get(), id, TIFF_ASCII);
    if (field && !TIFFFieldPassCount(field))
        return QString::fromLatin1(tag<const char*>(id, nullptr));
    const auto characters = array<char>(id, TIFF_ASCII);
    return QString::fromLatin1(characters.data(), qsizetype(qstrnlen(characters.data(), characters.size())));
}

int Tiff::photometric() const {
    const int stored = tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    const bool jpeg = tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG;
    return jpeg && stored == PHOTOMETRIC_YCBCR ? PHOTOMETRIC_RGB : stored;
}

std::optional<int> Tiff::alphaBand() const {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetField(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    for (int i = 0; kinds && i < count; ++i)
        if ((kinds[i] == EXTRASAMPLE_ASSOCALPHA || kinds[i] == EXTRASAMPLE_UNASSALPHA) && count < bands())
            return bands() - count + i;
    return std::nullopt;
}

std::vector<std::array<std::uint16_t, 3>> Tiff::palette() const {
    const std::uint16_t* channels[3] = {};
    require(bits() <= 16 && sampleFormat() == SAMPLEFORMAT_UINT &&
            TIFFGetField(m_tiff.get(), TIFFTAG_COLORMAP, &channels[0], &channels[1], &channels[2]) == 1);
    std::vector<std::array<std::uint16_t, 3>> colours;
    for (int i = 0; i < 1 << bits(); ++i)
        colours.push_back({channels[0][i], channels[1][i], channels[2][i]});
    return colours;
}

// Strips are read a row at a time, since one may hold the whole map.
Sliced<bool> Tiff::readBand(int band, double absent, const Visitor& visit) {
    TIFF* tiff = m_tiff.get();
    const int sampleBits = bits();
    const SampleReader sample = sampleReader(sampleFormat(), sampleBits);
    if (!sample)
        m_file.fail(MapWords::tr("The cells must be whole or real numbers of 8, 16, 32 or 64 bits."));
    if (const auto codec = tag<std::uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
        !TIFFIsCODECConfigured(codec))
        m_file.fail(
            MapWords::tr(
                "This TIFF's compression, number %1, cannot be read here. Save it with LZW or Deflate.")
                .arg(codec));

    // 64 bits, since size_t may have 32.
    const std::int64_t height = rows();
    const std::int64_t width = cols();
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const bool separate = tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const auto plane = std::uint16_t(separate ? band : 0);
    const std::size_t stride = separate ? 1 : std::size_t(bands());
    const std::int64_t blockRows = tiled ? tag<std::uint32_t>(TIFFTAG_TILELENGTH) : 1;
    const std::int64_t blockCols = tiled ? tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    require(band < bands() && blockRows > 0 && blockCols > 0 &&
            std::max(blockRows, blockCols) <= 2 * maxGridSide);
    const std::int64_t rowBytes = (blockCols * std::int64_t(stride) * sampleBits + 7) / 8;
    const std::int64_t blockBytes = rowBytes * blockRows;
    require(blockBytes <= maxBlockBytes &&
            std::uint64_t(blockBytes) == (tiled ? TIFFTileSize64(tiff) : TIFFScanlineSize64(tiff)));

    std::vector<unsigned char> block;
    std::vector<double> samples;
    const auto decode = [&](std::int64_t row) {
        const unsigned char* bytes = block.data() + row * rowBytes;
        for (std::size_t c = 0; c < samples.size(); ++c)
            samples[c] = sample(bytes, c * stride + std::size_t(band - plane), sampleBits);
    };
    bool anyAbsent = false;
    for (std::int64_t top = 0; top < height; top += blockRows) {
        for (std::int64_t left = 0; left < width; left += blockCols) {
            co_await m_file.progress.pause(double(top) / double(height));
            const auto y = std::uint32_t(top);
            const std::uint32_t index = tiled ? TIFFComputeTile(tiff, std::uint32_t(left), y, 0, plane)
                                              : TIFFComputeStrip(tiff, y, plane);
            const std::uint64_t start = TIFFGetStrileOffset(tiff, index);
            const bool stored = start != 0 || TIFFGetStrileByteCount(tiff, index) != 0;
            anyAbsent = anyAbsent || !stored;
            if (stored) {
                require(start != 0 && start < std::uint64_t(m_file.device.size()));
                block.resize(std::size_t(blockBytes));
                require(tiled ? TIFFReadEncodedTile(tiff, index, block.data(), tmsize_t(blockBytes)) ==
                                    blockBytes
                              : TIFFReadScanline(tiff, block.data(), y, plane) == 1);
            }
            samples.assign(std::size_t(std::min(blockCols, width - left)), absent);
            for (std::int64_t r = 0; r < std::min(blockRows, height - top); ++r) {
                if (stored)
                    decode(r);
                visit({int(top + r), int(left)}, samples);
            }
        }
    }
    co_return anyAbsent;
}

} // namespace lavina
