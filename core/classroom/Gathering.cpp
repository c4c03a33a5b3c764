#include "core/classroom/Gathering.h"

#include "core/base/Error.h"
#include "core/classroom/Desk.h"

#include <QDirIterator>

#include <cmath>

namespace lavina {
namespace {

using Status = Submission::Status;

struct GatheringWords {
    Q_DECLARE_TR_FUNCTIONS(Gathering)
};

/// Gives each question of the class's lessons one column.
class Questions {
public:
    QStringList answersOf(const Coursework& work) {
        QStringList answers;
        for (std::size_t i = 0; i < work.lesson.steps.size(); ++i) {
            const QString& question = work.lesson.steps[i].question;
            if (question.isEmpty())
                continue;
            // A built-in lesson is the same one in every language.
            const QStringList key{work.lesson.id, QString::number(i),
                                  work.lesson.id.isEmpty() ? question : ""};
            if (!m_columns.contains(key)) {
                m_columns.insert(key, m_texts.size());
                m_texts.append(question);
            }
            answers.resize(m_texts.size());
            answers[m_columns[key]] = work.answers.value(qsizetype(i));
        }
        return answers;
    }
    const QStringList& texts() const { return m_texts; }

private:
    QHash<QStringList, qsizetype> m_columns;
    QStringList m_texts;
};

Sliced<Submission> submissionIn(const QString& path, const QString& language, Questions& questions,
                                Progress& progress) {
    Submission submission{path};
    try {
        const ExperimentData data = co_await readExperiment(path, progress);
        const std::optional<Desk> desk = readDesk(data, language);
        if (desk && (desk->isHandout || (desk->work && desk->work->isDraft))) {
            submission.status = Status::Handout;
            submission.remark = GatheringWords::tr("This is the lesson itself, not a student's work.");
            co_return submission;
        }
        if (desk && desk->work)
            submission.name = desk->work->name.trimmed();
        submission.result = co_await resultOf(data, progress);
        submission.lab = data.lab;
        if (desk && desk->work)
            submission.answers = questions.answersOf(*desk->work);
    } catch (const Error& error) {
        submission.status = Status::Damaged;
        submission.remark = error.message();
    } catch (const std::bad_alloc&) {
        submission.status = Status::Damaged;
        submission.remark = GatheringWords::tr("There is not enough memory for this file.");
    }
    co_return submission;
}

QByteArray setupKey(const Submission& file) {
    return file.lab.toUtf8() + file.result.setup.toCborValue().toCbor();
}

/// The first file that has the commonest set-up.
const Submission* commonest(const std::vector<Submission>& files) {
    QHash<QByteArray, int> counts;
    for (const Submission& file : files)
        counts[setupKey(file)] += file.isWork() ? 1 : 0;
    const auto best =
        std::ranges::max_element(files, {}, [&](const auto& file) { return counts[setupKey(file)]; });
    return best != files.end() && best->isWork() ? &*best : nullptr;
}

QString differences(const Submission& file, const Submission& usual) {
    if (file.lab != usual.lab)
        return "lab";
    QStringList keys;
    for (const QCborMap* setup : {&usual.result.setup, &file.result.setup}) {
        for (const QCborValue& key : setup->keys()) {
            if (usual.result.setup.value(key) != file.result.setup.value(key))
                keys.append(key.toString());
        }
    }
    keys.removeDuplicates();
    return keys.join(", ");
}

void setAsideOtherSetups(std::vector<Submission>& files, const Submission& usual) {
    for (Submission& file : files) {
        if (file.isWork() && setupKey(file) != setupKey(usual)) {
            file.status = Status::OtherSetup;
            file.remark = GatheringWords::tr("Another set-up: %1").arg(differences(file, usual));
        }
    }
}

/// A shorter run with the same seed is the beginning of the longer one.
void setAsideRepeatedSeeds(std::vector<Submission>& files) {
    std::map<Seed, const Submission*> longest;
    const auto seedOf = [](const Submission& file) {
        return file.status == Status::Pooled ? file.result.seed : std::nullopt;
    };
    for (const Submission& file : files) {
        if (const auto seed = seedOf(file)) {
            const Submission*& kept = longest[*seed];
            if (!kept || file.result.length > kept->result.length)
                kept = &file;
        }
    }
    for (Submission& file : files) {
        if (const auto seed = seedOf(file); seed && longest[*seed] != &file) {
            file.status = Status::RepeatedSeed;
            file.remark =
                GatheringWords::tr("The same seed as %1").arg(QFileInfo(longest[*seed]->file).fileName());
        }
    }
}

std::optional<sandpile::Curve> pooledCurve(const std::vector<Submission>& files) {
    std::optional<sandpile::Curve> pooled;
    for (const Submission& file : files) {
        if (file.status != Status::Pooled || !file.result.curve)
            continue;
        const sandpile::Curve& curve = *file.result.curve;
        if (!pooled) {
            pooled.emplace();
            pooled->setup = curve.setup;
            pooled->ranges = pooled->standardRanges = curve.standardRanges;
        }
        pooled->totals.drops += curve.totals.drops;
        pooled->statistics.counted.merge(curve.statistics.counted);
    }
    return pooled;
}

std::optional<double> numberIn(const Summary& summary, const std::string& column) {
    const Summary::Value value = valueIn(summary, column);
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return double(*whole);
    const auto* real = std::get_if<double>(&value);
    return real && std::isfinite(*real) ? std::optional(*real) : std::nullopt;
}

} // namespace

QString Submission::label() const {
    return name.isEmpty() ? QFileInfo(file).completeBaseName() : name;
}

std::int64_t Gathering::pooledCount() const {
    return std::ranges::count(files, Status::Pooled, &Submission::status);
}

std::optional<double> Gathering::pooledExponent() const {
    if (!pooled)
        return std::nullopt;
    const auto fit = fitOf(pooled->statistics.counted.size, pooled->ranges[sandpile::Quantity::Size]).fit;
    return fit ? std::optional(fit->law.exponent) : std::nullopt;
}

Spread Gathering::spreadOf(const std::string& column) const {
    Spread spread;
    double mean = 0;
    double squares = 0;
    for (const Submission& file : files) {
        const auto value = numberIn(file.result.summary, column);
        if (!value || file.status != Status::Pooled || column == "seed")
            continue;
        const double before = std::exchange(mean, mean + (*value - mean) / double(++spread.count));
        squares += (*value - before) * (*value - mean);
    }
    if (spread.count > 0)
        spread.mean = mean;
    if (spread.count > 1)
        spread.deviation = std::sqrt(squares / double(spread.count - 1));
    return spread;
}

Summary::Value valueIn(const Summary& summary, const std::string& column) {
    const auto entry = std::ranges::find(summary.entries(), column, &Summary::Entry::name);
    return entry == summary.entries().end() ? Summary::Value() : entry->value;
}

Sliced<QStringList> filesToGather(QStringList paths, Progress& progress) {
    QStringList files;
    for (const QString& path : std::as_const(paths)) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        QStringList found;
        QDirIterator entries(path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            // A Mac leaves a "._" file beside each one that it copies.
            if (suffixOf(entry.fileName()) == "lavina" && entry.isFile() && !entry.fileName().startsWith('.'))
                found.append(entry.filePath());
            co_await progress.pause();
        }
        found.sort();
        files += found;
    }
    co_return files;
}

Sliced<Gathering> gather(QStringList files, QString language, Progress& progress) {
    Gathering gathering;
    Questions questions;
    for (const QString& path : std::as_const(files)) {
        Submission submission = co_await submissionIn(path, language, questions, progress);
        gathering.files.push_back(std::move(submission));
        co_await progress.pause(double(gathering.files.size()) / double(files.size()));
    }
    gathering.questions = questions.texts();
    if (const Submission* usual = commonest(gathering.files)) {
        gathering.lab = usual->lab;
        setAsideOtherSetups(gathering.files, *usual);
    }
    setAsideRepeatedSeeds(gathering.files);
    gathering.pooled = pooledCurve(gathering.files);
    // Accents and case aside, so that Ágnes comes before Bea on every system.
    std::ranges::stable_sort(gathering.files, {}, [](const Submission& file) {
        QString key = file.name.normalized(QString::NormalizationForm_D).toCaseFolded();
        key.removeIf([](QChar letter) { return letter.isMark(); });
        return std::pair(key.isEmpty(), key);
    });
    co_return gathering;
}

} // namespace lavina
