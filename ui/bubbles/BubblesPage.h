#pragma once

#include "core/bubbles/BubblesModel.h"
#include "ui/shell/LabPage.h"

class QCheckBox;

namespace lavina {
class Chart;
class Figures;
class Notice;
} // namespace lavina

namespace lavina::bubbles {

class GlassView;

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
    void showFrame();
    void showChart();
    void showStatus();
    void showCautions();

    BubblesModel& m_model;
    GlassView* m_view;
    Chart* m_chart;
    QCheckBox* m_theory;
    Notice* m_cautions;
    Figures* m_figures;
};

} // namespace lavina::bubbles
