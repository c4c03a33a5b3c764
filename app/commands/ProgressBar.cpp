#include "app/commands/ProgressBar.h"

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <string>

#if __has_include(<unistd.h>)
#include <unistd.h>
#else
#include <io.h>
#endif

namespace lavina {
namespace {

bool stderrIsTerminal() {
    return isatty(fileno(stderr)) != 0;
}

void drawBar(double fraction) {
    constexpr int width = 40;
    const std::string done(std::size_t(fraction * width), '#');
    std::fprintf(stderr, "\r[%-*s] %3d%%", width, done.c_str(), int(fraction * 100));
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
    if (stderrIsTerminal())
        std::fputs("\r\033[K", stderr);
}

} // namespace lavina
