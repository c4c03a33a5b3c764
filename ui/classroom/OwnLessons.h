#pragma once

#include <QStringList>

// The lessons that the user has saved. Lavina keeps a copy of each, by its title, so that the list does not
// depend on where the file has gone.
namespace lavina::ownLessons {

QString folder();
/// The latest first.
QStringList titles();
QString pathOf(const QString& title);
/// Once its copy is written.
void add(const QString& title);
void remove(const QString& title);

} // namespace lavina::ownLessons
