#pragma once

#include "core/flood/FloodModel.h"

#include <QDialog>

class QPlainTextEdit;

namespace lavina {
class Notice;
}

namespace lavina::flood {

/// Lets the user type or paste the ground H and the surface F. It stays open until both are sound.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    MapDialog(FloodModel& model, QWidget* parent);

    void accept() override;

private:
    FloodModel& m_model;
    QPlainTextEdit* m_ground;
    QPlainTextEdit* m_surface;
    Notice* m_problem;
    /// As first shown. While it is unchanged the terrain stays, with every digit and its position.
    QString m_shownGround;
    Job m_reader;
};

} // namespace lavina::flood
