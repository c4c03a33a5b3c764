// The page goes on drawing during large work. This counts frames, which a busy machine only makes more.
import { expect } from "@playwright/test";
import { largeFlood, largePile } from "./large.js";
import { test } from "./support.js";

const fewestFrames = 5;

/** Runs in the page: counts down its frames while the program is at work. */
function countBusyFrames() {
    (function frame() {
        if (window.framesAwaited > 0 && !JSON.parse(window.lavina.describe()).idle) --window.framesAwaited;
        requestAnimationFrame(frame);
    })();
}

// Only these steps are long enough to fill several slices on any machine.
for (const [name, work, side, long] of [
    ["pile", largePile, 2048, ["start", "export the picture"]],
    ["flood", largeFlood, 1024, ["load a PNG", "export the tables"]],
]) {
    test(`the page draws while a large ${name} is made, run, exported, saved and opened`, async ({ user, page, site }) => {
        await page.addInitScript(countBusyFrames);
        await user.visit(site.address);
        const drawn = [];
        await work(user, side, async (step, act) => {
            if (!long.includes(step)) return act();
            await page.evaluate((count) => (window.framesAwaited = count), fewestFrames);
            const result = await act();
            if ((await page.evaluate(() => window.framesAwaited)) === 0) drawn.push(step);
            return result;
        });
        expect(drawn).toEqual(long);
    });
}
