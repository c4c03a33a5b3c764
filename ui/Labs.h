#pragma once

#include "ui/shell/Lab.h"

namespace lavina {

/// In the order of their tabs.
std::vector<Lab> allLabs();

} // namespace lavina
