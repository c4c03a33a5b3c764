#pragma once

#include "core/flood/FloodModel.h"
#include "ui/flood/Contours.h"
#include "ui/render/FloodPicture.h"

#include <QStackedWidget>

namespace lavina {
class ReliefView;
}

namespace lavina::flood {

/// How the map is shown.
struct Look {
    Layer layer = Layer::Depth;
    bool arrows = false;
    bool contours = false;
    bool solid = false; ///< in 3-D

    bool operator==(const Look&) const = default;
};

/// One liquid's map: from above with all that is drawn over it, or in 3-D.
class FloodStage : public QStackedWidget {
    Q_OBJECT

public:
    explicit FloodStage(std::size_t liquid);

    GridView& grid() const { return *m_grid; }
    ReliefView& relief() const { return *m_relief; }

    /// `frame` has the shape of the picture, or is null. It may be newer.
    void setFrame(Frame frame);
    void setPicture(const FloodPicture& picture);
    void setLook(const Look& look);
    /// `urgent` shows it even over the numbers in large cells.
    void setSection(Section section, bool urgent);

    /// How many times taller than true the 3-D view is.
    double stretch() const;
    std::optional<Cell> hoveredCell() const;
    /// About the cell under the pointer, or empty.
    QString pointerText() const;
    /// For export.
    QImage picture() const;

signals:
    /// The flat view is being painted, perhaps with another zoom.
    void painted();

private:
    const Simulation& simulation() const { return m_frame->simulation(m_liquid); }
    void paintOverlay(QPainter& painter);
    void showRelief();
    double heightRange() const;
    QString cellText(Cell cell) const;

    std::size_t m_liquid;
    GridView* m_grid;
    ReliefView* m_relief;
    Frame m_frame;
    double m_deepest = 1; // m
    Look m_look;
    Section m_section;
    bool m_sectionIsUrgent = false;
    Contours m_contours;
};

} // namespace lavina::flood
