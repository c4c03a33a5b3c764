#pragma once

#include <QString>

class QWidget;

namespace lavina::sandpile {

class SandpileModel;

/// Asks for a file of values, and goes on as pinDataFile().
void askForDataPin(QWidget* context, SandpileModel& model);
/// Asks which column to take if the file has several, and pins its values.
void pinDataFile(QWidget* context, SandpileModel& model, const QString& path);

} // namespace lavina::sandpile
