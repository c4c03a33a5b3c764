#include "ui/classroom/Printouts.h"

#include "core/classroom/Gathering.h"
#include "ui/classroom/Paper.h"
#include "ui/classroom/StepText.h"
#include "ui/render/Format.h"

namespace lavina {
namespace {

struct Printouts {
    Q_DECLARE_TR_FUNCTIONS(Printouts)
};

constexpr double usualPoints = 11;
constexpr double smallestPoints = 6;

void fillReport(Paper& paper, const Report& report) {
    paper.write(report.title, Paper::Style::Title);
    if (report.work)
        paper.write(report.work->name, Paper::Style::Heading);
    paper.skip(0.5);
    paper.drawPictures({report.picture, report.chart}, 15);
    QList<std::pair<QString, QString>> figures;
    for (const auto& [column, title] : mainFigures(report.lab))
        figures.append({title, valueText(valueIn(report.summary, column), column)});
    paper.writeFigures(figures);
    if (!report.work)
        return;
    const auto& steps = report.work->lesson.steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i].question.isEmpty())
            continue;
        paper.skip(0.7);
        paper.write(steps[i].question, Paper::Style::Question);
        const QString answer = report.work->answers.value(qsizetype(i));
        paper.write(answer.isEmpty() ? "—" : answer);
    }
}

} // namespace

QByteArray worksheetPdf(const Lesson& lesson, const QImage& picture) {
    Paper paper(lesson.title, usualPoints);
    paper.write(lesson.title, Paper::Style::Title);
    paper.rule(1, Printouts::tr("Name:") + ' ');
    paper.skip(0.5);
    paper.drawPictures({picture}, 11);
    int number = 0;
    for (const Lesson::Step& step : lesson.steps) {
        if (step.isEmpty())
            continue;
        const bool explains = step.kind == Lesson::Step::Explain;
        paper.skip(0.5);
        paper.require(4);
        paper.write(QString("%1. %2").arg(++number).arg(stepKindName(step.kind)), Paper::Style::Heading);
        paper.write(explains ? QString() : step.text);
        paper.write(step.question, Paper::Style::Question);
        paper.rule(step.question.isEmpty() && !explains ? 2 : 3);
    }
    return paper.finish();
}

QByteArray reportPdf(const Report& report) {
    for (double points = usualPoints;; --points) {
        Paper paper(report.title, points);
        fillReport(paper, report);
        if (paper.pages() == 1 || points <= smallestPoints)
            return paper.finish();
    }
}

QString valueText(const Summary::Value& value, const std::string& column) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return column == "seed" ? QString::number(*whole) : countText(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return realText(*real, 4);
    const auto* text = std::get_if<std::string>(&value);
    return text ? QString::fromStdString(*text) : "–";
}

} // namespace lavina
