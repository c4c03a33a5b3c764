#pragma once

#include "core/base/Range.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace lavina {

/// One setting of a lab, as options, files, lessons and controls all know it. Its value is a double: a
/// number in SI units, the index of a choice, or 0 or 1 for a switch.
struct Parameter {
    enum class Kind { Whole, Real, Choice, Switch };

    /// Commands speak English.
    struct Option {
        const char* placeholder = "";
        /// {range}, {names} and {default} are filled in.
        const char* help = "";
        const char* name = nullptr; ///< if not the key with dashes
    };

    /// The texts are marked with QT_TRANSLATE_NOOP("Parameters", …).
    struct Control {
        const char* label = "";
        const char* unit = "";
        double factor = 1;                ///< the number shown for a value of 1
        std::optional<Range> travel = {}; ///< as shown, if narrower than the range
        std::vector<const char*> titles = {};
    };

    const char* key = "";
    Kind kind = Kind::Real;
    Range range = {0, 1};
    /// Of a choice, or of a switch's two positions. Those beyond the range occur only in files.
    QStringList names = {};
    /// A shorthand for other parameters, which files hold in its place. Its value is −1 if none fits them.
    bool isPreset = false;
    Option option = {};
    Control control = {};
    /// The default. A table takes it from its lab's set-up.
    double initial = 0;

    QString optionName() const;
    QString optionHelp() const;
    /// The names within the range.
    QStringList offeredNames() const { return names.first(qsizetype(range.max) + 1); }

    // In the user's language.
    QString label() const;
    QString unit() const;
    QStringList titles() const;
};

/// Gives a parameter's checked value from options, a file or a lesson, or nothing if that leaves it out.
using ParameterSource = std::function<std::optional<double>(const Parameter&)>;

/// A lab's parameters, and where each lies in its set-up.
template <class Setup>
class ParameterTable {
public:
    struct Entry : Parameter {
        double (*get)(const Setup&);
        void (*set)(Setup&, double);
    };

    /// An entry for a number, an enum or a bool that is a member of the set-up.
    template <auto member>
    static Entry of(Parameter parameter) {
        return {std::move(parameter), [](const Setup& setup) { return double(setup.*member); },
                [](Setup& setup, double value) {
                    setup.*member = std::remove_reference_t<decltype(setup.*member)>(value);
                }};
    }

    /// Presets come before what they stand for, and the rest in the order of a file's fields.
    ParameterTable(std::initializer_list<Entry> entries) : m_entries(entries) {
        for (Entry& entry : m_entries)
            entry.initial = entry.get(Setup());
    }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

    const Entry& operator[](std::string_view key) const {
        for (const Entry& entry : m_entries) {
            if (entry.key == key)
                return entry;
        }
        throw std::logic_error("There is no parameter " + std::string(key));
    }

    /// `setup` with every value that `source` has.
    Setup read(const ParameterSource& source, Setup setup = {}) const {
        for (const Entry& entry : m_entries) {
            if (const auto value = source(entry))
                entry.set(setup, *value);
        }
        return setup;
    }

    QStringList optionNames() const {
        QStringList names;
        for (const Entry& entry : m_entries)
            names.append(entry.optionName());
        return names;
    }

private:
    std::vector<Entry> m_entries;
};

/// Wherever it is left out, a fresh one is drawn.
const Parameter& seedParameter();

} // namespace lavina
