#include "ui/shell/MainWindow.h"

#include "core/base/Memory.h"
#include "ui/platform/FileDialogs.h"
#include "ui/platform/Messages.h"
#include "ui/platform/Settings.h"
#include "ui/shell/Chrome.h"
#include "ui/shell/GatherDialog.h"
#include "ui/shell/InputFilter.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QJsonDocument>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>

namespace lavina {
namespace {

constexpr QSize firstSize(1280, 720);
constexpr int titleBarHeight = 40; // pixels; the window manager adds it, and does not say so beforehand
constexpr int narrowestBesideLessons = 1120; // pixels
constexpr auto geometryKey = "layout/window";
constexpr auto lessonsShownKey = "layout/lessons";
constexpr int rememberInterval = 1000; // ms
/// The parts of a view state that mean nothing for another experiment.
constexpr std::array placeKeys{"zoom", "section", "brush", "replay", "pins", "measurements"};
/// Those of them that are the user's work.
constexpr std::array resultKeys{"pins", "measurements"};

QString viewKey(const LabModel& model) {
    return "view/" + model.id();
}

/// The language of the texts, and that of the numbers.
QString languageInUse() {
    return currentLanguage() + ' ' + QLocale().name();
}

} // namespace

QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls())
        files << url.toLocalFile();
    files.removeAll(QString());
    return files;
}

MainWindow::MainWindow(const std::vector<Lab>& labs)
    : m_documents(*this), m_lessonsShown(setting(lessonsShownKey).toBool()) {
    returnLargeBlocks();
    applyAppearance(Appearance::remembered());
    setWindowIcon(QIcon(":/icons/lavina.svg"));
    setAcceptDrops(true);
    new InputFilter(this);
    for (const Lab& lab : labs) {
        OpenLab& open = m_labs.emplace_back(OpenLab{lab, lab.makeModel()});
        const LabModel* model = open.model.get();
        m_documents.watch(*open.model);
        m_classroom.watch(*open.model);
        open.view = open.remembered =
            QJsonDocument::fromJson(setting(viewKey(*model)).toString().toUtf8()).object();
        connect(model, &LabModel::failed, this, [this](const QString& message) { showError(this, message); });
        connect(model, &LabModel::historyChanged, this, &MainWindow::updateTitle);
        connect(model, &LabModel::opened, this, &Documents::addRecentFile);
        connect(model, &LabModel::saved, this, &Documents::addRecentFile);
        connect(model, &LabModel::saved, this, [this](const QString& path) { handOver(this, {path}); });
    }
    connect(&m_classroom, &Classroom::changed, this, [this] { showLessons(m_lessonsShown); });
    buildContent();
    if (!restoreGeometry(setting(geometryKey).toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(firstSize.boundedTo(room));
        if (room.height() < firstSize.height() + titleBarHeight)
            setWindowState(Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    connect(&m_rememberTimer, &QTimer::timeout, this, &MainWindow::rememberViews);
    m_rememberTimer.start(rememberInterval);
}

MainWindow::~MainWindow() {
    delete std::exchange(m_chrome, nullptr);
    discardContent();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly)); // they may refer to a model
}

// Looking now and then spares every control a signal, and a drag of the window a write for each pixel.
void MainWindow::rememberViews() {
    if (const QByteArray now = saveGeometry();
        !isPresenting() && std::exchange(m_rememberedGeometry, now) != now)
        setSetting(geometryKey, now);
    for (OpenLab& open : m_labs) {
        QJsonObject view = open.page ? open.page->viewState() : open.view;
        view.remove("tool"); // nobody expects the first click to be a brush
        for (const char* key : placeKeys)
            view.remove(key);
        if (!open.hadLesson && std::exchange(open.remembered, view) != view)
            setSetting(viewKey(*open.model), QString(QJsonDocument(view).toJson(QJsonDocument::Compact)));
    }
}

QList<LabModel*> MainWindow::models() const {
    QList<LabModel*> all;
    for (const OpenLab& open : m_labs)
        all.append(open.model.get());
    return all;
}

LabModel* MainWindow::findModel(const QString& id) const {
    const auto open = std::ranges::find(m_labs, id, [](const OpenLab& lab) { return lab.model->id(); });
    return open == m_labs.end() ? nullptr : open->model.get();
}

std::size_t MainWindow::indexOf(const LabModel& model) const {
    return std::size_t(models().indexOf(&model));
}

QString MainWindow::labTitle(const LabModel& model) const {
    return m_labs[indexOf(model)].lab.title();
}

void MainWindow::buildContent() {
    m_language = languageInUse();
    setLocale(QLocale());
    m_pages = new QStackedWidget;
    m_pages->installEventFilter(this);
    m_classroom.translate();
    m_lessons = new LessonPanel(*this);
    auto* content = new QWidget;
    m_content = new QHBoxLayout(content);
    m_content->setContentsMargins(0, 0, 0, 0);
    m_content->setSpacing(0);
    // With very large text the page scrolls, rather than push the window off the screen.
    auto* scroll = new QScrollArea;
    scroll->setObjectName("pageArea");
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_pages);
    m_content->addWidget(m_lessons);
    m_content->addWidget(scroll, 4);
    setCentralWidget(content);
    showCurrentLab();
}

void MainWindow::arrangeContent() {
    placeLessons();
    showLessons(m_lessonsShown);
}

