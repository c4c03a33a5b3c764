#pragma once

#include <QString>

namespace lavina {

/// Opens the window, and `file` in it unless that is empty. Returns the exit status.
int runWindow(int argc, char** argv, const QString& file);

} // namespace lavina
