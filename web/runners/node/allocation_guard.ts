// Stops the usual memory hogs early. A worker's heap can be neither measured nor limited, and in
// some browsers it shares its process with the page.
import type { Allowance } from "../runner";
import { current } from "./stopping";

const LEAST_CAP = 1 << 29;
/** What was allocated may have been freed since, so the sum may be this many times the cap. */
const TURNOVER = 4;
/** Late in a run less is enough: a contest's machine may run out of memory before the time. */
const LATE_SHARE_OF_TIME = 0.7;
const LATE_SHARE_OF_CAP = 0.25;
const SLOT_BYTES = 8;
const OBJECT_BYTES = 32;
/** An array that is pushed to is weighed whenever the count of pushes has grown by this factor. */
const STRIDE = 1.05;
const FIRST_WEIGHING = 1000;
const DEEPEST = 3;
const SAMPLED_PARTS = 6;
const SIZED = `ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array
    Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array`.split(/\s+/);

const { isArray } = Array;
const { values } = Object;
const now = performance.now.bind(performance);
let cap = Infinity;
let lateFrom = Infinity;
let allocated = 0;
let pushes = 0;
let nextWeighing = 0;

export function allowMemory({ memoryBytes, seconds }: Allowance): void {
    cap = Math.max(LEAST_CAP, 2 * memoryBytes);
    lateFrom = now() + 1000 * LATE_SHARE_OF_TIME * seconds;
    allocated = pushes = 0;
    nextWeighing = FIRST_WEIGHING;
}

/** Roughly what an item takes, apart from what it shares with the item before it. */
function bytesOf(item: unknown, before: unknown, depth = 0): number {
    if (typeof item !== "object" || item === null || item === before || depth === DEEPEST) {
        return SLOT_BYTES;
    }
    if (ArrayBuffer.isView(item)) {
        return OBJECT_BYTES + item.byteLength;
    }
    const [parts = [], others = []] = [item, before]
        .map((each): unknown[] => isArray(each) ? each : values(each ?? 0));
    const sample = parts.slice(0, SAMPLED_PARTS);
    const sum = sample.map((part, at) => bytesOf(part, others[at], depth + 1))
        .reduce((a, b) => a + b, 0);
    return OBJECT_BYTES + sum * parts.length / (sample.length || 1);
}

/** `held` is the size of one thing, of which `added` bytes are new. */
function weigh(held: number, added = held): void {
    allocated += added;
    const isLateAndLarge = held > LATE_SHARE_OF_CAP * cap && now() > lateFrom;
    if (held > cap || allocated > TURNOVER * cap || isLateAndLarge) {
        allocated = 0;
        current.run.giveUp("memory", "JavaScript heap out of memory");
    }
}

export function guardAllocations(): void {
    const { push, fill } = Array.prototype;
    Array.prototype.push = function (...items): number {
        const length = push.apply(this, items);
        if (++pushes > nextWeighing) {
            nextWeighing *= STRIDE;
            weigh(length * bytesOf(this[length - 1], this[length - 2]), 0);
        }
        return length;
    };
    Array.prototype.fill = function (value, start, end): unknown[] {
        if (this[0] === undefined) {
            weigh(this.length * SLOT_BYTES);
        }
        return fill.call(this, value, start, end);
    };
    for (const name of SIZED) {
        const kind = Reflect.get(globalThis, name);
        // A proxy would make a small one several times as dear.
        const guarded = function (source: unknown, offset: unknown, length: unknown): object {
            const made = new.target === guarded ? new kind(source, offset, length) :
                Reflect.construct(kind, [source, offset, length], new.target);
            // Its pages are not taken until they are written to.
            weigh(0, typeof source === "number" ? made.byteLength : 0);
            return made;
        };
        guarded.prototype = kind.prototype;
        Object.setPrototypeOf(guarded, kind);
        Reflect.set(globalThis, name, guarded);
    }
}
