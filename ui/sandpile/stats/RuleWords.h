#pragma once

#include "core/sandpile/SandpileModel.h"

namespace lavina::sandpile {

/// Calls `apply` now, and after each change of rule for as long as `owner` lives.
void followRule(QObject* owner, const SandpileModel& model,
                const std::function<void(const Rule&, const Words&)>& apply);

/// The lattice, shape, sides and dial, as far as they tell a pile from the usual one of its rule.
QStringList kindTerms(const Setup& setup);
/// The rule's title with those terms.
QString kindName(const Setup& setup);
/// Such as "50×50, HM 4, disc". With the rule's title it leaves out the lowest HM.
QString pileName(const Setup& setup, bool withRule);

} // namespace lavina::sandpile
