// The site, the Linux program to compare it with, and a user's hands.
import { test as base, expect as hasty } from "@playwright/test";
import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { serve } from "../../resources/packaging/web/serve.js";

// The benchmarks run without the tests' configuration.
const expect = hasty.configure({ timeout: 60_000 });

export const root = resolve(import.meta.dirname, "../..");
export const linuxProgram = process.env.LAVINA_PROGRAM ?? join(root, "build/bin/lavina");
export const launchOptions = {
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-quic", "--disable-gpu"],
};

/** Runs a command of the Linux program, and returns its summary. */
export function linux(...args) {
    return JSON.parse(execFileSync(linuxProgram, args.map(String), { stdio: ["ignore", "pipe", "pipe"] }).toString());
}

/** The files of a zip file, as text. */
export function unzip(path) {
    const entries = Object.entries(unzipSync(readFileSync(path)));
    return Object.fromEntries(entries.map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
}

/** The first row of a CSV table, by column. */
export function firstRow(csv, separator = ",") {
    const [names, values] = csv.split(/\r?\n/).map((line) => line.split(separator));
    return Object.fromEntries(names.map((name, i) => [name, values[i]]));
}

export const centre = (item) => ({ x: item.x + item.width / 2, y: item.y + item.height / 2 });

/** Finds controls in the program's own outline, and works them with real input events. */
export class User {
    constructor(page, folder) {
        this.page = page;
        this.frame = page.mainFrame();
        this.folder = folder;
        this.downloads = 0;
        this.usesFingers = false;
    }

    async visit(address) {
        await this.page.goto(address);
        await this.started();
    }

    async started() {
        await this.frame.waitForFunction(() => window.lavina);
        await this.idle();
    }

    async state() {
        return JSON.parse(await this.frame.evaluate(() => window.lavina.describe()));
    }

    async idle() {
        await expect.poll(async () => (await this.state()).idle).toBe(true);
    }

    /** `wanted` is a name, or fields of an item; each a string or a pattern. */
    async all(wanted) {
        const fields = Object.entries(wanted.constructor === Object ? wanted : { name: wanted });
        const fits = (value, test) => (test instanceof RegExp ? test.test(value) : value === test);
        return (await this.state()).items.filter((item) => fields.every(([key, test]) => fits(item[key], test)));
    }

    async find(wanted) {
        let found;
        const message = `looking for ${JSON.stringify(wanted, (_, v) => (v instanceof RegExp ? String(v) : v))}`;
        await expect.poll(async () => (found = (await this.all(wanted)).at(-1)), { message, intervals: [50] }).toBeTruthy();
        return found;
    }

    async click(wanted) {
        const { x, y } = centre(await this.find(wanted));
        await (this.usesFingers ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }

    button(name) {
        return this.click({ name, role: /Button|CheckBox/, enabled: true });
    }

    async menu(...names) {
        for (const name of names) await this.click({ name, role: "MenuItem", enabled: true });
    }

    async type(name, text) {
        await this.click({ name, role: /SpinBox|EditableText/ });
        await this.page.keyboard.press("Control+a");
        await this.page.keyboard.type(String(text));
        await this.page.keyboard.press("Tab");
        await this.idle();
    }

    /** Does `act`, which opens the browser's chooser, and chooses a file there. */
    async choose(path, act) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
        await chooser.setFiles(path);
    }

    /** Does `act`, answers the question for a name, and returns the path of the download. */
    async download(act, name) {
        await act();
        await this.find({ name: "Download" });
        if (name) await this.page.keyboard.type(name);
        const accept = () => (name ? this.page.keyboard.press("Enter") : this.button("Download"));
        const [download] = await Promise.all([this.page.waitForEvent("download"), accept()]);
        const folder = join(this.folder, `download-${++this.downloads}`);
        mkdirSync(folder, { recursive: true });
        await download.saveAs(join(folder, download.suggestedFilename()));
        return join(folder, download.suggestedFilename());
    }

    async open(path) {
        await this.choose(path, () => this.menu("File", "Open…"));
        await this.shows(path.split("/").at(-1));
    }

    /** Waits until the experiment of that name is open. */
    async shows(name) {
        await expect.poll(() => this.frame.title()).toContain(name);
        await this.idle();
    }

    save(name) {
        return this.download(() => this.menu("File", "Save as…"), name);
    }

    tablesZip() {
        return this.download(async () => {
            await this.menu("File", "Export CSV…");
            await this.button("Export…");
        });
    }

    /** All tables of the lab, by name. */
    async tables() {
        const zip = await this.tablesZip();
        return Object.fromEntries(Object.entries(unzip(zip)).map(([name, csv]) => [name.match(/-(\w+)\.csv$/)[1], csv]));
    }

    /** Waits until the picture has changed that often. */
    frames(count) {
        return this.frame.evaluate(async (left) => {
            const { prototype } = CanvasRenderingContext2D;
            const put = prototype.putImageData;
            await new Promise((done) => {
                prototype.putImageData = function (...args) {
                    put.apply(this, args);
                    if (--left === 0) done();
                };
            });
            prototype.putImageData = put;
        }, count);
    }

    async runAWhile() {
        await this.button(/^Run/);
        await this.frames(20);
        await this.button(/^Stop/);
        await this.idle();
    }
}

/** Runs in the page. A fresh seed is the only draw of four bytes. */
function fixFreshSeed() {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.byteLength === 4 ? bytes.fill(0).fill(187, 0, 1) : draw(bytes));
}

export const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    site: async ({}, use) => {
        const server = await serve(join(root, "dist/web"));
        await use(server);
        server.close();
    },
    /** Any test also fails on an uncaught error, or on a request that leaves the loopback address. */
    user: async ({ page, hasTouch }, use, info) => {
        const faults = [];
        await page.context().addInitScript(fixFreshSeed);
        page.on("pageerror", (error) => faults.push(String(error.stack ?? error)));
        page.on("dialog", (dialog) => dialog.accept());
        page.on("request", (request) => {
            if (!/^(data:|blob:|file:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url())) faults.push(request.url());
        });
        mkdirSync(info.outputDir, { recursive: true });
        await use(Object.assign(new User(page, info.outputDir), { usesFingers: hasTouch }));
        expect(faults).toEqual([]);
    },
});
