// Node's EventEmitter.

export type Listener = (...values: never[]) => unknown;

export class EventEmitter {
    static readonly EventEmitter = EventEmitter;
    static readonly once = (emitter: EventEmitter, name: string): Promise<unknown[]> =>
        new Promise((resolve) => emitter.once(name, (...values) => resolve(values)));

    /** A list is replaced and never changed, so a listener may add and remove others. */
    #listeners: Record<string, { listener: Listener; isOnce: boolean }[]> = Object.create(null);

    on(name: string, listener: Listener, isOnce = false): this {
        this.#listeners[name] = [...this.#listeners[name] ?? [], { listener, isOnce }];
        return this;
    }

    addListener(name: string, listener: Listener): this {
        return this.on(name, listener);
    }

    once(name: string, listener: Listener): this {
        return this.on(name, listener, true);
    }

    off(name: string, listener: Listener): this {
        const all = this.#listeners[name] ?? [];
        const last = all.findLastIndex((each) => each.listener === listener);
        this.#listeners[name] = all.filter((_, at) => at !== last);
        return this;
    }

    removeListener(name: string, listener: Listener): this {
        return this.off(name, listener);
    }

    removeAllListeners(name?: string): this {
        (name ? [name] : Object.keys(this.#listeners))
            .forEach((each) => this.#listeners[each] = []);
        return this;
    }

    setMaxListeners(): this {
        return this;
    }

    listenerCount(name: string): number {
        return this.#listeners[name]?.length ?? 0;
    }

    emit(name: string, ...values: unknown[]): boolean {
        const all = this.#listeners[name] ?? [];
        for (const { listener, isOnce } of all) {
            if (isOnce) {
                this.off(name, listener);
            }
            listener.apply(this, values as never[]);
        }
        return all.length !== 0;
    }
}

/** For `for await`: the values of one event, until another. */
export function iterate<T>(emitter: EventEmitter, name: string, last: string):
    AsyncIterableIterator<T> {
    const values: T[] = [];
    const waiting: ((result: IteratorResult<T>) => void)[] = [];
    const end = { value: undefined, done: true } as const;
    let taken = 0;
    let isOver = false;
    emitter.on(name, (value: T) =>
        waiting.length === 0 ? values.push(value) : waiting.shift()?.({ value, done: false }));
    emitter.on(last, () => {
        isOver = true;
        waiting.splice(0).forEach((resolve) => resolve(end));
    });
    return {
        next: () => taken < values.length ?
            Promise.resolve({ value: values[taken++] as T, done: false }) :
            new Promise((resolve) => isOver ? resolve(end) : waiting.push(resolve)),
        [Symbol.asyncIterator]() {
            return this;
        },
    };
}
