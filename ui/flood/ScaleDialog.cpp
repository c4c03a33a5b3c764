#include "ui/flood/ScaleDialog.h"

#include "core/base/Numbers.h"
#include "ui/flood/Units.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/NumberBox.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>

namespace lavina::flood {
namespace {

/// The boxes go beyond what is allowed, so that they can show what is wrong with a file.
constexpr double longestShown = 1e12; // m
constexpr int digitsShown = 6;

} // namespace

ScaleDialog::ScaleDialog(const ReadMap& map, std::optional<double> freeBytes, QWidget* parent)
    : QDialog(parent), m_rows(map.raster->values.rows()), m_cols(map.raster->values.cols()),
      m_survey(map.survey), m_freeBytes(freeBytes), m_form(new QFormLayout),
      m_problem(named(new Notice, "problem")) {
    setWindowTitle(tr("Scale of %1").arg(QFileInfo(map.name).fileName()));
    setAttribute(Qt::WA_DeleteOnClose);
    addSizes();
    addCellSize();
    addHeights(*map.raster);

    QStringList notices = m_survey.notices;
    if (!map.raster->placement)
        notices.prepend(tr("The file does not say how large its cells are. Enter their size."));
    auto* assumed = named(new Notice, "assumed");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &ScaleDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form);
    column->addWidget(assumed);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    column->addStrut(26 * fontMetrics().height());
    column->setSizeConstraint(QLayout::SetFixedSize);
    assumed->setMessage(notices.join('\n'));
    for (NumberBox* box : {m_cellWidth, m_cellHeight, m_lowest, m_highest})
        connect(box, &NumberBox::valueChanged, this, &ScaleDialog::showProblem, Qt::UniqueConnection);
    connect(m_size, &QComboBox::currentIndexChanged, this, &ScaleDialog::showProblem);
    showProblem();
    if (!map.raster->placement) {
        m_cellWidth->setFocus();
        m_cellWidth->selectAll();
    }
}

NumberBox* ScaleDialog::addLength(const char* name, const QString& title, double min, double value) {
    auto* box = named(new NumberBox(min, longestShown, NumberBox::anyDecimals), name);
    box->setUnit(lengthUnit(1).name);
    box->setValue(roundedToDigits(value, digitsShown));
    box->setAccessibleName(title);
    m_form->addRow(title, box);
    return box;
}

void ScaleDialog::addSizes() {
    constexpr int fewestWorthMerging = 100;
    m_size = comboOf("size", {});
    m_size->addItem(tr("%1 × %2 cells").arg(m_rows).arg(m_cols), 1);
    for (const int side : {2, 3, 4, 6, 8, 16})
        if (std::max(m_rows, m_cols) / side >= fewestWorthMerging)
            m_size->addItem(tr("%1 × %2, merging %3 × %3 cells into one")
                                .arg(coarsenedSide(m_rows, side))
                                .arg(coarsenedSide(m_cols, side))
                                .arg(side),
                            side);
    m_size->setAccessibleName(tr("Rows × columns"));
    m_form->addRow(m_size->accessibleName(), m_size);
}

void ScaleDialog::addCellSize() {
    const CellSize size = m_survey.cellSize;
    const bool square = std::abs(size.width / size.height - 1) < 1e-6;
    m_cellWidth = addLength("cellWidth", square ? tr("Cell size") : tr("Cell width"), 0, size.width);
    m_cellHeight = square ? m_cellWidth : addLength("cellHeight", tr("Cell height"), 0, size.height);
    m_shownCell = {m_cellWidth->value(), m_cellHeight->value()};
}

void ScaleDialog::addHeights(const Raster& raster) {
    double factor = m_survey.heightFactor;
    if (raster.white) {
        m_chosenUnit.relief = 50;
        factor = *m_chosenUnit.relief / *raster.white;
        NumberBox* box = addLength("relief", tr("Height of white"), 0, *m_chosenUnit.relief);
        connect(box, &NumberBox::valueChanged, this, [this, white = *raster.white](double relief) {
            m_chosenUnit.relief = relief;
            showHeights(relief / white);
        });
    } else if (!raster.inMetres) {
        QComboBox* unit = comboOf("unit", {tr("Metres"), tr("Feet")});
        unit->setCurrentIndex(factor == 1 ? 0 : 1);
        unit->setAccessibleName(tr("The file's heights are in"));
        m_form->addRow(unit->accessibleName(), unit);
        connect(unit, &QComboBox::currentIndexChanged, this,
                [this, foot = factor == 1 ? metresInFoot : factor](int index) {
                    m_chosenUnit.heightScale = index == 0 ? 1 : foot;
                    showHeights(*m_chosenUnit.heightScale);
                });
    }
    m_lowest = addLength("lowest", tr("Lowest ground"), -longestShown, 0);
    m_highest = addLength("highest", tr("Highest ground"), -longestShown, 0);
    if (m_survey.values.min == m_survey.values.max) {
        m_highest->setEnabled(false);
        connect(m_lowest, &NumberBox::valueChanged, m_highest, &NumberBox::setValue);
    }
    showHeights(factor);
}

void ScaleDialog::showHeights(double factor) {
    m_lowest->setValue(roundedToDigits(m_survey.values.min * factor, digitsShown));
    m_highest->setValue(roundedToDigits(m_survey.values.max * factor, digitsShown));
    m_shownHeights = {m_lowest->value(), m_highest->value()};
}

TerrainScale ScaleDialog::scale() const {
    TerrainScale scale = m_chosenUnit;
    scale.coarsening = m_size->currentData().toInt();
    if (const CellSize size{m_cellWidth->value(), m_cellHeight->value()}; size != m_shownCell)
        scale.cellSize = size;
    if (m_lowest->value() != m_shownHeights.min || m_highest->value() != m_shownHeights.max)
        scale.heights = Range{m_lowest->value(), m_highest->value()};
    return scale;
}

QString ScaleDialog::problem() const {
    const auto text = [](double metres) { return amountText(metres, lengthUnit); };
    const int side = m_size->currentData().toInt();
    if (!allowed::cellSize.contains(side * m_cellWidth->value()) ||
        !allowed::cellSize.contains(side * m_cellHeight->value()))
        return tr("A cell must measure from %1 to %2.")
            .arg(text(allowed::cellSize.min), text(allowed::cellSize.max));
    if (!allowed::height.contains(m_lowest->value()) || !allowed::height.contains(m_highest->value()))
        return tr("The ground must lie within %1 of height 0.").arg(text(allowed::height.max));
    if (m_lowest->value() > m_highest->value())
        return tr("The lowest ground is above the highest.");
    return {};
}

void ScaleDialog::showProblem() {
    const int side = m_size->currentData().toInt();
    const double cells = double(coarsenedSide(m_rows, side)) * coarsenedSide(m_cols, side);
    QString warning = memoryWarning(cells * (bytesPerCell::running + bytesPerCell::showing), m_freeBytes);
    if (!warning.isEmpty())
        warning += ' ' + tr("Choose fewer rows and columns.");
    m_problem->setMessage(problem().isEmpty() ? warning : problem());
}

void ScaleDialog::accept() {
    for (NumberBox* box : findChildren<NumberBox*>())
        if (box->isTyping())
            box->interpretText();
    if (problem().isEmpty())
        QDialog::accept();
}

} // namespace lavina::flood
