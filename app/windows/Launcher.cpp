// On Windows a program has either a console or none, so the commands' program hands the window to another.

#include "app/Window.h"
#include "app/commands/Command.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace lavina {

int runWindow(int argc, char** argv, const QString& file) {
    const QCoreApplication application(argc, argv);
    const QString program = QCoreApplication::applicationDirPath() + "/lavina-window.exe";
    if (QProcess::startDetached(program, file.isEmpty() ? QStringList() : QStringList(file)))
        return 0;
    notice(QString("Cannot start the window, %1. Unpack the whole zip file into one folder.")
               .arg(QDir::toNativeSeparators(program)));
    return 1;
}

} // namespace lavina
