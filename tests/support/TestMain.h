#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace lavina::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make);

} // namespace lavina::test

/// Adds a Qt Test class, named like its file, to its part's executable. `test_core CsvWriterTest`
/// runs one class, and takes Qt Test's own arguments after the name.
#define LAVINA_TEST(Class)                                                                                   \
    static const bool registered##Class =                                                                    \
        lavina::test::registerTest(#Class, [] { return std::make_unique<Class>(); });
