#include "core/sandpile/inspect/Sensitivity.h"

#include "core/sandpile/medium/Rule.h"

namespace lavina::sandpile {

Sliced<Sensitivity> sensitivityOf(const AnyMedium& stable, Dice dice, int stride, Progress& progress) {
    const Heights heights = stable->heights();
    const int trigger = stable->setup().rule().triggerLevel(stable->setup());
    const auto samples = [stride](int cells) { return (cells + stride - 1) / stride; };
    Sensitivity map{
        heights.rows(), heights.cols(), stride, {samples(heights.rows()), samples(heights.cols())}};
    for (int row = 0; row < heights.rows(); row += stride) {
        co_await progress.pause(double(row) / heights.rows());
        for (int col = 0; col < heights.cols(); col += stride) {
            if (heights(row, col) < trigger || heights(row, col) == outside)
                continue;
            AnyMedium trial = stable;
            trial->hit({row, col}, dice);
            do {
                co_await progress.pause();
            } while (!trial->relax(topplingsPerCheck));
            map.sizes(row / stride, col / stride) = trial->avalanche().size;
            map.largest = std::max(map.largest, trial->avalanche().size);
        }
    }
    co_return map;
}

} // namespace lavina::sandpile
