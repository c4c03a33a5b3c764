#pragma once

#include "core/bubbles/Bubble.h"
#include "core/bubbles/Settings.h"

#include <memory>

namespace lavina::bubbles {

/// How bubbles rise and grow in one glass. A diameter grows at the steady rate k and the speed is always
/// v(d), so the distance risen is ∫ v(d) dd / k. That integral is tabulated once, and copies share it.
class Ascent {
public:
    struct State {
        double depth;    // m
        double diameter; // m
        double speed;    // m/s
    };

    explicit Ascent(const Settings& settings);

    const Settings& settings() const { return m_settings; }

    /// `bubble` with its speed and life.
    Bubble launched(Bubble bubble) const;
    /// `age` seconds after its birth.
    State after(const Bubble& bubble, double age) const;
    State at(const Bubble& bubble, double time) const { return after(bubble, time - bubble.born); }
    double timeToRise(const Bubble& bubble, double distance) const;

    double finalDiameter(const Bubble& bubble) const {
        return bubble.diameter + m_settings.growth * bubble.life;
    }
    bool outgrowsGlass(const Bubble& bubble) const { return finalDiameter(bubble) > m_settings.room(); }
    /// The largest diameter with which a bubble of the liquid can reach the surface.
    double largestDiameter() const;

private:
    /// From this diameter to the next piece's, the speed is taken to be linear. The last piece has no end.
    struct Piece {
        double diameter;
        double speed;
        double slope = 0;
        double integral = 0; // of the speed, up to this diameter
    };
    using Pieces = std::vector<Piece>;

    void tabulate(Pieces& pieces, double end, double endSpeed) const;
    Pieces::const_iterator pieceOf(double diameter) const;

    Settings m_settings;
    std::shared_ptr<const Pieces> m_pieces; // null without growth
};

} // namespace lavina::bubbles
