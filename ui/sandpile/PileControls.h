#pragma once

#include "core/sandpile/SandpileModel.h"
#include "ui/sandpile/ViewOptions.h"
#include "ui/widgets/ParameterControls.h"

class QBoxLayout;
class QButtonGroup;

namespace lavina {
class SeedBox;
} // namespace lavina

namespace lavina::sandpile {

/// The left column: the pile's parameters, the view switch and the pointer's tool.
class PileControls : public QWidget {
    Q_OBJECT

public:
    /// For "Drop exactly".
    static constexpr int maxFlakes = 2'000'000'000;

    explicit PileControls(SandpileModel& model, QWidget* parent = nullptr);

    static QStringList viewTitles();
    ViewOptions options() const;
    void setOptions(const ViewOptions& options);
    bool sidesAreLocked() const;
    /// Changes only the check box; the next set-up that is not square clears it.
    void setSidesLocked(bool locked);

    /// As many as the box beside the button says.
    void dropFlakes();
    void showCentralPile();

signals:
    void optionsChanged();

private:
    void buildSize(QBoxLayout* column);
    QWidget* buildSetup();
    void buildViews(QBoxLayout* column);
    QWidget* buildTools();
    QWidget* buildMore();
    void choose(std::string_view key, int value);
    void showSetup();
    void showTool();

    SandpileModel& m_model;
    ParameterControls<Setup> m_setup;
    SliderSpin* m_rows = nullptr;
    SliderSpin* m_cols = nullptr;
    QCheckBox* m_lock = nullptr;
    SeedBox* m_seed = nullptr;
    QButtonGroup* m_views = nullptr;
    QComboBox* m_tool = nullptr;
    SliderSpin* m_brushRadius = nullptr;
    SliderSpin* m_brushHeight = nullptr;
    QComboBox* m_cellSize = nullptr;
    QCheckBox* m_highlight = nullptr;
    QCheckBox* m_preview = nullptr;
    QCheckBox* m_slowSteps = nullptr;
    NumberBox* m_flakes = nullptr;
    NumberBox* m_grains = nullptr;
};

} // namespace lavina::sandpile
