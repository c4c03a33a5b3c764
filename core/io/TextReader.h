#pragma once

#include "core/base/Progress.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QStringDecoder>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace lavina {

/// Where text comes from: a file, standard input or the clipboard.
struct TextSource {
    /// "-" is standard input.
    static TextSource fromFile(const QString& path) { return {path, std::nullopt}; }
    /// `name` stands for the text in messages.
    static TextSource fromText(const QString& text, const QString& name) { return {name, text.toUtf8()}; }

    QString name;
    std::optional<QByteArray> bytes;
};

/// Reads text line by line in little memory, whatever its byte-order mark and line ends. UTF-16 and
/// UTF-32 become UTF-8; the bytes of other encodings pass unchanged. Every failure is an InputError.
class TextReader {
    Q_DECLARE_TR_FUNCTIONS(TextReader)

public:
    TextReader(const TextSource& source, Progress& progress);

    /// The next line without its end, valid until the next call.
    /// The default limit leaves room for the largest raster on a single line.
    std::optional<std::string_view> next(std::size_t maxBytes = 1 << 28);
    /// Before the first next(): the first kilobytes, for telling formats apart.
    std::string_view beginning() const { return m_buffer; }
    /// Of the line that next() gave last, from 1.
    std::int64_t line() const { return m_line; }

    Progress& progress() const { return m_progress; }

    /// Throws `problem` with the name of the source and, unless it is 0, the line.
    [[noreturn]] void fail(std::int64_t line, const QString& problem) const;
    /// A piece of the text, shortened and made safe for a message.
    static QString excerpt(std::string_view text);

private:
    bool fill();
    void chooseEncoding(QByteArray& start);

    QString m_name;
    Progress& m_progress;
    std::unique_ptr<QIODevice> m_device;
    std::optional<QStringDecoder> m_decoder;
    std::string m_buffer;
    std::size_t m_position = 0;
    std::int64_t m_bytesRead = 0;
    std::int64_t m_line = 0;
    bool m_afterReturn = false;
};

} // namespace lavina
