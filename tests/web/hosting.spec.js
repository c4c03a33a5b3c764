// Wherever a school puts the site, it runs or says why not.
import { expect } from "@playwright/test";
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { serve } from "../../resources/packaging/web/serve.js";
import { firstRow, linux, root, test } from "./support.js";

const siteFolder = join(root, "dist/web");

async function useEveryLab(user) {
    for (const [lab, command, progress] of [["Avalanches", "sandpile", "drops"], ["Flood", "flood", "time"], ["Bubbles", "bubbles", "time"]]) {
        await user.button(lab);
        await user.runAWhile();
        const saved = await user.save(`my ${lab}`);
        await user.button("Reset");
        await user.save();
        await user.open(saved);
        const summary = firstRow((await user.tables()).summary);
        expect(Number(summary[progress])).toBeGreaterThan(0);
        expect(Number(summary[progress])).toBe(linux(command, "--resume", saved, `--${progress}`, 0)[progress]);
    }
}

/** Shows the site in a frame of a page that has another host name and port. */
async function visitPortal(user, site, attributes) {
    const frame = `<iframe src="${site.address}" ${attributes} style="position:fixed;inset:0;width:100%;height:100%;border:0">`;
    writeFileSync(join(user.folder, "index.html"), `<!doctype html>${frame}</iframe>`);
    const portal = await serve(user.folder);
    await user.page.goto(portal.address.replace("127.0.0.1", "localhost"));
    portal.close();
    [user.frame] = user.page.mainFrame().childFrames();
    await user.started();
}

test("the site is at most 7 MB gzipped", () => {
    const sizes = readdirSync(siteFolder).map((name) => gzipSync(readFileSync(join(siteFolder, name))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(7e6);
});

test("every lab works in another site's frame", async ({ user, site }) => {
    await visitPortal(user, site, "");
    await useEveryLab(user);
});

test("every lab works in a sandbox that has no storage and no service worker", async ({ user, site }) => {
    await visitPortal(user, site, 'sandbox="allow-scripts allow-downloads"');
    await expect(user.frame.evaluate(() => localStorage.length)).rejects.toThrow("sandboxed");
    await useEveryLab(user);
});

test("every lab works from the single file", async ({ user, page }) => {
    const stick = join(user.folder, "lavina.html");
    copyFileSync(join(root, "dist/lavina.html"), stick);
    await page.context().setOffline(true);
    await user.visit(pathToFileURL(stick).href);
    await useEveryLab(user);
});

test("after one visit it needs no host", async ({ user, site, page }) => {
    await user.visit(site.address);
    await page.evaluate(() => navigator.serviceWorker.ready);
    site.close();
    await user.visit(`${site.address}?lang=hu`);
    await user.find({ name: "Fájl", role: "MenuItem" });
});

test("it shows progress, and says so if a part does not come", async ({ user, site, page }) => {
    const held = new Promise((resolve) => page.route(/-9\.js$/, resolve));
    await page.goto(site.address, { waitUntil: "commit" });
    await expect(page.getByRole("status")).toHaveText("Loading…");
    await expect(page.getByRole("progressbar")).toHaveJSProperty("position", 15 / 16);
    await (await held).abort();
    await expect(user.page.getByRole("status")).toContainText("could not be loaded");
});

test("a browser that cannot run it is told so", async ({ user, site, page }) => {
    await page.addInitScript(() => (WebAssembly.validate = () => false));
    await page.goto(site.address);
    await expect(user.page.getByRole("status")).toContainText("This browser cannot run Lavina");
});

test("a link names a lesson and a language", async ({ user, site }) => {
    const lesson = JSON.parse(readFileSync(join(root, "resources/lessons/09-honey-and-water.json"), "utf8"));
    await user.visit(`${site.address}?lesson=09-honey-and-water&lang=ru`);
    await user.find(lesson.title.ru);
    await user.find({ type: /FloodPage/ });
    await user.visit(`${site.address}?lesson=none&lang=en`);
    await user.find(/no lesson called none/);
});

test("a link names an experiment, on a site in a subfolder", async ({ user }) => {
    cpSync(siteFolder, join(user.folder, "physics"), { recursive: true });
    linux("sandpile", "--rows", 12, "--seed", 4, "--drops", 345, "--save", join(user.folder, "physics/class.lavina"));
    const school = await serve(user.folder);
    await user.visit(`${school.address}physics/?open=class.lavina`);
    await user.shows("class.lavina");
    expect(firstRow((await user.tables()).summary)).toMatchObject({ rows: "12", seed: "4", drops: "345" });
    await user.visit(`${school.address}physics/?open=gone.lavina`);
    await user.find("Cannot read gone.lavina: HTTP 404");
    school.close();
});
