// Node's fs, in a folder that is empty but for the link to /dev.
import { bufferOf, textOf } from "./buffer";
import type { EventLoop } from "./event_loop";
import { codedError, lack, lackingTheRest } from "./stopping";
import { InputStream, Reading, writtenBytes } from "./streams";

type Path = string | number;
type Encoding = string | { encoding?: string; fd?: number } | null;

export interface Descriptors {
    input: Reading;
    write(descriptor: number, bytes: Uint8Array): void;
}

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const FIRST_FREE = 4;

/** The folder is the root. */
export function resolve(...paths: string[]): string {
    const names: string[] = [];
    for (const path of paths) {
        names.length = path.startsWith("/") ? 0 : names.length;
        for (const name of path.split("/").filter((each) => each !== "" && each !== ".")) {
            names.splice(name === ".." ? -1 : names.length, 1, ...name === ".." ? [] : [name]);
        }
    }
    return `/${names.join("/")}`;
}

export function fsModule(loop: EventLoop, { input, write }: Descriptors, source: string): object {
    const files: Record<string, Uint8Array> =
        { "/dev/stdin": input.bytes, "/solution.js": writtenBytes("", source) };
    const opened: Reading[] = [input];

    function open(path: Path): Reading {
        const name = resolve(String(path)).replace(/^\/(dev|proc\/self)\/fd\/0$/, "/dev/stdin");
        const bytes = files[name];
        const file = typeof path === "number" ? opened[path] : bytes && new Reading(bytes);
        if (!file && /^\/(proc|sys)\//.test(name)) {
            lack(name);
        }
        if (!file) {
            throw codedError("ENOENT", `ENOENT: no such file or directory, open '${path}'`);
        }
        return file;
    }

    function descriptorOf(path: Path): number {
        const descriptor = typeof path === "number" ? path : STANDARD.indexOf(resolve(path));
        return descriptor > 0 ? descriptor : lack("Writing a file");
    }

    function readFileSync(path: Path, options?: Encoding): unknown {
        const encoding = typeof options === "string" ? options : options?.encoding;
        const bytes = open(path).take();
        return encoding ? textOf(bytes, encoding) : bufferOf(bytes);
    }

    function readFile(path: Path, ...rest: unknown[]): void {
        const done = rest.pop() as (error: unknown, content?: unknown) => void;
        loop.soon(() => {
            let result: [unknown, unknown?];
            try {
                result = [null, readFileSync(path, rest[0] as Encoding)];
            } catch (error) {
                result = [error];
            }
            done(...result);
        });
    }

    function readSync(descriptor: number, buffer: ArrayBufferView, ...rest: unknown[]): number {
        const { offset = 0, length = buffer.byteLength - offset, position } = (
            typeof rest[0] === "object" && rest.length === 1 ? rest[0] :
                { offset: rest[0] ?? 0, length: rest[1], position: rest[2] }
        ) as Record<string, number | undefined>;
        const file = open(descriptor);
        const bytes = typeof position === "number" && position >= 0 ?
            file.bytes.subarray(position, position + length) : file.take(length);
        writtenBytes("buffer", buffer).set(bytes, offset);
        return bytes.length;
    }

    function writeSync(descriptor: number, data: unknown, offset?: number, length?: number):
        number {
        const all = writtenBytes("buffer", data);
        const bytes = typeof data === "string" ? all :
            all.subarray(offset ?? 0).subarray(0, length ?? undefined);
        write(descriptor, bytes);
        return bytes.length;
    }

    function writeFileSync(path: Path, data: unknown): void {
        write(descriptorOf(path), writtenBytes("data", data));
    }

    function statSync(path: Path): object {
        return lackingTheRest("fs.Stats", { size: open(path).bytes.length, isFile: () => true });
    }

    return {
        readFileSync, readFile, readSync, writeSync, writeFileSync, statSync,
        appendFileSync: writeFileSync,
        fstatSync: statSync,
        existsSync: (path: string) => resolve(path) in files,
        openSync(path: string, flags = "r"): number {
            if (!flags.startsWith("r")) {
                return descriptorOf(path);
            }
            opened[Math.max(opened.length, FIRST_FREE)] = open(path);
            return opened.length - 1;
        },
        closeSync: () => undefined,
        createReadStream(path: Path, options?: Encoding): InputStream {
            const { fd, encoding } = typeof options === "string" ?
                { fd: undefined, encoding: options } : options ?? {};
            const stream = new InputStream(loop, open(fd ?? path));
            return encoding ? stream.setEncoding(encoding) : stream;
        },
        promises: lackingTheRest("fs.promises", {
            readFile: async (path: Path, options?: Encoding) => readFileSync(path, options),
        }),
    };
}
