#include "core/base/Memory.h"

#include <QFile>
#include <QRegularExpression>

#include <cmath>

#if defined(Q_OS_WASM)
#include <emscripten/heap.h>
#include <malloc.h>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace lavina {

#if defined(Q_OS_WASM)

std::optional<double> freeMemory() {
    return double(emscripten_get_heap_max()) - double(std::size_t(mallinfo().uordblks));
}

#elif defined(Q_OS_WIN)

std::optional<double> freeMemory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) ? std::optional(double(status.ullAvailPhys)) : std::nullopt;
}

#else

std::optional<double> freeMemory() {
    const auto find = [](const QString& path, const QString& pattern) {
        QFile file(path);
        const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        return QRegularExpression('^' + pattern, QRegularExpression::MultilineOption).match(text).captured(1);
    };
    // NaN if the system does not say, or has no limit.
    const auto number = [&](const QString& path, const QString& label) {
        const QString digits = find(path, label + "\\s*(\\d+)");
        return digits.isEmpty() ? NAN : digits.toDouble();
    };
    const QString group = "/sys/fs/cgroup" + find("/proc/self/cgroup", "0::(.*)");
    double least = NAN;
    for (const double bytes :
         {1024 * number("/proc/meminfo", "MemAvailable:"),
          number("/proc/self/limits", "Max address space") - 1024 * number("/proc/self/status", "VmSize:"),
          number(group + "/memory.max", "") - number(group + "/memory.stat", "anon ")})
        least = std::fmin(least, bytes);
    return std::isnan(least) ? std::nullopt : std::optional(std::max(0.0, least));
}

#endif

void returnLargeBlocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 6 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20); // fixing the first would leave this one tiny
#endif
}

} // namespace lavina
