#include "core/io/System.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace lavina {
namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path) {
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return QFile::encodeName(path).toStdString();
#endif
}

/// Follows links one at a time until `stop` accepts the path. Qt would shorten "link/.." as text.
template <class Stop>
fs::path followLinks(const QString& start, Stop stop) {
    std::error_code error;
    fs::path path = fs::absolute(nativePath(start), error);
    for (int links = 0; links < 40; ++links) {
        if (const fs::path folder = fs::weakly_canonical(path.parent_path(), error); !error)
            path = folder / path.filename();
        if (stop(path) || !fs::is_symlink(path, error))
            break;
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

bool isInDescriptorFolder(const fs::path& path) {
    return std::ranges::any_of(std::array{"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"},
                               [&](const char* folder) {
                                   std::error_code error;
                                   return path.parent_path() == fs::canonical(folder, error) && !error;
                               });
}

std::atomic<void (*)()> stopHandler;
std::atomic<std::chrono::steady_clock::time_point> firstStopRequest;

void requestStop(int signal) {
    const auto now = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point first;
    if (!firstStopRequest.compare_exchange_strong(first, now) && now - first > std::chrono::seconds(2)) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
        return;
    }
    std::signal(signal, requestStop); // Windows forgets a handler that it has called
    stopHandler.load()();
}

} // namespace

void onStopRequest(void (*stop)()) {
    stopHandler = stop;
    std::signal(SIGINT, requestStop);
    std::signal(SIGTERM, requestStop);
#ifdef SIGHUP
    if (std::signal(SIGHUP, requestStop) == SIG_IGN) // under nohup
        std::signal(SIGHUP, SIG_IGN);
#endif
}

bool isSamePath(const QString& a, const QString& b) {
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
    return a.compare(b, Qt::CaseInsensitive) == 0;
#else
    return a == b;
#endif
}

std::optional<int> descriptorNamedBy(const QString& path) {
    if (path == "-")
        return 1;
    const fs::path end = followLinks(path, isInDescriptorFolder);
    bool isNumber = false;
    const int descriptor =
        isInDescriptorFolder(end) ? QByteArray(end.filename().string().c_str()).toInt(&isNumber) : 0;
    return isNumber ? std::optional(descriptor) : std::nullopt;
}

QString resolvedPath(const QString& path) {
    const fs::path end = followLinks(path, [](const fs::path&) { return false; }).lexically_normal();
#ifdef Q_OS_WIN
    return QString::fromStdWString(end.generic_wstring());
#else
    return QFile::decodeName(end.c_str());
#endif
}

#ifdef Q_OS_WIN

namespace {

std::optional<FileIdentity> identityOfHandle(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &info))
        return std::nullopt;
    return FileIdentity{info.dwVolumeSerialNumber, quint64(info.nFileIndexHigh) << 32 | info.nFileIndexLow,
                        !(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)};
}

} // namespace

void surviveFailedWrites() {}

bool isInheritedForWriting(int descriptor) {
    return descriptor == 1 || descriptor == 2;
}

bool reachesDisk(int) {
    return true; // Windows refuses the write itself
}

bool isQuotaError(int) {
    return false;
}

std::optional<FileIdentity> identityOf(const QString& path) {
    const HANDLE handle =
        CreateFileW(nativePath(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return std::nullopt;
    const auto identity = identityOfHandle(handle);
    CloseHandle(handle);
    return identity;
}

std::optional<FileIdentity> identityOf(int descriptor) {
    return identityOfHandle(HANDLE(_get_osfhandle(descriptor)));
}

#else

namespace {

FileIdentity identityFrom(const struct stat& status) {
    return {quint64(status.st_dev), quint64(status.st_ino), S_ISREG(status.st_mode)};
}

} // namespace

void surviveFailedWrites() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
}

bool isInheritedForWriting(int descriptor) {
    // Whatever Qt opens is closed on exec, and so cannot have come through one.
    const int flags = fcntl(descriptor, F_GETFD);
    return flags >= 0 && !(flags & FD_CLOEXEC) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

bool reachesDisk(int descriptor) {
    return fsync(descriptor) == 0 || (errno != ENOSPC && errno != EDQUOT && errno != EIO);
}

bool isQuotaError(int code) {
    return code == EDQUOT;
}

std::optional<FileIdentity> identityOf(const QString& path) {
    struct stat status;
    return stat(nativePath(path).c_str(), &status) == 0 ? std::optional(identityFrom(status)) : std::nullopt;
}

std::optional<FileIdentity> identityOf(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? std::optional(identityFrom(status)) : std::nullopt;
}

#endif

} // namespace lavina
