#pragma once

#include <QWidget>

namespace lavina::sandpile {

class SandpileModel;

/// Appears while the statistics hold the untypical first avalanches of an ordered start, and offers to
/// restart them.
class StartNotice : public QWidget {
    Q_OBJECT

public:
    explicit StartNotice(SandpileModel& model, QWidget* parent = nullptr);
};

} // namespace lavina::sandpile
