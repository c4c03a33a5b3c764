#include "app/commands/Command.h"

#include "app/commands/ProgressBar.h"
#include "core/base/Error.h"

#include <QLocale>

#include <clocale>
#include <csignal>
#include <cstdio>

namespace lavina {
namespace {

Progress commandProgress;

/// The first signal unwinds the work, which discards unfinished files; a second one kills.
void interrupt(int signal) {
    commandProgress.cancel();
    std::signal(signal, SIG_DFL);
}

void print(const QString& text) {
    Output out("-");
    out.write(text.toUtf8());
    out.commit();
}

void run(const Command& command, const QStringList& arguments) {
    Options options;
    command.declare(options);
    options.parse(arguments);
    if (options.has("help"))
        return print(options.help(command.name, command.description));

    Summary summary;
    {
        const ProgressBar bar(commandProgress);
        summary = command.run(options, commandProgress);
    }
    commandProgress.check();
    options.commitOutputs();
    const std::string line = summary.toJson() + '\n';
    if (options.writesToStdout())
        std::fputs(line.c_str(), stderr);
    else
        print(QString::fromStdString(line));
}

} // namespace

int execute(const Command& command, const QStringList& arguments) {
    QLocale::setDefault(QLocale::c());
#ifdef LC_MESSAGES
    std::setlocale(LC_MESSAGES, "C"); // the system's own error texts
#endif
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
#ifdef SIGXFSZ
    // A file size limit and a closed pipe are then reported like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
#endif
    try {
        run(command, arguments);
        return 0;
    } catch (const InputError& error) {
        notice(error.message());
        return 2;
    } catch (const Cancelled&) {
        notice("Interrupted; unfinished files were discarded");
    } catch (const std::bad_alloc&) {
        notice("There is not enough memory");
    } catch (const std::exception& error) {
        notice(QString::fromUtf8(error.what()));
    }
    return 1;
}

void notice(const QString& text) {
    ProgressBar::erase();
    std::fprintf(stderr, "lavina: %s\n", qUtf8Printable(text));
}

} // namespace lavina
