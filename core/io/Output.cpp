#include "core/io/Output.h"

#include "core/base/Error.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QSaveFile>

#include <cstdio>

namespace lavina {

Output::Output(const QString& path) : m_path(path) {
    const QFileInfo info(path);
    const auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (path == "-") {
        auto file = std::make_unique<QFile>();
        file->open(stdout, mode);
        m_file = std::move(file);
    } else if (info.isDir()) {
        throw InputError(failure(tr("it is a folder")));
    } else if (!info.dir().exists()) {
        throw InputError(failure(tr("its folder does not exist")));
    } else {
        // A pipe or a device must be written in place: renaming would replace it with a file.
        if (info.exists() && !info.isFile())
            m_file = std::make_unique<QFile>(path);
        else
            m_file = std::make_unique<QSaveFile>(path);
        m_file->open(mode);
    }
    if (!m_file->isOpen())
        throw Error(failure(m_file->errorString()));
}

void Output::writePng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw Error(failure(tr("the picture could not be encoded")));
    write(buffer.data());
}

void Output::flush() {
    if (!m_file)
        return;
    const auto size = qint64(m_buffer.size());
    if (m_file->write(m_buffer.data(), size) != size || !m_file->flush())
        throw Error(failure(m_file->errorString()));
    m_buffer.clear();
}

void Output::commit() {
    flush();
    auto* file = qobject_cast<QSaveFile*>(m_file.get());
    if (file && !file->commit())
        throw Error(failure(file->errorString()));
}

QString Output::failure(const QString& cause) const {
    return tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(m_path), cause);
}

} // namespace lavina
