// As much of Node's Buffer as reading an input and writing an answer take.
import { lack, lackingTheRest } from "./stopping";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const Bytes = Uint8Array;

function isUtf8(encoding: unknown): boolean {
    if (typeof encoding !== "string" || /^utf-?8$/i.test(encoding)) {
        return true;
    }
    return /^(ascii|latin1|binary)$/i.test(encoding) ? false : lack(`The encoding ${encoding}`);
}

export function bytesOf(value: unknown, encoding?: unknown): Uint8Array {
    if (typeof value !== "string") {
        return value instanceof Bytes ? value : new Bytes(value as number[]);
    }
    return isUtf8(encoding) ? encoder.encode(value) :
        Bytes.from(value, (letter) => letter.charCodeAt(0));
}

export function textOf(bytes: Uint8Array, encoding?: unknown): string {
    return isUtf8(encoding) || bytes.every((byte) => byte < 0x80) ? decoder.decode(bytes) :
        Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export class Buffer extends Uint8Array {
    override toString(encoding?: string, start?: number, end?: number): string {
        return textOf(this.subarray(start, end), encoding);
    }

    /** It shares its memory, unlike a typed array's. */
    override slice(start?: number, end?: number): Uint8Array<ArrayBuffer> {
        return this.subarray(start, end);
    }

    override fill(value: number | string, start?: number, end?: number): this {
        const bytes = typeof value === "string" ? bytesOf(value) : [value];
        return bytes.length > 1 ? lack("Buffer.fill") : super.fill(bytes[0] ?? 0, start, end);
    }

    override indexOf(value: number | string | Uint8Array, start = 0): number {
        const wanted = typeof value === "number" ? [value] : [...bytesOf(value)];
        let at = super.indexOf(wanted[0] ?? 0, start);
        while (at >= 0 && !wanted.every((byte, offset) => this[at + offset] === byte)) {
            at = super.indexOf(wanted[0] ?? 0, at + 1);
        }
        return at;
    }

    copy(target: Uint8Array, at = 0, start = 0, end = this.length): number {
        const part = this.subarray(start, Math.min(end, start + target.length - at));
        target.set(part, at);
        return part.length;
    }

    write(text: string, ...rest: unknown[]): number {
        const [at = 0, length = Infinity] = rest.filter((each) => typeof each === "number");
        const bytes = bytesOf(text, rest.find((each) => typeof each === "string"));
        return bufferOf(bytes).copy(this, at, 0, length);
    }
}

const joinings = (...parts: string[]): string[] => parts.reduce((heads, tails) =>
    heads.flatMap((head) => tails.split("|").map((tail) => head + tail)), [""]);

// They are listed, since a proxy among its prototypes would slow down every `length`.
for (const name of [
    ...joinings("read|write", "|Big", "Int|UInt|Uint|Float|Double", "|8|16|32|64", "|LE|BE"),
    ...joinings("ascii|latin1|utf8|ucs2|hex|base64", "Slice|Write"),
    ...joinings("equals|compare|includes|lastIndexOf|toJSON|swap16|swap32|swap64"),
]) {
    Object.defineProperty(Buffer.prototype, name,
        { value: () => lack(`Buffer.${name}`), writable: true });
}

/** A view of the same memory. */
export function bufferOf(bytes: Uint8Array): Buffer {
    return new Buffer(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length);
}

function from(value: unknown, ...rest: number[]): Buffer {
    return value instanceof ArrayBuffer ? new Buffer(value, ...rest) :
        bufferOf(typeof value === "number" ? new Uint8Array(value) :
            new Bytes(bytesOf(value, rest[0])));
}

/** What programs know as Buffer. Its `from` is not a typed array's. */
export const BUFFER = lackingTheRest("Buffer", Object.assign(function (value: unknown): Buffer {
    return from(value);
}, {
    prototype: Buffer.prototype,
    from,
    alloc: (size: number, value?: number) => value ? from(size).fill(value) : from(size),
    allocUnsafe: (size: number) => from(size),
    byteLength: (value: unknown, encoding?: string) => bytesOf(value, encoding).length,
    isBuffer: (value: unknown) => value instanceof Buffer,
    concat(parts: Uint8Array[], size = parts.reduce((sum, part) => sum + part.length, 0)): Buffer {
        const whole = from(size);
        parts.reduce((at, part) => at + bufferOf(part).copy(whole, at), 0);
        return whole;
    },
}));
