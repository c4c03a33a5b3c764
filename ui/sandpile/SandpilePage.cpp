#include "ui/sandpile/SandpilePage.h"

#include "core/io/TextReader.h"
#include "core/sandpile/medium/Choices.h"
#include "ui/platform/Clipboard.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"
#include "ui/render/Animations.h"
#include "ui/render/Format.h"
#include "ui/sandpile/PileBars.h"
#include "ui/sandpile/PileControls.h"
#include "ui/sandpile/PileExports.h"
#include "ui/sandpile/PileFigures.h"
#include "ui/sandpile/PileStage.h"
#include "ui/sandpile/PileView.h"
#include "ui/sandpile/SetupControls.h"
#include "ui/sandpile/stats/DataPin.h"
#include "ui/sandpile/stats/HistogramPanel.h"
#include "ui/sandpile/stats/RuleWords.h"
#include "ui/sandpile/stats/SpectrumChart.h"
#include "ui/sandpile/stats/SweepDialog.h"
#include "ui/sandpile/stats/TheoryPanel.h"
#include "ui/sandpile/stats/TimeChart.h"
#include "ui/shell/Exports.h"
#include "ui/widgets/GridView.h"
#include "ui/widgets/ReliefView.h"

#include <QAbstractButton>
#include <QAction>
#include <QInputDialog>
#include <QTabWidget>
#include <QVBoxLayout>

