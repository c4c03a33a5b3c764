#include "ui/classroom/OwnLessons.h"

#include "ui/platform/Settings.h"

#include <QCryptographicHash>
#include <QFile>
#include <QStandardPaths>

namespace lavina::ownLessons {
namespace {

constexpr auto titlesKey = "lessons/own";

} // namespace

QString folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/lessons";
}

QStringList titles() {
    return setting(titlesKey).toStringList();
}

// A title may be anything, and so is no part of a path.
QString pathOf(const QString& title) {
    const QByteArray digest = QCryptographicHash::hash(title.toUtf8(), QCryptographicHash::Sha256);
    return folder() + '/' + digest.toHex().left(16) + ".lavina";
}

void add(const QString& title) {
    QStringList all = QStringList(title) + titles();
    all.removeDuplicates();
    setSetting(titlesKey, all);
}

void remove(const QString& title) {
    QStringList all = titles();
    all.removeAll(title);
    setSetting(titlesKey, all);
    QFile::remove(pathOf(title));
}

} // namespace lavina::ownLessons
