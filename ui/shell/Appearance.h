#pragma once

#include "ui/render/Palette.h"

#include <QStringList>

namespace lavina {

/// How the whole application looks and speaks. All but `presenting` is remembered.
struct Appearance {
    static constexpr int minTextPercent = 80;
    static constexpr int maxTextPercent = 200;

    QString language = {}; ///< a code such as "hu", or empty for the system's
    Theme theme = Theme::Light;
    int textPercent = 100;
    bool presenting = false;

    static Appearance remembered();
};

const Appearance& appearance();
/// Sets the application's translators, locale, palette and font, and restyles its widgets. They keep
/// their language until they are built anew.
void applyAppearance(const Appearance& appearance);

/// The codes of the translations that are built in, English first.
QStringList languages();
/// The one of them that is in use.
QString currentLanguage();

} // namespace lavina
