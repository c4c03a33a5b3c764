#pragma once

#include "core/sandpile/inspect/SensitivityScan.h"
#include "core/sandpile/inspect/SlowMotion.h"
#include "ui/render/GridPictures.h"
#include "ui/sandpile/Flurry.h"
#include "ui/sandpile/ViewOptions.h"

#include <QElapsedTimer>
#include <QWidget>

namespace lavina {
class GridView;
class Legend;
} // namespace lavina

namespace lavina::sandpile {

class PileStage;

/// The pile's picture and its legend, with what the pointer does there: drop, preview and brush.
class PileView : public QWidget {
    Q_OBJECT

public:
    PileView(SandpileModel& model, SlowMotion& slowMotion, QWidget* parent = nullptr);

    void setOptions(const ViewOptions& options);
    GridView* grid() const { return m_grid; }
    PileStage& stage() const { return *m_stage; }
    /// About the cell under the pointer.
    QString pointerText() const;

signals:
    void pointerTextChanged();

private:
    void onAvalanche();
    void highlight();
    void onFrame();
    void activate(Cell cell);
    void updatePreview();
    void extendStroke(Cell from, Cell to);
    void endStroke();
    bool isPainting() const { return m_options.brush || m_options.maskBrush.has_value(); }
    Stroke stroke() const;
    /// What the stroke under way would make of them.
    Heights stroked(Heights heights) const;

    Look look() const;
    View chosenView() const;
    void render();
    void showPicture();
    QImage heightsPicture(const Setup& setup);
    QImage changesPicture() const;
    QImage mapPicture(View view) const;
    void showLegend();
    void reserveLegend();
    /// The avalanche in slow motion, or else the last one, if it has been traced.
    const Trace* shownTrace() const;
    QString cellText(Cell cell) const;
    QString levelText(Cell cell) const;

    SandpileModel& m_model;
    SlowMotion& m_slowMotion;
    ViewOptions m_options;
    PileStage* m_stage;
    GridView* m_grid;
    Legend* m_legend;
    Version m_version;
    bool m_pictureIsCurrent = false;          ///< of this pile and this view, if perhaps of an earlier drop
    std::shared_ptr<const Heights> m_heights; ///< those in the picture
    mutable std::optional<Grid<double>> m_forces; ///< the same, once a text has needed them

    Flurry m_flurry;
    Afterglow m_afterglow;
    QElapsedTimer m_sinceRender;
    QElapsedTimer m_sinceHighlight;
    QTimer m_fadeTimer{this};
    SensitivityScan m_sensitivity;
    std::optional<Trace> m_preview;
    Job m_previewJob;
    Grid<std::uint8_t> m_stroked; ///< empty between strokes
    std::vector<Cell> m_strokeCells;
};

} // namespace lavina::sandpile
