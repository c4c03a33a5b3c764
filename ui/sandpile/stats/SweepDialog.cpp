#include "ui/sandpile/stats/SweepDialog.h"

#include "core/base/Cores.h"
#include "core/base/Error.h"
#include "core/sandpile/SandpileModel.h"
#include "ui/platform/FileDialogs.h"
#include "ui/sandpile/stats/RuleWords.h"
#include "ui/sandpile/stats/SweepView.h"
#include "ui/shell/ExportDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/NumberBox.h"
#include "ui/widgets/Restyle.h"

#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace lavina::sandpile {

int SweepDialog::Outcome::finishedTasks() const {
    int count = 0;
    for (const SideResult& result : results)
        count += result.estimates.runs();
    return count;
}

SweepDialog::SweepDialog(SandpileModel& model, QWidget* parent)
    : QDialog(parent), m_model(model), m_presentKind(kindOf(model.frame()->setup())),
      m_run(new QPushButton(tr("Run sweep"))), m_cancel(new QPushButton(tr("Cancel"))),
      m_open(new QPushButton(tr("Open folder…"))), m_save(new QPushButton(tr("Save to folder…"))),
      m_bar(new QProgressBar), m_status(new QLabel), m_view(new SweepView) {
    setWindowTitle(tr("Compare grid sizes") + "[*]");
    m_form = createForm();
    m_seed->setValue(model.frame()->setup().seed);
    m_run->setObjectName("run");
    m_cancel->setObjectName("cancel");
    m_bar->setAccessibleName(tr("Progress"));
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_status->setText(tr("A sweep runs the same rule at several sizes, on all cores."));
    auto* close = new QPushButton(tr("Close"));
    // Enter ends typing in a box, and must not start or close anything.
    for (QPushButton* button : {m_takePresent, m_run, m_cancel, m_open, m_save, close})
        button->setAutoDefault(false);

    auto* side = new QVBoxLayout;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_form, m_run, m_cancel, m_bar, m_status, m_open, m_save, close})
        side->addWidget(widget);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    side->setSpacing(6);
    layout->addLayout(side);
    layout->addWidget(m_view, 1);
    resize(QSize(62, 38) * fontMetrics().height());

    connect(m_run, &QPushButton::clicked, this, &SweepDialog::run);
    connect(m_cancel, &QPushButton::clicked, this, &SweepDialog::cancel);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, [this] {
        askFolder(this, tr("Open a sweep"), [this](const QString& path) { openFolder(path); });
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        askSaveFolder(this, tr("Save the sweep in a new folder"), "sweep",
                      [this](const QString& path) { saveFolder(path); });
    });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        showBusy(false);
        m_status->setText(message);
    });
    m_barTimer.setInterval(100);
    connect(&m_barTimer, &QTimer::timeout, this,
            [this] { m_bar->setValue(int(100 * std::max(m_job.fraction(), 0.0))); });
    connect(&model, &LabModel::edited, this, [this] {
        const Setup kind = kindOf(m_model.frame()->setup());
        if (std::exchange(m_presentKind, kind) != kind)
            isBusy() ? setKind(m_kind) : takePresentKind();
    });
    takePresentKind();
    showBusy(false);
}

