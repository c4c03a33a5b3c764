#include "ui/classroom/ClassView.h"

#include "core/sandpile/records/CurveColumns.h"
#include "ui/classroom/Printouts.h"
#include "ui/classroom/TextFields.h"
#include "ui/render/Format.h"
#include "ui/render/Palette.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Restyle.h"

#include <QDir>
#include <QHeaderView>
#include <QTableWidget>

namespace lavina {
namespace {

constexpr int spreadRows = 2;

Series sizesOf(const sandpile::Curve& curve, const QString& name, QColor color, Series::Style style) {
    Series series{name, color, style};
    for (const Histogram::Bin& bin : curve.statistics.counted.size.bins())
        series.points << QPointF(bin.center, bin.density);
    return series;
}

} // namespace

ClassView::ClassView()
    : QSplitter(Qt::Vertical), m_table(named(new QTableWidget, "classTable")), m_chart(new Chart) {
    setChildrenCollapsible(false);
    m_table->setAccessibleName(tr("The class"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_table->horizontalHeader()->setStretchLastSection(true);
    addWidget(m_table);
    addWidget(m_chart);
    setSizes({5000, 5000}); // as shares
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ClassView::showCurves);
    connect(m_table, &QTableWidget::doubleClicked, this, [this](const QModelIndex& index) {
        if (const Submission* file = fileAt(index.row()))
            emit fileActivated(file->file);
    });
    setGathering(std::make_shared<Gathering>());
    onRestyle(this, [this] { setGathering(m_gathering); });
}

const Submission* ClassView::fileAt(int row) const {
    return row < spreadRows ? nullptr : &m_gathering->files[std::size_t(row - spreadRows)];
}

void ClassView::setGathering(std::shared_ptr<const Gathering> gathering) {
    m_table->setRowCount(0);
    m_gathering = std::move(gathering);
    const auto& files = m_gathering->files;
    fillHeadings();
    if (!files.empty()) {
        m_table->setRowCount(spreadRows + int(files.size()));
        fillSpread();
    }
    for (int row = spreadRows; row < m_table->rowCount(); ++row)
        fillRow(row, *fileAt(row));
    m_table->resizeColumnsToContents();
    for (int column = 0; column + 1 < m_table->columnCount(); ++column)
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), 13 * fontMetrics().height()));
    showCurves();
}

void ClassView::fillHeadings() {
    QStringList labs{m_gathering->lab};
    for (const Submission& file : m_gathering->files)
        labs << file.lab;
    labs.removeAll(QString());
    labs.removeDuplicates();
    m_figures.clear();
    QStringList headings{tr("Name")};
    for (const QString& lab : std::as_const(labs)) {
        for (const MainFigure& figure : mainFigures(lab)) {
            m_figures.push_back({lab, figure});
            headings << figure.title;
        }
    }
    headings += m_gathering->questions + QStringList(tr("File"));
    m_table->setColumnCount(int(headings.size()));
    for (int column = 0; column < headings.size(); ++column) {
        auto* heading = new QTableWidgetItem(headings[column].simplified());
        heading->setToolTip(toolTipText(headings[column]));
        m_table->setHorizontalHeaderItem(column, heading);
    }
}

void ClassView::put(int row, int column, const QString& text, bool isNumber) {
    auto* item = new QTableWidgetItem(isNumber ? text : text.simplified());
    if (isNumber)
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    else if (!text.isEmpty())
        item->setToolTip(toolTipText(text));
    if (const Submission* file = fileAt(row); !file)
        item->setForeground(colors().accent);
    else if (file->status != Submission::Status::Pooled)
        item->setForeground(colors().warning);
    m_table->setItem(row, column, item);
}

void ClassView::fillSpread() {
    put(0, 0, tr("Mean of the class"));
    put(1, 0, tr("Standard deviation"));
    for (int i = 0; i < std::ssize(m_figures); ++i) {
        const auto& [lab, figure] = m_figures[std::size_t(i)];
        if (lab != m_gathering->lab)
            continue;
        const Spread spread = m_gathering->spreadOf(figure.column);
        put(0, i + 1, spread.mean ? realText(*spread.mean, 4) : QString(), true);
        put(1, i + 1, spread.deviation ? realText(*spread.deviation, 2) : QString(), true);
    }
}

void ClassView::fillRow(int row, const Submission& file) {
    int column = 0;
    put(row, column++, file.label());
    for (const auto& [lab, figure] : m_figures) {
        const Summary::Value value = valueIn(file.result.summary, figure.column);
        put(row, column++, lab == file.lab ? valueText(value, figure.column) : QString(), true);
    }
    for (qsizetype i = 0; i < m_gathering->questions.size(); ++i)
        put(row, column++, file.answers.value(i));
    put(row, column, QFileInfo(file.file).fileName());
    m_table->item(row, column)->setToolTip(toolTipText(QDir::toNativeSeparators(file.file)));
}

void ClassView::showCurves() {
    const auto& pooled = m_gathering->pooled;
    m_chart->setVisible(pooled.has_value());
    if (!pooled)
        return;
    const SheetChart words = sandpile::curvesChart(pooled->setup);
    Plot plot{words.title, {words.xTitle, true}, {words.yTitle, true}};
    QSet<QString> inLegend;
    for (const Submission& file : m_gathering->files) {
        if (!file.result.curve)
            continue;
        const bool counts = file.status == Submission::Status::Pooled;
        Series series =
            counts ? sizesOf(*file.result.curve, tr("Each run"), colors().ghost, Series::Style::Line)
                   : sizesOf(*file.result.curve, tr("Not pooled"), colors().warning, Series::Style::Dashed);
        series.inLegend = !inLegend.contains(series.name);
        inLegend << series.name;
        plot.series.push_back(std::move(series));
    }
    const Submission* chosen =
        m_table->selectedItems().isEmpty() ? nullptr : fileAt(m_table->selectedItems()[0]->row());
    if (chosen && chosen->result.curve) {
        plot.series.push_back(
            sizesOf(*chosen->result.curve, chosen->label().simplified(), colors().text, Series::Style::Line));
    }
    const auto exponent = m_gathering->pooledExponent();
    const QString name = tr("Pooled") + (exponent ? ", τ = " + fixedText(*exponent, 2) : QString());
    plot.series.push_back(sizesOf(*pooled, name, colors().series[0], Series::Style::Points));
    m_chart->setPlot(std::move(plot));
}

} // namespace lavina
