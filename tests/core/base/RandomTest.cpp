#include "core/base/Random.h"
#include "tests/support/TestMain.h"

using namespace lavina;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void matchesThePublishedPcg32Sequence() {
        Random random(42, 54);
        for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U})
            QCOMPARE(random.next(), expected);
    }

    void seekEqualsDrawing() {
        Random drawn(7, 1);
        for (int i = 0; i < 1000; ++i)
            drawn.below(3'000'000'000);
        QVERIFY(drawn.position() > 1000);
        Random sought(7, 1);
        sought.seek(drawn.position());
        QCOMPARE(sought.next(), drawn.next());
    }
};

LAVINA_TEST(RandomTest)
#include "RandomTest.moc"
