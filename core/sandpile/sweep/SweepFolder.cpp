#include "core/sandpile/sweep/SweepFolder.h"

#include "core/base/Error.h"
#include "core/io/Output.h"
#include "core/sandpile/medium/Choices.h"
#include "core/sandpile/medium/SetupFile.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace lavina::sandpile {
namespace {

constexpr auto planFileName = "sweep.json";

QJsonObject readJsonFile(const QString& path) {
    constexpr qint64 maxBytes = 1 << 26; // a mask may be large
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(
            SweepFolder::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
    return QJsonDocument::fromJson(file.read(maxBytes)).object();
}

void writeJsonFile(const QString& path, const QJsonObject& object) {
    Output output(path);
    output.write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    output.commit();
}

QString checksumOf(const QJsonObject& object) {
    return QCryptographicHash::hash(QJsonDocument(object).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256)
        .toHex();
}

QJsonObject kindJson(const Setup& kind) {
    return kindCbor(kind).toJsonObject();
}

/// As options.
QString kindText(const Setup& kind) {
    QString text = " --rule " + nameIn(kind, "rule");
    if (applies(kind.rule(), "lattice"))
        text += " --lattice " + nameIn(kind, "lattice") +
                (kind.shape == Shape::Mask ? " --mask FILE" : " --shape " + nameIn(kind, "shape"));
    if (applies(kind.rule(), "sides"))
        text += " --sides " + sidesText(kind);
    if (const auto& dial = kind.rule().traits().dial)
        text += QString(" --%1 %2").arg(dial->optionName()).arg(kind.dial);
    return kind.isClassic() ? QString() : text;
}

QJsonObject taskIdentity(const SweepPlan& plan, SweepTask task) {
    QJsonObject identity{{"side", task.side},
                         {"replica", task.replica},
                         {"drops", qint64(plan.drops)},
                         {"seed", qint64(plan.seed)}};
    if (!plan.kind.isClassic())
        identity["pile"] = checksumOf(kindJson(plan.kind));
    return identity;
}

template <class T>
QJsonArray stateToJson(const T& value) {
    QJsonArray array;
    for (const std::int64_t number : value.state())
        array.append(qint64(number));
    return array;
}

template <class T>
bool readJsonState(const QJsonValue& json, T& value) {
    std::vector<std::int64_t> state;
    for (const auto& number : json.toArray())
        state.push_back(number.toInteger(-1));
    const auto result = T::fromState(state);
    value = result.value_or(T());
    return result.has_value();
}

} // namespace

SweepFolder SweepFolder::open(const QString& path) {
    const QString planPath = QDir(path).filePath(planFileName);
    if (!QFile::exists(planPath))
        throw InputError(
            tr("%1 holds no sweep: it has no file sweep.json.").arg(QDir::toNativeSeparators(path)));
    const QJsonObject json = readJsonFile(planPath);
    const qint64 seed = json["seed"].toInteger(-1);
    SweepPlan plan{SweepPlan::parseSides(json["sizes"].toString()), json["drops"].toInteger(),
                   json["replicas"].toInt(), Seed(seed)};
    // A further field could change what the others mean.
    QStringList fields = {"drops", "replicas", "seed", "sizes", "version"};
    const bool hasKind = json["version"] == rulesFormatVersion;
    if (hasKind)
        fields.insert(1, "pile");
    if (json.keys() != fields || (!hasKind && json["version"] != 1) || plan.sides.empty() || plan.drops < 1 ||
        plan.drops > SweepPlan::maxDrops || plan.replicas < 1 || plan.replicas > SweepPlan::maxReplicas ||
        seed < 0 || seed > maxSeed)
        throw InputError(
            tr("%1 is damaged, or from a newer Lavina.").arg(QDir::toNativeSeparators(planPath)));
    if (hasKind) {
        const Fields pile(QCborMap::fromJsonObject(json["pile"].toObject()),
                          QDir::toNativeSeparators(planPath));
        plan.kind = storedKind(pile);
        pile.requireAllRead();
        plan.check();
    }
    return {path, plan};
}

SweepFolder SweepFolder::prepare(const QString& path, SweepPlan plan, SeedChoice seed) {
    const QString shown = QDir::toNativeSeparators(path);
    const QDir folder(path);
    plan.check();
    if (QFileInfo(path).isFile())
        throw InputError(tr("%1 is a file, not a folder.").arg(shown));
    if (!QDir().mkpath(path))
        throw Error(tr("Cannot create the folder %1.").arg(shown));
    // In this order, because another process may be writing the plan, and then the rest, just now.
    if (!folder.entryList({"histogram.csv", "summary.csv", "tasks"}).isEmpty() &&
        !folder.exists(planFileName))
        throw InputError(tr("%1 holds results but no sweep.json. Choose another folder.").arg(shown));
    SweepFolder(path, plan).writePlanUnlessPresent();

    const SweepPlan old = open(path).plan();
    if (seed == SeedChoice::AnyWillDo)
        plan.seed = old.seed;
    if (!plan.extends(old))
        throw InputError(tr("%1 holds a sweep with different parameters: %2. Only sizes may be added to "
                            "these, so choose another folder.")
                             .arg(shown, QString("--sizes %1 --drops %2 --replicas %3 --seed %4")
                                                 .arg(old.sidesText())
                                                 .arg(old.drops)
                                                 .arg(old.replicas)
                                                 .arg(old.seed) +
                                             kindText(old.kind)));
    if (!folder.mkpath("tasks"))
        throw Error(
            tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder.filePath("tasks"))));
    const SweepFolder joined(path, plan);
    if (plan != old)
        joined.extendPlan();
    return joined;
}

