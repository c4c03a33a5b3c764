#pragma once

#include "core/flood/FloodModel.h"
#include "ui/flood/FloodPlots.h"
#include "ui/render/FloodPicture.h"

#include <QJsonObject>
#include <QWidget>

namespace lavina {
class GridView;
class Legend;
} // namespace lavina

namespace lavina::flood {

/// What the left button does on the map.
struct Tool {
    /// The brushes are in the order of Dab::Brush.
    enum class Kind { Pour, Soak, Raise, Dig, Source, Leak, Section };
    /// For the window, in the order of Kind.
    static QStringList names();

    Kind kind = Kind::Pour;
    int radius = 0;    // cells
    double amount = 0; // m
    double rate = 0;   // m³/s

    bool isBrush() const { return kind <= Kind::Dig; }
};

/// The map with its legend, and the tools that act on it.
class FloodMap : public QWidget {
    Q_OBJECT

public:
    explicit FloodMap(FloodModel& model);

    GridView& view() const { return *m_view; }
    /// Along the user's line, of the frame in the picture.
    Plot sectionView() const;
    void setTool(const Tool& tool);
    void showArrows(bool shown);
    /// "zoom" as for GridView, and "section" with "from" and "to", each a row and a column.
    QJsonObject viewState() const;
    /// For the model's present map. A section that is missing or not on the map means the scene's own.
    void setViewState(const QJsonObject& state);
    /// About the cell under the pointer, or empty.
    QString pointerText() const;

signals:
    /// The line moved, or the picture of a large map has followed its frame.
    void sectionChanged();

private:
    void requestPicture();
    void showPicture(Frame frame, FloodPicture picture);
    QString cellText(Cell cell) const;
    void beginStroke(Cell cell);
    void continueStroke(Cell from, Cell to);
    void sendDab();

    FloodModel& m_model;
    GridView* m_view;
    Legend* m_legend;
    Frame m_frame; ///< the one in the picture; null until a large map has been coloured
    FloodPicture m_picture;
    Job m_painter;
    Section m_section;
    std::optional<QJsonObject> m_awaitedState; ///< until the picture that it is meant for is there
    bool m_arrows = false;

    Tool m_tool;
    Cell m_brushCell;
    /// A stroke touches each cell once, and again whenever the brush has rested on it for a while.
    QSet<int> m_touched;
    QTimer m_rest{this};
    /// Cells wait here while the model is busy with the dab before, so that dabs never pile up.
    std::vector<Cell> m_waiting;
    bool m_modelBusy = false;
};

} // namespace lavina::flood
