#include "ui/sandpile/stats/TheoryPanel.h"

#include "core/sandpile/SandpileModel.h"
#include "core/sandpile/rules/btw/Theory.h"
#include "ui/render/Format.h"
#include "ui/sandpile/stats/CurveStyle.h"
#include "ui/widgets/Restyle.h"

#include <QGridLayout>
#include <QLabel>

#include <numeric>

namespace lavina::sandpile {

TheoryPanel::TheoryPanel(SandpileModel& model, QWidget* parent)
    : QWidget(parent), m_model(model), m_note(new QLabel) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 2);
    const Row heading = addRow("heading", {}, {});
    heading.measured->setText(tr("Measured"));
    heading.exact->setText(tr("Exact"));
    QFont bold;
    bold.setBold(true);
    heading.measured->setFont(bold);
    heading.exact->setFont(bold);

    m_meanSize = addRow("mean_size", tr("Topplings per flake"),
                        tr("Dhar's mean for this very grid. Flakes that topple nothing count too."));
    const QString middle = tr("Priezzhev's value for an endless grid, measured in the middle of this one.");
    for (std::size_t level = 0; level < m_shares.size(); ++level)
        m_shares[level] = addRow(QString("share_%1").arg(level), {}, middle);
    m_density = addRow("density", tr("Mean height"), middle);
    m_balance = addRow("balance", tr("Flake balance"), {});

    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_note->setContentsMargins(0, 4, 0, 0);
    styled(this, [this] { m_note->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4); });
    grid->addWidget(m_note, grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount() - 1, 1);

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(250);
    connect(&m_refreshTimer, &QTimer::timeout, this, &TheoryPanel::refresh);
    connect(&model, &LabModel::frameReady, this, [this] {
        if (isVisible() && !m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    refresh();
}

TheoryPanel::Row TheoryPanel::addRow(const QString& id, const QString& name, const QString& explanation) {
    auto* grid = static_cast<QGridLayout*>(layout());
    const Row row{new QLabel(name), new QLabel, new QLabel};
    row.measured->setObjectName(id + "_measured");
    row.exact->setObjectName(id + "_exact");
    const int line = grid->rowCount();
    int column = 0;
    for (QLabel* label : {row.name, row.measured, row.exact}) {
        label->setToolTip(explanation);
        if (column > 0)
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(label, line, column++);
    }
    return row;
}

void TheoryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TheoryPanel::refresh() {
    const Frame frame = m_model.frame();
    showMeanSize(*frame);
    showHeights(*frame);
    showBalance(*frame);
    m_note->setText(noteOn(*frame));
}

void TheoryPanel::showMeanSize(const SandpileExperiment& frame) {
    const BlockMean& sizes = frame.pile().statistics().size;
    m_meanSize.measured->setText(CurveStyle::estimateText(sizes.mean(), sizes.error()));
    const std::optional<double> exact = m_model.curves().current().expectedMeanSize;
    m_meanSize.exact->setText(exact ? realText(*exact, 6) : tr("does not apply"));
}

void TheoryPanel::showHeights(const SandpileExperiment& frame) {
    const HeightCensus& census = m_model.census();
    const int base = frame.setup().criticalHeight - minCriticalHeight;
    for (std::size_t level = 0; level < m_shares.size(); ++level) {
        const auto [value, error] = census.share(level);
        m_shares[level].name->setText(tr("Share of height %1").arg(base + int(level)));
        m_shares[level].measured->setText(CurveStyle::estimateText(value, error));
        m_shares[level].exact->setText(fixedText(bulkHeightShares[level], 4));
    }
    const auto [value, error] = census.density();
    m_density.measured->setText(CurveStyle::estimateText(base + value, error));
    m_density.exact->setText(
        QString("%1/8 = %2").arg((base + bulkDensity) * 8).arg(fixedText(base + bulkDensity, 3)));
}

void TheoryPanel::showBalance(const SandpileExperiment& frame) {
    // Flakes that an unfinished avalanche has lost are not in the totals yet. A run keeps its last
    // balance meanwhile, or the row would flicker.
    const bool samePile = std::exchange(m_balancedLineage, m_model.lineage()) == m_model.lineage();
    if (frame.pile().inAvalanche() || !frame.heights()) {
        if (!samePile || !m_model.isRunning()) {
            m_balance.measured->setText("–");
            m_balance.exact->setText("–");
        }
        return;
    }
    const Totals& totals = frame.pile().totals();
    const Heights& heights = *frame.heights();
    m_balance.measured->setText(countText(std::accumulate(heights.begin(), heights.end(), std::int64_t(0))));
    m_balance.exact->setText(countText(totals.mass()));
    const QString sum = tr("%1 at the start or painted + %2 dropped − %3 lost")
                            .arg(countText(totals.startMass + totals.edited), countText(totals.drops),
                                 countText(totals.lost));
    for (QLabel* label : {m_balance.name, m_balance.measured, m_balance.exact})
        label->setToolTip(sum);
}

QString TheoryPanel::noteOn(const SandpileExperiment& frame) const {
    const auto obstacle = HeightCensus::obstacleOf(frame);
    if (obstacle == HeightCensus::Obstacle::Warmup)
        return tr("During warm-up only the balance of flakes applies.");
    if (obstacle == HeightCensus::Obstacle::AimedDrops)
        return tr("With centre or aimed drops only the balance of flakes applies.");
    if (obstacle == HeightCensus::Obstacle::SmallGrid)
        return tr("The exact heights do not apply to a grid narrower than %1 cells.")
            .arg(HeightCensus::minSide);
    if (!m_model.curves().current().dropsAreRandom())
        return tr("The exact mean is for random drops, and some were aimed. Reset to compare.");
    if (obstacle == HeightCensus::Obstacle::OrderedStart)
        return tr("Heights are counted once random drops have mixed the pile.");
    return tr(
        "Heights are counted in the middle. The border keeps them a little low, less so on large grids.");
}

} // namespace lavina::sandpile
