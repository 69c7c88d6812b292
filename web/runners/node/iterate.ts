// Lets `for await` take the events of a stream.
import type { EventEmitter } from "events";

/** The values of one event, until another. */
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
