// Lets a compiled program recurse far deeper than the engine's stack allows, where there is JSPI.
//
// A function that overflowed the stack is moved to the module's end. In its place comes a gate,
// which counts the calls under way, and every so often suspends and goes on with a fresh stack.
import {
    type Bytes, CODE, EXPORTS, FUNCTIONS, GLOBALS, HEADER, IMPORTS, joined, number, readerOf,
    sectionsOf, sized, type Span, TABLES, TYPES,
} from "./wasm_sections";

type Call<Result = unknown> = (...values: number[]) => Result;

const { Suspending, promising } = WebAssembly as unknown as {
    Suspending: new (call: Call) => Call;
    promising<Result>(call: Call<Result>): Call<Promise<Result>>;
};

/** One stack holds about 15,000 small frames, and a level of recursion may take several. */
const CALLS_PER_STACK = 1000;
const MOST_STACKS = 1500;

const [IF, END, RETURN, CALL, CALL_INDIRECT] = [0x04, 0x0B, 0x0F, 0x10, 0x11];
const [LOCAL_GET, GLOBAL_GET, GLOBAL_SET] = [0x20, 0x23, 0x24];
const [CONST, IS_ZERO, ADD, SUBTRACT] = [0x41, 0x45, 0x6A, 0x6B];
const [NOTHING, FUNCTION_REFERENCE, I32] = [0x40, 0x70, 0x7F];

const bodiesOf = (module: Uint8Array): Span[] => readerOf(module, CODE).list((each) => each.span());
const indexAt = (bodies: Span[], offset: number): number =>
    bodies.findIndex(({ start, size }) => offset < start + size);
const part = (module: Uint8Array, { start, size }: Span): Uint8Array =>
    module.subarray(start, start + size);
const named = (name: string): Uint8Array => sized(new TextEncoder().encode(name));
const typeOf = (module: Uint8Array, index: number): number =>
    readerOf(module, FUNCTIONS).list((each) => each.number())[index] ?? 0;

/** `room` is the global that says how many more calls this stack takes. */
function gate(module: Uint8Array, type: number, slot: number, moved: number): number[] {
    const [room, table] = [GLOBALS, TABLES].map((id) => number(readerOf(module, id).number())) as
        [number[], number[]];
    const counts = readerOf(module, TYPES)
        .list((each) => [each.number(), each.span().size, each.span()][1] as number);
    const values = Array.from({ length: counts[type] ?? 0 }, (_, at) => [LOCAL_GET, ...number(at)]);
    const change = (by: number): number[] =>
        [GLOBAL_GET, ...room, CONST, 1, by, GLOBAL_SET, ...room];
    return [0, GLOBAL_GET, ...room, IS_ZERO, IF, NOTHING,
        ...values.flat(), CONST, slot, CALL_INDIRECT, ...number(type), ...table, RETURN, END,
        ...change(SUBTRACT), ...values.flat(), CALL, ...number(moved), ...change(ADD), END];
}

function withGates(module: Uint8Array, gated: number[], importCount: number): Uint8Array {
    const bodies = bodiesOf(module).map((body): Bytes => part(module, body));
    const movedTo = (slot: number): number => importCount + bodies.length + slot;
    const code = [...bodies, ...gated.map((index) => bodies[index] ?? [])];
    gated.forEach((index, slot) =>
        code[index] = gate(module, typeOf(module, index), slot, movedTo(slot)));
    const added: Record<number, Bytes[]> = {
        [FUNCTIONS]: gated.map((index) => number(typeOf(module, index))),
        [TABLES]: [[FUNCTION_REFERENCE, 0, gated.length]],
        [GLOBALS]: [[I32, 1, CONST, 0, END]],
        [EXPORTS]: [
            joined([named("gates"), [1], number(readerOf(module, TABLES).number())]),
            joined([named("room"), [3], number(readerOf(module, GLOBALS).number())]),
            ...gated.map((_, slot) => joined([named(String(slot)), [0], number(movedTo(slot))])),
        ],
    };
    return joined([HEADER, ...sectionsOf(module).filter(({ id }) => id !== 0).flatMap((section) => {
        const reader = readerOf(module, section.id);
        const more = added[section.id] ?? [];
        const content = section.id === CODE ? [number(code.length), ...code.map(sized)] :
            [number(reader.number() + more.length),
                module.subarray(reader.at, section.start + section.size), ...more];
        return [[section.id], sized(joined(content))];
    })]);
}

