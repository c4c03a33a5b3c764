#include "tests/support/TestMain.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

namespace lavina::test {
namespace {

auto& registry() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

void setDefault(const char* name, const QByteArray& value) {
    if (!qEnvironmentVariableIsSet(name))
        qputenv(name, value);
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return registry().emplace(name, std::move(make)).second;
}

} // namespace lavina::test

int main(int argc, char** argv) {
    using namespace lavina::test;
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("LAVINA_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    setDefault("XDG_RUNTIME_DIR", home.path().toUtf8());
    setDefault("LAVINA_FRESH_SEED", "187");
    setDefault("RC_PARAMS", "seed=187");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("lavina-tests");

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!only.isEmpty() && !registry().contains(only))
        qFatal("There is no test class %s", qPrintable(only));
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (only.isEmpty() || only == name)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
