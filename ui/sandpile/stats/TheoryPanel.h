#pragma once

#include "core/sandpile/medium/Rule.h"

#include <QTimer>
#include <QWidget>

#include <array>

class QLabel;

namespace lavina::sandpile {

class SandpileExperiment;
class SandpileModel;

/// Sets what the pile measures against what theory expects.
class TheoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit TheoryPanel(SandpileModel& model, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QLabel* name = nullptr;
        QLabel* measured = nullptr;
        QLabel* exact = nullptr;

        void setVisible(bool visible) const;
    };

    Row addRow(const QString& id, const QString& name, const QString& explanation);
    void refresh();
    void showMeanSize(const SandpileExperiment& frame);
    void showPredictions(const SandpileExperiment& frame);
    void showHeights(const SandpileExperiment& frame);
    void showBalance(const SandpileExperiment& frame);
    QString noteOn(const SandpileExperiment& frame) const;

    SandpileModel& m_model;
    Words m_words;
    Row m_heading;
    Row m_meanSize;
    std::array<Row, 5> m_predicted; ///< in the order of Prediction::Of
    std::array<Row, 4> m_shares;
    Row m_density;
    Row m_balance;
    QLabel* m_balanceSum = nullptr;
    int m_balancedLineage = 0;
    QLabel* m_note;
    QTimer m_refreshTimer{this};
};

} // namespace lavina::sandpile
