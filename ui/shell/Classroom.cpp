#include "ui/shell/Classroom.h"

#include "core/classroom/LabResults.h"
#include "ui/platform/Messages.h"
#include "ui/shell/MainWindow.h"

#include <QBuffer>
#include <QRegularExpression>

namespace lavina {
namespace {

ExperimentData startOf(const Lesson& lesson) {
    return {lesson.lab, {lesson.start, Classroom::tr("The lesson")}, {}, lesson.start};
}

bool hasText(const Coursework& work) {
    return work.isDraft || !work.answers.join(QString()).isEmpty();
}

/// A pile's step is always one flake.
std::optional<double> stepIntervalOf(const LabModel& model) {
    if (model.pace().limits().wholeUnits)
        return std::nullopt;
    return std::clamp(model.stepInterval(), Lesson::stepIntervals.min, Lesson::stepIntervals.max);
}

void setPace(LabModel& model, double speed, std::optional<double> stepInterval) {
    model.setSpeed(speed);
    if (stepInterval && stepIntervalOf(model))
        model.setStepInterval(*stepInterval);
}

/// The experiment as a file has it.
Sliced<QCborMap> storedBy(Activities::Writer write, Progress& progress) {
    Output output;
    co_await write(output, progress);
    QByteArray bytes = QByteArray::fromRawData(output.bytes().data(), qsizetype(output.bytes().size()));
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    const QString name = Classroom::tr("The lesson");
    const ExperimentData data = co_await readExperiment(file, name, progress);
    co_return data.stored;
}

} // namespace

void Classroom::watch(LabModel& model) {
    model.setDeskSource([this, &model] { return QCborValue(deskCbor(deskOf(model))); });
    connect(&model, &LabModel::saved, this, [this, &model](const QString& path) {
        Seat& saved = m_seats[&model];
        saved.file = path;
        saved.hasUnsavedText = saved.hasUnsavedText && model.isModified();
        saved.work ? void(m_filesWithWork.insert(path)) : void(m_filesWithWork.remove(path));
    });
}

void Classroom::translate() {
    m_builtIn = loadLessons(currentLanguage());
    for (auto& [model, each] : m_seats) {
        if (!each.work)
            continue;
        // One from a file may be of another release, whose steps the answers belong to.
        const auto same = std::ranges::find(m_builtIn, each.work->lesson.id, &Lesson::id);
        if (same != m_builtIn.end() && same->lab == model->id() && each.file.isEmpty() &&
            same->steps.size() == each.work->lesson.steps.size())
            each.work->lesson = *same;
    }
}

Classroom::Seat& Classroom::seat() const {
    return m_seats[&m_window.model()];
}

const Coursework* Classroom::work() const {
    const auto& work = seat().work;
    return work ? &*work : nullptr;
}

bool Classroom::isTrial() const {
    return seat().tried.has_value();
}

const Lesson* Classroom::nextLesson() const {
    auto lesson = work() ? std::ranges::find(m_builtIn, work()->lesson.id, &Lesson::id) : m_builtIn.end();
    if (lesson == m_builtIn.end())
        return nullptr;
    return ++lesson == m_builtIn.end() ? &m_builtIn.front() : &*lesson;
}

Desk Classroom::deskOf(const LabModel& model) const {
    return {model.speed(), m_window.viewOf(model), model.storedPins(), m_seats[&model].work,
            stepIntervalOf(model)};
}

void Classroom::setWork(const LabModel& model, std::optional<Coursework> work,
                        std::optional<Coursework> tried) {
    Seat& changing = m_seats[&model];
    changing.work = std::move(work);
    changing.tried = std::move(tried);
    emit changed();
}

void Classroom::touch() {
    seat().hasUnsavedText = true;
    m_window.model().touchDesk();
}

void Classroom::afterReplacement(LabModel& model, std::function<void()> then) {
    const auto follow = [this, &model, then = std::move(then), before = model.version().lineage,
                         ticket = ++m_seats[&model].ticket] {
        if (model.version().lineage != before && m_seats[&model].ticket == ticket)
            then();
    };
    connect(&model, &LabModel::edited, this, follow, Qt::SingleShotConnection);
}

void Classroom::open(LabModel& model, const QString& path, const ExperimentData& data,
                     const std::optional<Desk>& desk) {
    if (desk && desk->isHandout && desk->work) {
        Documents::addRecentFile(path);
        m_window.showLessons(true);
        return start(desk->work->lesson);
    }
    await(model, path, desk);
    model.open(path, data);
}

void Classroom::await(LabModel& model, const QString& path, const std::optional<Desk>& desk) {
    afterReplacement(model, [this, &model, path, desk] {
        const std::optional<Coursework> work = desk ? desk->work : std::nullopt;
        if (desk) {
            model.restorePins(pinFields(desk->pins, path));
            setPace(model, desk->speed, desk->stepInterval);
            m_window.setView(model, desk->view, work.has_value());
        } else {
            m_window.endLessonView(model);
        }
        m_seats[&model].file = path;
        m_seats[&model].hasUnsavedText = path.isEmpty() && work && hasText(*work);
        setWork(model, work);
        if (work) {
            m_filesWithWork.insert(path);
            m_window.showLessons(true);
        }
    });
}

bool Classroom::maySaveInPlace(const LabModel& model) const {
    return m_seats[&model].file == model.filePath() ||
           (!m_seats[&model].work && !m_filesWithWork.contains(model.filePath()));
}

QString Classroom::suggestedName(const LabModel& model) const {
    static const QRegularExpression unfit(R"([^\p{L}\p{M}\p{N}_(),-]+)");
    const auto& work = m_seats[&model].work;
    QStringList parts = work ? QStringList{work->lesson.title, work->name} : QStringList();
    for (QString& part : parts)
        part = part.replace(unfit, " ").left(28).trimmed();
    if (work && parts[1].isEmpty() && !work->isDraft)
        parts[1] = tr("my work"); // or it would be the name of the file that was handed out
    parts.removeAll(QString());
    return parts.isEmpty() ? model.id() : parts.join(" - ");
}

void Classroom::confirmEnding(LabModel& model, const std::function<void()>& then) {
    if (m_seats[&model].hasUnsavedText)
        m_window.documents().confirmLeaving({&model}, then);
    else
        then();
}

void Classroom::begin(const Lesson& lesson) {
    confirmEnding(*m_window.findModel(lesson.lab), [this, lesson] { start(lesson); });
}

void Classroom::start(const Lesson& lesson, const std::optional<Coursework>& tried) {
    Coursework work{.lesson = lesson, .name = m_typedName};
    if (lesson.ownSeed && hasSeed(lesson.lab))
        work.seed = freshSeed();
    setUp(work, tried, !tried);
}

void Classroom::setUpAgain() {
    if (const Coursework* now = work(); now && !now->isDraft)
        setUp(Coursework(*now), std::optional(seat().tried), false);
}

void Classroom::arrange(LabModel& model, const Lesson& lesson) {
    setPace(model, lesson.speed, lesson.stepInterval);
    m_window.setView(model, lesson.view, true);
}

void Classroom::setUp(const Coursework& work, const std::optional<Coursework>& tried, bool isOtherWork) {
    const Lesson& lesson = work.lesson;
    LabModel& model = *m_window.findModel(lesson.lab);
    m_window.showLab(model);
    model.stop();
    if (const QString error = failureOf([&] { checkView(lesson, m_window.viewOf(model)); }); !error.isEmpty())
        return showError(&m_window, error);
    const auto sitDown = [this, &model, work, tried, isOtherWork] {
        arrange(model, work.lesson);
        if (isOtherWork) {
            m_seats[&model].file.clear();
            m_seats[&model].hasUnsavedText = false;
        }
        setWork(model, work, tried);
    };
    const auto pin = [&model, pins = lesson.pins] { model.restorePins(pinFields(pins, tr("The lesson"))); };

    if (lesson.start.isEmpty()) {
        QJsonObject setup = lesson.setup;
        if (work.seed)
            setup["seed"] = qint64(*work.seed);
        if (!model.setUp(setup))
            return;
        sitDown();
        // The lesson's grid is still to come, and will reset whatever referred to the present one.
        return afterReplacement(model, [this, &model, pin, view = lesson.view] {
            pin();
            m_window.placeView(model, view);
        });
    }
    const auto openStart = [this, &model, sitDown, pin, lesson,
                            ticket = ++m_seats[&model].ticket](const QCborMap& start) {
        if (m_seats[&model].ticket != ticket)
            return;
        afterReplacement(model, [sitDown, pin] {
            pin();
            sitDown();
        });
        model.open({}, {lesson.lab, {start, tr("The lesson")}});
    };
    if (!work.seed)
        return openStart(lesson.start);
    model.activities().start(
        tr("Lesson"),
        [data = startOf(lesson), seed = *work.seed](Progress& progress) {
            return reseeded(data, seed, progress);
        },
        openStart);
}

void Classroom::leave() {
    LabModel& model = m_window.model();
    confirmEnding(model, [this, &model] {
        m_seats[&model] = {.ticket = m_seats[&model].ticket + 1};
        m_window.endLessonView(model);
        emit changed();
    });
}

void Classroom::next() {
    auto& work = seat().work;
    if (work && !work->isAtEnd()) {
        ++work->step;
        emit changed();
    } else if (const Lesson* lesson = nextLesson()) {
        begin(*lesson);
    }
}

void Classroom::back() {
    if (auto& work = seat().work; work && work->step > 0) {
        --work->step;
        emit changed();
    }
}

void Classroom::setName(const QString& name) {
    if (auto& work = seat().work) {
        work->name = m_typedName = name;
        m_window.model().touchDesk();
    }
}

void Classroom::setAnswer(const QString& answer) {
    if (auto& work = seat().work) {
        work->answers.resize(std::ssize(work->lesson.steps));
        work->answers[work->step] = answer;
        touch();
    }
}

void Classroom::makeLesson() {
    LabModel& model = m_window.model();
    confirmEnding(model, [this, &model] {
        Coursework draft{.lesson = {}, .isDraft = true};
        draft.lesson.lab = model.id();
        draft.lesson.steps = {
            {Lesson::Step::Predict}, {Lesson::Step::Watch, {}, {}, {"run", "stop"}}, {Lesson::Step::Explain}};
        m_seats[&model] = {.ticket = m_seats[&model].ticket + 1};
        m_window.setView(model, m_window.viewOf(model), true);
        setWork(model, draft);
        m_window.showLessons(true);
    });
}

void Classroom::copyLesson() {
    if (isTrial())
        return endTrial();
    if (!work() || work()->isDraft)
        return;
    Coursework draft{.lesson = work()->lesson, .isDraft = true};
    draft.lesson.id.clear();
    confirmEnding(m_window.model(), [this, draft] {
        setUp(draft, {}, true);
        m_window.showLessons(true);
    });
}

void Classroom::editDraft(const Coursework& draft) {
    const bool typed = !work() || draft.lesson.title != work()->lesson.title ||
                       draft.lesson.steps != work()->lesson.steps ||
                       draft.lesson.ownSeed != work()->lesson.ownSeed;
    seat().work = draft;
    if (typed)
        touch();
}

void Classroom::finishDraft(std::function<void(const Lesson&)> use) {
    if (!work())
        return;
    LabModel& model = m_window.model();
    Lesson lesson = work()->lesson;
    lesson.title = lesson.title.trimmed();
    std::erase_if(lesson.steps, [](const Lesson::Step& step) { return step.isEmpty(); });
    if (lesson.title.isEmpty() || lesson.steps.empty())
        return showError(&m_window,
                         tr("A lesson needs a title, and a text or a question in at least one step."));
    model.stop();
    lesson.setup = {};
    lesson.pins = model.storedPins();
    lesson.view = m_window.viewOf(model);
    lesson.speed = model.speed();
    lesson.stepInterval = stepIntervalOf(model);
    model.activities().start(
        tr("Lesson"), [write = model.fileWriter()](Progress& progress) { return storedBy(write, progress); },
        [lesson, use = std::move(use)](const QCborMap& start) {
            Lesson whole = lesson;
            whole.start = start;
            use(whole);
        });
}

void Classroom::tryDraft() {
    if (!work() || !work()->isDraft)
        return;
    finishDraft([this, written = *work()](const Lesson& lesson) {
        Coursework draft = written;
        draft.lesson = lesson;
        draft.lesson.steps = written.lesson.steps; // with those that are still empty
        start(lesson, draft);
    });
}

void Classroom::endTrial() {
    if (const std::optional<Coursework> draft = seat().tried)
        setUp(*draft, {}, false);
}

void Classroom::draftSaved(const Lesson& lesson) {
    m_seats[m_window.findModel(lesson.lab)].hasUnsavedText = false;
}

} // namespace lavina
