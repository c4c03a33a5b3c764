#pragma once

#include "core/base/Progress.h"

#include <thread>

namespace lavina {

/// While it lives, draws `progress` on standard error if that is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(const Progress& progress);

    /// Clears the bar's line for other text.
    static void erase();

private:
    std::jthread m_thread;
};

} // namespace lavina
