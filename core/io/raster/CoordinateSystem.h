#pragma once

#include <QString>

#include <optional>

namespace lavina {

constexpr double metresInFoot = 0.3048;
constexpr double metresInSurveyFoot = 1200.0 / 3937;
constexpr double equatorRadius = 6'378'137; // m
/// No more of a .prj file is read.
constexpr int longestProjection = 1 << 16;

/// What a map's coordinates mean, as far as lengths on the ground go.
struct CoordinateSystem {
    enum class Kind {
        Plane,
        /// True to scale only on the equator, where y is 0.
        Mercator,
        Geographic
    };

    /// An unnamed plane, or unnamed longitudes and latitudes, with a definition that says no more.
    static CoordinateSystem described(Kind kind, double unit, const QString& name = {}, int epsgCode = 0);
    static CoordinateSystem mercator(double centralMeridian);

    bool isInFeet() const { return kind != Kind::Geographic && unit > 0.304 && unit < 0.305; }
    bool operator==(const CoordinateSystem&) const = default;

    Kind kind = Kind::Plane;
    double unit = 1; // m, or degrees if geographic
    /// As in a .prj file, without heights. Empty if the system was guessed.
    QString definition = {};
};

/// What a file says of its units.
struct MapUnits {
    std::optional<CoordinateSystem> across = {};
    std::optional<double> up = {}; // m
};

/// Of a projected, geographic, vertical or compound system. `name` goes into the definition.
MapUnits epsgUnits(int code, const QString& name = {});
/// Reads the text of a .prj file: WKT 1 or 2, Arc/Info's lines, or "EPSG:2263+6360".
MapUnits parseProjection(const QString& text);
/// The .prj file of a map in that system with heights in metres.
QString projectionText(const CoordinateSystem& system);

std::optional<double> metresInUnit(int epsgCode);
std::optional<double> metresInUnit(const QString& name);
std::optional<double> degreesInUnit(int epsgCode);

} // namespace lavina