// Of several shards that start together without a seed, exactly one must decide the plan.
void SweepFolder::writePlanUnlessPresent() const {
    if (m_folder.exists(planFileName))
        return;
    QLockFile lock(filePath("sweep.lock"));
    lock.lock(); // fails only where writing does too, which then names the cause
    if (!m_folder.exists(planFileName))
        writePlan();
}

// Another process may be adding other sides just now.
void SweepFolder::extendPlan() const {
    QLockFile lock(filePath("sweep.lock"));
    lock.lock();
    SweepFolder both = open(m_folder.path());
    std::vector<int> sides;
    std::ranges::set_union(both.m_plan.sides, m_plan.sides, std::back_inserter(sides));
    both.m_plan.sides = sides.size() <= SweepPlan::maxSides ? sides : m_plan.sides;
    both.writePlan();
}

void SweepFolder::writePlan() const {
    QJsonObject json{{"version", m_plan.kind.isClassic() ? 1 : rulesFormatVersion},
                     {"sizes", m_plan.sidesText()},
                     {"drops", qint64(m_plan.drops)},
                     {"replicas", m_plan.replicas},
                     {"seed", qint64(m_plan.seed)}};
    if (!m_plan.kind.isClassic())
        json["pile"] = kindJson(m_plan.kind);
    writeJsonFile(filePath(planFileName), json);
}

QString SweepFolder::taskPath(SweepTask task) const {
    return filePath(QString("tasks/side-%1-replica-%2.json").arg(task.side).arg(task.replica));
}

std::optional<TaskResult> SweepFolder::load(SweepTask task) const {
    if (!QFile::exists(taskPath(task)))
        return std::nullopt;
    QJsonObject json = readJsonFile(taskPath(task));
    if (const QJsonValue checksum = json.take("sha256"); checksum != checksumOf(json))
        return std::nullopt;
    if (json.value("task") != taskIdentity(m_plan, task))
        throw InputError(tr("%1 belongs to a sweep with different parameters.")
                             .arg(QDir::toNativeSeparators(taskPath(task))));
    TaskResult result;
    const bool whole = readJsonState(json.value("size"), result.histograms.size) &&
                       readJsonState(json.value("area"), result.histograms.area) &&
                       readJsonState(json.value("duration"), result.histograms.duration) &&
                       readJsonState(json.value("mean_size"), result.size) &&
                       result.size.count() == m_plan.drops && result.histograms.size.count() <= m_plan.drops;
    if (json.value("mean_height").isDouble())
        result.meanHeight = json.value("mean_height").toDouble();
    return whole ? std::optional(result) : std::nullopt;
}

Sliced<> SweepFolder::takeFrom(const SweepFolder& other, Progress& progress) const {
    if (other.m_plan.drops != m_plan.drops || other.m_plan.seed != m_plan.seed ||
        other.m_plan.kind != m_plan.kind)
        co_return;
    const std::vector<SweepTask> tasks = m_plan.tasks();
    for (const SweepTask task : tasks) {
        co_await progress.pause();
        if (const auto result = other.load(task))
            store(task, *result);
    }
}

void SweepFolder::store(SweepTask task, const TaskResult& result) const {
    QJsonObject json{{"task", taskIdentity(m_plan, task)},
                     {"size", stateToJson(result.histograms.size)},
                     {"area", stateToJson(result.histograms.area)},
                     {"duration", stateToJson(result.histograms.duration)},
                     {"mean_size", stateToJson(result.size)}};
    if (result.meanHeight && !m_plan.kind.isClassic()) // version 1 has no such field
        json["mean_height"] = *result.meanHeight;
    json.insert("sha256", checksumOf(json));
    writeJsonFile(taskPath(task), json);
}

} // namespace lavina::sandpile
