#include "app/Window.h"

#include "ui/Labs.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>

namespace lavina {

int runWindow(int argc, char** argv, const QString& file) {
    QApplication::setOrganizationName("lavina");
    QApplication::setApplicationName("lavina");
    QApplication::setApplicationVersion(LAVINA_VERSION);
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Lavina");
    QApplication::setDesktopFileName("lavina");
    MainWindow window(allLabs());
    QObject::connect(&application, &QGuiApplication::commitDataRequest, &window.documents(),
                     &Documents::storeRecovery); // a logout begins
    window.show();
    window.documents().offerRecovery();
    if (!file.isEmpty())
        window.documents().open(file);
    return QApplication::exec();
}

} // namespace lavina
