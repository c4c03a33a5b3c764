#pragma once

#include <QString>

#include <optional>

namespace lavina {

/// The cores' worth of time, rounded up, that Linux control groups allow this process, as containers and
/// clusters set it. `root` is put before /proc and /sys.
std::optional<int> cpuQuota(const QString& root = {});

} // namespace lavina
