#pragma once

#include <QString>

#include <cstdint>

// Numbers for the window, in the user's locale.
namespace lavina {

/// With digit groups: 1,234,567.
QString countText(std::int64_t count);

/// With exactly `decimals` decimals, which keeps a live figure steady. A dash if not finite.
QString fixedText(double value, int decimals);

/// Rounded to `digits` significant digits (whole digits are all kept), without trailing zeros, and as
/// 2.5×10⁻⁶ when very small or large. A dash if not finite.
QString realText(double value, int digits = 3);

/// 10⁻³.
QString powerOfTenText(int exponent);

} // namespace lavina
