#include "ui/render/Palette.h"

#include <algorithm>
#include <atomic>

namespace lavina {
namespace {

std::atomic<Theme> currentTheme = Theme::Light;
std::atomic<Snow> currentSnow = Snow::Blue;

Palette lightColors() {
    Palette p;
    p.window = 0xf0f2f5;
    p.background = 0xffffff;
    p.text = 0x17202b;
    p.muted = 0x535f6e;
    p.gridLine = 0xd5dae1;
    p.accent = 0x0b66b8;
    p.warning = 0xa84300;
    p.series = {0x0b66b8, 0xd95700, 0x008f68, 0xb8478f, 0xc99700, 0x3fa7e0, 0x46327e, 0x30363d};
    p.ghost = 0x98a2ae;

    p.snow = {0x2a5591, 0x5d92cb, 0xa8cbec, 0xeef6fe};
    p.avalanche = 0xf57c14;
    p.front = 0x9e0b24;
    p.unchanged = p.background;
    p.changed = 0xd95700;
    p.preview = 0xffcc1f;
    p.marker = 0xc4005f;
    p.heat = {0xfff7dc, 0xfdc94f, 0xf2801e, 0xc93a3e, 0x7d1d6b, 0x230c4b};
    p.outside = 0xb9b6b0;
    p.wall = 0x30363d;

    p.force = {0x33286b, 0x6a62b3, 0xadaee0, 0xf4f3fc};
    p.soil = 0x33291f;
    p.tree = 0x5cc9a0;
    p.trunk = 0xa37c52;
    p.flame = 0xffe95c;
    p.ember = 0xf0480c;
    p.rice = 0xfffcf2;
    p.air = 0x4f86c2;

    p.terrain = {0x8fa876, 0xbfc48c, 0xdcc896, 0xb9946b, 0x9c8574, 0xf1ede6};
    p.depth = {0x9fdcf5, 0x3f9fe0, 0x1560bd, 0x0a2a6e};
    p.syrup = {0xf9c83e, 0xeb9410, 0xb85a06, 0x5e2604};
    p.shadow = 0x1e2433;

    p.glass = 0x6f8ba3;
    p.shine = 0xffffff;
    p.bubble = 0x1d4468;
    p.released = 0xc23c00;
    p.liquids = {0x86c6ee, 0xf1d98a, 0xc5c550, 0xbfd3dc, 0xeaa93a, 0x8fd6c8};
    return p;
}

Palette darkColors() {
    Palette p = lightColors();
    p.window = 0x232932;
    p.background = 0x14181e;
    p.text = 0xe9edf2;
    p.muted = 0xa5b0be;
    p.gridLine = 0x39424e;
    p.accent = 0x5cb0f5;
    p.warning = 0xffb35c;
    p.series = {0x5cb0f5, 0xff8c3a, 0x2fc79a, 0xe889c4, 0xf0d442, 0xb0e2ff, 0xa08cf0, 0xe9edf2};
    p.ghost = 0x717c8a;

    p.snow = {0x122647, 0x2d5691, 0x6a9bd1, 0xcfe3f7};
    p.unchanged = p.background;
    p.changed = 0xff8c3a;
    p.heat = {0x1b1436, 0x5c1a70, 0xa92e5e, 0xe65d2f, 0xfbab18, 0xfcf6b0};
    p.outside = 0x47474a;
    p.wall = 0xc9d1db;

    p.force = {0x1d1745, 0x484094, 0x8b8ccb, 0xdedcf5};
    p.soil = 0x1f1913;
    p.tree = 0x4db892;
    p.rice = 0xe9e6db;
    p.air = 0x2d5691;

    p.glass = 0x9db8cf;
    p.shine = 0xdcebf7;
    p.bubble = 0x0d2033;
    p.released = 0xffa14d;
    p.liquids = {0x1f5f96, 0x8a7329, 0x61651a, 0x485f6d, 0x8c540d, 0x1f6f66};
    return p;
}

/// In the order of Snow. Each ramp grows lighter with the height, and keeps clear of the avalanche's orange.
std::array<Palette, 4> withEachSnow(const Palette& plain) {
    std::array all{plain, plain, plain, plain};
    all[int(Snow::Aurora)].snow = {0x1a0b3d, 0x5b3fc4, 0x17bfa8, 0xeaffb0};
    all[int(Snow::Jewels)].snow = {0x0b1033, 0x8a1c9c, 0x1aa7e8, 0xffe45e};
    all[int(Snow::Ink)].snow = {0x111111, 0x636363, 0xb3b3b3, 0xffffff};
    return all;
}

} // namespace

ColorRamp::ColorRamp(std::initializer_list<QColor> stops) {
    const std::size_t last = stops.size() - 1;
    for (std::size_t i = 0; i <= steps; ++i) {
        const std::size_t stop = i * last / steps;
        const auto weight = unsigned(i * last % steps * 256 / steps);
        m_table[i] = blend(stops.begin()[stop].rgb(), stops.begin()[std::min(stop + 1, last)].rgb(), weight);
    }
}

void setTheme(Theme theme) {
    currentTheme = theme;
}

Theme theme() {
    return currentTheme;
}

void setSnow(Snow snow) {
    currentSnow = snow;
}

const Palette& colors() {
    static const std::array all{withEachSnow(lightColors()), withEachSnow(darkColors())};
    return all[std::size_t(theme())][std::size_t(currentSnow.load())];
}

QColor inkOn(QRgb background) {
    return qGray(background) > 128 ? 0x10151c : 0xffffff;
}

QColor translucent(QColor color, double opacity) {
    color.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

} // namespace lavina
