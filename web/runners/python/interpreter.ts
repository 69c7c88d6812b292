// CPython as Pyodide builds it, without Pyodide's bridge to JavaScript. All its state is then in
// its memory, so copying an image back undoes anything, even a call that never returned.
import type { FileSystem } from "./python_files";

interface Emscripten {
    FS: FileSystem;
    ENV: Record<string, string>;
    HEAPU8: Uint8Array;
    stackSave(): number;
    stackRestore(pointer: number): void;
    stringToNewUTF8(text: string): number;
    _sbrk(increase: number): number;
    _emscripten_stack_get_end(): number;
    _PyRun_SimpleString(text: number): number;
    _dump_traceback(): void;
    _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
}

/** The memory that is in use, but for the free part of the stack, which lies between the two. */
export interface Image {
    statics: Uint8Array;
    stackAndHeap: Uint8Array;
    stackPointer: number;
}

type Imports = Record<"env", Record<string, (...values: number[]) => unknown>>;

const ENVIRONMENT = {
    HOME: "/tmp", LC_ALL: "C.UTF-8", ONLINE_JUDGE: "1", PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1", PYTHONWARNINGS: "ignore",
};

/** Python asks for signals every few dozen jumps, and the clock is slow to read. */
const POLLS_PER_LOOK = 256;

/** Python cannot catch it. */
export class Exhausted extends Error {
    constructor(readonly ending: "memory" | "time") {
        super();
    }
}

export class Interpreter {
    /** Past either, Exhausted is thrown. That keeps the worker, which is slow to replace. */
    limits = { memoryBytes: Infinity, deadline: Infinity };
    private polls = 0;
    /** The image that the memory is known to hold. */
    private restored?: Image;
    private emscripten!: Emscripten;

    get files(): FileSystem {
        return this.emscripten.FS;
    }

    /** Unless `isBlank`, it starts Python. A blank one is of use once an image is restored. */
    async load(glue: Blob, module: WebAssembly.Module, library: Uint8Array, isBlank: boolean):
        Promise<void> {
        const url = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
        // Pyodide refuses a worker that has this, as its own loader would not work there.
        Object.defineProperty(self, "importScripts", { value: undefined });
        const { default: create } = await import(url);
        const unused = (): number => 0;
        this.emscripten = await create({
            API: { config: {}, runtimeEnv: {}, lockFilePromise: new Promise(unused) },
            noInitialRun: isBlank,
            thisProgram: "python3",
            preRun: [({ FS, ENV }: Emscripten): void => {
                Object.assign(ENV, ENVIRONMENT);
                FS.mkdirTree("/lib/python3.14/lib-dynload");
                FS.writeFile("/lib/python314.zip", library);
            }],
            instantiateWasm: (imports: Imports, receive: (...made: unknown[]) => void): void => {
                const resize = imports.env.emscripten_resize_heap;
                Object.assign(imports.env, {
                    Jsv_GetError_import: unused,
                    JsvError_Check: unused,
                    _Py_CheckEmscriptenSignals_Helper: (): number => {
                        if (++this.polls % POLLS_PER_LOOK === 0 &&
                            performance.now() > this.limits.deadline) {
                            // A contest's machine may have run out of memory first.
                            const isLarge = this.emscripten._sbrk(0) > this.limits.memoryBytes / 2;
                            throw new Exhausted(isLarge ? "memory" : "time");
                        }
                        return 0;
                    },
                    emscripten_resize_heap: (bytes: number): unknown => {
                        if (bytes >>> 0 > this.limits.memoryBytes || !resize?.(bytes)) {
                            throw new Exhausted("memory");
                        }
                        return true;
                    },
                });
                WebAssembly.instantiate(module, imports)
                    .then((instance) => receive(instance, module), reportError);
            },
        });
    }

    /** Whatever ends the process is thrown, and an image must be restored before the next call. */
    execute(code: string): void {
        this.restored = undefined;
        this.emscripten.HEAPU8[this.emscripten._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
        this.emscripten._PyRun_SimpleString(this.emscripten.stringToNewUTF8(code));
    }

    /** To descriptor 1, the calls that were under way when execute() threw. */
    dumpCalls(): void {
        this.emscripten._dump_traceback();
    }

    takeImage(): Image {
        const { HEAPU8: memory } = this.emscripten;
        const stackPointer = this.emscripten.stackSave();
        return {
            statics: memory.slice(0, this.emscripten._emscripten_stack_get_end()),
            stackAndHeap: memory.slice(stackPointer, this.emscripten._sbrk(0)),
            stackPointer,
        };
    }

    restore(image: Image): void {
        if (image !== this.restored) {
            this.emscripten.HEAPU8.set(image.statics);
            this.emscripten.HEAPU8.set(image.stackAndHeap, image.stackPointer);
            this.emscripten.stackRestore(image.stackPointer);
            this.restored = image;
        }
    }
}
