#pragma once

#include "core/sandpile/inspect/SlowMotion.h"
#include "ui/shell/LabPage.h"

#include <QElapsedTimer>

class QTabWidget;

namespace lavina::sandpile {

class HistogramPanel;
class PileControls;
class PileView;
class RuleBar;

/// The avalanche lab's page.
class SandpilePage : public LabPage {
    Q_OBJECT

public:
    explicit SandpilePage(SandpileModel& model);
    ~SandpilePage() override;
    static QString title() { return tr("Avalanches"); }

    QString speedText(double speed) const override;
    QImage picture() const override;
    std::vector<ExportTable> tables() const override;
    bool loadFile(const QString& path) override;
    bool dismiss() override;
    void offerLessons(bool offered) override;
    QJsonObject ownViewState() const override;
    void setOwnViewState(const QJsonObject& state) override;

private:
    QWidget* buildPicture();
    QWidget* buildCharts();
    /// An action that is there only where the set-up `allows` it.
    QAction* onlyIf(std::function<bool(const Setup&)> allows, QAction* action);
    QAction* worded(QString Words::*text, QAction* action);
    void addFileActions();
    void addSimulationActions();
    void addViewActions();
    void askAndDropFlakes();
    void showSweeps();
    void record(const QString& name, Activities::Writer write);
    void showReplay(const QJsonObject& state);
    void measureRate();
    void showStatus();

    SandpileModel& m_model;
    Words m_words;
    SlowMotion m_slowMotion;
    PileControls* m_controls;
    PileView* m_view;
    RuleBar* m_ruleBar = nullptr;
    HistogramPanel* m_histogram = nullptr;
    QWidget* m_figures = nullptr;
    QTabWidget* m_tabs = nullptr;
    QString m_kind;
    QElapsedTimer m_rateClock;
    std::int64_t m_rateDrops = 0;
    double m_rate = 0; ///< drops a second
};

} // namespace lavina::sandpile
