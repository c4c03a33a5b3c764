#include "ui/shell/Chrome.h"

#include "core/io/PngWriter.h"
#include "ui/classroom/TextFields.h"
#include "ui/platform/Clipboard.h"
#include "ui/platform/Messages.h"
#include "ui/shell/ExportDialog.h"
#include "ui/shell/Exports.h"
#include "ui/shell/HelpDialogs.h"
#include "ui/shell/LessonActions.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Manual.h"
#include "ui/shell/SpeedSlider.h"
#include "ui/shell/StatusBar.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Guard.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace lavina {
namespace {

void setChecked(QAction* action, bool checked) {
    action->setCheckable(true);
    action->setChecked(checked);
}

} // namespace

Chrome::Chrome(MainWindow& window)
    : QObject(&window), m_window(window), m_model(window.model()), m_page(window.page()),
      m_menuBar(new QMenuBar), m_transport(new QToolBar(tr("Simulation"))),
      m_pace(new QToolBar(tr("Simulation"))), m_status(new StatusBar(m_model)),
      m_speed(new SpeedSlider(m_model, m_page)) {
    buildFileMenu(m_menuBar->addMenu(tr("&File")));
    buildEditMenu(m_menuBar->addMenu(tr("&Edit")));
    buildSimulationMenu(m_menuBar->addMenu(tr("&Simulation")));
    buildLessonMenu(m_menuBar->addMenu(tr("&Lesson")));
    buildViewMenu(m_menuBar->addMenu(tr("&View")));
    buildHelpMenu(m_menuBar->addMenu(tr("&Help")));
    buildTransportBar();
    add(nullptr, "escape", tr("Cancel, or leave presentation mode"), Qt::Key_Escape, [this] { escape(); });

    connect(&m_page, &LabPage::statusChanged, m_status, &StatusBar::setStatus);
    m_status->setStatus(m_page.pointerStatus(), m_page.runStatus());
    window.setMenuBar(m_menuBar);
    window.addToolBar(m_transport);
    window.addToolBar(m_pace);
    followLessons();
    window.setStatusBar(m_status);
    m_menuBar->setVisible(!isPresenting());
}

Chrome::~Chrome() {
    if (parent())
        retire();
    delete m_menuBar;
    delete m_transport;
    delete m_pace;
    delete m_status;
}

void Chrome::retire() {
    for (QAction* action : m_window.actions())
        m_window.removeAction(action);
    m_window.removeToolBarBreak(m_pace);
    m_window.removeToolBar(m_transport);
    m_window.removeToolBar(m_pace);
    for (QWidget* part : std::initializer_list<QWidget*>{m_menuBar, m_transport, m_pace, m_status})
        part->setParent(nullptr);
    disconnect(&m_model, nullptr, m_speed, nullptr);
    setParent(nullptr);
    deleteLater();
}

void Chrome::wrapTransport() {
    if (m_transport->sizeHint().width() + m_pace->sizeHint().width() <= m_window.width())
        m_window.removeToolBarBreak(m_pace);
    else if (!m_window.toolBarBreak(m_pace))
        m_window.insertToolBarBreak(m_pace);
}

/// Actions are also the window's own, so that their shortcuts work while the menu bar is hidden.
QAction* Chrome::add(QMenu* menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                     std::function<void()> trigger) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, std::move(trigger));
    if (menu)
        menu->addAction(action);
    m_window.addAction(action);
    return action;
}

QAction* Chrome::addAppearance(QMenu* menu, const QString& name, const QString& text,
                               const QKeySequence& shortcut, const Appearance& target) {
    return add(menu, name, text, shortcut, [this, target] { m_window.setAppearance(target); });
}

void Chrome::addPageActions(QMenu* menu, LabPage::Menu which) {
    menu->addActions(m_page.menuActions(which));
    m_window.addActions(m_page.menuActions(which));
}

void Chrome::addChartMenu(QMenu* menu, const QString& title, void (*use)(Chart&)) {
    QMenu* charts = menu->addMenu(title);
    connect(charts, &QMenu::aboutToShow, this, [this, charts, use] {
        charts->clear();
        for (Chart* chart : m_page.findChildren<Chart*>()) {
            if (chart->isVisible())
                charts->addAction(menuText(chart->title()), chart, [chart, use] { use(*chart); });
        }
    });
}

