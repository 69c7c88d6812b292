// Node's streams, for the standard descriptors.
import { EventEmitter, type Listener } from "events";
import { bufferOf, bytesOf, textOf } from "./buffer";
import type { EventLoop } from "./event_loop";
import { iterate } from "./iterate";
import { codedError, lackingTheRest } from "./stopping";

/** Node reads a file in pieces of this size, and a program can tell. */
const CHUNK_BYTES = 1 << 16;

/** An open file. */
export class Reading {
    position = 0;

    constructor(readonly bytes: Uint8Array) {}

    take(count = Infinity): Uint8Array {
        const part = this.bytes.slice(this.position, this.position + count);
        this.position += part.length;
        return part;
    }
}

class Stream extends EventEmitter {
    readonly isTTY = undefined;
    readonly columns = undefined;
    readonly setRawMode = undefined;
}

lackingTheRest("stream", Stream.prototype);

export class InputStream extends Stream {
    readonly fd = 0;
    #state: "new" | "flowing" | "paused" | "ended" = "new";
    #isDue = false;
    #encoding?: string;
    /** For read(): what has come and was not taken. */
    #arrived = new Reading(new Uint8Array());
    readonly #loop: EventLoop;
    readonly #file: Reading;

    constructor(loop: EventLoop, file: Reading) {
        super();
        this.#loop = loop;
        this.#file = file;
    }

    override on(name: string, listener: Listener): this {
        super.on(name, listener);
        const starts = name === "readable" || name === "data" && this.#state === "new";
        return starts ? this.resume() : this;
    }

    override addListener = this.on;

    setEncoding(encoding = "utf8"): this {
        this.#encoding = encoding;
        return this;
    }

    resume(): this {
        this.#enter("flowing");
        if (!this.#isDue) {
            this.#isDue = true;
            this.#loop.soon(() => this.#flow());
        }
        return this;
    }

    pause(): this {
        return this.#enter("paused");
    }

    destroy(): this {
        return this.#enter("ended");
    }

    read(count?: number): unknown {
        const bytes = this.#arrived.take(count);
        return bytes.length === 0 ? null : this.#chunkOf(bytes);
    }

    [Symbol.asyncIterator](): AsyncIterator<unknown> {
        return iterate(this, "data", "end");
    }

    #enter(state: "flowing" | "paused" | "ended"): this {
        this.#state = this.#state === "ended" ? "ended" : state;
        return this;
    }

    #chunkOf(bytes: Uint8Array): unknown {
        return this.#encoding ? textOf(bytes, this.#encoding) : bufferOf(bytes);
    }

    #flow(): void {
        this.#isDue = false;
        if (this.#state !== "flowing") {
            return;
        }
        const isPulled = this.listenerCount("readable") !== 0;
        let count = isPulled ? Infinity : CHUNK_BYTES;
        // A character is never cut in two.
        while (((this.#file.bytes[this.#file.position + count] ?? 0) & 0xC0) === 0x80) {
            count++;
        }
        const bytes = this.#file.take(count);
        if (bytes.length === 0) {
            this.emit("readable");
            this.destroy().emit("end");
            this.emit("close");
            return;
        }
        this.resume();
        this.#arrived = new Reading(isPulled ? bytes : new Uint8Array());
        this.emit("readable");
        this.emit("data", this.#chunkOf(bytes));
    }
}

export class OutputStream extends Stream {
    readonly #loop: EventLoop;
    readonly #write: (bytes: Uint8Array) => void;

    constructor(loop: EventLoop, readonly fd: number, write: (bytes: Uint8Array) => void) {
        super();
        this.#loop = loop;
        this.#write = write;
    }

    write(chunk: unknown, ...rest: unknown[]): boolean {
        this.#write(writtenBytes("chunk", chunk, rest[0]));
        const done = rest[rest.length - 1];
        if (typeof done === "function") {
            this.#loop.nextTick(() => done());
        }
        return true;
    }

    setEncoding(): this {
        return this;
    }
}

/** Node takes no number here, which is a common mistake. */
export function writtenBytes(name: string, value: unknown, encoding?: unknown): Uint8Array {
    if (ArrayBuffer.isView(value)) {
        return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    }
    if (typeof value !== "string") {
        throw codedError("ERR_INVALID_ARG_TYPE", `The "${name}" argument must be of type string ` +
            `or an instance of Buffer. Received type ${typeof value}`, TypeError);
    }
    return bytesOf(value, encoding);
}
