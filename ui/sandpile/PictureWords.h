#pragma once

#include "core/sandpile/medium/Rule.h"

namespace lavina::sandpile {

/// What the legend and the pointer say about each look. The defaults speak of snow.
struct PictureWords {
    Q_DECLARE_TR_FUNCTIONS(PictureWords)

public:
    static PictureWords of(const Setup& setup);

    QString level = tr("Height");
    QString toppled = tr("toppled");
    QString wouldTopple = tr("would topple");
    QString topplesNext = tr("topples next");
    QString landing = tr("last flake");
    QString changed = tr("height changed");
    QString topplings = tr("Topplings in the last avalanche");
    QString sensitivity = tr("Size if a flake fell here");
    QString invitation = tr("Click a cell to drop a flake there.");
    QString cell = tr("Row %1, column %2: height %3");
    QString preview = tr("a flake here: size %1, area %2, duration %3");
};

} // namespace lavina::sandpile
