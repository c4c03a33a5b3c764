#pragma once

#include "core/simulation/History.h"

#include <map>

namespace lavina {

/// Which of the experiments in a History is in which file, and in what state.
class SavedFiles {
public:
    /// Where that experiment was opened from or saved, if anywhere.
    QString pathOf(Version version) const {
        const auto file = m_files.find(version.lineage);
        return file == m_files.end() ? QString() : file->second.path;
    }

    /// Of that file as it was then.
    QByteArray digestOf(Version version) const {
        const auto file = m_files.find(version.lineage);
        return file == m_files.end() ? QByteArray() : file->second.digest;
    }

    /// The very first state counts as unmodified, since nothing is lost with it.
    bool isModified(Version version) const {
        const auto file = m_files.find(version.lineage);
        return file == m_files.end() || file->second.revision != version.revision;
    }

    void opened(const QString& path, Version version, const QByteArray& digest = {}) {
        m_files[version.lineage] = {path, version.revision, digest};
    }

    void saved(const QString& path, Version version, const QByteArray& digest = {}) {
        // Another experiment that undo can bring back may have been in that file.
        std::erase_if(m_files, [&path](const auto& file) { return file.second.path == path; });
        opened(path, version, digest);
    }

private:
    struct File {
        QString path;
        std::int64_t revision = 0;
        QByteArray digest;
    };

    std::map<int, File> m_files{{0, {}}}; ///< by lineage
};

} // namespace lavina
