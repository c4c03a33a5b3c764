#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// The dialogs open in the folder last used, and each function returns at once. A dialog belongs to
// `context`: `chosen` is not called if the user cancels or `context` has gone. Filters read like
// "CSV table (*.csv)".
namespace lavina {

using PathChosen = std::function<void(const QString& path)>;

/// A name without one of the filters' suffixes gets the chosen filter's, before any question of replacing
/// a file.
void askSavePath(QWidget* context, const QString& title, const QString& suggestedName,
                 const QStringList& filters, PathChosen chosen);

void askOpenPath(QWidget* context, const QString& title, const QStringList& filters, PathChosen chosen);

/// One that exists, to read from.
void askFolder(QWidget* context, const QString& title, PathChosen chosen);

/// One to write to, which need not exist.
void askSaveFolder(QWidget* context, const QString& title, const QString& suggestedName, PathChosen chosen);

/// To be called when files or a folder for the user are complete. It tells the user where they are.
void handOver(QWidget* context, const QStringList& paths);

} // namespace lavina
