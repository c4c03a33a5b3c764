// The service worker, which keeps a copy of the site for when there is no network. Nothing depends on it.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, files: string[]}} */
const site = JSON.parse("@SITE@");

// One host may serve several copies of Lavina, and other programs too.
const family = `lavina ${worker.registration.scope} `;
const cacheName = family + site.version;
const own = new Set(site.files.map((file) => new URL(file, worker.registration.scope).pathname));
const page = new URL("index.html", worker.registration.scope);

async function install() {
    const cache = await caches.open(cacheName);
    await cache.addAll(site.files.map((file) => new Request(file, { cache: "no-cache" })));
    await worker.skipWaiting();
}

async function activate() {
    const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * The page is asked for anew, so that an update shows at once. Its scripts have the version in their names.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
    const kept = await caches.match(path, { cacheName, ignoreVary: true });
    if (!kept) return fetch(request);
    return path === page.pathname ? fetch(request).catch(() => kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
    const url = new URL(event.request.url);
    const path = url.pathname.replace(/\/$/, "/index.html");
    if (url.origin === page.origin && own.has(path)) event.respondWith(answer(event.request, path));
});
