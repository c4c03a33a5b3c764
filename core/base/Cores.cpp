#include "core/base/Cores.h"

#include <QThread>

#include <algorithm>

namespace lavina {

int usableCores() {
    static const int cores = std::max(QThread::idealThreadCount(), 1);
    return cores;
}

} // namespace lavina
