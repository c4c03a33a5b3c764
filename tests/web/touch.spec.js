// An upright tablet, as Chromium emulates one.
import { expect } from "@playwright/test";
import { centre, firstRow, test } from "./support.js";

test.use({ viewport: { width: 810, height: 1080 }, hasTouch: true, isMobile: true });

const pile = "The pile";

/** Puts fingers on the screen, or moves them, or with none lifts them. */
async function hand(page) {
    const session = await page.context().newCDPSession(page);
    let down = false;
    return (...touchPoints) => {
        const type = touchPoints.length === 0 ? "touchEnd" : down ? "touchMove" : "touchStart";
        down = touchPoints.length > 0;
        return session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
}

async function drag(page, from, right, down) {
    const touch = await hand(page);
    for (let i = 0; i <= 5; ++i) await touch({ x: from.x + (right * i) / 5, y: from.y + (down * i) / 5 });
    await touch();
}

/** The column that the status bar names, once that is another than `stale`. */
async function column(user, stale) {
    const status = await user.find(new RegExp(`column (?!${stale}:)\\d+`));
    return Number(status.name.match(/column (\d+)/)[1]);
}

/** How many columns a finger passes that rests at a point and then slides 160 pixels. */
async function columnsPassed(user, { x, y }, stale) {
    const touch = await hand(user.page);
    await touch({ x, y });
    const first = await column(user, stale);
    await touch({ x: x + 160, y });
    const last = await column(user, first);
    await touch();
    return last - first;
}

for (const language of ["en", "hu", "ru"]) {
    test(`panels stack and nothing scrolls sideways (${language})`, async ({ user, site }) => {
        for (const lesson of ["04-no-typical-avalanche", "09-honey-and-water", "11-slowest-bubble"]) {
            await user.visit(`${site.address}?lang=${language}&lesson=${lesson}`);
            const picture = await user.find({ type: /PileView|FloodMap|GlassView/ });
            expect((await user.find({ type: /Chart$/ })).y).toBeGreaterThanOrEqual(picture.y + picture.height);
            const { items } = await user.state();
            expect(items.filter((item) => item.x + item.width > 810)).toEqual([]);
            expect(items.filter((item) => item.role === "ScrollBar" && item.width > item.height)).toEqual([]);
            const controls = items.filter((item) => /^(Button|CheckBox|ComboBox|Slider|SpinBox|PageTab)$/.test(item.role));
            expect(controls.length).toBeGreaterThan(10);
            expect(controls.filter((item) => Math.min(item.width, item.height) < 40)).toEqual([]);
        }
    });
}

test("a tap drops a flake, a rest reads a cell, and a pinch zooms", async ({ user, site, page }) => {
    await user.visit(site.address);
    const { x, y } = centre(await user.find(pile));
    const before = await columnsPassed(user, { x: x - 80, y });
    const touch = await hand(page);
    for (const reach of [40, 60, 80, 120, 160]) await touch({ x: x - reach, y, id: 0 }, { x: x + reach, y, id: 1 });
    await touch();
    const after = await columnsPassed(user, { x: x - 80, y }, await column(user));
    expect(Math.abs(after - before / 4)).toBeLessThanOrEqual(1.5);

    await user.click(pile);
    await user.idle();
    expect(firstRow((await user.tables()).summary).drops).toBe("1");
});

test("a drag pours, moves a slider, and scrolls a panel", async ({ user, site, page }) => {
    await user.visit(site.address);
    await user.button("Bubbles");
    const speed = await user.find({ name: "Speed", role: "Slider" });
    await drag(page, centre(speed), speed.width, 0);
    expect(Number((await user.find({ name: "Speed", role: "Slider" })).value)).toBeGreaterThan(Number(speed.value));

    await user.button("Flood");
    const volume = async () => Number(firstRow((await user.tables()).summary).volume);
    const before = await volume();
    await drag(page, centre(await user.find({ type: /FloodMap/ })), 60, 20);
    await user.idle();
    expect(await volume()).toBeGreaterThan(before);

    await page.setViewportSize({ width: 1080, height: 500 });
    const label = { name: "Liquid", role: "StaticText" };
    await user.find({ role: "Window", height: 500 });
    const start = await user.find(label);
    await drag(page, centre(start), 0, -50);
    expect((await user.find(label)).y).toBe(start.y - 50);
});
