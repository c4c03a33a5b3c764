#include "core/io/ExperimentFile.h"

#include "core/base/Error.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace lavina {
namespace {

struct ExperimentFile {
    Q_DECLARE_TR_FUNCTIONS(ExperimentFile)
};

constexpr QByteArrayView magic("\x89LAVINA\n");
constexpr qsizetype versionAt = 8;
constexpr qsizetype lengthAt = 12;
constexpr qsizetype digestAt = 20;
constexpr qsizetype headerBytes = 52;
constexpr auto digestMethod = QCryptographicHash::Sha256;
constexpr qint64 blockBytes = 1 << 20;

QByteArray payloadOf(const QString& lab, const QCborMap& experiment) {
    return QCborMap{{"lab", lab}, {"experiment", experiment}}.toCborValue().toCbor();
}

Sliced<QByteArray> digestOfRest(QIODevice& device, Progress& progress) {
    QCryptographicHash hash(digestMethod);
    for (QByteArray block; !(block = device.read(blockBytes)).isEmpty();) {
        hash.addData(block);
        co_await progress.pause(double(device.pos()) / double(device.size()));
    }
    co_return hash.result();
}

} // namespace

Sliced<> writeExperiment(Output& output, const QString& lab, const QCborMap& experiment, Progress& progress) {
    QBuffer payload;
    payload.setData(payloadOf(lab, experiment));
    payload.open(QIODevice::ReadOnly);
    const QByteArray digest = co_await digestOfRest(payload, progress);
    QByteArray header = magic.toByteArray().leftJustified(digestAt);
    qToLittleEndian<quint32>(quint32(experiment[QLatin1String("version")].toInteger(1)),
                             header.data() + versionAt);
    qToLittleEndian<quint64>(quint64(payload.size()), header.data() + lengthAt);
    output.write(header + digest);
    for (payload.reset(); !payload.atEnd();) {
        output.write(payload.read(blockBytes));
        co_await progress.pause();
    }
}

Sliced<ExperimentData> readExperiment(QIODevice& device, const QString& name, Progress& progress) {
    const QByteArray header = device.read(headerBytes);
    if (header.isEmpty())
        throw InputError(ExperimentFile::tr("%1 is empty.").arg(name));
    if (!magic.startsWith(header.left(magic.size())))
        throw InputError(ExperimentFile::tr("%1 is not a Lavina experiment.").arg(name));
    const QString truncated = ExperimentFile::tr("%1 is truncated: its end is missing.").arg(name);
    const QString altered = ExperimentFile::tr("%1 is damaged: it was altered after it was saved.").arg(name);
    if (header.size() < headerBytes)
        throw InputError(truncated);

    const auto version = qFromLittleEndian<quint32>(header.data() + versionAt);
    if (version > experimentFormatVersion) {
        throw InputError(ExperimentFile::tr("%1 needs a newer Lavina: it has format version %2, and this "
                                            "program reads up to version %3.")
                             .arg(name, QString::number(version), QString::number(experimentFormatVersion)));
    }
    const auto length = qFromLittleEndian<quint64>(header.data() + lengthAt);
    const auto present = quint64(device.size() - headerBytes);
    if (length > present)
        throw InputError(truncated);
    if (version == 0 || length < present)
        throw InputError(altered);
    const QByteArray digest = co_await digestOfRest(device, progress);
    if (digest != header.sliced(digestAt))
        throw InputError(altered);

    device.seek(headerBytes);
    QCborParserError error;
    const QCborValue payload = QCborValue::fromCbor(device.readAll(), &error);
    if (error.error != QCborError::NoError || !payload.isMap())
        throw InputError(altered);
    const Fields top(payload.toMap(), name);
    const ExperimentData data{top.text("lab"), top.map("experiment"), digest};
    co_return data;
}

Sliced<ExperimentData> readExperiment(const QString& path, Progress& progress) {
    const QString name = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        throw InputError(ExperimentFile::tr("%1 is not a Lavina experiment.").arg(name));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(ExperimentFile::tr("Cannot read %1: %2").arg(name, file.errorString()));
    co_return co_await readExperiment(file, name, progress);
}

QByteArray statedDigest(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(headerBytes).mid(digestAt)
                                                                      : QByteArray();
}

Fields readExperimentOf(const QString& lab, const QString& path, Progress& progress) {
    const ExperimentData data = readExperiment(path, progress).get();
    if (data.lab != lab)
        throw InputError(QString("%1 is a %2 experiment, not a %3 experiment").arg(path, data.lab, lab));
    return data.fields;
}

} // namespace lavina
