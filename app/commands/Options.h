#pragma once

#include "app/commands/FileClaims.h"
#include "core/base/Parameters.h"
#include "core/base/Random.h"
#include "core/io/CsvWriter.h"
#include "core/io/Fields.h"

#include <QCommandLineParser>

#include <map>

namespace lavina {

/// The whole number that `text` is exactly, be it written as 1000, 1000.0 or 1e3.
std::optional<std::int64_t> parseWhole(const QString& text);

/// A command's options. Names come without their dashes. Every getter checks its value, and throws an
/// InputError that names the option and what is allowed.
class Options {
public:
    /// An option with a value, or a flag if `valueName` is empty.
    void add(const QString& name, const QString& valueName, const QString& help);
    void add(const Parameter& parameter);
    /// Options that name a file. parse() makes sure that no output replaces an input or another output.
    void addInput(const QString& name, const QString& help);
    void addOutput(const QString& name, Content content, const QString& help);
    /// The last may repeat if its name ends in "...".
    void addPositional(const QString& name, const QString& help);
    void addSeed();
    /// --seed for a command that draws no random numbers, so that a script can pass it to any.
    void addIdleSeed();
    void addDialect();
    /// --save and --resume.
    void addExperimentFiles();

    /// `arguments` are those after the command's name.
    void parse(const QStringList& arguments);
    QString help(const QString& command, const QString& description) const;

    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const;
    /// Every value of an option that may repeat.
    QStringList all(const QString& name) const { return m_parser.values(name); }
    QString positional(int index) const { return m_parser.positionalArguments().at(index); }
    QStringList positionals() const { return m_parser.positionalArguments(); }
    /// Without a `fallback` the option is required.
    std::int64_t integer(const QString& name, std::int64_t min, std::int64_t max,
                         std::optional<std::int64_t> fallback = {}) const;
    double real(const QString& name, double min, double max, std::optional<double> fallback = {}) const;
    /// The index of the value in `choices`.
    int choice(const QString& name, const QStringList& choices, int fallback) const;
    /// For ParameterTable::read().
    ParameterSource given() const;
    Seed seed() const;
    CsvDialect dialect() const;
    /// Reads the experiment of --resume, and refuses one of another lab.
    Fields resume(const QString& lab, Progress& progress) const;
    /// What that file held beside it, such as pins and answers, which --save passes on.
    const QCborValue& resumedDesk() const { return m_resumedDesk; }

    /// Throws if `name` is given together with any of `others`.
    void exclude(const QString& name, const QStringList& others) const;

    /// Call it before the work starts. All files are committed together once the command has succeeded.
    void openOutputs();
    /// Opens the option's file unless it is open. Null without the option.
    Output* output(const QString& name);
    /// Likewise opens a file that goes with the option's, such as a map's .prj.
    Output& outputBeside(const QString& name, const QString& path);
    /// For files that no option names, as soon as they are known.
    FileClaims& files() { return m_files; }
    /// A file that another program has opened meanwhile gets another name. Returns a message for each such.
    QStringList commitOutputs();
    void discardOutputsExcept(const QString& name);
    bool writesToStdout() const;
    bool isSaving() const { return m_outputs.contains("save"); }

private:
    void requireValues(const QStringList& arguments) const;
    void claimFiles();
    Output& open(const QString& name, const QString& key, const QString& path);

    QCommandLineParser m_parser;
    QList<QPair<QString, QString>> m_helpRows;
    QStringList m_positionals;
    QStringList m_valueOptions;
    QStringList m_inputOptions;
    QList<QPair<QString, Content>> m_outputOptions;
    FileClaims m_files;
    mutable QCborValue m_resumedDesk;
    std::map<QString, Output> m_outputs;
};

} // namespace lavina
