#include "core/bubbles/Files.h"

#include <QCborArray>

namespace lavina::bubbles {
namespace {

double realWithin(const Fields& fields, const char* key, Range limits) {
    return fields.real(key, limits.min, limits.max);
}

Settings settingsFrom(const Fields& fields) {
    const Settings settings{
        .liquid = liquidWith(realWithin(fields, "density", densityLimits),
                             realWithin(fields, "dynamic_viscosity", viscosityLimits),
                             realWithin(fields, "surface_tension", tensionLimits)),
        .law = Law(fields.choice("law", lawIds())),
        .height = realWithin(fields, "height", glassLimits),
        .width = realWithin(fields, "width", glassLimits),
        .minDiameter = realWithin(fields, "min_diameter", diameterLimits),
        .maxDiameter = realWithin(fields, "max_diameter", diameterLimits),
        .minRate = int(fields.integer("min_rate", 0, highestRate)),
        .maxRate = int(fields.integer("max_rate", 0, highestRate)),
    };
    fields.require(!settings.conflict(),
                   settings.conflict() == Conflict::Rates ? "max_rate" : "max_diameter");
    return settings;
}

} // namespace

QStringList lawIds() {
    return {"mendelson", "tomiyama-pure", "tomiyama-contaminated"};
}

Summary summaryOf(const Recipe& recipe, std::int64_t born, std::int64_t popped) {
    const Settings& s = recipe.settings;
    return Summary()
        .add("seed", recipe.seed)
        .add("time", recipe.time)
        .add("born", born)
        .add("popped", popped)
        .add("liquid", std::string(s.liquid.name))
        .add("density", s.liquid.density)
        .add("dynamic_viscosity", s.liquid.dynamicViscosity)
        .add("surface_tension", s.liquid.surfaceTension)
        .add("law", lawIds().at(int(s.law)).toStdString())
        .add("height", s.height)
        .add("width", s.width)
        .add("min_diameter", s.minDiameter)
        .add("max_diameter", s.maxDiameter)
        .add("min_rate", s.minRate)
        .add("max_rate", s.maxRate);
}

void writeEventHeader(CsvWriter& csv) {
    csv.row("bubble", "born", "x", "depth", "diameter", "speed", "popped");
}

void writeEvent(CsvWriter& csv, const Bubble& bubble, double time) {
    csv.row(bubble.number, bubble.born, bubble.x, bubble.depth, bubble.diameter, bubble.speed,
            bubble.hasPopped(time) ? std::optional(bubble.popTime()) : std::nullopt);
}

QCborMap recipeToCbor(const Recipe& recipe) {
    QCborArray released;
    for (const Bubble& bubble : recipe.released) {
        released << QCborMap{{"born", bubble.born},
                             {"x", bubble.x},
                             {"depth", bubble.depth},
                             {"diameter", bubble.diameter},
                             {"race", bubble.origin == Origin::Race}};
    }
    const Settings& s = recipe.settings;
    return {{"seed", qint64(recipe.seed)},
            {"time", recipe.time},
            {"density", s.liquid.density},
            {"dynamic_viscosity", s.liquid.dynamicViscosity},
            {"surface_tension", s.liquid.surfaceTension},
            {"law", lawIds().at(int(s.law))},
            {"height", s.height},
            {"width", s.width},
            {"min_diameter", s.minDiameter},
            {"max_diameter", s.maxDiameter},
            {"min_rate", s.minRate},
            {"max_rate", s.maxRate},
            {"released", released}};
}

Recipe recipeFrom(const Fields& fields) {
    Recipe recipe{settingsFrom(fields), Seed(fields.integer("seed", 0, maxSeed)),
                  fields.real("time", 0, longestTime)};
    const Settings& s = recipe.settings;
    double earliest = 0;
    for (const Fields& entry : fields.list("released")) {
        const double diameter =
            entry.real("diameter", diameterLimits.min, std::min(diameterLimits.max, s.room()));
        const double radius = diameter / 2;
        earliest = entry.real("born", earliest, recipe.time);
        recipe.released.push_back({earliest, entry.real("x", radius, s.width - radius),
                                   entry.real("depth", radius, s.height - radius), diameter,
                                   entry.flag("race") ? Origin::Race : Origin::Hand});
    }
    return recipe;
}

} // namespace lavina::bubbles
