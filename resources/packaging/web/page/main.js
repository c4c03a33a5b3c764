// Loads and starts the program, and does for it what only a page can.
import { copyPicture, copyText, pastedText } from "./clipboard.js";
import { browserIsFit, receiveCode } from "./code.js";
import { limitFiles } from "./disk.js";
import { acceptDrops, chooseFile, chooseFiles, chooseFolder, download, fetchExperiment, newFolder } from "./files.js";
import { allowKeyboard, forwardTouches, usesFingers } from "./input.js";
import { keepFolder, setSetting, setting } from "./storage.js";
import { language, text } from "./texts.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} message */
function say(message) {
    element("message").textContent = message;
    element("cover").hidden = false;
    progress.hidden = message !== text.loading;
}

/** @param {boolean} wanted */
function setFullScreen(wanted) {
    if (!document.fullscreenEnabled || wanted === Boolean(document.fullscreenElement)) return;
    // If the browser refuses, the program still fills the page.
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/**
 * What C++ reaches as web::page().
 * @param {Disk} disk
 */
function services(disk) {
    return {
        allowKeyboard,
        copyPicture,
        copyText,
        pastedText,
        setFullScreen,
        setSetting,
        setting,
        usesFingers,
        chooseFile: chooseFile.bind(null, disk),
        chooseFiles: chooseFiles.bind(null, disk),
        chooseFolder: chooseFolder.bind(null, disk),
        download: download.bind(null, disk),
        fetchExperiment: fetchExperiment.bind(null, disk),
        keepFolder: keepFolder.bind(null, disk),
        newFolder: newFolder.bind(null, disk),
        parameter: (/** @type {string} */ name) => new URLSearchParams(location.search).get(name) ?? "",
    };
}

async function workOffline() {
    const script = document.querySelector("meta[name=offline]")?.getAttribute("content");
    try {
        if (script) await navigator.serviceWorker.register(script);
    } catch {
        // blocked, or a host without HTTPS
    }
}

/** @param {ArrayBuffer} wasmBinary */
async function start(wasmBinary) {
    const program = await window.lavina_entry({
        wasmBinary,
        noInitialRun: true,
        qtContainerElements: [element("screen")],
        qt: { localFonts: { familiesCollection: "NoFontFamilies" } },
        onAbort: () => say(text.stopped),
    });
    limitFiles(program.FS);
    Object.assign(program, { page: services(program.FS) }).callMain([]);
    // Qt asks for a font that only Macs have.
    const titles = document.createElement("style");
    titles.textContent = ".qt-window * { font-family: inherit !important; }";
    element("qt-shadow-container").shadowRoot?.append(titles);
    acceptDrops(program);
    forwardTouches(program);
    addEventListener("beforeunload", (event) => {
        if (element("cover").hidden && !program.mayLeave()) event.preventDefault();
    });
    addEventListener("error", ({ error }) => {
        if (error instanceof WebAssembly.RuntimeError || String(error).includes("WebAssembly.Exception"))
            say(text.stopped);
    });
    element("cover").hidden = true;
    window.lavina = program;
    await workOffline();
}

/**
 * @param {string} message
 * @returns {(error: unknown) => void}
 */
const failWith = (message) => (error) => {
    console.error(error);
    say(message);
};

document.documentElement.lang = language;
if (browserIsFit()) {
    say(text.loading);
    receiveCode(progress).then(start, failWith(text.incomplete)).catch(failWith(text.stopped));
} else {
    window.lavinaPart = () => {};
    say(text.unsupported);
}
