#include "core/io/ExperimentFile.h"

#include "core/base/Error.h"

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

QByteArray digestOfRest(QIODevice& device, Progress& progress) {
    QCryptographicHash hash(digestMethod);
    for (QByteArray block; !(block = device.read(1 << 20)).isEmpty();) {
        hash.addData(block);
        progress.report(double(device.pos()) / double(device.size()));
    }
    return hash.result();
}

} // namespace

void writeExperiment(Output& output, const QString& lab, const QCborMap& experiment) {
    const QByteArray payload = QCborMap{{"lab", lab}, {"experiment", experiment}}.toCborValue().toCbor();
    QByteArray header = magic.toByteArray().leftJustified(digestAt);
    qToLittleEndian<quint32>(experimentFormatVersion, header.data() + versionAt);
    qToLittleEndian<quint64>(quint64(payload.size()), header.data() + lengthAt);
    output.write(header + QCryptographicHash::hash(payload, digestMethod));
    output.write(payload);
}

ExperimentData readExperiment(QIODevice& device, const QString& name, Progress& progress) {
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
    if (version == 0 || length < present || digestOfRest(device, progress) != header.sliced(digestAt))
        throw InputError(altered);

    device.seek(headerBytes);
    QCborParserError error;
    const QCborValue payload = QCborValue::fromCbor(device.readAll(), &error);
    if (error.error != QCborError::NoError || !payload.isMap())
        throw InputError(altered);
    const Fields top(payload.toMap(), name);
    return {top.text("lab"), top.map("experiment")};
}

ExperimentData readExperiment(const QString& path, Progress& progress) {
    const QString name = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        throw InputError(ExperimentFile::tr("%1 is not a Lavina experiment.").arg(name));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(ExperimentFile::tr("Cannot read %1: %2").arg(name, file.errorString()));
    return readExperiment(file, name, progress);
}

Fields readExperimentOf(const QString& lab, const QString& path, Progress& progress) {
    const ExperimentData data = readExperiment(path, progress);
    if (data.lab != lab)
        throw InputError(QString("%1 is a %2 experiment, not a %3 experiment").arg(path, data.lab, lab));
    return data.fields;
}

} // namespace lavina
