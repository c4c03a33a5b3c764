// Files to and from the user. A folder travels as a zip file.
import { unzipSync, Zip, ZipPassThrough } from "fflate";
import { blobOf, filesIn, maxFileBytes, nameOf, put, readInPieces } from "./disk.js";

let folders = 0;
let lastArrival = "";

/**
 * Each file gets a folder of its own, since two may have one name.
 * @param {Disk} disk
 */
export function newFolder(disk) {
    const path = `/files/${++folders}`;
    disk.mkdirTree(path);
    return path;
}

/**
 * Frees a file's memory. Experiments stay, for the list of recent files.
 * @param {Disk} disk
 * @param {string} path
 */
function forget(disk, path) {
    if (path && !path.endsWith(".lavina")) disk.unlink(path);
}

/**
 * Copies a file to the disk, with those that a map's reader looks for beside it.
 * @param {Disk} disk
 * @param {File[]} files
 * @returns {Promise<Arrival>}
 */
async function admit(disk, files) {
    const isCompanion = (/** @type {File} */ file) => /\.(prj|tfw|tifw|pgw|wld|xml)$/i.test(file.name);
    const main = files.find((file) => !isCompanion(file)) ?? files[0];
    const wanted = files.filter((file) => file === main || isCompanion(file));
    const { name } = main;
    if (wanted.some((file) => file.size > maxFileBytes)) return { name };
    try {
        const folder = newFolder(disk);
        for (const file of wanted) put(disk, `${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
        forget(disk, lastArrival);
        lastArrival = `${folder}/${name}`;
        return { name, path: lastArrival };
    } catch (error) {
        return { name, problem: String(error) };
    }
}

/**
 * Copies files into a folder of their own.
 * @param {Disk} disk
 * @param {File[]} files
 * @returns {Promise<Arrival>}
 */
async function admitAll(disk, files) {
    const { name } = files[0];
    if (files.reduce((bytes, file) => bytes + file.size, 0) > maxFileBytes) return { name };
    try {
        const path = newFolder(disk);
        for (const file of files) put(disk, `${path}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
        return { name, path };
    } catch (error) {
        return { name, problem: String(error) };
    }
}

/**
 * Unpacks a zip file into a folder that is named after it. The zip may hold the folder, or its contents.
 * @param {Disk} disk
 * @param {File} file
 * @returns {Promise<Arrival>}
 */
async function admitFolder(disk, file) {
    const { name } = file;
    if (file.size > maxFileBytes) return { name };
    try {
        let bytes = 0;
        const unwanted = /(^|\/)(\.|\/|$)/; // folders, hidden files and ".."
        const filter = (/** @type {import("fflate").UnzipFileInfo} */ entry) =>
            !unwanted.test(entry.name) && (bytes += entry.originalSize) <= maxFileBytes;
        const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter });
        if (bytes > maxFileBytes) return { name };
        const path = `${newFolder(disk)}/${name.replace(/(.)\.zip$/i, "$1")}`;
        disk.mkdirTree(path);
        const names = Object.keys(entries);
        const top = names[0]?.slice(0, names[0].indexOf("/") + 1) ?? "";
        const start = names.every((entry) => entry.startsWith(top)) ? top.length : 0;
        for (const entry of names) put(disk, `${path}/${entry.slice(start)}`, entries[entry]);
        return { name, path };
    } catch (error) {
        return { name, problem: String(error) };
    }
}

/**
 * Opens the browser's chooser.
 * @param {string} accept such as ".csv,.txt"
 * @param {boolean} multiple
 * @returns {Promise<File[]>}
 */
function choose(accept, multiple) {
    document.getElementById("chooser")?.remove();
    const input = Object.assign(document.createElement("input"), { id: "chooser", type: "file", multiple });
    input.hidden = true;
    // Tablets grey out the files whose suffix they do not know.
    if (!matchMedia("(pointer: coarse)").matches) input.accept = accept;
    document.body.append(input);
    return new Promise((resolve) => {
        input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
        input.click();
    });
}

