// What survives a reload. Where the browser blocks storage, it lasts as long as the page.
import { nameOf, onRemoved, onWritten, put } from "./disk.js";

/** @type {Map<string, string>} */
const settings = new Map();

/** @param {string} key */
export function setting(key) {
    try {
        return settings.get(key) ?? localStorage.getItem(`lavina/${key}`) ?? "";
    } catch {
        return "";
    }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function setSetting(key, value) {
    settings.set(key, value);
    try {
        localStorage.setItem(`lavina/${key}`, value);
    } catch {
        // blocked or full
    }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Makes a file this page's own for as long as it lives, unless another tab has it.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
function claim(name) {
    return new Promise((resolve) => {
        if (!navigator.locks) return resolve(true); // no HTTPS
        navigator.locks
            .request(`lavina/${name}`, { ifAvailable: true }, (lock) => {
                resolve(lock !== null);
                return lock && new Promise(() => {});
            })
            .catch(() => resolve(true));
    });
}

/**
 * Fills a folder with the experiments that earlier pages left in it, and keeps those that this one writes.
 * @param {Disk} disk
 * @param {string} folder
 */
export async function keepFolder(disk, folder) {
    try {
        const opening = indexedDB.open("lavina");
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
        const database = await resultOf(opening);
        const store = () => database.transaction("files", "readwrite").objectStore("files");
        /** @param {(name: string, path: string) => void} change */
        const mirror = (change) => (/** @type {string} */ path) => {
            try {
                if (path.startsWith(`${folder}/`) && path.endsWith(".lavina")) change(nameOf(path), path);
            } catch (error) {
                console.warn(error); // the page still asks before it is left
            }
        };
        onRemoved(disk, mirror((name) => store().delete(name)));
        onWritten(disk, mirror((name, path) => {
            void claim(name);
            store().put({ name, bytes: disk.readFile(path), time: Date.now() });
        }));
        for (const { name, bytes, time } of await resultOf(store().getAll())) {
            if (!(await claim(name))) continue;
            put(disk, `${folder}/${name}`, bytes);
            disk.utime(`${folder}/${name}`, time, time);
        }
    } catch {
        // blocked
    }
}
