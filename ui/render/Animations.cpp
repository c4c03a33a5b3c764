#include "ui/render/Animations.h"

#include "core/io/GifWriter.h"
#include "ui/render/GridImage.h"
#include "ui/render/GridPictures.h"

namespace lavina::sandpile {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t maxFrames = 150;
constexpr int smallestSide = 400; // pixels
constexpr int largestSide = 1024;
constexpr auto endPause = 1200ms;

QImage gifSized(const QImage& cells) {
    if (std::max(cells.width(), cells.height()) <= largestSide)
        return enlarged(cells, smallestSide);
    const QSize size = cells.size().scaled(largestSide, largestSide, Qt::KeepAspectRatio);
    return cells.scaled(size.expandedTo({1, 1}));
}

/// A few frames go slowly, and many take about eight seconds.
std::chrono::milliseconds frameTime(std::int64_t frames) {
    return std::clamp<std::chrono::milliseconds>(8000ms / std::max<std::int64_t>(frames, 1), 50ms, 500ms);
}

/// The number, from 1 to `total`, that frame `frame` of `frames` shows.
std::int64_t evenly(std::int64_t total, std::int64_t frame, std::int64_t frames) {
    return total / frames * frame + total % frames * frame / frames;
}

} // namespace

Sliced<> writeAvalancheGif(Output& output, const Bookmark& avalanche, Progress& progress) {
    const int criticalHeight = avalanche.from->medium->setup().criticalHeight;
    const std::int64_t duration = avalanche.drop.avalanche.duration;
    const std::int64_t frames = std::min(duration, maxFrames);
    const AnyMedium before = co_await avalanche.before(progress);
    Trace trace = avalanche.traceFrom(*before);
    GifWriter gif(output);
    gif.addFrame(gifSized(traceImage(trace, criticalHeight)), 500ms);
    for (std::int64_t frame = 1; frame <= frames; ++frame) {
        co_await progress.pause(double(frame) / double(frames));
        co_await traceUntil(trace, evenly(duration, frame, frames), progress);
        gif.addFrame(gifSized(traceImage(trace, criticalHeight)),
                     frame < frames ? frameTime(frames) : endPause);
    }
    gif.finish();
}

Sliced<> writeRunGif(Output& output, const SandpileExperiment& experiment, Progress& progress) {
    const int criticalHeight = experiment.setup().criticalHeight;
    const std::int64_t drops = experiment.pile().totals().drops;
    const std::int64_t frames = std::min(drops, maxFrames);
    GifWriter gif(output);
    AnyMedium before = experiment.atStart().copyOfMedium();
    gif.addFrame(gifSized(heightsImage(before->heights(), criticalHeight)), 500ms);
    std::int64_t frame = 1;
    const auto visit = [&](const Sandpile& pile, const Drop& drop) {
        if (drop.number == evenly(drops, frame, frames)) {
            const Heights after = pile.medium().heights();
            const Trace trace =
                traceDrop(*before, drop.cell, pile.dice().of(std::uint64_t(drop.number)), progress).get();
            // They differ if the brush came between the two flakes.
            const QImage image = trace.heights() == after ? traceImage(trace, criticalHeight)
                                                          : heightsImage(after, criticalHeight);
            gif.addFrame(gifSized(image), frame < frames ? frameTime(frames) : endPause);
            ++frame;
        }
        if (frame <= frames && drop.number + 1 == evenly(drops, frame, frames))
            before = pile.copyOfMedium();
        return frame <= frames;
    };
    if (frames > 0)
        co_await experiment.replay(visit, progress);
    gif.finish();
}

} // namespace lavina::sandpile
