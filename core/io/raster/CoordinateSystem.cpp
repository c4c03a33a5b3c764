#include "core/io/raster/CoordinateSystem.h"

#include "core/base/Numbers.h"
#include "core/io/raster/EpsgUnits.h"

#include <QRegularExpression>

#include <numbers>

namespace lavina {
namespace {

using SystemKind = CoordinateSystem::Kind;

struct Datum {
    int geographicCode;
    /// The code of UTM zone z is this and z.
    int utmCodes;
    int firstZone;
    int lastZone;
    const char* name;
    const char* datumName;
    const char* spheroid;
};

constexpr auto wgs84Spheroid = R"("WGS_1984",6378137.0,298.257223563)";
constexpr auto grs80Spheroid = R"("GRS_1980",6378137.0,298.257222101)";
constexpr Datum wgs84{4326, 32600, 1, 60, "WGS_1984", "WGS_1984", wgs84Spheroid};
/// Most downloaded maps lie on one of these.
constexpr Datum commonDatums[] = {wgs84,
                                  {4258, 25800, 28, 37, "ETRS_1989", "ETRS_1989", grs80Spheroid},
                                  {4269, 26900, 1, 23, "NAD_1983", "North_American_1983", grs80Spheroid}};

QString wktNumber(double value) {
    return QString::fromStdString(numberText(value));
}

QString geographicWkt(const Datum& datum) {
    return QString(R"(GEOGCS["GCS_%1",DATUM["D_%1",SPHEROID[%2]],PRIMEM["Greenwich",0.0],)"
                   R"(UNIT["Degree",0.0174532925199433]])")
        .arg(datum.datumName, datum.spheroid);
}

QString projectedWkt(const QString& name, const Datum& datum, const char* projection,
                     std::initializer_list<std::pair<const char*, double>> parameters) {
    QString text = QString(R"(PROJCS["%1_%2",%3,PROJECTION["%4"],)")
                       .arg(datum.name, name, geographicWkt(datum), projection);
    for (const auto& [key, value] : parameters)
        text += QString(R"(PARAMETER["%1",%2],)").arg(key, wktNumber(value));
    return text + R"(UNIT["Meter",1.0]])";
}

CoordinateSystem utmZone(const Datum& datum, int zone, bool south) {
    return {SystemKind::Plane, 1,
            projectedWkt(QString("UTM_Zone_%1%2").arg(zone).arg(south ? 'S' : 'N'), datum,
                         "Transverse_Mercator",
                         {{"False_Easting", 500'000},
                          {"False_Northing", south ? 10'000'000 : 0},
                          {"Central_Meridian", 6 * zone - 183},
                          {"Scale_Factor", 0.9996},
                          {"Latitude_Of_Origin", 0}})};
}

/// The systems that can be written out in full.
std::optional<CoordinateSystem> commonSystem(int code) {
    for (const Datum& datum : commonDatums) {
        if (code == datum.geographicCode)
            return CoordinateSystem{SystemKind::Geographic, 1, geographicWkt(datum)};
        if (const int zone = code - datum.utmCodes; zone >= datum.firstZone && zone <= datum.lastZone)
            return utmZone(datum, zone, false);
    }
    if (code > 32700 && code <= 32760)
        return utmZone(wgs84, code - 32700, true);
    for (const int webMercator : {3857, 3785, 102'100, 102'113, 900'913})
        if (code == webMercator)
            return CoordinateSystem{SystemKind::Mercator, 1,
                                    projectedWkt("Web_Mercator_Auxiliary_Sphere", wgs84,
                                                 "Mercator_Auxiliary_Sphere",
                                                 {{"False_Easting", 0},
                                                  {"False_Northing", 0},
                                                  {"Central_Meridian", 0},
                                                  {"Standard_Parallel_1", 0},
                                                  {"Auxiliary_Sphere_Type", 0}})};
    for (const auto& [mercator, meridian] : {std::pair(3395, 0), {3832, 150}, {3349, -150}})
        if (code == mercator)
            return CoordinateSystem::mercator(meridian);
    return std::nullopt;
}

} // namespace

CoordinateSystem CoordinateSystem::described(Kind kind, double unit, const QString& name, int epsgCode) {
    const QString title = name.isEmpty() ? "Unknown" : name.left(200).remove(QRegularExpression("[^ -~]|\""));
    const QString authority = epsgCode > 0 ? QString(R"(,AUTHORITY["EPSG","%1"])").arg(epsgCode) : "";
    if (kind == Kind::Geographic)
        return {
            kind, unit,
            QString(R"(GEOGCS["%1",DATUM["Unknown",SPHEROID[%2]],PRIMEM["Greenwich",0.0],UNIT["%3",%4]%5])")
                .arg(title, wgs84Spheroid, unit == 1 ? "Degree" : "Unknown",
                     wktNumber(unit * std::numbers::pi / 180), authority)};
    const char* unitName = unit == 1                                     ? "Meter"
                           : unit == metresInFoot                        ? "Foot"
                           : std::abs(unit - metresInSurveyFoot) < 1e-12 ? "US survey foot"
                                                                         : "Unknown";
    return {Kind::Plane, unit,
            QString(R"(LOCAL_CS["%1",UNIT["%2",%3]%4])").arg(title, unitName, wktNumber(unit), authority)};
}

CoordinateSystem CoordinateSystem::mercator(double centralMeridian) {
    return {Kind::Mercator, 1,
            projectedWkt("Mercator", wgs84, "Mercator",
                         {{"False_Easting", 0},
                          {"False_Northing", 0},
                          {"Central_Meridian", centralMeridian},
                          {"Standard_Parallel_1", 0}})};
}

MapUnits epsgUnits(int code, const QString& name) {
    if (const auto system = commonSystem(code))
        return {system};
    const auto* run = std::ranges::lower_bound(epsg::runs, code, {}, &epsg::Run::last);
    if (run == std::end(epsg::runs) || code < run->first)
        return {};
    MapUnits units{.up = metresInUnit(run->up)};
    // A compound system's code would also name a unit of height.
    const int ownCode = units.up ? 0 : code;
    if (const auto degrees = degreesInUnit(run->across))
        units.across = CoordinateSystem::described(SystemKind::Geographic, *degrees, name, ownCode);
    else if (const auto metres = metresInUnit(run->across))
        units.across = CoordinateSystem::described(SystemKind::Plane, *metres, name, ownCode);
    return units;
}

std::optional<double> metresInUnit(int epsgCode) {
    const auto* length = std::ranges::find(epsg::lengths, epsgCode, &epsg::Length::code);
    return length == std::end(epsg::lengths) ? std::nullopt : std::optional(length->metres);
}

std::optional<double> metresInUnit(const QString& name) {
    static const std::pair<const char*, double> spellings[] = {
        {"(m|met(er|re)s?)(asl|amsl|above.*)?", 1},
        {"(us(survey)?|survey)(ft|foot|feet)|(ft|foot|feet)(us(survey)?|survey)", metresInSurveyFoot},
        {"(int(l|ernational)?)?(ft|foot|feet)(int(l|ernational)?)?", metresInFoot},
        {"km|kilomet(er|re)s?", 1000},
        {"dm|decimet(er|re)s?", 0.1},
        {"cm|centimet(er|re)s?", 0.01},
        {"mm|millimet(er|re)s?", 0.001},
        {"in|inch(es)?", 0.0254},
        {"yd|yards?", 0.9144},
        {"fath(oms?)?", 1.8288}};
    const QString letters = name.toLower().remove(QRegularExpression("[^a-z]"));
    for (const auto& [pattern, metres] : spellings)
        if (letters.contains(QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern)))))
            return metres;
    return std::nullopt;
}

std::optional<double> degreesInUnit(int epsgCode) {
    for (const auto& [code, degrees] : {std::pair(9101, 180 / std::numbers::pi),
                                        {9102, 1},
                                        {9122, 1},
                                        {9103, 1.0 / 60},
                                        {9104, 1.0 / 3600},
                                        {9105, 0.9},
                                        {9106, 0.9}})
        if (code == epsgCode)
            return degrees;
    return std::nullopt;
}

} // namespace lavina
