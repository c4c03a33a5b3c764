#pragma once

#include "core/bubbles/BubblesModel.h"
#include "ui/shell/LabPage.h"

class QCheckBox;
class QLabel;
class QTabWidget;

namespace lavina {
class Chart;
class Figures;
class Notice;
} // namespace lavina

namespace lavina::bubbles {

class BubblesControls;
class GlassView;
class MeasurePanel;

class BubblesPage : public LabPage {
    Q_OBJECT

public:
    explicit BubblesPage(BubblesModel& model);

    static QString title() { return tr("Bubbles"); }
    QString speedText(double speed) const override;
    QImage picture() const override;
    std::vector<ExportTable> tables() const override;
    QJsonObject ownViewState() const override;
    void setOwnViewState(const QJsonObject& state) override;

private:
    QWidget* buildCharts();
    QWidget* buildResults();
    void showFrame();
    void showStatus();
    void showCautions();

    BubblesModel& m_model;
    BubblesControls* m_controls = nullptr;
    GlassView* m_view;
    QTabWidget* m_tabs;
    Chart* m_speedChart;
    Chart* m_heightChart;
    QCheckBox* m_theory;
    QLabel* m_remark;
    Notice* m_cautions;
    MeasurePanel* m_measure;
    Figures* m_figures;
};

} // namespace lavina::bubbles
