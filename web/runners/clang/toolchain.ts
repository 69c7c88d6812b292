// The commands that turn a source into a module. Clang's driver is passed by, since each start of
// the compiler costs a fifth of a second.
import type { Command, Tree } from "@yowasp/clang";
import type { Source } from "../runner";
import { OWN_PREFIX } from "./code";
import { STACK_BYTES } from "./compiled_jobs";
import everything from "./headers/everything.h";
import gnuLibrary from "./headers/gnu_library.h";
import gnuPlatform from "./headers/gnu_platform.h";
import resource from "./headers/resource.h";
import addresses from "./linked/addresses.c";
import allocator from "./linked/allocator.c";
import handlers from "./linked/handlers.c";
import host from "./linked/host.h";
import quickParts from "./linked/quick_parts.cpp";
import substitutes from "./linked/substitutes.c";
import { codeStart, joined } from "./wasm_sections";

export interface Made {
    /** None if the command failed. */
    bytes?: Uint8Array;
    messages: string;
}

export type Standard = "gnu11" | "gnu++17" | "gnu++20";

/** What is made once for all programs. It outlives a worker that is stopped. */
export type Kept = Map<string, Uint8Array>;

const words = (text: string): string[] => text.trim().split(/\s+/);

const COMMON = words(`clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -O2 -disable-free
    -mrelocation-model static -mconstructor-aliases -fvisibility=hidden -fgnuc-version=12.2.0
    -resource-dir /usr -I/puri -ferror-limit 20 -fno-caret-diagnostics -Wno-everything -o -
    -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS`);
const C = words("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1");
/** `try` compiles, but nothing unwinds, and the library aborts in place of throwing. */
const CXX = [...words(`-internal-isystem /usr/include/c++/v1 -D_GNU_SOURCE
    -fcxx-exceptions -fexceptions -fignore-exceptions -U__cpp_exceptions -fno-threadsafe-statics
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
    -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
    -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS -fno-validate-pch`), ...C];

const CHECKS = "array-bounds,null,bool,builtin,float-cast-overflow,shift-exponent," +
    "integer-divide-by-zero,signed-integer-overflow,unsigned-integer-overflow," +
    "unsigned-shift-base,implicit-signed-integer-truncation," +
    "implicit-unsigned-integer-truncation,implicit-integer-sign-change";
const CHECKED = words(`-fsanitize=${CHECKS},address,return -fsanitize-recover=${CHECKS},address
    -fsanitize-ignorelist=/puri/unchecked -fno-sanitize-address-use-odr-indicator
    -fsanitize-address-use-after-return=never -mllvm -asan-force-dynamic-shadow`);
const PLAIN = words(`-target-feature +simd128 -vectorize-loops -vectorize-slp -funroll-loops
    -fsanitize=return -D__PURI_PLAIN`);
/** What C leaves open is settled in the way that harms a program least. */
const LENIENT = words(`-fwrapv -fno-strict-float-cast-overflow -relaxed-aliasing -fno-finite-loops
    -ffp-contract=off -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=512`);
/** As bitcode, a large array takes no room in a file. */
const PROGRAM = words(`-emit-llvm-bc -flto=full -debug-info-kind=line-tables-only -dwarf-version=4
    -disable-llvm-verifier -discard-value-names -include /puri/gnu_platform.h -DONLINE_JUDGE -DBOJ
    -fdiagnostics-print-source-range-info -Wformat -Wunsequenced -Wreturn-type
    -Wsizeof-pointer-memaccess -Wsizeof-pointer-div -Wsizeof-array-argument
    -Wgnu-folding-constant -Wtautological-constant-out-of-range-compare
    -Wimplicit-function-declaration -Wno-error=implicit-function-declaration
    -Wno-error=return-type -Wno-return-mismatch -Wunicode-whitespace -Werror=unicode-whitespace`);
/** What g++ refuses, and Clang need not. */
const CXX_PROGRAM = [...PROGRAM,
    ...words("-Werror=return-mismatch -Werror=address-of-temporary -Werror=reorder-init-list")];

const WRAPPED = words(`sbrk malloc calloc realloc free scanf strcpy strcat abort
    __cxa_throw __cxa_allocate_exception`);
/** With the stack first, its overflow leaves the memory and traps. The host calls `main`, which
 * may then have any signature. A call with a wrong one would only be warned of, and trap. */
