#pragma once

#include "core/bubbles/RiseLaws.h"

#include <QJsonArray>
#include <QTableWidget>

namespace lavina::bubbles {

/// The user's own diameters and speeds. Any cell can be typed into, and the last row is always empty.
class MeasurementTable : public QTableWidget {
    Q_OBJECT

public:
    explicit MeasurementTable(QWidget* parent = nullptr);

    /// The rows that have both numbers.
    std::vector<Measurement> measurements() const;
    /// Rounded to the three digits that the stopwatch shows.
    void append(Measurement measurement);
    /// Removes the selected rows, or else the last that is filled.
    void removeRows();

    /// A pair in SI units for each row, with null for an empty cell.
    QJsonArray state() const;
    void setState(const QJsonArray& state);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// By the user, and not by setState().
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Row = std::array<std::optional<double>, 2>; // as shown: mm and cm/s

    void showRows();
    void take(const QTableWidgetItem* typed);
    int heightFor(int rows) const;

    std::vector<Row> m_rows;
};

} // namespace lavina::bubbles
