#pragma once

#include "core/classroom/Desk.h"
#include "core/io/Summary.h"

#include <QImage>

// The PDF documents of a class. Any thread may make them.
namespace lavina {

/// The steps, with lines for the answers. Explanations are left out, as they would give those away.
QByteArray worksheetPdf(const Lesson& lesson, const QImage& picture);

struct Report {
    QString lab;
    QString title;
    std::optional<Coursework> work;
    QImage picture;
    QImage chart;
    Summary summary = {};
};

/// One page. Long answers make the type smaller, and only those that would be unreadable take another.
QByteArray reportPdf(const Report& report);

/// A value of a summary in the user's locale.
QString valueText(const Summary::Value& value, const std::string& column);

} // namespace lavina