const LINK = [...words(`wasm-ld -m wasm32 -o - --threads=1 --lto-O0 --lto-CGO2 --disable-verify
    --stack-first -z stack-size=${STACK_BYTES} --initial-heap=${1 << 20} --entry=_initialize
    --export-if-defined=main --export-if-defined=__main_argc_argv --export=exit
    --export=__stack_pointer --fatal-warnings
    -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-reactor.o`),
...WRAPPED.map((name) => `--wrap=${name}`)];
const LIBRARIES = words(`-lc-printscan-long-double -lc -lwasi-emulated-signal
    -lwasi-emulated-process-clocks /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

const OWN_FILES: Tree = {
    "gnu_library.h": gnuLibrary,
    "gnu_platform.h": gnuPlatform,
    "host.h": host,
    "sys": { "resource.h": resource },
    "unchecked": `[${CHECKS.replaceAll(",", "|")}]\nsrc:/usr/*\nsrc:/puri/*\nsrc:*harness.c*\n`,
    "__assertion_handler": `extern "C" void __puri_note_misuse(const char *);
        #define _LIBCPP_ASSERTION_HANDLER(message) __puri_note_misuse(message)\n`,
    "bits": { "stdc++.h": everything },
};
/** glibc's bring in these types, and give a length 64 bits. */
const C_FILES: Tree = {
    "stdlib.h": "#include_next <stdlib.h>\n#include <sys/types.h>\n",
    "string.h": "#include_next <string.h>\n#define strlen(text) (0ULL + strlen(text))\n",
};

export class Toolchain {
    constructor(private readonly runLlvm: Command, private readonly kept: Kept,
        private readonly onKept: (kept: Kept) => void) {}

    async compile({ text, harness }: Source, standard: Standard, isChecked: boolean,
        headers: string[]): Promise<Made> {
        const flags = [...COMMON, ...isChecked ? CHECKED : PLAIN, ...LENIENT, `-std=${standard}`];
        if (standard === "gnu11") {
            const renaming = harness ? ["-Dmain=leftover_main"] : [];
            return this.run([...flags, ...C, ...PROGRAM, ...renaming, "solution.c"],
                { "solution.c": text, "puri": { ...OWN_FILES, ...C_FILES } });
        }
        const library = await this.library(standard);
        const included = headers.flatMap((header) => ["-include", header]);
        return this.run([...flags, ...CXX, "-include-pch", "library.pch", ...included,
            ...CXX_PROGRAM, harness ? "harness.cpp" : "solution.cpp"],
        { "solution.cpp": text, "harness.cpp": harness ?? "", "library.pch": library });
    }

    async link({ language, harness }: Source, object: Uint8Array, usesStreams: boolean):
        Promise<Made> {
        const objectOf = (text: string): Promise<Uint8Array> => this.keep(text,
            [...COMMON, ...C, "-emit-obj", "-fno-builtin-malloc", "own.c"], { "own.c": text });
        const own = await objectOf(addresses + allocator + substitutes + handlers);
        const objects: Tree = { "solution.o": object, "own.o": own };
        if (language === "c" && harness) {
            objects["harness.o"] = await objectOf(harness);
        }
        const cxx = language === "c" ? [] : ["-lc++", "-lc++abi"];
        if (usesStreams) {
            objects["quick.o"] = await this.keep(quickParts, [...COMMON, ...CXX,
                ...words("-std=gnu++17 -emit-obj -include-pch library.pch own.cpp")],
            { "own.cpp": quickParts, "library.pch": await this.library("gnu++17") });
            cxx.push(...quickParts.match(/_ZN\w+/g)?.map((name) => `--wrap=${name}`) ?? []);
        }
        return this.run([...LINK, ...Object.keys(objects), ...cxx, ...LIBRARIES], objects);
    }

    async trace(module: Uint8Array, calls: number[]): Promise<string> {
        const offsets = calls.map((offset) => String(offset - codeStart(module)));
        const { bytes } = await this.run(["symbolizer", "--obj=program", "--basenames",
            "--functions=short", ...offsets], { program: module });
        return [...new TextDecoder().decode(bytes).matchAll(/^(.*)\n(solution\.\w+:[1-9]\d*)/gm)]
            .map(([, name, place], depth) => `    #${depth} 0x0 in ${name} ${place}\n`).join("")
            .replaceAll(OWN_PREFIX, "");
    }

    /** Not told of the address sanitizer, the containers do not call its runtime. */
    private library(standard: Standard): Promise<Uint8Array> {
        return this.keep(standard, [...COMMON, ...CXX, `-std=${standard}`,
            ...words("-emit-pch -fpch-instantiate-templates -x c++-header /puri/gnu_library.h")]);
    }

    private async keep(key: string, command: string[], files: Tree = {}): Promise<Uint8Array> {
        let kept = this.kept.get(key);
        if (!kept) {
            const { bytes, messages } = await this.run(command, files);
            if (!bytes) {
                throw new Error(messages);
            }
            this.onKept(this.kept.set(key, kept = bytes));
        }
        return kept;
    }

    /** Results go by standard output: the package copies a whole file at each write to it. */
    private async run(command: string[], files: Tree): Promise<Made> {
        const output: Uint8Array[] = [];
        const errors: Uint8Array[] = [];
        const into = (parts: Uint8Array[]) => (bytes: Uint8Array | null): void => {
            parts.push(bytes?.slice() ?? new Uint8Array());
        };
        let crash = "";
        let hasFailed = false;
        try {
            await this.runLlvm(command, { puri: OWN_FILES, ...files },
                { stdout: into(output), stderr: into(errors), decodeASCII: false });
        } catch (error) {
            hasFailed = true;
            crash = error instanceof Error && "code" in error ? "" : `${command[0]}: ${error}\n`;
        }
        const messages = new TextDecoder().decode(joined(errors)) + crash;
        return hasFailed ? { messages } : { bytes: joined(output), messages };
    }
}
