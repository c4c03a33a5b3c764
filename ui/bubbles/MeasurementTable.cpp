#include "ui/bubbles/MeasurementTable.h"

#include "core/base/Numbers.h"
#include "core/base/Range.h"
#include "ui/render/Format.h"
#include "ui/widgets/Restyle.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QToolTip>

namespace lavina::bubbles {
namespace {

constexpr std::array cellFactors{1e3, 100.0}; // from SI units
constexpr Range cellLimits{1e-12, 1e5};

std::optional<double> checkedCell(double value) {
    return cellLimits.contains(value) ? std::optional(roundedToDigits(value, 12)) : std::nullopt;
}

double cellInSi(double value, std::size_t column) {
    return roundedToDigits(value / cellFactors.at(column), 12);
}

QString cellText(std::optional<double> value) {
    QLocale format;
    format.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    return value ? format.toString(*value, 'g', 12).toLower() : QString();
}

} // namespace

MeasurementTable::MeasurementTable(QWidget* parent) : QTableWidget(0, 2, parent) {
    setAccessibleName(tr("Your measurements"));
    setToolTip(tr("You can also type numbers here."));
    setHorizontalHeaderLabels({tr("Diameter (mm)"), tr("Speed (cm/s)")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    styled(this, [this] {
        verticalHeader()->setMinimumSectionSize(fontMetrics().height());
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 5 / 4);
        updateGeometry();
    });
    connect(this, &QTableWidget::itemChanged, this, &MeasurementTable::take);
    showRows();
}

std::vector<Measurement> MeasurementTable::measurements() const {
    std::vector<Measurement> whole;
    for (const auto& [diameter, speed] : m_rows) {
        if (diameter && speed)
            whole.push_back({cellInSi(*diameter, 0), cellInSi(*speed, 1)});
    }
    return whole;
}

void MeasurementTable::append(Measurement measurement) {
    m_rows.push_back({checkedCell(roundedToDigits(measurement.diameter * cellFactors[0], 3)),
                      checkedCell(roundedToDigits(measurement.speed * cellFactors[1], 3))});
    showRows();
    scrollToBottom();
    emit changed();
}

void MeasurementTable::removeRows() {
    const bool any = selectionModel()->hasSelection();
    const int last = int(m_rows.size()) - 1;
    for (int row = last; row >= 0; --row) {
        if (any ? selectionModel()->rowIntersectsSelection(row) : row == last)
            m_rows.erase(m_rows.begin() + row);
    }
    clearSelection();
    showRows();
    emit changed();
}

QJsonArray MeasurementTable::state() const {
    QJsonArray rows;
    for (const Row& row : m_rows) {
        QJsonArray pair;
        for (std::size_t column = 0; const std::optional<double>& cell : row) {
            pair.append(cell ? QJsonValue(cellInSi(*cell, column)) : QJsonValue());
            ++column;
        }
        rows.append(pair);
    }
    return rows;
}

void MeasurementTable::setState(const QJsonArray& state) {
    m_rows.clear();
    for (const QJsonValue pair : state) {
        const Row row{checkedCell(pair[0].toDouble() * cellFactors[0]),
                      checkedCell(pair[1].toDouble() * cellFactors[1])};
        if (row[0] || row[1])
            m_rows.push_back(row);
    }
    showRows();
}

void MeasurementTable::showRows() {
    const QSignalBlocker blocker(this);
    setRowCount(int(m_rows.size()) + 1);
    for (int row = 0; row < rowCount(); ++row) {
        const Row values = row < std::ssize(m_rows) ? m_rows[std::size_t(row)] : Row();
        for (int column = 0; column < columnCount(); ++column) {
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setTextAlignment(Qt::AlignCenter);
            item(row, column)->setText(cellText(values.at(std::size_t(column))));
        }
    }
}

void MeasurementTable::take(const QTableWidgetItem* typed) {
    const QString text = typed->text().trimmed();
    const auto value = checkedCell(QString(text).replace(',', '.').toDouble());
    if (!value && !text.isEmpty()) {
        const QPoint below = viewport()->mapToGlobal(visualItemRect(typed).bottomLeft());
        const QString tip =
            tr("Enter a number above 0 and up to %1, without its unit.").arg(realText(cellLimits.max));
        // Later, because the key that ended the typing would hide the tip again.
        QMetaObject::invokeMethod(
            this, [=, this] { QToolTip::showText(below, tip, this); }, Qt::QueuedConnection);
        showRows();
        return;
    }
    const auto row = std::size_t(typed->row());
    m_rows.resize(std::max(m_rows.size(), row + 1));
    m_rows[row].at(std::size_t(typed->column())) = value;
    std::erase(m_rows, Row());
    showRows();
    emit changed();
}

void MeasurementTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete)
        removeRows();
    else
        QTableWidget::keyPressEvent(event);
}

int MeasurementTable::heightFor(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() +
           2 * frameWidth();
}

QSize MeasurementTable::sizeHint() const {
    return {minimumSizeHint().width(), heightFor(4)};
}

QSize MeasurementTable::minimumSizeHint() const {
    const int widest =
        std::max(horizontalHeader()->sectionSizeHint(0), horizontalHeader()->sectionSizeHint(1));
    return {2 * widest + fontMetrics().height(), heightFor(2)};
}

} // namespace lavina::bubbles