void MainWindow::placeLessons() {
    const int room = width() - m_lessons->columnWidth();
    const bool above = isPresenting() || isStacked(*this) || width() < narrowestBesideLessons ||
                       room < page().minimumSizeHint().width();
    m_lessons->setAbove(above);
    m_content->setDirection(above ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

// What the page needs changes with its rule, and with the parts that are hidden.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && watched == m_pages && m_labs[m_current].page) {
        placeLessons();
        m_lessons->followPage();
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::resizeEvent(QResizeEvent*) {
    placeLessons();
    if (m_chrome)
        m_chrome->wrapTransport();
}

void MainWindow::showCurrentLab() {
    OpenLab& open = m_labs[m_current];
    if (!open.page) {
        m_pages->addWidget(open.page = open.lab.makePage(*open.model));
        open.page->setViewState(open.view);
        connect(open.page, &LabPage::lessonsRequested, this, [this] { showLessons(true); });
    }
    m_pages->setCurrentWidget(open.page);
    // The stack would be as large as any of its pages needs, and scroll one that fits.
    for (const OpenLab& each : m_labs) {
        const auto policy = &each == &open ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        if (each.page)
            each.page->setSizePolicy(policy, policy);
    }
    arrangeContent();
    m_lessons->rebuild();
    buildChrome();
    if (!m_lessons->isAncestorOf(focusWidget()))
        open.page->focusPicture();
    updateTitle();
}

void MainWindow::buildChrome() {
    if (m_chrome)
        m_chrome->retire();
    m_chrome = new Chrome(*this);
}

void MainWindow::translateContent() {
    if (m_language == languageInUse())
        return;
    // A page takes its dialogs along, so it stays until they are answered.
    if (const auto* dialog = m_pages->findChild<QDialog*>()) {
        connect(dialog, &QObject::destroyed, this, &MainWindow::translateContent, Qt::QueuedConnection);
        return;
    }
    std::exchange(m_chrome, nullptr)->retire();
    discardContent();
    buildContent();
}

void MainWindow::discardContent() {
    for (OpenLab& open : m_labs) {
        if (const LabPage* page = std::exchange(open.page, nullptr))
            open.view = page->viewState();
    }
    delete takeCentralWidget();
}

void MainWindow::showLab(const LabModel& model) {
    if (&model == &this->model())
        return;
    this->model().stop();
    m_current = indexOf(model);
    showCurrentLab();
}

void MainWindow::setAppearance(const Appearance& appearance) {
    if (appearance.presenting != isPresenting())
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, appearance.presenting));
    const QPointer<QWidget> focused = focusWidget();
    applyAppearance(appearance);
    arrangeContent();
    buildChrome();
    if (!m_lessons->isAncestorOf(focusWidget()) && !(focused && focused->isVisible()))
        page().focusPicture();
    translateContent();
}

void MainWindow::beginLesson(const QString& id) {
    showLessons(true);
    const std::vector<Lesson>& lessons = m_classroom.builtIn();
    if (const auto lesson = std::ranges::find(lessons, id, &Lesson::id); lesson != lessons.end())
        m_classroom.begin(*lesson);
    else
        showError(this, tr("There is no lesson called %1.").arg(id));
}

void MainWindow::showLessons(bool shown) {
    m_lessonsShown = shown;
    setSetting(lessonsShownKey, shown);
    page().offerLessons(!shown);
    m_lessons->setVisible(shown && (!isPresenting() || m_classroom.work()));
    if (m_chrome)
        m_chrome->followLessons();
}

QJsonObject MainWindow::viewOf(const LabModel& model) const {
    const OpenLab& open = m_labs[indexOf(model)];
    return open.page ? open.page->viewState() : open.view;
}

void MainWindow::setView(const LabModel& model, const QJsonObject& view, bool isLessons) {
    OpenLab& open = m_labs[indexOf(model)];
    if (isLessons && !open.hadLesson)
        rememberViews();
    open.hadLesson = isLessons;
    open.view = view;
    if (open.page && view != open.page->viewState())
        open.page->setViewState(view);
}

void MainWindow::placeView(const LabModel& model, const QJsonObject& view) {
    QJsonObject placed = viewOf(model);
    for (const char* key : placeKeys) {
        if (view.contains(key))
            placed[key] = view[key];
    }
    setView(model, placed, m_labs[indexOf(model)].hadLesson);
}

void MainWindow::endLessonView(const LabModel& model) {
    const OpenLab& open = m_labs[indexOf(model)];
    if (!open.hadLesson)
        return;
    QJsonObject own = open.remembered;
    const QJsonObject shown = viewOf(model);
    for (const char* key : resultKeys)
        own[key] = shown[key];
    setView(model, own, false);
}

void MainWindow::updateTitle() {
    // In a title, "[*]" marks unsaved work unless it is doubled.
    const QString file = QFileInfo(model().filePath()).fileName().replace("[*]", "[*][*]");
    setWindowTitle((file.isEmpty() ? labTitle() : file) + "[*] — Lavina");
    setWindowModified(model().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    rememberViews();
    if (m_mayClose || m_documents.mayQuitAtOnce()) {
        m_documents.abandonRecovery();
        return event->accept();
    }
    event->ignore();
    if (QApplication::activeModalWidget())
        return;
    m_documents.confirmQuitting([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFiles(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList files = droppedFiles(*event);
    if (files.size() > 1 &&
        std::ranges::all_of(files, [](const QString& file) { return suffixOf(file) == "lavina"; }))
        GatherDialog::showFor(*this).add(files);
    else
        openFile(files.value(0));
    event->acceptProposedAction();
}

void MainWindow::openFile(const QString& path) {
    if (QFileInfo(path).isDir())
        GatherDialog::showFor(*this).add({path});
    else if (suffixOf(path) == "lavina" || suffixOf(path) == "json" || !page().loadFile(path))
        m_documents.open(path);
}

} // namespace lavina
