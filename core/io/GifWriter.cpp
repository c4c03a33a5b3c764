#include "core/io/GifWriter.h"

#include "core/base/Error.h"

#include <gif_lib.h>

#include <algorithm>
#include <span>
#include <unordered_map>

namespace lavina {
namespace {

constexpr std::size_t gifColors = 256;
constexpr QRgb keptPixel = 0; // transparent, so that the previous frame shows

struct IndexedPixels {
    std::vector<QRgb> colors;
    std::vector<GifPixelType> indices;
};

std::optional<IndexedPixels> withExactColors(const std::vector<QRgb>& pixels) {
    IndexedPixels result;
    std::unordered_map<QRgb, GifPixelType> indexOf;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i > 0 && pixels[i] == pixels[i - 1]) {
            result.indices.push_back(result.indices.back());
            continue;
        }
        const auto [entry, isNew] = indexOf.try_emplace(pixels[i], GifPixelType(result.colors.size()));
        if (isNew)
            result.colors.push_back(pixels[i]);
        if (result.colors.size() > gifColors)
            return std::nullopt;
        result.indices.push_back(entry->second);
    }
    return result;
}

/// Pixels whose colours share their upper six bits.
struct ColorBin {
    unsigned key = 0;
    double count = 0;
    std::array<double, 3> sum{};
    double mean(std::size_t channel) const { return sum[channel] / count; }
};

struct ColorBox {
    explicit ColorBox(std::span<ColorBin> members) : bins(members) {
        for (const ColorBin& bin : bins) {
            total.count += bin.count;
            std::ranges::transform(total.sum, bin.sum, total.sum.begin(), std::plus());
        }
        for (std::size_t channel = 0; channel < 3 && bins.size() > 1; ++channel) {
            double squares = 0;
            for (const ColorBin& bin : bins)
                squares += bin.count * std::pow(bin.mean(channel) - total.mean(channel), 2);
            if (squares > error)
                std::tie(error, widest) = std::pair(squares, channel);
        }
    }

    std::span<ColorBin> bins;
    ColorBin total;
    double error = 0;
    std::size_t widest = 0;
};

/// Halves the box of colours with the largest squared error until there are enough boxes.
IndexedPixels withReducedColors(const std::vector<QRgb>& pixels) {
    const auto keyOf = [](QRgb c) { return (c >> 6 & 0x3f000) | (c >> 4 & 0xfc0) | (c >> 2 & 0x3f); };
    std::vector<ColorBin> bins;
    std::vector<std::uint32_t> table(1 << 18, 0); // first a key's bin + 1, then its colour index
    for (const QRgb pixel : pixels) {
        if (pixel == keptPixel)
            continue;
        std::uint32_t& slot = table[keyOf(pixel)];
        if (slot == 0) {
            bins.push_back({keyOf(pixel)});
            slot = std::uint32_t(bins.size());
        }
        ColorBin& bin = bins[slot - 1];
        bin.count += 1;
        bin.sum = {bin.sum[0] + qRed(pixel), bin.sum[1] + qGreen(pixel), bin.sum[2] + qBlue(pixel)};
    }

    std::vector<ColorBox> boxes{ColorBox(bins)};
    while (boxes.size() < gifColors - 1) {
        ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::error);
        if (worst.error < 1)
            break;
        const ColorBox box = worst;
        const auto upper = std::ranges::partition(
            box.bins, [&](const ColorBin& bin) { return bin.mean(box.widest) < box.total.mean(box.widest); });
        worst = ColorBox(box.bins.first(box.bins.size() - upper.size()));
        boxes.emplace_back(box.bins.last(upper.size()));
    }

    IndexedPixels result{{keptPixel}, {}};
    for (const ColorBox& box : boxes) {
        for (const ColorBin& bin : box.bins)
            table[bin.key] = std::uint32_t(result.colors.size());
        result.colors.push_back(
            qRgb(qRound(box.total.mean(0)), qRound(box.total.mean(1)), qRound(box.total.mean(2))));
    }
    for (const QRgb pixel : pixels)
        result.indices.push_back(pixel == keptPixel ? 0 : GifPixelType(table[keyOf(pixel)]));
    return result;
}

std::span<const QRgb> pixelRow(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), std::size_t(image.width())};
}

