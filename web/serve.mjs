// Usage: node web/serve.mjs FOLDER. Serves the folder to this machine alone, and prints its address.
import { once } from "node:events";
import { createReadStream, existsSync, realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";

/** A browser keeps drafts by address, so the port should be the same each time. */
const USUAL_PORT = 7874;
const PORTS_TO_TRY = 20;
const TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

async function respond(folder, base, request, response) {
    // The parser resolves every "..", and no file of the page has a name that needs decoding.
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = join(folder, pathname.slice(base.length) || "index.html");
    const file = pathname.startsWith(base) && await stat(path).catch(() => undefined);
    if (!file || !file.isFile()) {
        response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("Not found\n");
        return;
    }
    const headers = { "Cache-Control": "no-cache", "ETag": `"${file.size}-${file.mtimeMs}"` };
    if (request.headers["if-none-match"] === headers.ETag) {
        response.writeHead(304, headers).end();
        return;
    }
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { ...headers, "Content-Type": type, "Content-Length": file.size });
    await pipeline(createReadStream(path), response);
}

/** On the port, or the next that is free; 0 is any. The base begins and ends with a slash. */
export async function serve(folder, { port = USUAL_PORT, base = "/" } = {}) {
    const server = createServer((request, response) =>
        respond(folder, base, request, response).catch(() => response.destroy()));
    for (let offset = 0; !server.listening; offset++) {
        await once(server.listen(port + offset, "127.0.0.1"), "listening").catch((error) => {
            if (error.code !== "EADDRINUSE" || offset === PORTS_TO_TRY) {
                throw error;
            }
        });
    }
    return { server, url: `http://127.0.0.1:${server.address().port}${base}` };
}

async function main(folder) {
    if (!folder || !existsSync(join(folder, "index.html"))) {
        console.error("Usage: node web/serve.mjs FOLDER, where `make web` has filled the folder");
        process.exit(2);
    }
    const { server, url } = await serve(folder);
    if (server.address().port !== USUAL_PORT) {
        console.error(`Port ${USUAL_PORT} is taken. Drafts that were saved there stay there.`);
    }
    console.log(url);
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
    await main(process.argv[2]);
}
