// Reads and writes as much of WebAssembly's binary format as it takes to add to a module.

export const [TYPES, IMPORTS, FUNCTIONS, TABLES, GLOBALS, EXPORTS, CODE] = [1, 2, 3, 4, 6, 7, 10];
export const HEADER = [0, 0x61, 0x73, 0x6D, 1, 0, 0, 0];

export type Bytes = Uint8Array | number[];

/** A place in a module, and a length. */
export interface Span {
    start: number;
    size: number;
}

export class Reader {
    constructor(private readonly bytes: Uint8Array, public at: number) {}

    number(): number {
        const byte = this.bytes[this.at++] ?? 0;
        return byte < 128 ? byte : byte - 128 + 128 * this.number();
    }

    /** Passes over bytes that follow their count. */
    span(): Span {
        const size = this.number();
        this.at += size;
        return { start: this.at - size, size };
    }

    list<Item>(read: (reader: Reader) => Item): Item[] {
        return Array.from({ length: this.number() }, () => read(this));
    }
}

export function sectionsOf(module: Uint8Array): ({ id: number } & Span)[] {
    const sections = [];
    for (const reader = new Reader(module, HEADER.length); reader.at < module.length;) {
        sections.push({ id: reader.number(), ...reader.span() });
    }
    return sections;
}

export const readerOf = (module: Uint8Array, section: number): Reader =>
    new Reader(module, sectionsOf(module).find(({ id }) => id === section)?.start ?? module.length);

/** Debugging information counts from here. */
export const codeStart = (module: Uint8Array): number => readerOf(module, CODE).at;

export const number = (value: number): number[] =>
    value < 128 ? [value] : [value % 128 + 128, ...number(value >> 7)];

export function joined(parts: Bytes[]): Uint8Array {
    const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
}

export const sized = (bytes: Bytes): Uint8Array => joined([number(bytes.length), bytes]);
