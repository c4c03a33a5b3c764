#include "ui/render/GridImage.h"

#include "core/base/Error.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include <QCoreApplication>

namespace lavina {
namespace {

/// For each of `count` pixels from `first` on, the cell at `offset` (0 to 1) within that pixel.
std::vector<int> cellsUnderPixels(int first, int count, double offset, double cellSize, int cells) {
    std::vector<int> result(std::size_t(count), 0);
    for (int i = 0; i < count; ++i)
        result[std::size_t(i)] = std::clamp(int((first + i + offset) / cellSize), 0, cells - 1);
    return result;
}

QRgb meanColor(QRgb a, QRgb b) {
    return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

template <class Pixel, class ColorOf>
void sampleInto(QImage& result, const QImage& cells, QSizeF cellSize, QPoint corner, ColorOf colorOf) {
    const bool shrinks = cellSize.width() < 1 || cellSize.height() < 1;
    const auto colsAt = [&](double offset) {
        return cellsUnderPixels(corner.x(), result.width(), offset, cellSize.width(), cells.width());
    };
    const auto rowsAt = [&](double offset) {
        return cellsUnderPixels(corner.y(), result.height(), offset, cellSize.height(), cells.height());
    };
    const auto left = colsAt(shrinks ? 0.25 : 0.5);
    const auto right = colsAt(0.75);
    const auto upper = rowsAt(shrinks ? 0.25 : 0.5);
    const auto lower = rowsAt(0.75);
    for (std::size_t y = 0; y < upper.size(); ++y) {
        auto* out = reinterpret_cast<QRgb*>(result.scanLine(int(y)));
        const auto* a = reinterpret_cast<const Pixel*>(cells.constScanLine(upper[y]));
        const auto* b = reinterpret_cast<const Pixel*>(cells.constScanLine(lower[y]));
        if (shrinks) {
            for (std::size_t x = 0; x < left.size(); ++x)
                out[x] = meanColor(meanColor(colorOf(a[left[x]]), colorOf(a[right[x]])),
                                   meanColor(colorOf(b[left[x]]), colorOf(b[right[x]])));
        } else if (y > 0 && upper[y] == upper[y - 1]) {
            std::memcpy(out, result.constScanLine(int(y) - 1), left.size() * sizeof(QRgb));
        } else {
            for (std::size_t x = 0; x < left.size(); ++x)
                out[x] = colorOf(a[left[x]]);
        }
    }
}

[[noreturn]] void refusePicture(QSize size) {
    throw Error(QCoreApplication::translate("GridImage",
                                            "There is not enough memory for a picture of %1 × %2 pixels.")
                    .arg(size.width())
                    .arg(size.height()));
}

QImage converted(const QImage& image, QImage::Format format) {
    QImage result = image.convertToFormat(format);
    if (result.isNull())
        refusePicture(image.size());
    return result;
}

} // namespace

QImage newImage(QSize size, QImage::Format format) {
    // The system may promise more memory than this, and kill the program when it is used.
    constexpr qint64 mostPixels = 1 << 28;
    QImage image = qint64(size.width()) * size.height() <= mostPixels ? QImage(size, format) : QImage();
    if (image.isNull() && !size.isEmpty())
        refusePicture(size);
    return image;
}

QImage enlarged(const QImage& cells, int atLeastPixels) {
    const int side = std::max(cells.width(), cells.height());
    if (side == 0 || side >= atLeastPixels)
        return cells;
    const int factor = (atLeastPixels + side - 1) / side;
    return sampled(cells, QSizeF(factor, factor), {QPoint(), cells.size() * factor});
}

QImage sampled(const QImage& cells, QSizeF cellSize, QRect window) {
    if (cells.isNull() || window.isEmpty())
        return {};
    QImage result =
        newImage(window.size(), cells.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (cells.format() == QImage::Format_Indexed8) {
        QList<QRgb> table = cells.colorTable();
        table.resize(256);
        const QRgb* colors = table.constData();
        sampleInto<uchar>(result, cells, cellSize, window.topLeft(), [colors](uchar i) { return colors[i]; });
    } else {
        sampleInto<QRgb>(result, converted(cells, result.format()), cellSize, window.topLeft(),
                         [](QRgb color) { return color; });
    }
    return result;
}

} // namespace lavina
