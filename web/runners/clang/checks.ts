// Reads what the undefined-behaviour sanitizer's checks hand to their handlers.
import type { Finding } from "./compiled_jobs";

export class Memory {
    constructor(private readonly memory: WebAssembly.Memory) {}

    get view(): DataView {
        return new DataView(this.memory.buffer);
    }

    word(address: number): number {
        return this.view.getUint32(address, true);
    }

    bytes(address: number, length?: number): Uint8Array {
        return new Uint8Array(this.memory.buffer, address, length);
    }

    string(address: number): string {
        const bytes = this.bytes(address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }
}

export const SIGABRT = 6;
export const SIGFPE = 8;
export const SIGSEGV = 11;

/** The program's own `long` has been widened, so this is size_t or its like. */
const NARROW = /'(unsigned )?long'/;
/** An index this far past an array's end leaves its neighbours too. */
const FAR = 1 << 16;
/** Kinds of use of a pointer. */
const [STORE, MEMBER_ACCESS] = [1, 3];

/** `data` is a place of three words, and then the types that are involved. */
export function faultOf(memory: Memory, check: string, data: number, left: number, right: number):
    Finding | undefined {
    const typeAt = (index: number): number => memory.word(data + 12 + 4 * index);
    const nameOf = (index: number): string => memory.string(typeAt(index) + 4);
    const valueOf = (index: number, handle: number): number => {
        const info = memory.view.getUint16(typeAt(index) + 2, true);
        return 1 << (info >> 1) > 32 ? Number(memory.view.getBigInt64(handle, true)) : handle;
    };
    const file = memory.string(memory.word(data)).replace(/.*\//, "");
    const place = `${file}:${memory.word(data + 4)}:${memory.word(data + 8)}`;
    const fault = (message: string, rest: Partial<Finding> = {}): Finding =>
        ({ report: `${place}: runtime error: ${message}\n`, ...rest });
    const width = (...types: string[]): Finding | undefined => NARROW.test(types.join()) ?
        fault("a value does not fit in a size_t of 32 bits", { obstacle: "width" }) : undefined;

    switch (check) {
    case "divrem_overflow":
        return valueOf(0, right) === 0 ? fault("division by zero", { signal: SIGFPE }) : undefined;
    case "out_of_bounds": {
        const index = valueOf(1, left);
        const length = Number(/\[(\d+)\]/.exec(nameOf(0))?.[1] ?? Infinity);
        return fault(`index ${index} out of bounds for type ${nameOf(0)}`,
            index < -FAR || index > length + FAR ? { signal: SIGSEGV } : undefined);
    }
    case "type_mismatch_v1": {
        const use = memory.view.getUint8(data + 17);
        return fault(`use of a null pointer of type ${nameOf(0)}`,
            use <= STORE || use === MEMBER_ACCESS ? { signal: SIGSEGV } : undefined);
    }
    case "shift_out_of_bounds": {
        const exponent = valueOf(1, right);
        const bits = 1 << (memory.view.getUint16(typeAt(0) + 2, true) >> 1);
        return width(nameOf(0)) ?? (exponent >= 0 && exponent < bits ? undefined :
            fault(`shift exponent ${exponent} is out of range for type ${nameOf(0)}`));
    }
    case "float_cast_overflow":
        return width(nameOf(1)) ??
            fault(`a value is outside the range of type ${nameOf(1)}`, { obstacle: "undefined" });
    case "load_invalid_value":
        return fault(`load of a value that is not valid for type ${nameOf(0)}`);
    case "invalid_builtin":
        return fault("passing zero to a function that counts zero bits");
    case "missing_return":
        return fault("execution reached the end of a value-returning function without returning " +
            "a value", { signal: SIGSEGV });
    case "implicit_conversion": {
        // As npos, or a little less, it is past any end at either width.
        const isHuge = /long long'/.test(nameOf(0)) && valueOf(0, left) < 0 &&
            valueOf(0, left) >= -(2 ** 31);
        return isHuge ? undefined : width(nameOf(0), nameOf(1));
    }
    default: {
        const isSigned = memory.view.getUint16(typeAt(0) + 2, true) & 1;
        return width(nameOf(0)) ??
            (isSigned ? fault(`signed integer overflow in type ${nameOf(0)}`) : undefined);
    }
    }
}