/**
 * @param {Disk} disk
 * @param {string} accept
 */
export async function chooseFile(disk, accept) {
    const files = await choose(accept, !accept.startsWith(".lavina"));
    return files.length > 0 ? admit(disk, files) : undefined;
}

/**
 * @param {Disk} disk
 * @param {string} accept
 */
export async function chooseFiles(disk, accept) {
    const files = await choose(accept, true);
    return files.length > 0 ? admitAll(disk, files) : undefined;
}

/** @param {Disk} disk */
export async function chooseFolder(disk) {
    const [file] = await choose(".zip", false);
    return file && admitFolder(disk, file);
}

/**
 * Takes drops before Qt does, which would read a file of any size.
 * @param {Program} program
 */
export function acceptDrops(program) {
    /** @param {DragEvent} event */
    function take(event) {
        event.preventDefault();
        event.stopPropagation();
        const files = [...(event.dataTransfer?.files ?? [])];
        const isClass = files.length > 1 && files.every((file) => /\.lavina$/i.test(file.name));
        if (event.type === "drop" && files.length > 0) program.drop((isClass ? admitAll : admit)(program.FS, files));
    }
    addEventListener("dragover", take, true);
    addEventListener("drop", take, true);
}

/**
 * @param {Disk} disk
 * @param {string} address absolute, or relative to the page
 * @returns {Promise<Arrival>}
 */
export async function fetchExperiment(disk, address) {
    try {
        const url = new URL(address, location.href);
        const response = await fetch(url, { referrerPolicy: "no-referrer" });
        if (!response.ok) return { name: address, problem: `HTTP ${response.status}` };
        if (Number(response.headers.get("Content-Length")) > maxFileBytes) return { name: address };
        const name = nameOf(decodeURIComponent(url.pathname)).replace(/\.lavina$/i, "") || "experiment";
        return await admit(disk, [new File([await response.blob()], `${name}.lavina`)]);
    } catch (error) {
        return { name: address, problem: String(error) };
    }
}

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
function offer(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The files are stored as they are: compressing a large table would take long.
 * @param {Disk} disk
 * @param {string[]} paths
 * @param {(path: string) => string} entryName
 */
async function zipOf(disk, paths, entryName) {
    /** @type {Blob[]} */
    const parts = [];
    const zip = new Zip((error, piece) => {
        if (error) throw error;
        parts.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (piece)]));
    });
    for (const path of paths) {
        const entry = new ZipPassThrough(entryName(path));
        zip.add(entry);
        await readInPieces(disk, path, (piece, isLast) => entry.push(piece, isLast));
    }
    zip.end();
    return new Blob(parts);
}

/**
 * Several files go as one zip file too, because browsers hold back a second download.
 * @param {Disk} disk
 * @param {string[]} paths files, or one folder
 * @returns {Promise<string | undefined>} the download's name, unless the memory ran out
 */
export async function download(disk, paths) {
    const isFolder = disk.isDir(disk.stat(paths[0]).mode);
    const isPacked = isFolder || paths.length > 1;
    // The files of one export are called STEM-TABLE.csv, or STEM.asc and STEM.prj.
    const name = isPacked ? `${nameOf(paths[0]).replace(/(-\w+\.csv|\.asc)$/, "")}.zip` : nameOf(paths[0]);
    try {
        if (isFolder) offer(name, await zipOf(disk, filesIn(disk, paths[0]), (path) => path.slice(paths[0].length + 1)));
        else offer(name, await (isPacked ? zipOf(disk, paths, nameOf) : blobOf(disk, paths[0])));
        return name;
    } catch (error) {
        if (error instanceof RangeError) return undefined;
        throw error;
    } finally {
        if (!isFolder) paths.forEach((path) => forget(disk, path));
    }
}
