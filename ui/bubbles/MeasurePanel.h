#pragma once

#include "core/bubbles/BubblesModel.h"
#include "ui/bubbles/Instruments.h"

#include <QJsonObject>
#include <QWidget>

class QCheckBox;

namespace lavina {
class NumberBox;
}

namespace lavina::bubbles {

class StopwatchPanel;

/// Switches the stopwatch and the strobe on, and knows the bubble that they follow.
class MeasurePanel : public QWidget {
    Q_OBJECT

public:
    explicit MeasurePanel(BubblesModel& model, QWidget* parent = nullptr);

    StopwatchPanel& stopwatch() const { return *m_stopwatch; }
    /// Catches up with the model's frame.
    Instruments follow();
    void pick(const Bubble& bubble);
    void setFlash(double seconds);

    /// Its keys of the page's view state.
    QJsonObject state() const;
    void setState(const QJsonObject& state);

signals:
    void changed();

private:
    BubblesModel& m_model;
    Follower m_follower;
    QCheckBox* m_timing;
    QCheckBox* m_strobe;
    NumberBox* m_flash;
    StopwatchPanel* m_stopwatch;
};

} // namespace lavina::bubbles
