#include "core/base/Error.h"
#include "core/bubbles/BubblesExperiment.h"
#include "core/bubbles/Files.h"
#include "core/flood/FloodExperiment.h"
#include "core/io/ExperimentFile.h"
#include "core/sandpile/Names.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/records/Tables.h"

#include <QBuffer>
#include <QCryptographicHash>

#include <condition_variable>
#include <thread>

using namespace lavina;

namespace {

/// No mutation would ever get past the digest, so the header is made to match the payload.
QByteArray resealed(const QByteArray& file) {
    const QByteArray payload = file.mid(52);
    QByteArray length(8, '\0');
    qToLittleEndian<quint64>(quint64(payload.size()), length.data());
    return file.left(12) + length + QCryptographicHash::hash(payload, QCryptographicHash::Sha256) + payload;
}

std::unique_ptr<Experiment> experimentOf(const ExperimentData& data, Progress& progress) {
    if (data.lab == sandpile::labName) {
        auto pile = std::make_unique<sandpile::SandpileExperiment>(
            sandpile::SandpileExperiment::fromFields(data.fields, progress).get());
        sandpile::summaryOf(pile->curve());
        pile->replay([](const auto&, const sandpile::Drop& drop) { return drop.number < 1000; }, progress)
            .get();
        return pile;
    }
    if (data.lab == bubbles::labName)
        return std::make_unique<bubbles::BubblesExperiment>(
            bubbles::BubblesExperiment::replayed(bubbles::recipeFrom(data.fields), progress).get());
    return std::make_unique<flood::FloodExperiment>(flood::FloodExperiment::fromFields(data.fields, 1));
}

void openAndGoOn(QByteArray file, Progress& progress) try {
    QBuffer buffer(&file);
    buffer.open(QIODevice::ReadOnly);
    const auto experiment = experimentOf(readExperiment(buffer, "input", progress).get(), progress);
    double amount = 20;
    experiment->advance(amount, Deadline(std::chrono::seconds(0)));
    experiment->clone()->prepareFrame(nullptr);
    experiment->toCbor(progress).get();
} catch (const Error&) {
} catch (const Cancelled&) {
}

} // namespace

// Any bytes are either refused, or give an experiment that can go on, be shown and be saved. Seed it with
// tests/samples.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // A valid file may describe years of bubbles, which a user would cancel.
    Progress progress;
    const std::jthread impatientUser([&progress](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(100),
                                               [] { return false; });
        progress.cancel();
    });
    const QByteArray file(reinterpret_cast<const char*>(data), qsizetype(size));
    openAndGoOn(file, progress);
    openAndGoOn(resealed(file), progress);
    return 0;
}
