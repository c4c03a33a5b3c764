#pragma once

#include <QString>

namespace lavina {

/// What an output holds, which decides the names that it may have.
enum class Content {
    Table,
    Map, ///< a table, or ESRI ASCII
    Picture,
    Animation,
    Experiment,
    Workbook,
    Document
};

/// Whether a name with this ending, as suffixOf() gives it, promises some format.
bool standsForFormat(const QString& suffix);

/// Why `content` cannot go into a file of that name, or nothing if it can. An ending that stands for a
/// format must get that format. Any other, such as .dat or none, gets the usual one.
QString formatProblem(const QString& path, Content content);

/// The name under which QImageWriter knows the format for a picture at `path`.
QByteArray pictureFormat(const QString& path);

/// In small letters and without the dot.
QString suffixOf(const QString& path);

} // namespace lavina
