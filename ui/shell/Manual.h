#pragma once

class QWidget;

namespace lavina {

/// Opens the pages of docs/, which are built into the program, in a window of their own.
void showManual(QWidget& window);

} // namespace lavina
