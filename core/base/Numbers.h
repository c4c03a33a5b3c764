#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

// libc++, which the browser version uses, reads no floating-point numbers before its version 20.
#ifdef __cpp_lib_to_chars
namespace number_reader = std;
#else
#include <fast_float/fast_float.h>
namespace number_reader = fast_float;
#endif

// Numbers in files and options. The C library's conversions follow the locale, so they are not used.
namespace lavina {

/// The shortest text that reads back as the same number, with an exponent only for extreme values.
inline std::string numberText(double value) {
    char text[48];
    const bool plain = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e15);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return {text, std::to_chars(text, text + sizeof text, value, format).ptr};
}

/// Empty unless all of `text` is one number of type T.
template <class T>
std::optional<T> parseNumber(std::string_view text) {
    T value{};
    const auto [end, error] = number_reader::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

/// To that many significant digits, from 1 to 17.
inline double roundedToDigits(double value, int digits) {
    char text[32];
    char* end = std::to_chars(text, text + sizeof text, value, std::chars_format::scientific, digits - 1).ptr;
    return parseNumber<double>({text, end}).value_or(value);
}

} // namespace lavina
