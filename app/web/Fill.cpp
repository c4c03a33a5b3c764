// In WebAssembly, Qt fills a rectangle a pixel at a time, which took a fifth of each frame's painting.
// Its function for that is a template, so the linker prefers this vectorised one.
#include <QtGlobal>

#include <algorithm>

template <class T>
void qt_memfill_template(T* pixels, T color, qsizetype count); // NOLINT(readability-identifier-naming)

template <>
void qt_memfill_template(quint32* pixels, quint32 color, qsizetype count) {
    std::fill_n(pixels, count, color);
}
