#pragma once

#include <algorithm>
#include <cmath>

namespace lavina {

/// `seconds` after `now`, but not past `latest`. It is rounded to nanoseconds, so that ten steps of 0.1 s
/// make one second. A flood may stand between two nanoseconds, and no time at all leaves it there.
inline double timeAfter(double now, double seconds, double latest) {
    if (seconds == 0)
        return now;
    return std::max(now, std::min(std::round((now + seconds) * 1e9) / 1e9, latest));
}

} // namespace lavina
