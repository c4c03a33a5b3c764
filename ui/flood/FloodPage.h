#pragma once

#include "core/flood/FloodModel.h"
#include "ui/shell/LabPage.h"

namespace lavina {
class Chart;
class Figures;
class Notice;
} // namespace lavina

namespace lavina::flood {

class FloodControls;
class FloodMap;

class FloodPage : public LabPage {
    Q_OBJECT

public:
    explicit FloodPage(FloodModel& model);
    static QString title() { return tr("Flood"); }

    QString speedText(double speed) const override;
    QImage picture() const override;
    std::vector<ExportTable> tables() const override;
    /// As terrain.
    bool loadFile(const QString& path) override;
    QJsonObject ownViewState() const override;
    void setOwnViewState(const QJsonObject& state) override;

private:
    QList<QAction*> addFileActions();
    QWidget* makeCharts();
    void askAndLoad(const QString& title, std::optional<Level> level);
    void askForScale();
    void exportLevels(const QString& title, const QString& path, Level level);
    void showFrame();
    void showCharts();
    void showStatus();

    FloodModel& m_model;
    FloodMap* m_map;
    FloodControls* m_controls;
    Chart* m_volumeChart = nullptr;
    Chart* m_sectionChart = nullptr;
    Figures* m_figures = nullptr;
    Notice* m_notice = nullptr;
};

} // namespace lavina::flood
