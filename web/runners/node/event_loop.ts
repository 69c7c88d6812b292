// Node's queues of callbacks, for one case. Timers keep their order, but nothing waits for them.

type Callback = (...values: unknown[]) => void;

const { Promise: OwnPromise } = globalThis;
const channel = new MessageChannel();

/** Resolves once the engine has run every promise's callbacks. */
function nextTurn(): Promise<unknown> {
    return new OwnPromise((resolve) => {
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
    });
}

class Timer {
    isCleared = false;
    keepsAlive = true;

    constructor(public due: number, readonly call: () => void, readonly period?: number) {}

    ref(): this {
        return Object.assign(this, { keepsAlive: true });
    }

    unref(): this {
        return Object.assign(this, { keepsAlive: false });
    }
}

export class EventLoop {
    private now = 0;
    private readonly ticks: (() => void)[] = [];
    /** Soonest first. */
    private readonly timers: Timer[] = [];

    readonly globals = {
        setTimeout: (call: Callback, delay: unknown, ...values: unknown[]) =>
            this.add(new Timer(this.now + (Number(delay) || 1), () => call(...values))),
        setInterval: (call: Callback, delay: unknown, ...values: unknown[]) => this.add(
            new Timer(this.now + (Number(delay) || 1), () => call(...values), Number(delay) || 1)),
        setImmediate: (call: Callback, ...values: unknown[]) =>
            this.add(new Timer(this.now, () => call(...values))),
        clearTimeout: clear,
        clearInterval: clear,
        clearImmediate: clear,
    };

    /** `guard` runs a callback, and deals with what it throws. */
    constructor(private readonly guard: (call: () => void) => void) {}

    nextTick(call: Callback, ...values: unknown[]): void {
        if (this.ticks.push(() => call(...values)) === 1) {
            queueMicrotask(() => this.runTicks());
        }
    }

    /** For what Node would do when the system has answered. */
    soon(call: () => void): void {
        this.globals.setImmediate(call);
    }

    /** Runs callbacks until there are none, or the process is over. */
    async drain(isOver: () => boolean): Promise<void> {
        for (;;) {
            this.runTicks();
            await nextTurn();
            const isAlive = this.timers.some((each) => each.keepsAlive && !each.isCleared);
            const timer = this.timers.shift();
            if (!timer || !isAlive || isOver()) {
                return;
            }
            if (!timer.isCleared) {
                this.now = timer.due;
                this.guard(timer.call);
            }
            if (!timer.isCleared && timer.period) {
                timer.due += timer.period;
                this.add(timer);
            }
        }
    }

    private runTicks(): void {
        for (const call of this.ticks) {
            this.guard(call);
        }
        this.ticks.length = 0;
    }

    private add(timer: Timer): Timer {
        const before = this.timers.findLastIndex((each) => each.due <= timer.due);
        this.timers.splice(before + 1, 0, timer);
        return timer;
    }
}

function clear(timer: unknown): void {
    if (timer instanceof Timer) {
        timer.isCleared = true;
    }
}
