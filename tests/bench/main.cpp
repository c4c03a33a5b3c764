#include "core/base/VectorTargets.h"
#include "tests/bench/Comparison.h"

#include <hwy/targets.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <vector>

namespace lavina::bench {

namespace {

std::vector<Comparison>& comparisons() {
    static std::vector<Comparison> all;
    return all;
}

/// Prints as usual, and keeps each benchmark's best speed.
class SpeedReporter : public benchmark::ConsoleReporter {
public:
    SpeedReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration || run.cpu_accumulated_time <= 0)
                continue;
            const auto items = run.counters.find("items_per_second");
            double& best = m_speeds[run.run_name.function_name];
            best = std::max(best, items != run.counters.end()
                                      ? items->second.value
                                      : double(run.iterations) / run.cpu_accumulated_time);
        }
    }

    void printRatios() {
        std::printf("\n%-32s %9s %9s\n", "Speed against the baseline", "measured", "target");
        for (const Comparison& comparison : comparisons()) {
            const double baseline = m_speeds[comparison.name + "/baseline"];
            const double lavina = m_speeds[comparison.name + "/lavina"];
            if (baseline == 0 || lavina == 0)
                continue;
            const double ratio = lavina / baseline;
            std::printf("%-32s %8.2fx", comparison.name.c_str(), ratio);
            if (comparison.target > 0)
                std::printf(" %8.2fx  %s", comparison.target, ratio >= comparison.target ? "met" : "MISSED");
            std::printf("\n");
        }
    }

private:
    std::map<std::string, double> m_speeds;
};

// The sides take turns, so that a change in the machine's load meets both.
void registerSides(const Comparison& comparison) {
    const auto add = [&](const char* side, const auto& function) {
        benchmark::RegisterBenchmark((comparison.name + side).c_str(), function)
            ->MeasureProcessCPUTime()
            ->Unit(benchmark::kMillisecond);
    };
    for (int i = 0; i < comparison.repetitions; ++i) {
        add("/baseline", comparison.baseline);
        add("/lavina", comparison.lavina);
    }
}

} // namespace

bool compare(Comparison comparison) {
    comparisons().push_back(std::move(comparison));
    return true;
}

} // namespace lavina::bench

int main(int argc, char** argv) {
    using namespace lavina::bench;
    benchmark::Initialize(&argc, argv);
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::fputs("Usage: ./run bench [FILTER] [Google Benchmark's options; --help lists them]\n", stderr);
        return 2;
    }
    for (const Comparison& comparison : comparisons())
        registerSides(comparison);
    benchmark::AddCustomContext("Vector instructions",
                                hwy::TargetName(hwy::SupportedAndGeneratedTargets()[0]));

    SpeedReporter reporter;
    const std::size_t matched = argc == 2 ? benchmark::RunSpecifiedBenchmarks(&reporter, argv[1])
                                          : benchmark::RunSpecifiedBenchmarks(&reporter);
    if (matched == 0)
        return 2;
    reporter.printRatios();
    benchmark::Shutdown();
}
