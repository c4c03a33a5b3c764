#include "ui/shell/MainWindow.h"

#include "ui/platform/FileDialogs.h"
#include "ui/shell/Chrome.h"
#include "ui/shell/InputFilter.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QJsonDocument>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>

namespace lavina {
namespace {

constexpr QSize firstSize(1280, 720);
constexpr int titleBarHeight = 40; // pixels; the window manager adds it, and does not say so beforehand
constexpr auto geometryKey = "layout/window";
constexpr auto lessonsShownKey = "layout/lessons";

QString viewKey(const LabModel& model) {
    return "view/" + model.id();
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const std::vector<Lab>& labs)
    : m_documents(*this), m_lessonsShown(QSettings().value(lessonsShownKey).toBool()) {
    applyAppearance(Appearance::remembered());
    setWindowIcon(QIcon(":/icons/lavina.svg"));
    setAcceptDrops(true);
    new InputFilter(this);
    for (const Lab& lab : labs) {
        OpenLab& open = m_labs.emplace_back(OpenLab{lab, lab.makeModel()});
        const LabModel* model = open.model.get();
        open.view = QJsonDocument::fromJson(QSettings().value(viewKey(*model)).toString().toUtf8()).object();
        connect(model, &LabModel::failed, this, [this](const QString& message) { showError(this, message); });
        connect(model, &LabModel::historyChanged, this, &MainWindow::updateTitle);
        connect(model, &LabModel::opened, this, &Documents::addRecentFile);
        connect(model, &LabModel::saved, this, &Documents::addRecentFile);
    }
    buildContent();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(firstSize.boundedTo(room));
        if (room.height() < firstSize.height() + titleBarHeight)
            setWindowState(Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

MainWindow::~MainWindow() {
    QSettings().setValue(geometryKey, saveGeometry());
    discardContent();
    for (OpenLab& open : m_labs) {
        open.view.remove("tool"); // nobody expects the first click to be a brush
        if (!open.hadLesson)
            QSettings().setValue(viewKey(*open.model),
                                 QString(QJsonDocument(open.view).toJson(QJsonDocument::Compact)));
    }
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly)); // they may refer to a model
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
    setLocale(QLocale());
    m_pages = new QStackedWidget;
    m_lessons = new LessonPanel(m_lessonPlace);
    connect(m_lessons, &LessonPanel::setUpRequested, this, &MainWindow::setUpLesson);
    auto* content = new QWidget;
    auto* box = new QBoxLayout(isPresenting() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, content);
    box->setContentsMargins(0, 0, 0, 0);
    box->setSpacing(0);
    // With very large text the page scrolls, rather than push the window off the screen.
    auto* scroll = new QScrollArea;
    scroll->setObjectName("pageArea");
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_pages);
    box->addWidget(m_lessons, isPresenting() ? 0 : 1);
    box->addWidget(scroll, 4);
    setCentralWidget(content);
    showCurrentLab();
}

void MainWindow::showCurrentLab() {
    OpenLab& open = m_labs[m_current];
    if (!open.page) {
        m_pages->addWidget(open.page = open.lab.makePage(*open.model));
        open.page->setViewState(open.view);
    }
    m_pages->setCurrentWidget(open.page);
    showLessons(m_lessonsShown);
    if (m_chrome)
        m_chrome->retire();
    m_chrome = new Chrome(*this);
    if (!m_lessons->isAncestorOf(focusWidget()))
        open.page->focusPicture();
    updateTitle();
}

void MainWindow::discardContent() {
    delete std::exchange(m_chrome, nullptr);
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
    discardContent();
    applyAppearance(appearance);
    buildContent();
}

void MainWindow::setUpLesson(const Lesson& lesson) {
    LabModel* lab = findModel(lesson.lab);
    showLab(*lab);
    lab->stop();
    lab->setUp(lesson.setup);
    lab->setSpeed(lesson.speed);
    page().setViewState(lesson.view);
    m_labs[m_current].hadLesson = true;
}

void MainWindow::showLessons(bool shown) {
    m_lessonsShown = shown;
    QSettings().setValue(lessonsShownKey, shown);
    m_lessons->setVisible(shown && !(isPresenting() && m_lessonPlace.lab != model().id()));
}

void MainWindow::updateTitle() {
    // In a title, "[*]" marks unsaved work unless it is doubled.
    const QString file = QFileInfo(model().filePath()).fileName().replace("[*]", "[*][*]");
    setWindowTitle((file.isEmpty() ? labTitle() : file) + "[*] — Lavina");
    setWindowModified(model().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_mayClose || m_documents.mayQuitAtOnce())
        return event->accept();
    event->ignore();
    if (QApplication::activeModalWidget())
        return;
    m_documents.confirmQuitting([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event);
    if (path.endsWith(".lavina", Qt::CaseInsensitive) || !page().loadFile(path))
        m_documents.open(path);
    event->acceptProposedAction();
}

} // namespace lavina
