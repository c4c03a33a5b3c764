// Helpers for the file system in the page's memory, on which the program reads and writes as on a desktop.

export const maxFileBytes = 512 * 2 ** 20;
const pieceBytes = 8 * 2 ** 20;
const noSpace = 51; // Emscripten's ENOSPC

/**
 * The program writes each file under a temporary name and renames it when it is whole.
 * @param {Disk} disk
 * @param {(path: string) => void} listener
 */
export function onWritten(disk, listener) {
    const rename = disk.rename;
    disk.rename = (from, to) => {
        rename(from, to);
        listener(to);
    };
}

/**
 * @param {Disk} disk
 * @param {(path: string) => void} listener
 */
export function onRemoved(disk, listener) {
    const unlink = disk.unlink;
    disk.unlink = (path) => {
        unlink(path);
        listener(path);
    };
}

/**
 * Makes a file that outgrows the memory a full disk, which the program reports, instead of a crash.
 * @param {Disk} disk
 */
export function limitFiles(disk) {
    const write = disk.write;
    disk.write = (stream, ...rest) => {
        try {
            if (stream.position <= maxFileBytes) return write(stream, ...rest);
        } catch (error) {
            if (!(error instanceof RangeError)) throw error;
        }
        throw new disk.ErrnoError(noSpace);
    };
}

/**
 * @param {Disk} disk
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function put(disk, path, bytes) {
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes, { canOwn: true });
}

/**
 * Gives `use` a file a few megabytes at a time, with a turn for the page in between. The file may be
 * removed meanwhile.
 * @param {Disk} disk
 * @param {string} path
 * @param {(piece: Uint8Array<ArrayBuffer>, isLast: boolean) => void} use
 */
export async function readInPieces(disk, path, use) {
    let left = disk.stat(path).size;
    const stream = disk.open(path, "r");
    try {
        for (;;) {
            const piece = new Uint8Array(Math.min(left, pieceBytes));
            disk.read(stream, piece, 0, piece.length);
            left -= piece.length;
            use(piece, left === 0);
            if (left === 0) return;
            await new Promise((resolve) => setTimeout(resolve));
        }
    } finally {
        disk.close(stream);
    }
}

/**
 * @param {Disk} disk
 * @param {string} path
 */
export async function blobOf(disk, path) {
    /** @type {Blob[]} */
    const parts = [];
    await readInPieces(disk, path, (piece) => parts.push(new Blob([piece])));
    return new Blob(parts);
}

/**
 * The paths of the files in and below a folder.
 * @param {Disk} disk
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(disk, folder) {
    return disk
        .readdir(folder)
        .filter((name) => name !== "." && name !== "..")
        .map((name) => `${folder}/${name}`)
        .flatMap((path) => (disk.isDir(disk.stat(path).mode) ? filesIn(disk, path) : [path]));
}

/** @param {string} path */
export function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}
