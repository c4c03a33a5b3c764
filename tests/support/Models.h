#pragma once

#include "core/simulation/LabModel.h"

#include <QTest>

namespace lavina::test {

/// Long enough for a loaded machine under a sanitizer. No test measures time.
constexpr int patience = 900'000; // ms

/// Waits until `model` has done and shown all that it was asked.
inline void settle(const LabModel& model) {
    if (!QTest::qWaitFor([&model] { return model.isIdle(); }, patience))
        qFatal("The %s model never came to rest", qPrintable(model.id()));
}

} // namespace lavina::test

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, lavina::test::patience)
