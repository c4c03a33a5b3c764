#pragma once

#include <QImage>

// Making and scaling pictures with one pixel a cell. None of it needs an application.
namespace lavina {

/// With undefined pixels. Where QImage would be null for lack of memory, this throws an Error.
QImage newImage(QSize size, QImage::Format format);

/// `cells` scaled up by the smallest whole factor that makes its longer side at least `atLeastPixels`.
QImage enlarged(const QImage& cells, int atLeastPixels);

/// The pixels `window` of a picture in which each cell is `cellSize` pixels. Cells stay crisp; where
/// several share a pixel, four samples are averaged. The time depends only on the size of `window`.
QImage sampled(const QImage& cells, QSizeF cellSize, QRect window);

} // namespace lavina
