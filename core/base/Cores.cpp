#include "core/base/Cores.h"

#include "core/base/CpuQuota.h"

#include <QThread>

#include <algorithm>
#include <climits>

namespace lavina {

int usableCores() {
    // Qt counts the cores of the affinity mask.
    static const int cores = std::clamp(QThread::idealThreadCount(), 1, cpuQuota().value_or(INT_MAX));
    return cores;
}

} // namespace lavina
