#pragma once

#include <QString>

#include <optional>

// What writing files needs from the operating system beyond Qt. The differences between platforms stay here.
namespace lavina {

/// Makes a file size limit or a closed pipe fail the write, instead of killing the program.
void surviveFailedWrites();

/// The descriptor that `path` stands for, if it is "-", /dev/stdout, /dev/fd/3, a link to one, or the like.
std::optional<int> descriptorNamedBy(const QString& path);
/// Whether the program was started with `descriptor` open for writing.
bool isInheritedForWriting(int descriptor);

/// Waits until the file is on the disk. A network drive may tell of a quota only now; errno then says so.
bool reachesDisk(int descriptor);
bool isQuotaError(int code);

/// Tells whether two paths or descriptors lead to the same file.
struct FileIdentity {
    quint64 device = 0;
    quint64 number = 0;
    bool regular = false;

    bool operator==(const FileIdentity&) const = default;
};
/// Empty if there is no such file.
std::optional<FileIdentity> identityOf(const QString& path);
std::optional<FileIdentity> identityOf(int descriptor);

/// An absolute path without links, also if the last of them dangles.
QString resolvedPath(const QString& path);

} // namespace lavina
