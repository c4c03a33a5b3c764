#pragma once

#include "core/flood/FloodModel.h"
#include "ui/flood/FloodPlots.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace lavina {
class Chart;
class Figures;
class Notice;
} // namespace lavina

namespace lavina::flood {

/// The cross-section, the chart over time with its pins, the figures, and what the user should know.
class FloodCharts : public QWidget {
    Q_OBJECT

public:
    FloodCharts(FloodModel& model, std::function<Plot()> section);

    void showCharts();
    /// Keeps the present curves in the chart.
    void pin();
    void removePins();

    /// "chart" and "pins".
    QJsonObject viewState() const;
    void setViewState(const QJsonObject& state);

private:
    QWidget* makeTimePanel();
    Measure measure() const;
    void showFrame();
    void showFigures();
    void setPins(QList<Course> pins);

    FloodModel& m_model;
    std::function<Plot()> m_section;
    QList<Course> m_pins;
    /// What the last frame had.
    std::tuple<std::string, int, int> m_map;
    std::size_t m_gauges = 0;

    Chart* m_sectionChart;
    Chart* m_timeChart = nullptr;
    QComboBox* m_measure = nullptr;
    QPushButton* m_unpin = nullptr;
    Figures* m_figures = nullptr;
    QStringList m_figureNames;
    Notice* m_notice;
};

} // namespace lavina::flood
