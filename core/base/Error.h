#pragma once

#include <QString>

#include <stdexcept>

namespace lavina {

/// A failure with a message for the user. Commands exit with status 1.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A bad option or a bad input file. Commands exit with status 2.
class InputError : public Error {
public:
    using Error::Error;
};

} // namespace lavina
