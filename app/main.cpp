#include "app/Window.h"
#include "app/commands/Command.h"
#include "core/io/System.h"

#include <QCoreApplication>

#include <cstdio>

namespace lavina {

// Each is defined in its own file.
Command sandpileCommand();
Command pileCommand();
Command floodCommand();
Command sweepCommand();
Command fitCommand();
Command bubblesCommand();

namespace {

std::vector<Command> commands() {
    return {
        sandpileCommand(), pileCommand(), floodCommand(), sweepCommand(), fitCommand(), bubblesCommand(),
    };
}

void printUsage() {
    std::puts("Usage: lavina [FILE.lavina]     Open the window, and an experiment in it\n"
              "       lavina COMMAND [options] Work without a display; each command has --help\n"
              "       lavina --version\n\nCommands:");
    for (const Command& command : commands())
        std::printf("  %-10s%s\n", command.name, command.description);
}

} // namespace
} // namespace lavina

int main(int argc, char** argv) {
    using namespace lavina;
    surviveFailedWrites();
    QCoreApplication::setOrganizationName("lavina");
    QCoreApplication::setApplicationName("lavina");
    QCoreApplication::setApplicationVersion(LAVINA_VERSION);

    const std::string_view first = argc > 1 ? argv[1] : "";
    for (const Command& command : commands()) {
        if (first == command.name) {
            const QCoreApplication application(argc, argv);
            return execute(command, QCoreApplication::arguments().mid(2));
        }
    }
    if (first == "--version") {
        std::puts("lavina " LAVINA_VERSION);
        return 0;
    }
    if (first == "--help" || first == "-h") {
        printUsage();
        return 0;
    }
    return runWindow(argc, argv);
}
