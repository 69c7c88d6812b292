// Stops the usual memory hogs early. A worker's heap can be neither measured nor limited, and in
// some browsers it shares its process with the page.
import { current } from "./stopping";

const LEAST_CAP = 1 << 29;
/** What was allocated may have been freed since, so the sum may be this many times the cap. */
const TURNOVER = 4;
const SLOT_BYTES = 8;
const OBJECT_BYTES = 64;
/** An array is weighed whenever it has grown by this many items. */
const STRIDE = 1 << 12;
const SIZED = `ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array
    Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array`.split(/\s+/);

let cap = Infinity;
let allocated = 0;

export function allowMemory(bytes: number): void {
    cap = Math.max(LEAST_CAP, 2 * bytes);
    allocated = 0;
}

/** `held` is the size of one thing, of which `added` bytes are new. */
function weigh(held: number, added = held): void {
    allocated += added;
    if (held > cap || allocated > TURNOVER * cap) {
        allocated = 0;
        current.run.giveUp("memory", "JavaScript heap out of memory");
    }
}

export function guardAllocations(): void {
    const { push, fill } = Array.prototype;
    Array.prototype.push = function (...items): number {
        const length = push.apply(this, items);
        if (length % STRIDE < items.length) {
            weigh(length * (typeof items[0] === "object" ? OBJECT_BYTES : SLOT_BYTES), 0);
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
        const guarded: object = new Proxy(kind, {
            construct(_, values, wanted): object {
                const made = Reflect.construct(kind, values, wanted === guarded ? kind : wanted);
                // Its pages are not taken until they are written to.
                weigh(0, typeof values[0] === "number" ? (made as ArrayBuffer).byteLength : 0);
                return made as object;
            },
        });
        Reflect.set(globalThis, name, guarded);
    }
}
