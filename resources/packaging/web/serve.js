// Usage: node serve.js FOLDER [PORT]
// Serves a folder on the loopback address as the plainest of hosts would: no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".txt": "text/plain; charset=utf-8" };

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @returns {Promise<{address: string, close: () => void}>}
 */
export function serve(folder, port = 0) {
    const server = createServer(async (request, response) => {
        try {
            const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
            const file = join(folder, join("/", path.replace(/\/$/, "/index.html")));
            const body = await readFile(file);
            response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    return new Promise((resolve, reject) => {
        server.on("error", reject).listen(port, "127.0.0.1", () => {
            const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
            resolve({ address: `http://127.0.0.1:${bound.port}/`, close: () => server.close().closeAllConnections() });
        });
    });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    const [folder, port] = process.argv.slice(2);
    // The same port each time if it is free, because a browser keeps settings by address.
    const { address } = await (port ? serve(folder, Number(port)) : serve(folder, 8642).catch(() => serve(folder)));
    console.log(`Lavina is at ${address} until you press Ctrl+C.`);
}