/** A table takes only a module's function, so this one passes through a module of its own. */
function asExported(module: Uint8Array, type: number, call: Call): Call {
    const types = sectionsOf(module).find(({ id }) => id === TYPES) as Span;
    const bytes = joined([HEADER, [TYPES], sized(part(module, types)),
        [IMPORTS], sized([1, 0, 0, 0, ...number(type)]), [EXPORTS], sized([1, 0, 0, 0])]);
    const own = new WebAssembly.Module(bytes as BufferSource);
    return new WebAssembly.Instance(own, { "": { "": call } }).exports[""] as Call;
}

export class Loaded {
    readonly module: WebAssembly.Module;
    private readonly bytes: Uint8Array;

    /** Functions are known by the places of their bodies in the module as it was linked. */
    constructor(private readonly linked: Uint8Array, private readonly gated: number[] = [],
        importCount = 0) {
        this.bytes = gated.length === 0 ? linked : withGates(linked, gated, importCount);
        this.module = new WebAssembly.Module(this.bytes as BufferSource);
    }

    /** With a gate for the commonest of the calls that overflowed the stack, if that may help. */
    deepened(calls: number[]): Loaded | undefined {
        const bodies = bodiesOf(this.linked);
        const indices = calls.map((offset) => indexAt(bodies, offset));
        const count = (index: number): number => indices.filter((each) => each === index).length;
        const [commonest] = [...indices].sort((a, b) => count(b) - count(a));
        const mayHelp = "Suspending" in WebAssembly && commonest !== undefined &&
            count(commonest) > 1 && !indices.some((index) => this.gated.includes(index));
        return mayHelp ? new Loaded(this.linked, [...this.gated, commonest],
            WebAssembly.Module.imports(this.module).length) : undefined;
    }

    instantiate(imports: WebAssembly.Imports): WebAssembly.Exports {
        const { exports } = new WebAssembly.Instance(this.module, imports);
        const room = (exports.room ?? {}) as WebAssembly.Global;
        room.value = CALLS_PER_STACK;
        let stacks = 0;
        for (const [slot, index] of this.gated.entries()) {
            const moved = promising(exports[slot] as Call);
            const onFreshStack = async (...values: number[]): Promise<unknown> => {
                // Leaves the engine's own stack, on which this is called.
                await undefined;
                // Without room, the stack overflows as any would, and tells of its calls.
                room.value = ++stacks < MOST_STACKS ? CALLS_PER_STACK : -1;
                const result = await moved(...values);
                stacks--;
                room.value = 0;
                return result;
            };
            (exports.gates as WebAssembly.Table).set(slot,
                asExported(this.linked, typeOf(this.linked, index), new Suspending(onFreshStack)));
        }
        return exports;
    }

    async call<Result>(exported: Call<Result>, ...values: number[]): Promise<Result> {
        return (this.gated.length === 0 ? exported : promising(exported))(...values);
    }

    /** As offsets in the module as it was linked, innermost first. */
    callsIn({ stack = "" }: Error): number[] {
        const [bodies, linked] = [bodiesOf(this.bytes), bodiesOf(this.linked)];
        return [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].flatMap(([, digits]) => {
            const index = indexAt(bodies, Number(digits));
            const now = bodies[index];
            const before = linked[this.gated[index - linked.length] ?? index];
            return now && before && !this.gated.includes(index) ?
                [Number(digits) - now.start + before.start] : [];
        });
    }
}
