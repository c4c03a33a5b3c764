#include "core/io/System.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace lavina {
namespace {

std::atomic<void (*)()> stopHandler;
std::atomic<std::chrono::steady_clock::time_point> firstStopRequest;

/// False for a late repeat, which should kill the program.
bool requestStop() {
    const auto now = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point first;
    if (!firstStopRequest.compare_exchange_strong(first, now) && now - first > std::chrono::seconds(2))
        return false;
    stopHandler.load()();
    return true;
}

/// Whether `word` has only letters, digits and what no shell minds, or the `harmless` characters.
bool isPlainWord(const QString& word, const QString& harmless) {
    return !word.contains(
        QRegularExpression(R"([^-\w./:+)" + harmless + ']', QRegularExpression::UseUnicodePropertiesOption));
}

} // namespace

bool isSamePath(const QString& a, const QString& b) {
#ifdef Q_OS_WIN
    return a.compare(b, Qt::CaseInsensitive) == 0;
#else
    return a == b;
#endif
}

#ifdef Q_OS_WIN

namespace {

/// Such as \\.\NUL for nul, and empty for a file. Opening a pipe to find out would use it up.
QString deviceNamedBy(const QString& path) {
    std::array<wchar_t, MAX_PATH> full{};
    GetFullPathNameW(qUtf16Printable(path), DWORD(full.size()), full.data(), nullptr);
    const QString name = QString::fromWCharArray(full.data()).toUpper();
    return name.startsWith(R"(\\.\)") && !name.contains(':') ? name : QString();
}

/// With the prefix that lifts the limit on its length.
QString longPath(const QString& path) {
    const QString full = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.mid(1) : R"(\\?\)" + full;
}

HANDLE openExisting(const QString& path, DWORD access) {
    return CreateFileW(qUtf16Printable(longPath(path)), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

std::optional<FileIdentity> identityOfHandle(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &info))
        return std::nullopt;
    const quint64 number = quint64(info.nFileIndexHigh) << 32 | info.nFileIndexLow;
    if (number == 0) // some network drives do not number their files
        return std::nullopt;
    return FileIdentity{info.dwVolumeSerialNumber, number,
                        info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FileKind::Folder
                                                                         : FileKind::Regular};
}

BOOL WINAPI onConsoleEvent(DWORD event) {
    if (!requestStop())
        return FALSE;
    // When the console closes, the program lives until this returns, or for about five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

QStringList argumentsOf(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int i = 1; i < count; ++i)
        arguments << QString::fromWCharArray(words[i]);
    LocalFree(words);
    return arguments;
}

QString quotedForShell(QString word) {
    return isPlainWord(word, R"(\\)") ? word : '"' + word + '"';
}

void prepareStandardStreams() {
    for (const int descriptor : {0, 1, 2})
        _setmode(descriptor, _O_BINARY);
    // The console outlives the program, so it gets its code page back.
    static const UINT codePage = GetConsoleOutputCP();
    if (codePage != 0 && SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(codePage); });
}

bool hasDisplay() {
    return true;
}

void surviveFailedWrites() {}

void onStopRequest(void (*stop)()) {
    stopHandler = stop;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

std::optional<int> descriptorNamedBy(const QString& path) {
    if (path == "-" || path == "/dev/stdout")
        return 1;
    return path == "/dev/stderr" ? std::optional(2) : std::nullopt;
}

bool isInheritedForWriting(int descriptor) {
    return descriptor == 1 || descriptor == 2;
}

bool reachesDisk(int /*descriptor*/) {
    return true; // Windows refuses the write itself
}

void askForEnglishErrors() {}

void withDecimalPoints(const std::function<void()>& work) {
    work(); // here Qt leaves the C library in the C locale
}

bool isQuotaError(int /*code*/) {
    return false;
}

bool isHeldOpen(const QString& path) {
    HANDLE handle = openExisting(path, GENERIC_WRITE | DELETE);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(handle);
    return false;
}

std::optional<FileIdentity> identityOf(const QString& path) {
    if (const QString device = deviceNamedBy(path); !device.isEmpty())
        return FileIdentity{.device = qHash(device), .number = 0, .kind = FileKind::Stream};
    HANDLE handle = openExisting(path, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return std::nullopt;
    const auto identity = identityOfHandle(handle);
    CloseHandle(handle);
    return identity;
}

std::optional<FileIdentity> identityOf(int descriptor) {
    return identityOfHandle(HANDLE(_get_osfhandle(descriptor)));
}

QString resolvedPath(const QString& path) {
    if (QString device = deviceNamedBy(path); !device.isEmpty())
        return device;
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QString resolved = info.canonicalFilePath();
    if (resolved.isEmpty()) {
        const bool top = info.path().size() >= info.filePath().size();
        resolved = top ? info.filePath() : QDir(resolvedPath(info.path())).filePath(info.fileName());
    }
    return QDir::fromNativeSeparators(path).endsWith('/') && !resolved.endsWith('/') ? resolved + '/'
                                                                                     : resolved;
}

#else

namespace {

namespace fs = std::filesystem;

fs::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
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

void onStopSignal(int signal) {
    if (!requestStop()) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

FileIdentity identityFrom(const struct stat& status) {
    const FileKind kind = S_ISREG(status.st_mode)   ? FileKind::Regular
                          : S_ISDIR(status.st_mode) ? FileKind::Folder
                                                    : FileKind::Stream;
    return {quint64(status.st_dev), quint64(status.st_ino), kind};
}

} // namespace

QStringList argumentsOf(int argc, char** argv) {
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    return arguments;
}

QString quotedForShell(QString word) {
    return isPlainWord(word, ",@=") ? word : '\'' + word.replace("'", R"('\'')") + '\'';
}

void prepareStandardStreams() {}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void surviveFailedWrites() {
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
}

void onStopRequest(void (*stop)()) {
    stopHandler = stop;
    std::signal(SIGINT, onStopSignal);
    std::signal(SIGTERM, onStopSignal);
    if (std::signal(SIGHUP, onStopSignal) == SIG_IGN) // under nohup
        std::signal(SIGHUP, SIG_IGN);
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

bool isInheritedForWriting(int descriptor) {
    // Whatever Qt opens is closed on exec, and so cannot have come through one.
    const int flags = fcntl(descriptor, F_GETFD);
    return flags >= 0 && !(flags & FD_CLOEXEC) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

bool reachesDisk(int descriptor) {
    return fsync(descriptor) == 0 || (errno != ENOSPC && errno != EDQUOT && errno != EIO);
}

void askForEnglishErrors() {
    std::setlocale(LC_MESSAGES, "C");
}

void withDecimalPoints(const std::function<void()>& work) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        if (plain)
            freelocale(plain);
    });
    work();
}

bool isQuotaError(int code) {
    return code == EDQUOT;
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

std::optional<FileIdentity> identityOf(const QString& path) {
    struct stat status;
    return stat(nativePath(path).c_str(), &status) == 0 ? std::optional(identityFrom(status)) : std::nullopt;
}

std::optional<FileIdentity> identityOf(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? std::optional(identityFrom(status)) : std::nullopt;
}

QString resolvedPath(const QString& path) {
    return QFile::decodeName(
        followLinks(path, [](const fs::path&) { return false; }).lexically_normal().c_str());
}

#endif

} // namespace lavina
