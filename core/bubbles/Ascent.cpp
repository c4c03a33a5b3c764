#include "core/bubbles/Ascent.h"

#include <cmath>

namespace lavina::bubbles {
namespace {

constexpr double widestPiece = 1.0 / 256; // as a share of its diameter
constexpr double narrowestPiece = 1e-7;
constexpr double speedTolerance = 1e-6; // relative

double distanceCovered(double speed, double acceleration, double time) {
    return time * (speed + acceleration * time / 2);
}

/// The inverse of distanceCovered(), in a form that stays exact as the acceleration goes to 0.
double timeToCover(double speed, double acceleration, double distance) {
    return 2 * distance / (speed + std::sqrt(std::max(0.0, speed * speed + 2 * acceleration * distance)));
}

} // namespace

Ascent::Ascent(const Settings& settings) : m_settings(settings) {
    if (settings.growth == 0)
        return;
    Pieces pieces{{diameterLimits.min, riseSpeed(settings.law, settings.liquid, diameterLimits.min)}};
    while (pieces.back().diameter <= settings.room()) {
        const double end = 2 * pieces.back().diameter;
        tabulate(pieces, end, riseSpeed(settings.law, settings.liquid, end));
    }
    m_pieces = std::make_shared<const Pieces>(std::move(pieces));
}

/// Extends the table to `end`. Halving finds the corners at which one term of a law takes over from another.
void Ascent::tabulate(Pieces& pieces, double end, double endSpeed) const {
    const Piece from = pieces.back();
    const double width = end - from.diameter;
    const double middle = from.diameter + width / 2;
    const double middleSpeed = riseSpeed(m_settings.law, m_settings.liquid, middle);
    const double meanSpeed = (from.speed + endSpeed) / 2;
    const bool bends = std::abs(meanSpeed - middleSpeed) > speedTolerance * middleSpeed;
    if (width > (bends ? narrowestPiece : widestPiece) * middle) {
        tabulate(pieces, middle, middleSpeed);
        tabulate(pieces, end, endSpeed);
        return;
    }
    pieces.back().slope = (endSpeed - from.speed) / width;
    pieces.push_back({end, endSpeed, 0, from.integral + meanSpeed * width});
}

Ascent::Pieces::const_iterator Ascent::pieceOf(double diameter) const {
    return std::ranges::upper_bound(m_pieces->begin() + 1, m_pieces->end(), diameter, {}, &Piece::diameter) -
           1;
}

Bubble Ascent::launched(Bubble bubble) const {
    bubble.speed = riseSpeed(m_settings.law, m_settings.liquid, bubble.diameter);
    bubble.life = timeToRise(bubble, bubble.depth);
    return bubble;
}

// A bubble's first piece is taken apart from the rest here and in timeToRise(), because a difference of two
// integrals would lose all its digits when the growth is very slow.
Ascent::State Ascent::after(const Bubble& bubble, double age) const {
    if (!m_pieces)
        return {bubble.depth - bubble.speed * age, bubble.diameter, bubble.speed};
    const double k = m_settings.growth;
    const double diameter = bubble.diameter + k * age;
    const auto first = pieceOf(bubble.diameter);
    const auto last = pieceOf(diameter);
    const double speed = last->speed + last->slope * (diameter - last->diameter);
    if (last <= first)
        return {bubble.depth - distanceCovered(bubble.speed, first->slope * k, age), diameter, speed};
    const auto second = first + 1;
    const double risen =
        distanceCovered(bubble.speed, first->slope * k, (second->diameter - bubble.diameter) / k) +
        (last->integral - second->integral) / k +
        distanceCovered(last->speed, last->slope * k, age - (last->diameter - bubble.diameter) / k);
    return {bubble.depth - risen, diameter, speed};
}

double Ascent::timeToRise(const Bubble& bubble, double distance) const {
    if (!m_pieces)
        return distance / bubble.speed;
    const double k = m_settings.growth;
    const auto first = pieceOf(bubble.diameter);
    const auto second = first + 1;
    const double withinFirst = timeToCover(bubble.speed, first->slope * k, distance);
    if (second == m_pieces->end() || k * withinFirst <= second->diameter - bubble.diameter)
        return withinFirst;
    const double rest =
        distance - distanceCovered(bubble.speed, first->slope * k, (second->diameter - bubble.diameter) / k);
    const auto last = std::ranges::upper_bound(second + 1, m_pieces->end(), second->integral + k * rest, {},
                                               &Piece::integral) -
                      1;
    return (last->diameter - bubble.diameter) / k +
           timeToCover(last->speed, last->slope * k, rest - (last->integral - second->integral) / k);
}

// The smallest bubble starts deepest, and ends largest if it grows faster than it rises.
double Ascent::largestDiameter() const {
    const auto fromBottom = [this](double diameter) {
        return finalDiameter(launched({.depth = m_settings.height - diameter / 2, .diameter = diameter}));
    };
    return std::max(fromBottom(m_settings.minDiameter), fromBottom(m_settings.maxDiameter));
}

} // namespace lavina::bubbles