void Chrome::buildFileMenu(QMenu* menu) {
    Documents& documents = m_window.documents();
    add(menu, "open", tr("&Open…"), QKeySequence::Open, [&documents] { documents.askAndOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent, &documents] {
        recent->clear();
        for (const QString& path : Documents::recentFiles())
            recent->addAction(menuText(path), this, [&documents, path] { documents.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "save", tr("&Save"), QKeySequence::Save,
        [this, &documents] { documents.save(m_model, false); });
    add(menu, "saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this, &documents] { documents.save(m_model, true); });
    menu->addSeparator();
    addPageActions(menu, LabPage::Menu::Load);
    menu->addSeparator();
    add(menu, "export", tr("&Export CSV…"), Qt::CTRL | Qt::Key_E,
        [this] { (new ExportDialog(m_model, m_page.tables(), &m_window))->open(); });
    add(menu, "exportWorkbook", tr("Export a work&book…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
        [this] { exportWorkbook(&m_window, m_model, m_page.tables()); });
    add(menu, "exportPicture", tr("Export the &picture…"), {},
        [this] { guarded(&m_window, [this] { exportPicture(); }); });
    addChartMenu(menu, tr("Export a &chart"), [](Chart& chart) { chart.saveAs(); });
    addPageActions(menu, LabPage::Menu::Export);
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); });
}

void Chrome::buildEditMenu(QMenu* menu) {
    QAction* undo = add(menu, "undo", {}, Qt::CTRL | Qt::Key_Z, [this] { m_model.undo(); });
    QAction* redo = add(menu, "redo", {}, {}, [this] { m_model.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    const auto follow = [this, undo, redo] {
        undo->setEnabled(!m_model.undoLabel().isEmpty());
        redo->setEnabled(!m_model.redoLabel().isEmpty());
        undo->setText(undo->isEnabled() ? tr("&Undo: %1").arg(m_model.undoLabel()) : tr("&Undo"));
        redo->setText(redo->isEnabled() ? tr("&Redo: %1").arg(m_model.redoLabel()) : tr("&Redo"));
    };
    connect(&m_model, &LabModel::historyChanged, this, follow);
    follow();
    menu->addSeparator();
    add(menu, "copyResults", tr("&Copy results"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [this] { copyResults(); });
    add(menu, "copyPicture", tr("Copy the &picture"), {},
        [this] { guarded(&m_window, [this] { setClipboardPicture(m_page.picture()); }); });
    addChartMenu(menu, tr("Copy a c&hart"), [](Chart& chart) { chart.copyPicture(); });
    menu->addSeparator();
    addPageActions(menu, LabPage::Menu::Edit);
}

void Chrome::buildSimulationMenu(QMenu* menu) {
    add(menu, "step", tr("Step"), Qt::Key_L, [this] { m_model.step(); })->setIcon(glyphIcon(Glyph::Step));
    QAction* run = add(menu, "run", tr("Run"), Qt::Key_F, [this] { m_model.run(); });
    run->setIcon(glyphIcon(Glyph::Run));
    const auto follow = [this, run] { setChecked(run, m_model.isRunning()); };
    connect(run, &QAction::triggered, this, follow);
    connect(&m_model, &LabModel::runningChanged, this, follow);
    follow();
    add(menu, "stop", tr("Stop"), Qt::Key_V, [this] { m_model.stop(); })->setIcon(glyphIcon(Glyph::Stop));
    add(menu, "reset", tr("Reset"), Qt::CTRL | Qt::Key_R, [this] {
        m_model.reset();
    })->setIcon(glyphIcon(Glyph::Reset));
    menu->addSeparator();
    add(menu, "faster", tr("Faster"), Qt::CTRL | Qt::Key_Up, [this] { m_speed->nudge(1); });
    add(menu, "slower", tr("Slower"), Qt::CTRL | Qt::Key_Down, [this] { m_speed->nudge(-1); });
    menu->addSeparator();
    addPageActions(menu, LabPage::Menu::Simulation);
}

void Chrome::buildLessonMenu(QMenu* menu) {
    Classroom& classroom = m_window.classroom();
    add(menu, "lessons", tr("&Lessons"), Qt::Key_F2,
        [this] { m_window.showLessons(!m_window.lessonsAreShown()); });
    add(menu, "nextStep", tr("Next step of the lesson"), Qt::Key_PageDown,
        [&classroom] { classroom.next(); });
    add(menu, "previousStep", tr("Previous step"), Qt::Key_PageUp, [&classroom] { classroom.back(); });
    menu->addActions(newLessonActions(m_window, this));
}

void Chrome::followLessons() {
    setChecked(findChild<QAction*>("lessons"), m_window.lessonsAreShown());
    // At other times, the two keys are the sliders' and the lists'.
    const Coursework* work = m_window.classroom().work();
    for (const char* name : {"nextStep", "previousStep"})
        findChild<QAction*>(name)->setEnabled(m_window.lessonPanelIsVisible() && work &&
                                              (!work->isDraft || isPresenting()));
    if (m_chooser)
        m_chooser->setVisible(!m_window.lessonPanelIsVisible());
    wrapTransport();
}

void Chrome::buildViewMenu(QMenu* menu) {
    auto* labs = new QActionGroup(this);
    for (LabModel* lab : m_window.models()) {
        const QKeySequence shortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + labs->actions().size()));
        const auto show = [this, lab] { m_window.showLab(*lab); };
        setChecked(labs->addAction(add(menu, lab->id(), m_window.labTitle(*lab), shortcut, show)),
                   lab == &m_model);
    }
    menu->addSeparator();
    addPageActions(menu, LabPage::Menu::View);
    menu->addSeparator();
    buildAppearanceMenus(menu);
}

void Chrome::buildAppearanceMenus(QMenu* menu) {
    const Appearance& now = appearance();
    const auto with = [&now](auto member, auto value) {
        Appearance changed = now;
        changed.*member = value;
        return changed;
    };
    setChecked(addAppearance(menu, "present", tr("&Presentation mode"), Qt::Key_F11,
                             with(&Appearance::presenting, !now.presenting)),
               now.presenting);
    const bool dark = now.theme == Theme::Dark;
    setChecked(addAppearance(menu, "dark", tr("&Dark theme"), Qt::CTRL | Qt::Key_D,
                             with(&Appearance::theme, dark ? Theme::Light : Theme::Dark)),
               dark);

    QMenu* text = menu->addMenu(tr("&Text size"));
    addAppearance(text, "largerText", tr("Larger text"), {},
                  with(&Appearance::textPercent, now.textPercent + 10))
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addAppearance(text, "smallerText", tr("Smaller text"), Qt::CTRL | Qt::Key_Minus,
                  with(&Appearance::textPercent, now.textPercent - 10));
    add(menu, "normalText", tr("&Normal text and layout"), Qt::CTRL | Qt::Key_0,
        [this, normal = with(&Appearance::textPercent, 100)] {
            m_page.restoreLayout();
            m_window.setAppearance(normal);
        });

    QMenu* language = menu->addMenu(tr("L&anguage"));
    auto* choices = new QActionGroup(language);
    for (const QString& code : QStringList(QString()) + languages()) {
        const QString native = code == "en" ? QString("English") : QLocale(code).nativeLanguageName();
        const QString name = code.isEmpty() ? tr("As the system") : native.left(1).toUpper() + native.mid(1);
        QAction* action =
            addAppearance(language, "language_" + code, name, {}, with(&Appearance::language, code));
        setChecked(choices->addAction(action), code == now.language);
    }
}

void Chrome::buildHelpMenu(QMenu* menu) {
    add(menu, "manual", tr("&Manual"), Qt::SHIFT | Qt::Key_F1, [this] { showManual(m_window); });
    add(menu, "keys", tr("&Keys"), Qt::Key_F1, [this] { showKeySheet(m_window); });
    add(menu, "about", tr("&About Lavina"), {}, [this] { showAbout(m_window); });
}

void Chrome::buildTransportBar() {
    for (QToolBar* bar : {m_transport, m_pace}) {
        bar->setMovable(false);
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->setIconSize(QSize(1, 1) * bar->fontMetrics().height());
    }
    const auto addButton = [this](QToolBar* bar, const QString& name, bool showKey) {
        auto* action = findChild<QAction*>(name);
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), key));
        if (showKey)
            action->setIconText(action->toolTip());
        bar->addAction(action);
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoRaise(false);
        button->setMinimumHeight(button->fontMetrics().height() * 2);
    };
    if (!isPresenting()) {
        for (const LabModel* lab : m_window.models())
            addButton(m_transport, lab->id(), false);
        m_transport->addSeparator();
    }
    for (const char* name : {"step", "run", "stop"})
        addButton(m_transport, name, true);
    addButton(m_transport, "reset", false);
    m_pace->addWidget(m_speed);
    if (isPresenting()) {
        m_chooser =
            m_pace->addWidget(newMenuButton("chooseLesson", tr("Lessons"), newLessonChooser(m_window)));
        findChild<QAction*>("present")->setIconText(tr("Exit"));
    }
    addButton(m_pace, isPresenting() ? "present" : "lessons", false);
}

