// Node's readline, for an input that is not a terminal.
import { EventEmitter } from "events";
import { iterate } from "./iterate";
import { codedError, lack, lackingTheRest } from "./stopping";
import type { InputStream, OutputStream } from "./streams";

interface Options {
    input: InputStream;
    output?: OutputStream;
    prompt?: string;
    terminal?: boolean;
}

class Interface extends EventEmitter {
    closed = false;
    readonly input: InputStream;
    readonly output?: OutputStream;
    #prompt: string;
    #unfinished = "";
    #onAnswer?: (line: string) => void;
    #lines?: AsyncIterator<string>;

    constructor({ input, output, prompt = "> ", terminal }: Options) {
        super();
        this.input = input;
        this.output = output;
        this.#prompt = prompt;
        if (terminal && output) {
            lack("A terminal");
        }
        input.on("data", (chunk: object) => this.#take(chunk.toString())).on("end", () => {
            if (this.#unfinished !== "") {
                this.#take("\n");
            }
            this.close();
        }).resume();
    }

    /** As in Node, the lines that have been read by then still come. */
    close(): void {
        this.pause();
        if (!this.closed) {
            this.closed = true;
            this.emit("close");
        }
    }

    pause(): this {
        this.input.pause();
        return this;
    }

    resume(): this {
        this.input.resume();
        return this;
    }

    setPrompt(prompt: string): void {
        this.#prompt = prompt;
    }

    prompt(): void {
        this.resume().output?.write(this.#prompt);
    }

    question(query: string, ...rest: unknown[]): unknown {
        if (this.closed) {
            throw codedError("ERR_USE_AFTER_CLOSE", "readline was closed");
        }
        this.resume().output?.write(query);
        this.#onAnswer ??= rest[rest.length - 1] as (line: string) => void;
        return undefined;
    }

    [Symbol.asyncIterator](): AsyncIterator<string> {
        return this.#lines ??= iterate(this, "line", "close");
    }

    #take(text: string): void {
        const lines = (this.#unfinished + text).split(/\r?\n|\r(?!$)/);
        this.#unfinished = lines.pop() ?? "";
        for (const line of lines) {
            const onAnswer = this.#onAnswer;
            this.#onAnswer = undefined;
            if (onAnswer) {
                onAnswer(line);
            } else {
                this.emit("line", line);
            }
        }
    }
}

lackingTheRest("readline.Interface", Interface.prototype);

class PromisingInterface extends Interface {
    override question(query: string): Promise<string> {
        return new Promise((resolve) => super.question(query, resolve));
    }
}

function moduleOf(kind: typeof Interface): object {
    const createInterface = (first: Options | InputStream, output?: OutputStream): Interface =>
        new kind("input" in first ? first : { input: first, output });
    return { createInterface };
}

export function readlineModule(): object {
    return Object.assign(moduleOf(Interface), { promises: moduleOf(PromisingInterface) });
}
