#include "core/classroom/Lesson.h"

#include "core/simulation/Pace.h"

#include <QDir>
#include <QJsonDocument>

namespace lavina {

std::vector<Lesson> loadLessons(const QString& language) {
    std::vector<Lesson> lessons;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        const QJsonObject lesson = QJsonDocument::fromJson(file.readAll()).object();
        const QJsonValue text = lesson["text"][language];
        lessons.push_back({entry.completeBaseName(), lesson["lab"].toString(), lesson["setup"].toObject(),
                           lesson["view"].toObject(), lesson["speed"].toDouble(flatOut),
                           text["title"].toString(), text["predict"].toString(), text["watch"].toString(),
                           text["explain"].toString()});
    }
    return lessons;
}

} // namespace lavina
