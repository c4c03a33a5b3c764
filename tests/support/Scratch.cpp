#include "tests/support/Scratch.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>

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
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.setProcessEnvironment(environment);
    process.start(LAVINA_PROGRAM, QProcess::splitCommand(arguments));
    const bool exited = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace lavina::test
