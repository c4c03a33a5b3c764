#pragma once

#include <QStringList>

#include <functional>
#include <optional>

// What files and commands need from the operating system beyond Qt. The differences between platforms stay
// here.
namespace lavina {

/// What follows the program's name, in any script. On Windows, `argv` has lost the letters of other
/// countries.
QStringList argumentsOf(int argc, char** argv);
/// `word` as the user's shell wants it typed.
QString quotedForShell(QString word);

/// Makes standard input and output pass bytes unchanged, and a console show UTF-8.
void prepareStandardStreams();
/// Without one, Qt would abort instead of saying so.
bool hasDisplay();

/// For the C library's own texts, as far as the system lets a program choose.
void askForEnglishErrors();
/// While `work` runs, the C library prints this thread's numbers with a point, whatever the user's locale.
void withDecimalPoints(const std::function<void()>& work);

/// Makes a file size limit or a closed pipe fail the write, instead of killing the program.
void surviveFailedWrites();

/// Calls `stop`, in a signal handler, on Ctrl+C, SIGTERM or the loss of the terminal. A repeat kills the
/// program, but only after two seconds: wrappers such as timeout(1) pass one request on twice.
void onStopRequest(void (*stop)());

/// The descriptor that `path` stands for, if it is "-", /dev/stdout, /dev/fd/3, a link to one, or the like.
std::optional<int> descriptorNamedBy(const QString& path);
/// Whether the program was started with `descriptor` open for writing.
bool isInheritedForWriting(int descriptor);

/// Waits until the file is on the disk. A network drive may tell of a quota only now; errno then says so.
bool reachesDisk(int descriptor);
bool isQuotaError(int code);
/// Whether a program has the file open in a way that forbids replacing it, as spreadsheets do on Windows.
bool isHeldOpen(const QString& path);

enum class FileKind {
    Regular,
    Folder,
    Stream ///< a pipe or a device
};

/// Tells whether two paths or descriptors lead to the same file.
struct FileIdentity {
    quint64 device = 0;
    quint64 number = 0;
    FileKind kind = FileKind::Regular;

    bool operator==(const FileIdentity&) const = default;
};
/// Empty if there is no such file or device.
std::optional<FileIdentity> identityOf(const QString& path);
std::optional<FileIdentity> identityOf(int descriptor);

/// An absolute path without links, also if the last of them dangles.
QString resolvedPath(const QString& path);
/// For resolved paths. Letter case counts where it usually does.
bool isSamePath(const QString& a, const QString& b);

} // namespace lavina
