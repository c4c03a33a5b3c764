#pragma once

#include "core/io/CsvWriter.h"
#include "core/simulation/Activities.h"

#include <functional>

class QWidget;

// How results leave the window. Each is one of the model's jobs, and says when it is done.
namespace lavina {

class LabModel;

struct FileExport {
    QString title;
    QString suggestedName;
    QStringList filters;
    /// Runs in the background, so it owns what it writes.
    Activities::Writer write;
};

/// Asks for a path, and writes the file.
void exportFile(QWidget* context, LabModel& model, FileExport file);

/// Puts what `write` writes on the clipboard, in the form that the user's spreadsheet pastes.
void copyTable(
    LabModel& model, std::function<Sliced<>(CsvWriter&, Progress&)> write,
    std::function<void()> done = [] {});

} // namespace lavina
