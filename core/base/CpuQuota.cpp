#include "core/base/CpuQuota.h"

#include <QFile>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace lavina {
namespace {

QString contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

/// Not positive without a limit, which is written "max" or -1.
double coresOfGroup(const QString& folder, bool unified) {
    const QString limit =
        unified ? contentOf(folder + "/cpu.max")
                : contentOf(folder + "/cpu.cfs_quota_us") + ' ' + contentOf(folder + "/cpu.cfs_period_us");
    const double period = limit.section(' ', 1).toDouble();
    return period > 0 ? limit.section(' ', 0, 0).toDouble() / period : 0;
}

} // namespace

std::optional<int> cpuQuota(const QString& root) {
    double least = HUGE_VAL;
    for (const QString& line : contentOf(root + "/proc/self/cgroup").split('\n')) {
        // Each line is number:controllers:path. The unified hierarchy names no controllers.
        const QString controllers = line.section(':', 1, 1);
        if (!controllers.isEmpty() && !controllers.split(',').contains("cpu"))
            continue;
        // Every ancestor's limit applies. In a container, the group itself may be mounted at the top.
        QString folder = root + "/sys/fs/cgroup/" + controllers;
        for (const QString& name : line.section(':', 2).split('/')) {
            folder += '/' + name;
            if (const double cores = coresOfGroup(folder, controllers.isEmpty()); cores > 0)
                least = std::min(least, cores);
        }
    }
    return least < 1e6 ? std::optional(int(std::ceil(least))) : std::nullopt;
}

} // namespace lavina
