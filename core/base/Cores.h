#pragma once

namespace lavina {

/// How many processor cores this process may use. At least 1.
int usableCores();

} // namespace lavina
