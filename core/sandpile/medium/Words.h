#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace lavina::sandpile {

/// What the window calls things under a rule, in the user's language. The defaults speak of snow.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    QString title;
    /// The whole rule, in a line or two.
    QString sentence;
    /// What is known, for the page of theory.
    QString theory;

    QString drops = tr("Flakes");
    QString dropsAxis = tr("flakes dropped");
    QString avalanches = tr("Avalanches");
    QString thisAvalanche = tr("This avalanche");
    QString nextAvalanche = tr("Next avalanche");
    QString topplings = tr("Topplings");
    QString lost = tr("Lost"); ///< empty if the figure would tell nothing
    QString figures = tr(
        "Size: topplings. Area: cells that toppled. Duration: time steps. Lost: flakes that left the pile.");
    QString meanHeight = tr("Mean height");
    /// The name of each stable level, if its number would not do.
    QStringList levels = {};
};

} // namespace lavina::sandpile
