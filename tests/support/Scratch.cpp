#include "tests/support/Scratch.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

#include <thread>

namespace lavina::test {

QJsonObject CommandResult::summary() const {
    return QJsonDocument::fromJson(out).object();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Scratch::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

CommandResult Scratch::lavina(const QString& arguments, const QProcessEnvironment& environment) const {
    const QStringList words = QProcess::splitCommand(arguments);
    CommandResult result;
    const auto run = [&] {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessEnvironment(environment);
        process.start(LAVINA_PROGRAM, words);
        const bool exited = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
        result = {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                  process.readAllStandardError()};
    };
    // The thread sanitizer loses sight of a thread that starts a QProcess, so it gets one to spare.
    if (qEnvironmentVariableIsSet("TSAN_OPTIONS"))
        std::thread(run).join();
    else
        run();
    return result;
}

} // namespace lavina::test
