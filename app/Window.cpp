#include "app/Window.h"

#include "app/commands/Command.h"
#include "ui/Labs.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QFileInfo>

namespace lavina {
namespace {

/// Qt would abort instead of saying so.
bool lacksDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

} // namespace

int runWindow(int argc, char** argv) {
    const QString file = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (argc > 2 || (argc == 2 && !QFileInfo(file).isFile())) {
        notice(
            argc > 2 && QFileInfo(file).isFile()
                ? QString("The window opens one experiment at a time")
                : QString(
                      "\"%1\" is neither a command nor an experiment file. lavina --help lists the commands.")
                      .arg(file));
        return 2;
    }
    if (lacksDisplay()) {
        notice("There is no display for the window. lavina --help lists the commands, which need none.");
        return 1;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Lavina");
    QApplication::setDesktopFileName("lavina");
    MainWindow window(allLabs());
    window.show();
    window.documents().offerRecovery();
    if (!file.isEmpty())
        window.documents().open(file);
    return QApplication::exec();
}

} // namespace lavina