QWidget* SweepDialog::createForm() {
    m_kindName = named(new QLabel, "kind");
    m_kindName->setWordWrap(true);
    QFont bold;
    bold.setBold(true);
    m_kindName->setFont(bold);
    m_takePresent = buttonOf("takePresent", tr("Take the window's rule"), [this] { takePresentKind(); });
    m_sides = new QLineEdit;
    m_drops = new NumberBox(1, SweepPlan::maxDrops);
    m_drops->setValue(100'000);
    m_replicas = new NumberBox(1, SweepPlan::maxReplicas);
    m_replicas->setValue(4);
    m_seed = new NumberBox(0, maxSeed);
    m_fitRange = new QLineEdit;
    m_fitRange->setPlaceholderText(tr("Standard"));

    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    styled(this, [this, form] { form->setMinimumWidth(12 * fontMetrics().height()); });
    layout->setRowWrapPolicy(QFormLayout::WrapAllRows);
    const auto add = [&](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        layout->addRow(label, field);
    };
    layout->addRow(m_kindName);
    layout->addRow(m_takePresent);
    add("sides", tr("Sides L"), m_sides);
    add("drops", tr("Steps"), m_drops);
    m_dropsName = static_cast<QLabel*>(layout->labelForField(m_drops));
    add("replicas", tr("Runs of each size"), m_replicas);
    add("seed", tr("Seed"), m_seed);
    add("fit_range", tr("Fit range of sizes"), m_fitRange);
    return form;
}

void SweepDialog::setKind(const Setup& kind) {
    m_kind = kind;
    m_kindName->setText(kind.drive == Drive::Center ? tr("%1, on the centre").arg(kindName(kind))
                                                    : kindName(kind));
    m_takePresent->setVisible(kind != m_presentKind);
    m_dropsName->setText(tr("%1 in each run").arg(kind.rule().words().drops));
    m_drops->setAccessibleName(m_dropsName->text());
    m_view->setKind(kind);
}

void SweepDialog::takePresentKind() {
    setKind(m_presentKind);
    const bool slowStart = m_kind.rule().traits().handySide < 128;
    if (!m_sides->isModified())
        m_sides->setText(slowStart ? "8, 16, 32, 64" : "16, 32, 64, 128");
}

std::optional<FitChoice> SweepDialog::fitChoice() const {
    static const QRegularExpression pair(R"(^(\d{1,15})(?:\s|[,;–-]|\.\.)+(\d{1,15})$)");
    const QString text = m_fitRange->text().trimmed();
    if (text.isEmpty())
        return FitChoice();
    const QRegularExpressionMatch match = pair.match(text);
    const std::int64_t min = match.captured(1).toLongLong();
    const std::int64_t max = match.captured(2).toLongLong();
    return min >= 1 && max > min ? std::optional(FitChoice{min, max}) : std::nullopt;
}

void SweepDialog::run() {
    const SweepPlan plan{SweepPlan::parseSides(m_sides->text()), std::int64_t(m_drops->value()),
                         int(m_replicas->value()), Seed(m_seed->value()), m_kind};
    if (plan.sides.empty()) {
        m_status->setText(tr("List up to %1 different sides from %2 to %3, such as 32, 64, 128.")
                              .arg(SweepPlan::maxSides)
                              .arg(minSide)
                              .arg(maxSide));
        m_sides->setFocus();
        return;
    }
    const std::optional<FitChoice> fit = fitChoice();
    if (!fit) {
        m_status->setText(
            tr("Give the smallest and the largest size to fit, such as 10, 500, or leave the box empty."));
        m_fitRange->setFocus();
        return;
    }
    if (!m_outcome || m_outcome->folder.plan() != plan) {
        const QString failure = failureOf([&] { m_outcome = outcomeFor(plan); });
        if (!failure.isEmpty())
            return m_status->setText(failure);
    }
    m_outcome->fit = *fit;
    process(*m_outcome,
            [dialect = preferredDialect()](const Outcome& outcome, Progress& progress) -> Sliced<> {
                const SweepWork work =
                    co_await runSweep(outcome.folder, Shard(), usableCores(), progress, outcome.fit);
                if ((work.computed > 0 || outcome.fit.min) && !outcome.temporary)
                    writeSweepTables(outcome.folder,
                                     co_await collectSweep(outcome.folder, progress, outcome.fit), dialect);
            });
}

SweepDialog::Outcome SweepDialog::outcomeFor(const SweepPlan& plan) const {
    if (m_outcome && plan.extends(m_outcome->folder.plan())) {
        Outcome extended = *m_outcome;
        extended.folder = SweepFolder::prepare(extended.folder.filePath({}), plan);
        return extended;
    }
    const auto temporary = std::make_shared<QTemporaryDir>();
    if (!temporary->isValid())
        throw Error(tr("Cannot create a temporary folder: %1").arg(temporary->errorString()));
    return {.folder = SweepFolder::prepare(temporary->path(), plan),
            .temporary = temporary,
            .previous = m_outcome ? std::make_shared<const Outcome>(*m_outcome) : nullptr};
}

void SweepDialog::cancel() {
    m_job.cancel();
    showBusy(false);
    if (m_outcome)
        process(*m_outcome, {});
}

void SweepDialog::openFolder(const QString& path) {
    const QString failure = failureOf([&] {
        process({SweepFolder::open(path), nullptr, fitChoice().value_or(FitChoice())}, {});
    });
    if (!failure.isEmpty())
        m_status->setText(failure);
}

void SweepDialog::saveFolder(const QString& path) {
    if (!m_outcome)
        return;
    process(
        *m_outcome,
        [path, dialect = preferredDialect()](Outcome& outcome, Progress& progress) -> Sliced<> {
            const SweepFolder target = SweepFolder::prepare(path, outcome.folder.plan());
            co_await target.takeFrom(outcome.folder, progress);
            writeSweepTables(target, co_await collectSweep(target, progress, outcome.fit), dialect);
            outcome = {target, nullptr, outcome.fit};
        },
        [this, path] { handOver(this, {path}); });
}

void SweepDialog::process(Outcome outcome, std::function<Sliced<>(Outcome&, Progress&)> work,
                          std::function<void()> done) {
    m_job.start(
        [outcome = std::move(outcome),
         work = std::move(work)](Progress& progress) mutable -> Sliced<Outcome> {
            if (const auto previous = std::exchange(outcome.previous, nullptr))
                co_await outcome.folder.takeFrom(previous->folder, progress);
            if (work)
                co_await work(outcome, progress);
            outcome.results = co_await collectSweep(outcome.folder, progress, outcome.fit);
            co_return outcome;
        },
        [this, done = std::move(done)](Outcome finished) {
            present(std::move(finished));
            done();
        });
    m_status->clear();
    showBusy(true);
}

void SweepDialog::present(Outcome outcome) {
    const SweepPlan& plan = outcome.folder.plan();
    m_sides->setText(plan.sidesText().replace(",", ", "));
    m_drops->setValue(double(plan.drops));
    m_replicas->setValue(plan.replicas);
    m_seed->setValue(plan.seed);
    m_view->setResults(outcome.results);
    setKind(plan.kind);

    const auto tasks = std::ssize(plan.tasks());
    QString status = tr("Finished runs: %1 of %2.").arg(outcome.finishedTasks()).arg(tasks);
    if (outcome.finishedTasks() < tasks)
        status += ' ' + tr("Run the sweep to do the rest.");
    if (!outcome.temporary)
        status +=
            ' ' + tr("They are kept in the folder %1.").arg(QDir(outcome.folder.filePath({})).dirName());
    m_status->setText(status);
    m_outcome = std::move(outcome);
    showBusy(false);
}

void SweepDialog::showBusy(bool busy) {
    const bool hadFocus = m_run->hasFocus() || m_cancel->hasFocus();
    m_form->setEnabled(!busy);
    m_run->setVisible(!busy);
    m_cancel->setVisible(busy);
    m_bar->setVisible(busy);
    m_bar->setValue(0);
    m_open->setEnabled(!busy);
    m_save->setEnabled(!busy && m_outcome && m_outcome->finishedTasks() > 0);
    // The window asks before it quits with a modified dialog.
    setWindowModified(busy || (m_outcome && m_outcome->temporary && m_outcome->finishedTasks() > 0));
    if (hadFocus)
        (busy ? m_cancel : m_run)->setFocus();
    if (busy)
        m_barTimer.start();
    else
        m_barTimer.stop();
}

// The next dialog is built in the new language, unless that would lose a sweep.
void SweepDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && !isBusy() && !findChild<QDialog*>() &&
        !(m_outcome && m_outcome->temporary))
        deleteLater();
    QDialog::changeEvent(event);
}

void SweepDialog::done(int result) {
    if (isBusy())
        cancel();
    QDialog::done(result);
}

} // namespace lavina::sandpile
