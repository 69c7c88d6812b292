// core.wasm, and the one way to call it: src/web/calls.h.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";

/** Bytes in the module's memory. */
export interface Span {
    address: number;
    length: number;
}

interface Exports {
    memory: WebAssembly.Memory;
    allocate(size: number): number;
    answer(address: number, length: number): number;
    free(address: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The core reads UTF-8, which cannot hold half of a surrogate pair; nor has it a use for null. */
const sent = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
const received = (_: string, value: unknown): unknown => value ?? undefined;

export class CoreModule {
    /** After a trap, as for lack of memory, nothing in it can be trusted. */
    isBroken = false;

    private constructor(private readonly exports: Exports) {}

    static async start(module: WebAssembly.Module): Promise<CoreModule> {
        const errors = ConsoleStdout.lineBuffered((line) => console.error(line));
        const files = [new OpenFile(new File([])), errors, errors];
        const wasi = new WASI([], [], files, { debug: false });
        const instance = await WebAssembly.instantiate(module,
            { wasi_snapshot_preview1: wasi.wasiImport });
        wasi.initialize(instance as unknown as Parameters<WASI["initialize"]>[0]);
        return new CoreModule(instance.exports as unknown as Exports);
    }

    call<Value>(name: string, fields: object = {}): Value {
        const request = encoder.encode(JSON.stringify({ ...fields, call: name }, sent));
        try {
            const start = this.exports.answer(this.write(request), request.length) >>> 0;
            const rest = new Uint8Array(this.exports.memory.buffer, start);
            return JSON.parse(decoder.decode(rest.subarray(0, rest.indexOf(0))), received) as Value;
        } catch (error) {
            this.isBroken = true;
            throw error;
        }
    }

    /** The bytes are in the module for as long as `use` takes. */
    lend<Value>(bytes: Uint8Array, use: (span: Span) => Value): Value {
        const address = this.write(bytes);
        const value = use({ address, length: bytes.length });
        this.exports.free(address);
        return value;
    }

    copy({ address, length }: Span): Uint8Array {
        return new Uint8Array(this.exports.memory.buffer, address, length).slice();
    }

    private write(bytes: Uint8Array): number {
        const address = this.exports.allocate(bytes.length) >>> 0;
        new Uint8Array(this.exports.memory.buffer).set(bytes, address);
        return address;
    }
}
