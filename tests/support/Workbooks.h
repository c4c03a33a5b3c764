#pragma once

#include <QMap>
#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace lavina::test {

/// Reads an .xlsx file without the library that wrote it.
class Workbook {
public:
    explicit Workbook(const QByteArray& zip) {
        for (qsizetype at = 0; zip.mid(at, 4) == "PK\3\4";) {
            const char* head = zip.data() + at;
            const auto packed = qFromLittleEndian<quint32>(head + 18);
            const auto nameLength = qFromLittleEndian<quint16>(head + 26);
            const qsizetype start = at + 30 + nameLength + qFromLittleEndian<quint16>(head + 28);
            m_parts[zip.mid(at + 30, nameLength)] =
                inflated(zip.mid(start, packed), qFromLittleEndian<quint32>(head + 22));
            at = start + qsizetype(packed);
        }
    }

    QByteArray part(const QString& name) const { return m_parts.value(name); }

    QStringList sheetNames() const {
        QStringList names;
        for (QXmlStreamReader xml(part("xl/workbook.xml")); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"sheet")
                names << xml.attributes().value("name").toString();
        }
        return names;
    }

    /// By references such as B2. A text is a QString and a number a double. A formula is left out.
    QVariantMap cells(const QString& sheet) const {
        QStringList texts;
        for (QXmlStreamReader xml(part("xl/sharedStrings.xml")); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"t")
                texts << xml.readElementText();
        }
        QVariantMap values;
        QXmlStreamAttributes cell;
        const QString name = QString("xl/worksheets/sheet%1.xml").arg(sheetNames().indexOf(sheet) + 1);
        for (QXmlStreamReader xml(part(name)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"c" || xml.name() == u"f")
                cell = xml.attributes();
            if (xml.name() == u"v") {
                const QString value = xml.readElementText();
                values[cell.value("r").toString()] = cell.value("t") == u"s"
                                                         ? QVariant(texts.value(value.toInt()))
                                                         : QVariant(value.toDouble());
            }
        }
        return values;
    }

private:
    static QByteArray inflated(QByteArray packed, quint32 size) {
        QByteArray bytes(qsizetype(size), '\0');
        z_stream stream = {};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = uInt(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = size;
        inflateInit2(&stream, -MAX_WBITS);
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        return bytes;
    }

    QMap<QString, QByteArray> m_parts;
};

} // namespace lavina::test
