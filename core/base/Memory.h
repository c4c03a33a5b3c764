#pragma once

#include <optional>

namespace lavina {

/// About how many more bytes this process can take without swapping or passing a limit. Empty if unknown.
std::optional<double> freeMemory();

} // namespace lavina
