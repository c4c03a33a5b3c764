#pragma once

#include <QStringList>

class QWidget;

// Filters read like "CSV table (*.csv)". The dialogs open in the folder last used, and return an empty
// path when cancelled.
namespace lavina {

/// A name without one of the filters' suffixes gets the chosen filter's, before any question of replacing
/// a file.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QStringList& filters);

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters);

QString askFolder(QWidget* parent, const QString& title);

/// Shows `text` as plain text, and returns at once.
void showError(QWidget* parent, const QString& text);

} // namespace lavina
