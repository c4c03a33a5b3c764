#pragma once

#include <QVariant>

// What the user's choices are remembered in between runs.
namespace lavina {

QVariant setting(const QString& key, const QVariant& otherwise = {});

/// Stores at once: a browser, a crash or a logout runs no destructor.
void setSetting(const QString& key, const QVariant& value);

} // namespace lavina
