// One worker in the sandbox, seen from the core. Its script calls serve().
import type { Word } from "./messages";
import type { Sandbox } from "./sandbox";

/** After an ending the worker is gone. */
export type Answer<Reply> = { reply: Reply } | { ending: "time" | "request" | "memory" };

export interface Patience<Notice> {
    seconds?: number;
    abort?: AbortSignal;
    /** Hears what the worker tells before it replies, even if it never does. */
    onNotice?: (notice: Notice) => void;
}

export class GuardedWorker<Job, Reply, Notice = never> {
    isAlive = true;
    private readonly port: MessagePort;
    private readonly terminate: () => void;
    private settle?: (answer: Answer<Reply> | Error) => void;
    private onNotice?: (notice: Notice) => void;

    constructor(private readonly sandbox: Sandbox, script: string) {
        const { port1, port2 } = new MessageChannel();
        this.port = port1;
        this.port.onmessage = ({ data: word }: MessageEvent<Word<Reply, Notice>>): void => {
            if ("notice" in word) {
                this.onNotice?.(word.notice);
            } else if ("fault" in word) {
                this.die(word.fault);
            } else {
                this.settle?.(word);
            }
        };
        this.port.onmessageerror = (): void => this.die("a reply could not be read");
        this.terminate = sandbox.start(script, port2, (message) => this.die(message));
    }

    /** One at a time. It rejects only for a fault of our own. */
    async ask(job: Job, { seconds, abort, onNotice }: Patience<Notice> = {}):
        Promise<Answer<Reply>> {
        if (abort?.aborted || !this.isAlive) {
            return { ending: abort?.aborted ? "request" : "memory" };
        }
        const answer = new Promise<Answer<Reply>>((resolve, reject) => {
            this.settle = (each): void => each instanceof Error ? reject(each) : resolve(each);
        });
        const settle = this.settle;
        // Silence is the program's slowness only if the frame is still there.
        const onTime = (): void => this.sandbox.whenItAnswers(() => {
            if (this.settle === settle) {
                this.end({ ending: "time" });
            }
        });
        const onAbort = (): void => this.end();
        const timer = seconds === undefined ? undefined : setTimeout(onTime, 1000 * seconds);
        abort?.addEventListener("abort", onAbort);
        this.onNotice = onNotice;
        this.port.postMessage(job);
        try {
            return await this.sandbox.watchDuring(answer);
        } finally {
            this.settle = undefined;
            clearTimeout(timer);
            abort?.removeEventListener("abort", onAbort);
        }
    }

    end(answer: Answer<Reply> | Error = { ending: "request" }): void {
        this.isAlive = false;
        this.terminate();
        this.port.close();
        this.settle?.(answer);
    }

    private die(message?: string): void {
        const isFault = message !== undefined && !/out of memory|allocation fail/i.test(message);
        this.end(isFault ? new Error(message) : { ending: "memory" });
    }
}
