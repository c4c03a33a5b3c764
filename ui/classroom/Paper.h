#pragma once

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace lavina {

/// An A4 document in PDF that is filled from the top down with plain text, and takes a new page when one is
/// full. Lengths are in lines of text.
class Paper {
public:
    enum class Style { Title, Heading, Body, Question };

    Paper(const QString& title, double fontPoints);

    void write(const QString& text, Style style = Style::Body);
    /// In two columns of names and values.
    void writeFigures(const QList<std::pair<QString, QString>>& figures);
    /// Side by side. Null ones are left out.
    void drawPictures(QList<QImage> pictures, double lines);
    /// Lines to write on.
    void rule(int count, const QString& caption = {});
    void skip(double lines) { m_y += lines * m_line; }
    /// Takes a new page unless there is so much room.
    void require(double lines);

    int pages() const { return m_pages; }
    QByteArray finish();

private:
    QFont fontOf(Style style) const;

    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    double m_points;
    double m_line;
    double m_y = 0;
    int m_pages = 1;
};

} // namespace lavina
