#pragma once

namespace lavina {

/// `lavina [FILE.lavina]`. Returns the exit status.
int runWindow(int argc, char** argv);

} // namespace lavina
