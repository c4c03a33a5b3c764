// What a page must do in another way than a desktop window.
import { expect } from "@playwright/test";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { centre, firstRow, root, test, User } from "./support.js";

test.beforeEach(({ user, site }) => user.visit(site.address));

async function drop(page, name, bytes) {
    await page.evaluate(
        ([fileName, content]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
            const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
            document.getElementById("screen").dispatchEvent(event);
        },
        [name, [...Buffer.from(bytes)]],
    );
}

const cells = (text) => text.trim().split(/\r?\n/).map((line) => line.split(/[,\t]/).map(Number));
const grid = [[0, 1, 2], [3, 2, 1], [1, 1, 0]];
const gridText = grid.map((row) => row.join("\t")).join("\n");

test("no test here runs on a fresh seed", async ({ user }) => {
    expect(firstRow((await user.tables()).summary).seed).toBe("187");
});

test("settings survive a reload", async ({ user, page }) => {
    await user.menu("View", "Dark theme");
    await user.menu("View", "Language", "Magyar");
    await user.find({ name: "Fájl", role: "MenuItem" });
    await page.reload();
    await user.started();
    await user.menu("Nézet");
    await user.find({ name: /^Sötét/, checked: true });
});

test("unsaved work survives a reload, and is not offered to another tab", async ({ user, page, site }) => {
    await user.button(/^Step/);
    await user.idle();
    const before = await user.tables();
    const copies = () =>
        page.evaluate(async () => {
            const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            return result((await result(indexedDB.open("lavina"))).transaction("files").objectStore("files").count());
        });
    await expect.poll(copies).toBe(1);

    const other = new User(await page.context().newPage(), user.folder);
    await other.visit(site.address);
    await other.button("Flood");
    await other.find({ type: /FloodMap/ });
    await other.page.close();

    await page.reload();
    await user.started();
    await user.find(/before this work was saved/);
    await user.button("Open");
    await user.shows("*");
    expect(await user.tables()).toEqual(before);
    await user.save();
    await expect.poll(copies).toBe(0);
});

test("dropped files are opened, and a bad one is explained", async ({ user, page }) => {
    await drop(page, "heights.csv", gridText);
    await user.find({ name: "Rows N", role: "SpinBox", value: "3" });
    expect(cells((await user.tables()).grid)).toEqual(grid);
    await drop(page, "glass.lavina", readFileSync(join(root, "tests/samples/bubbles-v1.lavina")));
    await user.shows("glass.lavina");
    await drop(page, "torn.lavina", "not an experiment");
    await user.find(/torn\.lavina/);
});

test("grids go through the clipboard both ways", async ({ user, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), gridText);
    await page.keyboard.press("Control+v");
    await user.find({ name: "Rows N", role: "SpinBox", value: "3" });
    await page.evaluate(() => navigator.clipboard.writeText("0"));
    await user.menu("Edit", "Copy the grid");
    await expect.poll(async () => cells(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(grid);
    await user.menu("Edit", "Copy the picture");
    const types = () => page.evaluate(async () => (await navigator.clipboard.read())[0].types);
    await expect.poll(types).toEqual(["image/png"]);
});

test("letters are shortcuts in a number box too", async ({ user, page }) => {
    await user.click({ name: "Rows N", role: "SpinBox" });
    await page.keyboard.press("l");
    await user.idle();
    expect(firstRow((await user.tables()).summary).drops).toBe("1");
});

test("Enter does not discard unsaved work", async ({ user, page }) => {
    await user.runAWhile();
    await user.choose(join(root, "tests/samples/sandpile-v1.lavina"), () => user.menu("File", "Open…"));
    await user.find(/Save it first/);
    await page.keyboard.press("Enter");
    await user.find({ name: "Download" });
});

// Each of these would take hours, so a page that froze would never get to the end of the test.
test("the page draws and stops during endless work", async ({ user, page }) => {
    await user.menu("Simulation", "Compare grid sizes…");
    await user.type("Sides L", "2048");
    await user.type("Flakes in each run", 100_000_000);
    await user.button("Run sweep");
    await user.find({ role: "ProgressBar" });
    await user.button("Cancel");
    await user.find({ name: "Run sweep" });
    await user.button("Close");

    await user.type("Rows N", 2048);
    const speed = await user.find({ name: "Speed", role: "Slider" });
    await page.mouse.click(centre(speed).x, centre(speed).y);
    await page.keyboard.press("End");
    await user.runAWhile();
    await user.find({ name: /^Run/, role: /Button|CheckBox/, checked: false });
});

test("what is too large is refused, and the work is kept", async ({ user, page }) => {
    await user.runAWhile();
    const before = await user.tables();
    const huge = join(user.folder, "huge.lavina");
    writeFileSync(huge, "");
    truncateSync(huge, 2 ** 30);
    await user.choose(huge, () => user.menu("File", "Open…"));
    await user.find("huge.lavina is too large for the browser's memory.");
    await user.button("OK");

    await page.evaluate(() => {
        WebAssembly.Memory.prototype.grow = () => {
            throw new RangeError("out of memory");
        };
    });
    await user.button("Keep N = M");
    await user.type("Rows N", 4096);
    await user.find(/not enough memory/i);
    await user.button("OK");
    expect(await user.tables()).toEqual(before);
});

test("the manual opens, and the pile turns in 3-D", async ({ user, page }) => {
    await user.menu("Help", "Manual");
    await user.find("The avalanche lab");
    await user.button("Close");
    await user.button("3-D view");
    const view = await user.find({ type: /ReliefView/ });
    const picture = () => page.screenshot({ clip: view });
    const before = await picture();
    await page.mouse.move(centre(view).x, centre(view).y);
    await page.mouse.down();
    await page.mouse.move(centre(view).x + 80, centre(view).y, { steps: 4 });
    await page.mouse.up();
    await expect.poll(async () => (await picture()).equals(before)).toBe(false);
    expect(firstRow((await user.tables()).summary).drops).toBe("0");
});
