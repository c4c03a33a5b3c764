#pragma once

#include <optional>

namespace lavina {

/// About how many more bytes this process can take without swapping or passing a limit. Empty if unknown.
std::optional<double> freeMemory();

/// Has the allocator give large blocks straight back to the system. Frames of a large grid come and go, and
/// the holes that they leave would otherwise double what the window takes.
void returnLargeBlocks();

} // namespace lavina
