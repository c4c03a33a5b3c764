#include "app/commands/ProgressBar.h"

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <string>

#include <unistd.h>

namespace lavina {
namespace {

constexpr int barWidth = 40;

bool stderrIsTerminal() {
    return isatty(fileno(stderr)) != 0;
}

void drawBar(double fraction) {
    const std::string done(std::size_t(fraction * barWidth), '#');
    std::fprintf(stderr, "\r[%-*s] %3d%%", barWidth, done.c_str(), int(fraction * 100));
}

} // namespace

ProgressBar::ProgressBar(const Progress& progress) {
    if (!stderrIsTerminal())
        return;
    m_thread = std::jthread([&progress](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any wake;
        while (
            !wake.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); }))
            drawBar(std::clamp(progress.fraction(), 0.0, 1.0));
        erase();
    });
}

void ProgressBar::erase() {
    // With spaces, since the console of Windows takes no escape codes unasked.
    if (stderrIsTerminal())
        std::fprintf(stderr, "\r%*s\r", barWidth + 7, "");
}

} // namespace lavina
