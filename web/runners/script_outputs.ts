// What a program reads and writes during one case, and how the case ends.
import type { Outcome } from "./runner";
import type { Case } from "./script_jobs";

const ERROR_BYTES = 1 << 16;
const PRINTED_BYTES = 1 << 14;
/** On either side of a watched place. */
const WATCHED_BYTES = 3;

/** A program may replace the name, and allocation_guard.ts does. */
const { Uint8Array: Room } = globalThis;
const decoder = new TextDecoder();

/** Keeps the first bytes that it is given. */
class Bytes {
    length = 0;
    private room = new Room(64);

    constructor(private readonly limit: number) {}

    add(bytes: Uint8Array): void {
        const length = Math.min(this.limit, this.length + bytes.length);
        if (length > this.room.length) {
            const before = this.room;
            this.room = new Room(Math.min(this.limit, 2 * length));
            this.room.set(before);
        }
        this.room.set(bytes.subarray(0, length - this.length), this.length);
        this.length = length;
    }

    copy(): Uint8Array {
        return this.room.slice(0, this.length);
    }
}

export class ScriptOutputs {
    /** Once there is one, nothing more is taken. */
    outcome?: Outcome;
    private readonly started = performance.now();
    private readonly output: Bytes;
    private errors = new Bytes(2 * ERROR_BYTES);
    private printedBytes = 0;
    private takenBytes = 0;

    constructor(private readonly each: Case, private readonly isFunction: boolean,
        private readonly tell: (printed: Uint8Array) => void) {
        this.output = new Bytes(each.allowance.outputBytes + 1);
    }

    write(descriptor: number, bytes: Uint8Array): void {
        if (descriptor === 2) {
            this.addErrors(bytes.subarray(-ERROR_BYTES));
        } else if (descriptor === (this.isFunction ? 3 : 1)) {
            this.output.add(bytes);
            const { outputBytes } = this.each.allowance;
            if (outputBytes && this.output.length > outputBytes) {
                this.end("output");
            }
        } else if (this.each.isInquiry && !this.outcome && this.printedBytes < PRINTED_BYTES) {
            this.tell(bytes.slice(0, PRINTED_BYTES - this.printedBytes));
            this.printedBytes += bytes.length;
        }
    }

    /** How many bytes of the input a read gets. Around the watched place they come one by one. */
    take(position: number, wanted: number): number {
        const { watchedAt = 0 } = this.each.allowance;
        const isFree = watchedAt === 0 || position >= watchedAt + WATCHED_BYTES;
        const count =
            isFree ? wanted : Math.min(wanted, Math.max(1, watchedAt - WATCHED_BYTES - position));
        this.takenBytes = Math.max(this.takenBytes, position + count);
        return count;
    }

    /** Only the first call counts. */
    end(ending: Outcome["ending"], exitStatus = 0, signal = 0): Outcome {
        return this.outcome ??= {
            ending,
            exitStatus: exitStatus & 0xFF,
            signal,
            seconds: (performance.now() - this.started) / 1000,
            output: this.output.copy(),
            errors: decoder.decode(this.errors.copy()),
            // One that took nothing may have got it in another way.
            unread: this.takenBytes && Math.max(0, this.each.input.length - this.takenBytes),
        };
    }

    /** The oldest are dropped, since a trace comes last. */
    private addErrors(bytes: Uint8Array): void {
        if (this.errors.length + bytes.length > 2 * ERROR_BYTES) {
            const recent = this.errors.copy().subarray(-ERROR_BYTES / 2);
            this.errors = new Bytes(2 * ERROR_BYTES);
            this.errors.add(recent);
        }
        this.errors.add(bytes);
    }
}
