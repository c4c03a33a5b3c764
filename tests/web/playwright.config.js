import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support.js";

export default defineConfig({
    outputDir: "../../build-web/test-results",
    reporter: "list",
    workers: 2,
    fullyParallel: true,
    // Only limits on a hang: nothing here is timed.
    timeout: 240_000,
    expect: { timeout: 60_000 },
    use: { launchOptions, viewport: { width: 1366, height: 768 }, locale: "en-GB" },
});
