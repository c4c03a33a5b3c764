#include "core/base/CpuQuota.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QDir>

using namespace lavina;

class CpuQuotaTest : public QObject {
    Q_OBJECT

    static int quotaWith(const char* groups, const QMap<QString, QByteArray>& limits) {
        const test::Scratch root;
        const auto write = [&](const QString& name, const QByteArray& bytes) {
            QDir().mkpath(QFileInfo(root.path(name)).path());
            root.write(name, bytes + '\n');
        };
        write("proc/self/cgroup", groups);
        for (const QString& name : limits.keys())
            write("sys/fs/cgroup/" + name, limits[name]);
        return cpuQuota(root.path(".")).value_or(0);
    }

private slots:
    void theTightestAncestorCounts() {
        QCOMPARE(quotaWith("0::/a/b", {{"a/cpu.max", "250000 100000"}, {"a/b/cpu.max", "800000 100000"}}), 3);
        QCOMPARE(quotaWith("0::/", {{"cpu.max", "5000 100000"}}), 1);
    }

    void anOlderContainerSeesItsGroupAtTheTop() {
        QCOMPARE(
            quotaWith("4:memory:/x\n3:cpu,cpuacct:/docker/1f", {{"cpu,cpuacct/cpu.cfs_quota_us", "200000"},
                                                                {"cpu,cpuacct/cpu.cfs_period_us", "100000"}}),
            2);
    }

    void noLimitIsNoQuota() {
        QCOMPARE(quotaWith("0::/a", {{"a/cpu.max", "max 100000"}}), 0);
        QCOMPARE(quotaWith("1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}}),
                 0);
        QCOMPARE(quotaWith("", {}), 0);
    }
};

LAVINA_TEST(CpuQuotaTest)
#include "CpuQuotaTest.moc"
