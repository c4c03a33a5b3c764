#pragma once

#include "core/base/Error.h"
#include "core/simulation/Experiment.h"
#include "tests/support/VirtualTime.h"

#include <algorithm>

namespace lavina::test {

/// A number that advance() adds to, `perSlice` at most, each time in `sliceTime` of virtual time.
struct FakeExperiment : Experiment {
    explicit FakeExperiment(double first = 0) : number(first) {}

    std::unique_ptr<Experiment> clone() const override {
        VirtualTime::pass(cloneTime);
        return std::make_unique<FakeExperiment>(*this);
    }
    std::size_t bytes() const override { return 100; }
    void rest() override { working = false; }

    bool advance(double& amount, const Deadline&) override {
        if (number >= failsAt)
            throw Error("It broke.");
        VirtualTime::pass(sliceTime);
        const double done = std::min(amount, perSlice);
        number += done;
        amount -= done;
        working = true;
        return amount == 0;
    }

    bool prepareFrame(const Experiment*) override { return detailed = !hasSlowDetail; }
    Sliced<> completeFrame(Progress& progress) override {
        for (int slice = 0; slice < 3; ++slice) {
            VirtualTime::pass(Executor::sliceLength);
            co_await progress.pause();
        }
        detailed = true;
    }
    Sliced<QCborMap> toCbor(Progress&) const override {
        QCborMap map;
        map[QLatin1String("number")] = number;
        co_return map;
    }

    double number;
    double perSlice = 10;
    double failsAt = 1e9;
    Clock::duration sliceTime{};
    Clock::duration cloneTime{};
    bool hasSlowDetail = false;
    bool detailed = false;
    bool working = false; ///< as if it held working memory
};

inline const FakeExperiment& fake(const Experiment& experiment) {
    return static_cast<const FakeExperiment&>(experiment);
}

} // namespace lavina::test
