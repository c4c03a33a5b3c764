#pragma once

class QComboBox;

namespace lavina::sandpile {

class SandpileModel;

/// Gives a CurveStyle::newQuantityBox() the item for waves while the model's pile has them, and has them
/// measured while it is chosen.
void offerWaves(QComboBox& box, SandpileModel& model);

} // namespace lavina::sandpile
