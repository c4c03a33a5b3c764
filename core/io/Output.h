#pragma once

#include <QCoreApplication>
#include <QFileDevice>

#include <memory>
#include <string>
#include <string_view>

class QImage;

namespace lavina {

/// Bytes on their way to a file or to memory. A file replaces the old one only on commit(), so a failed
/// or interrupted write damages nothing. Every failure throws an Error that names the file.
class Output {
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// Collects the bytes for text().
    Output() = default;
    /// Opens `path` at once; "-" is standard output.
    explicit Output(const QString& path);

    void write(std::string_view bytes) {
        m_buffer.append(bytes);
        if (m_file && m_buffer.size() >= bufferBytes)
            flush();
    }
    void write(const QByteArray& bytes) { write(std::string_view(bytes.data(), std::size_t(bytes.size()))); }
    void writePng(const QImage& image);

    void flush();
    void commit();

    const QString& path() const { return m_path; }
    QString text() const { return QString::fromStdString(m_buffer); }

private:
    static constexpr std::size_t bufferBytes = 1 << 16;

    QString failure(const QString& cause) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
    std::string m_buffer;
};

} // namespace lavina
