#pragma once

#include <QIcon>

namespace lavina::flood {

/// What the left button does on the map.
struct Tool {
    /// The brushes are in the order of Dab::Brush.
    enum class Kind { Pour, Soak, Raise, Dig, Wall, RemoveWall, Source, Leak, Gauge, Floats, Section };

    // In the order of Kind.
    /// In view states.
    static const QStringList& keys();
    static QStringList names();
    /// How it is used.
    QString hint() const;
    /// In the theme's colours.
    static QIcon icon(Kind kind);

    Kind kind = Kind::Pour;
    int radius = 0;    // cells
    double amount = 0; // m
    double level = 0;  // m, of a wall's top
    double rate = 0;   // m³/s

    bool isBrush() const { return kind <= Kind::RemoveWall; }
    bool takesLayer() const { return kind <= Kind::Dig; }
};

} // namespace lavina::flood