void Chrome::exportPicture() {
    const auto write = [picture = m_page.picture()](Output& output, Progress& progress) -> Sliced<> {
        if (pictureFormat(output.path()) == "png")
            co_await writePng(output, picture, progress);
        else
            output.writePicture(picture);
    };
    exportFile(&m_window, m_model,
               {tr("Export the picture"),
                m_model.id() + ".png",
                {tr("PNG picture (*.png)")},
                Content::Picture,
                write});
}

void Chrome::copyResults() {
    const auto write = [tables = m_page.tables()](CsvWriter& csv, Progress& progress) -> Sliced<> {
        const ExportTable::Limits limits{.maxRows = ExportDialog::spreadsheetRows};
        bool first = true;
        for (const ExportTable& table : tables) {
            if (!table.inResults)
                continue;
            if (!std::exchange(first, false))
                csv.endRow();
            co_await table.write(csv, limits, progress);
        }
    };
    copyTable(m_model, write, [window = &m_window] {
        announce(window, tr("The results are ready to paste into a spreadsheet."));
    });
}

void Chrome::escape() {
    if (m_model.activities().current())
        m_status->cancelActivity();
    else if (!m_page.dismiss() && isPresenting())
        findChild<QAction*>("present")->trigger();
}

} // namespace lavina
