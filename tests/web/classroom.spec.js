// A lesson goes from the teacher to the class and back, all in the browser.
import { expect } from "@playwright/test";
import { copyFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../resources/packaging/web/serve.js";
import { linux, root, test, unzip } from "./support.js";

async function write(user, name, text) {
    await user.click({ name, role: "EditableText" });
    await user.page.keyboard.type(text);
}

async function expectPdf(user, entry) {
    const path = await user.download(() => user.menu("Lesson", entry));
    expect(readFileSync(path, "latin1").slice(0, 5)).toBe("%PDF-");
}

test("a teacher writes a lesson, two students follow its link, and their work is gathered", async ({ user }) => {
    cpSync(join(root, "dist/web"), join(user.folder, "site"), { recursive: true });
    // A port of their own gives each person a browser's empty storage.
    const servers = [];
    const sitDown = async (query) => {
        servers.push(await serve(join(user.folder, "site")));
        await user.visit(servers.at(-1).address + query);
    };
    await sitDown("");
    await user.menu("Lesson", "Make a lesson");
    await write(user, "The lesson's title", "Snow");
    await write(user, "A question to answer, if any", "Will it fall?");
    await user.button("A seed for each student");
    await expectPdf(user, "Worksheet as PDF…");
    const lesson = await user.download(() => user.menu("Lesson", "Save the lesson…"));
    copyFileSync(lesson, join(user.folder, "site/week1.lavina"));

    const works = [];
    for (const [seed, name] of [[1, "=1+1"], [2, "<b>Vera"]]) {
        await user.page.addInitScript((first) => {
            const draw = crypto.getRandomValues.bind(crypto);
            crypto.getRandomValues = (bytes) => (bytes.byteLength === 4 ? bytes.fill(0).fill(first, 0, 1) : draw(bytes));
        }, seed);
        await sitDown("?open=week1.lavina");
        await write(user, "Your name", name);
        await write(user, "Your answer", "lfv");
        await user.runAWhile();
        works.push(await user.download(() => user.button("Save my work…")));
    }
    await expectPdf(user, "Report as PDF…");

    await user.menu("Lesson", "Gather a class…");
    await user.choose(works, () => user.button("Add files…"));
    await user.find(/Files: 2\. Pooled: 2\./);
    await user.page.screenshot({ path: join(user.folder, "class.png") });
    const table = join(user.folder, "class.csv");
    linux("collect", ...works, "--summary", table);
    const csv = readFileSync(await user.download(() => user.button("CSV…")), "utf8");
    const withoutFiles = (text) => text.trim().replaceAll(/[^,\n]*\.lavina/g, "");
    expect(withoutFiles(csv)).toBe(withoutFiles(readFileSync(table, "utf8")));
    expect(csv).toMatch(/<b>Vera.*lfv/);
    const workbook = unzip(await user.download(() => user.button("Workbook…")));
    expect(Object.keys(workbook)).toContain("xl/charts/chart1.xml");
    for (const server of servers) server.close();
});