/// Never empty, because a frame must have a pixel.
QRect changedRectangle(const QImage& frame, const QImage& previous) {
    if (previous.isNull())
        return frame.rect();
    QRect changed;
    for (int y = 0; y < frame.height(); ++y) {
        const auto now = pixelRow(frame, y);
        const auto before = pixelRow(previous, y);
        const auto first = std::ranges::mismatch(now, before).in1;
        if (first == now.end())
            continue;
        const auto end = std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first.base();
        changed |= QRect(int(first - now.begin()), y, int(end - first), 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

std::vector<QRgb> changedPixels(const QImage& frame, const QImage& previous, QRect area) {
    std::vector<QRgb> pixels;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto now = pixelRow(frame, y);
        const auto before = previous.isNull() ? std::span<const QRgb>() : pixelRow(previous, y);
        for (auto x = std::size_t(area.left()); x <= std::size_t(area.right()); ++x)
            pixels.push_back(!before.empty() && now[x] == before[x] ? keptPixel : now[x] | 0xff000000);
    }
    return pixels;
}

IndexedPixels indexedChanges(const QImage& frame, const QImage& previous, QRect area) {
    const auto changes = changedPixels(frame, previous, area);
    auto exact = withExactColors(changes);
    // Transparency costs one of the 256 colours.
    if (!exact)
        exact = withExactColors(changedPixels(frame, {}, area));
    return exact ? std::move(*exact) : withReducedColors(changes);
}

} // namespace

GifWriter::GifWriter(Output& output) : m_output(&output) {
    output.expect(Content::Animation);
    const auto write = [](GifFileType* gif, const GifByteType* bytes, int count) {
        auto& self = *static_cast<GifWriter*>(gif->UserData);
        try {
            if (self.m_output)
                self.m_output->write(
                    std::string_view(reinterpret_cast<const char*>(bytes), std::size_t(count)));
            return count;
        } catch (...) {
            self.m_writeError = std::current_exception();
            return 0;
        }
    };
    int error = 0;
    m_gif = EGifOpen(this, write, &error);
    if (!m_gif)
        throw std::bad_alloc();
}

GifWriter::~GifWriter() {
    m_output = nullptr;
    if (m_gif)
        EGifCloseFile(m_gif, nullptr);
}

void GifWriter::writeHeader(QSize size) {
    check(!size.isEmpty() && std::max(size.width(), size.height()) <= 0xffff ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(m_gif, true);
    check(EGifPutScreenDesc(m_gif, size.width(), size.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    check(EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_gif, 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(m_gif, int(loopForever.size()), loopForever.data()));
    check(EGifPutExtensionTrailer(m_gif));
}

void GifWriter::addFrame(const QImage& image, std::chrono::milliseconds duration) {
    using namespace std::chrono_literals;
    if (m_previous.isNull())
        writeHeader(image.size());
    const QImage frame =
        (m_previous.isNull() ? image : image.scaled(m_previous.size())).convertToFormat(QImage::Format_RGB32);
    const QRect area = changedRectangle(frame, m_previous);
    IndexedPixels pixels = indexedChanges(frame, m_previous, area);
    m_previous = frame;

    m_owed += duration;
    const int hundredths = int(std::clamp<std::int64_t>((m_owed + 5ms) / 10ms, 2, 0xffff));
    m_owed = std::max(m_owed - hundredths * 10ms, -5ms);
    const auto kept = std::ranges::find(pixels.colors, keptPixel);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths,
                                       kept == pixels.colors.end() ? NO_TRANSPARENT_COLOR
                                                                   : int(kept - pixels.colors.begin())};
    std::array<GifByteType, 4> extension{};
    const auto length = int(EGifGCBToExtension(&control, extension.data()));
    check(EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, length, extension.data()));

    std::array<GifColorType, gifColors> table{};
    std::ranges::transform(pixels.colors, table.begin(), [](QRgb c) {
        return GifColorType{GifByteType(qRed(c)), GifByteType(qGreen(c)), GifByteType(qBlue(c))};
    });
    const int bits = GifBitSize(int(pixels.colors.size()));
    const ColorMapObject map{1 << bits, bits, false, table.data()};
    check(EGifPutImageDesc(m_gif, area.x(), area.y(), area.width(), area.height(), false, &map));
    check(EGifPutLine(m_gif, pixels.indices.data(), int(pixels.indices.size())));
}

void GifWriter::finish() {
    check(m_previous.isNull() ? GIF_ERROR : EGifCloseFile(std::exchange(m_gif, nullptr), nullptr));
}

void GifWriter::check(int status) const {
    if (m_writeError)
        std::rethrow_exception(m_writeError);
    if (status != GIF_OK)
        throw Error(tr("The animation could not be encoded."));
}

} // namespace lavina
