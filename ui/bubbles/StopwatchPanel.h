#pragma once

#include "core/bubbles/BubblesModel.h"
#include "core/bubbles/Stopwatch.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lavina {
class NumberBox;
}

namespace lavina::bubbles {

class MeasurementTable;

/// The stopwatch's marks and reading, a button that releases a bubble to be timed, and the table.
class StopwatchPanel : public QWidget {
    Q_OBJECT

public:
    /// The marks' depths as shares of the liquid's, so that they suit any glass.
    static constexpr Marks usualShares{0.25, 0.75};

    explicit StopwatchPanel(BubblesModel& model, QWidget* parent = nullptr);

    MeasurementTable& table() const { return *m_table; }
    Marks shares() const { return m_shares; }
    /// Takes the usual ones in place of impossible ones.
    void setShares(Marks shares);
    Marks marks() const;
    /// To the nearest fine division of the ruler. It pushes the other mark ahead of it.
    void moveMark(WhichMark mark, double depth);

    void showTiming(const std::optional<Bubble>& bubble);

signals:
    void marksMoved();

private:
    QLayout* releaseRow();
    QLayout* marksRow();
    QLayout* tableButtons();
    void showMarks();
    QString describe(const std::optional<Timing>& timing) const;

    BubblesModel& m_model;
    Marks m_shares = usualShares;
    std::optional<Measurement> m_result;
    NumberBox* m_lower = nullptr;
    NumberBox* m_upper = nullptr;
    QLabel* m_reading;
    QPushButton* m_add = nullptr;
    MeasurementTable* m_table;
};

} // namespace lavina::bubbles
