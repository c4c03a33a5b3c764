// The program in a browser. main() returns at once, and the page calls back with each event.
#include "app/web/Fingers.h"
#include "app/web/FramePump.h"
#include "app/web/Outline.h"
#include "app/web/PageFilter.h"
#include "app/web/TouchStyle.h"
#include "ui/Labs.h"
#include "ui/classroom/OwnLessons.h"
#include "ui/platform/Settings.h"
#include "ui/platform/web/Page.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QJsonDocument>

#include <emscripten/bind.h>

namespace lavina::web {
namespace {

constexpr double fontSize = 10; // points, as on most desktops

// Never destroyed: a page just ends.
MainWindow* mainWindow = nullptr;
Fingers* fingers = nullptr;

QString linkParameter(const char* name) {
    return QString::fromEcmaString(page().call<Value>("parameter", std::string(name)));
}

void touch(const std::string& type, int finger, double x, double y) {
    if (type == "pointerdown")
        fingers->press(finger, {x, y});
    else if (type == "pointermove")
        fingers->move(finger, {x, y});
    else
        fingers->release(finger, type == "pointercancel");
}

void openOnArrival(const Value& arriving) {
    whenSettled(arriving, mainWindow, [](const Value& arrival) {
        if (const QString path = arrivedPath(mainWindow, arrival); !path.isEmpty())
            mainWindow->openFile(path);
    });
}

void drop(const Value& arriving) {
    if (!QApplication::activeModalWidget())
        openOnArrival(arriving);
}

bool mayLeave() {
    mainWindow->rememberViews();
    return mainWindow->documents().mayQuitAtOnce();
}

std::string describe() {
    const QJsonObject state{{"idle", mainWindow->model().isIdle()}, {"items", outline()}};
    return QJsonDocument(state).toJson(QJsonDocument::Compact).toStdString();
}

EMSCRIPTEN_BINDINGS(program) {
    emscripten::function("touch", &touch);
    emscripten::function("drop", &drop);
    emscripten::function("mayLeave", &mayLeave);
    emscripten::function("describe", &describe);
}

void followLink() {
    if (const QString lesson = linkParameter("lesson"); !lesson.isEmpty())
        mainWindow->beginLesson(lesson);
    if (const QString address = linkParameter("open"); !address.isEmpty())
        openOnArrival(page().call<Value>("fetchExperiment", address.toEcmaString()));
}

/// A page can end at any moment, so its recovery copy follows each change more closely than a desktop's.
void keepUnsavedWork() {
    auto* soon = new QTimer(mainWindow);
    soon->setSingleShot(true);
    soon->setInterval(300);
    soon->callOnTimeout([] { mainWindow->documents().storeRecovery(); });
    for (const LabModel* model : mainWindow->models()) {
        QObject::connect(model, &LabModel::historyChanged, soon, qOverload<>(&QTimer::start));
        QObject::connect(model, &LabModel::runningChanged, soon, qOverload<>(&QTimer::start));
    }
    whenSettled(page().call<Value>("keepFolder", Documents::recoveryFolder().toEcmaString(), false),
                mainWindow, [](const Value&) { mainWindow->documents().offerRecovery(); });
}

void start() {
    setSetting("recentFiles", {}); // they were in the memory of an earlier page
    QApplication::setApplicationDisplayName("Lavina");
    QApplication::setFont(QFont("DejaVu Sans", fontSize));
    if (page()["usesFingers"].isTrue())
        QApplication::setStyle(new TouchStyle);
    if (const QString language = linkParameter("lang"); languages().contains(language)) {
        Appearance linked = Appearance::remembered();
        linked.language = language;
        applyAppearance(linked);
    }
    fingers = new Fingers;
    mainWindow = new MainWindow(allLabs());
    mainWindow->setWindowFlag(Qt::FramelessWindowHint);
    mainWindow->showMaximized();
    new FramePump(*mainWindow);
    new PageFilter(*mainWindow);
    QTimer::singleShot(0, mainWindow, followLink);
    keepUnsavedWork();
    page().call<void>("keepFolder", ownLessons::folder().toEcmaString(), true);
}

} // namespace
} // namespace lavina::web

int main() {
    static int argc = 1;
    static char name[] = "lavina";
    static char* argv[] = {name, nullptr};
    QCoreApplication::setOrganizationName(name);
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(LAVINA_VERSION);
    new QApplication(argc, argv);
    lavina::web::start();
    return 0;
}
