#include "core/sandpile/inspect/Sensitivity.h"

#include "core/sandpile/rules/btw/BitPile.h"
#include "core/sandpile/rules/btw/StartStates.h"

namespace lavina::sandpile {

Sliced<Sensitivity> sensitivityOf(const Heights& stable, int criticalHeight, int stride, Progress& progress) {
    const auto samples = [stride](int cells) { return (cells + stride - 1) / stride; };
    Sensitivity map{stable.rows(), stable.cols(), stride, {samples(stable.rows()), samples(stable.cols())}};
    const BitPile untouched(stable, criticalHeight, !isRecurrent(stable, criticalHeight));
    BitPile trial = untouched;
    for (int row = 0; row < stable.rows(); row += stride) {
        co_await progress.pause(double(row) / stable.rows());
        for (int col = 0; col < stable.cols(); col += stride) {
            if (stable(row, col) < criticalHeight - 1)
                continue;
            trial = untouched;
            trial.add({row, col});
            do {
                co_await progress.pause();
            } while (!trial.relax(topplingsPerCheck));
            map.sizes(row / stride, col / stride) = trial.avalanche().size;
            map.largest = std::max(map.largest, trial.avalanche().size);
        }
    }
    co_return map;
}

} // namespace lavina::sandpile
