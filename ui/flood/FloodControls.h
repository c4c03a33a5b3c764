#pragma once

#include "ui/flood/FloodMap.h"
#include "ui/widgets/ParameterControls.h"

class QLabel;
class QVBoxLayout;

namespace lavina::flood {

/// The column of controls. They send commands to the model, and take their values from its frames.
class FloodControls : public QWidget {
    Q_OBJECT

public:
    /// `fileActions` get buttons of their own.
    FloodControls(FloodModel& model, const QList<QAction*>& fileActions);

    Tool tool() const;
    void setTool(const Tool& tool);
    /// Pouring, in sizes that suit the map.
    Tool fittingTool() const;
    QCheckBox& arrows() const { return *m_arrows; }

signals:
    void toolChanged();

private:
    void addScene(QVBoxLayout* column);
    void addConditions(QVBoxLayout* column);
    void addTools(QVBoxLayout* column);
    void addDetails(QVBoxLayout* column, const QList<QAction*>& fileActions);
    void showFrame();
    void showTool();

    FloodModel& m_model;
    ParameterControls<Conditions> m_conditions;
    QComboBox* m_scene = nullptr;
    QCheckBox* m_arrows = nullptr;
    QComboBox* m_tool = nullptr;
    QLabel* m_toolHint = nullptr;
    SliderSpin* m_radius = nullptr;
    SliderSpin* m_amount = nullptr;
    SliderSpin* m_rate = nullptr;
    SliderSpin* m_cellSize = nullptr;
    QLabel* m_cellArea = nullptr;
    /// The map that the tools' sizes were last fitted to.
    std::pair<int, CellSize> m_toolScale;
};

} // namespace lavina::flood