namespace lavina::sandpile {
namespace {

constexpr int rateInterval = 1000; // ms

std::function<bool(const Setup&)> hasChoice(const char* key) {
    return [key](const Setup& setup) { return applies(setup.rule(), key); };
}

} // namespace

SandpilePage::SandpilePage(SandpileModel& model)
    : m_model(model), m_slowMotion(model, this), m_controls(new PileControls(model)),
      m_view(new PileView(model, m_slowMotion)) {
    followRule(this, model, [this](const Rule&, const Words& words) {
        m_words = words;
        emit speedUnitChanged();
    });
    arrange(m_controls, buildPicture(), buildCharts());
    setFocusedPicture(m_view);
    addFileActions();
    addSimulationActions();
    addViewActions();

    connect(m_controls, &PileControls::optionsChanged, this,
            [this] { m_view->setOptions(m_controls->options()); });
    connect(m_view->grid(), &GridView::fixedSizeLeft, this, [this] {
        ViewOptions options = m_controls->options();
        options.cellSize = 0;
        m_controls->setOptions(options);
    });
    connect(m_view, &PileView::pointerTextChanged, this, &SandpilePage::showStatus);
    connect(&model, &LabModel::frameReady, this, &SandpilePage::measureRate);
    const auto showKind = [this] { // its controls may be folded away
        m_kind = kindTerms(m_model.frame()->setup()).join(", ");
        showStatus();
    };
    connect(&model, &LabModel::edited, this, showKind);
    styled(this, showKind);
}

SandpilePage::~SandpilePage() {
    // The children refer to members, which would otherwise go first.
    disconnect(m_view, nullptr, this, nullptr);
    while (const QWidget* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

QWidget* SandpilePage::buildPicture() {
    auto* picture = new QWidget;
    auto* column = new QVBoxLayout(picture);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(4);
    m_ruleBar = new RuleBar(m_model);
    connect(&m_ruleBar->lessonsButton(), &QAbstractButton::clicked, this, &LabPage::lessonsRequested);
    column->addWidget(secondary(asPart(m_ruleBar, "sentence", tr("The rule in a sentence"))));
    column->addWidget(m_view, 1);
    column->addWidget(
        asPart(new SlowMotionBar(m_model, m_slowMotion), "replay", tr("Slow motion and warm-up")));
    return picture;
}

QWidget* SandpilePage::buildCharts() {
    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(new TimeChart(m_model), tr("Over time"));
    m_tabs->addTab(new TheoryPanel(m_model), tr("Theory"));
    m_tabs->addTab(new SpectrumChart(m_model), tr("Spectrum"));
    // A hidden tab must not take room from the histogram.
    const auto claimRoom = [this] {
        for (int tab = 0; tab < m_tabs->count(); ++tab) {
            const auto policy = tab == m_tabs->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
            m_tabs->widget(tab)->setSizePolicy(policy, policy);
        }
        m_tabs->updateGeometry();
    };
    connect(m_tabs, &QTabWidget::currentChanged, this, claimRoom);
    claimRoom();
    m_histogram = new HistogramPanel(m_model);
    m_figures = new PileFigures(m_model, m_slowMotion);

    auto* charts = new QWidget;
    auto* column = new QVBoxLayout(charts);
    column->setContentsMargins(2, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(asPanel(m_histogram, "histogram", tr("Histogram")), 2);
    column->addWidget(asPanel(m_tabs, "tabs", tr("Over time, and theory")), 1);
    column->addWidget(secondary(asPart(m_figures, "figures", tr("Figures"))));
    return charts;
}

QAction* SandpilePage::onlyIf(std::function<bool(const Setup&)> allows, QAction* action) {
    const auto follow = [this, allows = std::move(allows), action] {
        action->setVisible(allows(m_model.frame()->setup()));
    };
    connect(&m_model, &LabModel::edited, action, follow);
    follow();
    return action;
}

QAction* SandpilePage::worded(QString Words::*text, QAction* action) {
    followRule(action, m_model,
               [text, action](const Rule&, const Words& words) { action->setText(words.*text); });
    return action;
}

void SandpilePage::addFileActions() {
    addMenuAction(Menu::Load, tr("&Load a grid…"), Qt::CTRL | Qt::Key_L, [this] {
        askOpenPath(this, tr("Load a grid"), tableFilters(), [this](const QString& path) { loadFile(path); });
    });
    onlyIf(hasChoice("shape"),
           addMenuAction(Menu::Load, tr("Load a &mask…"), {}, [this] { m_controls->askForMask(); }));
    onlyIf(hasGroup,
           addMenuAction(Menu::Load, tr("Add a &grid…"), {}, [this] { m_controls->askForGridToAdd(); }));
    onlyIf(hasChoice("drive"), addMenuAction(Menu::Load, tr("&Drop flakes from a list…"), {}, [this] {
               askOpenPath(this, tr("Drop flakes from a list"), tableFilters(),
                           [this](const QString& path) { m_model.dropList(TextSource::fromFile(path)); });
           }));
    addMenuAction(Menu::Load, tr("Pin data from a file…"), {}, [this] { askForDataPin(this, m_model); });
    addMenuAction(Menu::Edit, tr("Copy the &grid"), QKeySequence::Copy, [this] {
        copyTable(m_model, [frame = m_model.frame()](CsvWriter& csv, Progress& progress) {
            return writeGrid(csv, frame, progress);
        });
    });
    addMenuAction(Menu::Edit, tr("P&aste a grid"), QKeySequence::Paste, [this] {
        askClipboardText(this, [this](const QString& text) {
            m_model.loadGrid(TextSource::fromText(text, tr("The clipboard")));
        });
    });

    const auto recordAvalanche = [this] {
        const Bookmark avalanche = m_slowMotion.avalanche();
        if (!avalanche)
            return showError(this, m_words.noneYet);
        record("avalanche.gif", [avalanche](Output& output, Progress& progress) {
            return writeAvalancheGif(output, avalanche, progress);
        });
    };
    worded(&Words::record, addMenuAction(Menu::Export, {}, {}, recordAvalanche));
    addMenuAction(Menu::Export, tr("Record the &whole run as GIF…"), {}, [this] {
        record("run.gif", [frame = m_model.frame()](Output& output, Progress& progress) {
            return writeRunGif(output, *frame, progress);
        });
    });
}

void SandpilePage::addSimulationActions() {
    const auto add = [this](const QString& text, const QKeySequence& shortcut,
                            std::function<void()> trigger) {
        return addMenuAction(Menu::Simulation, text, shortcut, std::move(trigger));
    };
    worded(&Words::nextAvalanche, add({}, Qt::Key_N, [this] {
        m_model.nextAvalanche();
    }))->setObjectName("next_avalanche");
    QAction* exactly = add({}, Qt::Key_K, [this] { askAndDropFlakes(); });
    followRule(exactly, m_model,
               [exactly](const Rule&, const Words& words) { exactly->setText(words.dropExactly + u'…'); });
    add(tr("Skip warm-up"), Qt::Key_W, [this] { m_model.skipWarmup(); })->setObjectName("skip_warmup");
    add(tr("Slow motion"), Qt::Key_S, [this] { m_slowMotion.ask(); })->setObjectName("slow_motion");
    worded(&Words::replayLargest, add({}, Qt::Key_G, [this] {
        m_slowMotion.play(SlowMotion::Which::Largest);
    }))->setObjectName("replay_largest");
    onlyIf(hasGroup, add(tr("Show the identity"), Qt::Key_I, [this] { m_model.showIdentity(); }))
        ->setObjectName("identity");
    onlyIf(hasGroup, add(tr("Take the inverse"), {}, [this] { m_model.invert(); }));
    onlyIf(hasChoice("critical_height"),
           add(tr("Show one central pile"), Qt::Key_O, [this] { m_controls->showCentralPile(); }))
        ->setObjectName("central_pile");
    add(tr("Pin curve"), Qt::Key_P, [this] { m_model.curves().pin(); })->setObjectName("pin");
    add(tr("Restart the statistics"), {}, [this] { m_model.restartStatistics(); });
    add(tr("Keep this grid beside"), Qt::Key_C, [this] {
        m_model.keep(m_model.frame());
    })->setObjectName("keep");
    add(tr("Compare grid sizes…"), {}, [this] { showSweeps(); });
}

void SandpilePage::addViewActions() {
    for (int view = 0; view <= int(View::BySensitivity); ++view) {
        QAction* action = addMenuAction(Menu::View, {}, Qt::Key_F5 + view, [this, view] {
            ViewOptions options = m_controls->options();
            options.view = View(view);
            m_controls->setOptions(options);
        });
        followRule(action, m_model, [action, view](const Rule& rule, const Words& words) {
            action->setText(PileControls::viewTitles(words)[view]);
            action->setVisible(rule.traits().look != Look::Profile);
        });
    }
    QAction* solid = addMenuAction(Menu::View, tr("3-D view"), Qt::Key_D, [this] {
        ViewOptions options = m_controls->options();
        options.solid = !options.solid;
        options.brush.reset();
        options.maskBrush.reset();
        m_controls->setOptions(options);
    });
    onlyIf(hasChoice("rows"), solid)->setCheckable(true);
    connect(m_controls, &PileControls::optionsChanged, solid,
            [this, solid] { solid->setChecked(m_controls->options().solid); });
    addMenuAction(Menu::View, tr("Bars, or log–log"), Qt::Key_B, [this] {
        m_histogram->toggleBars();
    })->setObjectName("chart_form");
}

void SandpilePage::askAndDropFlakes() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_words.dropExactly);
    dialog->setLabelText(m_words.drops + ':');
    dialog->setIntRange(1, PileControls::maxFlakes);
    dialog->setIntValue(1000);
    connect(dialog, &QInputDialog::intValueSelected, &m_model, &SandpileModel::dropFlakes);
    dialog->open();
}

// The dialog belongs to the window, so that its results outlive this page.
void SandpilePage::showSweeps() {
    auto* dialog = window()->findChild<SweepDialog*>();
    if (!dialog)
        dialog = new SweepDialog(m_model, window());
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void SandpilePage::record(const QString& name, Activities::Writer write) {
    exportFile(
        this, m_model,
        {tr("Record a GIF"), name, {tr("Animated GIF (*.gif)")}, Content::Animation, std::move(write)});
}

void SandpilePage::measureRate() {
    const std::int64_t drops = m_model.frame()->pile().totals().drops;
    const bool measuring = m_model.isRunning() && m_rateClock.isValid() && drops >= m_rateDrops;
    if (measuring && m_rateClock.elapsed() < rateInterval)
        return showStatus();
    m_rate = measuring ? 1000 * double(drops - m_rateDrops) / double(m_rateClock.elapsed()) : 0;
    m_rateDrops = drops;
    m_model.isRunning() ? m_rateClock.start() : m_rateClock.invalidate();
    showStatus();
}

void SandpilePage::showStatus() {
    const Frame frame = m_model.frame();
    QStringList run{tr("seed %1").arg(frame->setup().seed)};
    if (!m_kind.isEmpty())
        run.prepend(m_kind);
    if (m_rate > 0)
        run.prepend(speedText(std::round(m_rate)));
    else if (frame->pile().inAvalanche())
        run.prepend(m_words.inAvalanche);
    if (isPutAway(*m_figures)) { // perhaps by a lesson, whose answer the figures would give away
        run.prepend(m_words.drops + ": " + countText(frame->pile().totals().drops));
    } else if (isPresenting()) { // where the table of figures is hidden
        const Statistics& statistics = frame->pile().statistics();
        run = {m_words.tally.arg(countText(statistics.lastAvalanche.avalanche.size),
                                 countText(statistics.largest.avalanche.size),
                                 countText(frame->pile().totals().topplings))};
    }
    setStatus(m_view->pointerText(), run.join(" · "));
}

QString SandpilePage::speedText(double speed) const {
    return m_words.speed(int(speed));
}

QImage SandpilePage::picture() const {
    return m_view->stage().picture();
}

std::vector<ExportTable> SandpilePage::tables() const {
    return pileTables(m_model);
}

bool SandpilePage::loadFile(const QString& path) {
    m_model.loadGrid(TextSource::fromFile(path));
    return true;
}

void SandpilePage::offerLessons(bool offered) {
    m_ruleBar->lessonsButton().setVisible(offered);
}

bool SandpilePage::dismiss() {
    if (!m_slowMotion.isOpen())
        return LabPage::dismiss();
    m_slowMotion.close();
    return true;
}

QJsonObject SandpilePage::ownViewState() const {
    QJsonObject state = m_controls->options().state();
    state["zoom"] = m_view->grid()->zoomState();
    state["camera"] = m_view->stage().relief().cameraState();
    state["square"] = m_controls->setup().sidesAreLocked();
    state["histogram"] = m_histogram->viewState();
    state["tab"] = m_tabs->currentIndex();
    if (m_slowMotion.isOpen()) {
        const bool largest = m_slowMotion.avalanche().drop != m_model.frame()->lastAvalanche().drop;
        state["replay"] = QJsonObject{{"largest", largest}, {"step", qint64(m_slowMotion.step())}};
    }
    return state;
}

void SandpilePage::setOwnViewState(const QJsonObject& state) {
    m_controls->setOptions(ViewOptions::fromState(state));
    m_controls->setup().setSidesLocked(state["square"].toBool());
    m_histogram->setViewState(state["histogram"].toObject());
    m_tabs->setCurrentIndex(state["tab"].toInt());
    m_view->grid()->setZoomState(state["zoom"].toObject());
    m_view->stage().relief().setCameraState(state["camera"].toObject());
    showReplay(state["replay"].toObject());
}

void SandpilePage::showReplay(const QJsonObject& state) {
    if (state.isEmpty())
        return m_slowMotion.close();
    m_slowMotion.play(state["largest"].toBool() ? SlowMotion::Which::Largest : SlowMotion::Which::Last);
    m_slowMotion.seek(state["step"].toInteger());
}

} // namespace lavina::sandpile
