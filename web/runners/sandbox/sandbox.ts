// The core's end of the sandboxed frame. All runners share one, until it is lost.
import type { Host } from "../runner";
import type { News, Order } from "./messages";

/** Silence is counted in pings and not by the clock, which also runs while a laptop sleeps. */
const PING_MILLISECONDS = 250;
const PINGS_BEFORE_LOST = 20;

/** Without a message, the whole frame is gone. */
type OnDeath = (message?: string) => void;

export class Sandbox {
    private static current?: Promise<Sandbox>;

    private readonly workers = new Map<number, OnDeath>();
    private lastId = 0;
    private awaitingPong: (() => void)[] = [];
    private unanswered = 0;
    private watchers = 0;
    private pinging?: number;

    static of(host: Host): Promise<Sandbox> {
        return Sandbox.current ??= host.openSandbox().then((port) => new Sandbox(port));
    }

    private constructor(private readonly port: MessagePort) {
        port.onmessage = ({ data: news }: MessageEvent<News>): void => {
            if (news.kind === "error") {
                this.workers.get(news.id)?.(news.message);
            } else {
                this.unanswered = 0;
                this.awaitingPong.splice(0).forEach((resume) => resume());
            }
        };
    }

    /** Returns what ends the worker. */
    start(script: string, port: MessagePort, onDeath: OnDeath): () => void {
        const id = ++this.lastId;
        this.workers.set(id, onDeath);
        this.send({ kind: "start", id, script }, [port]);
        return () => {
            this.workers.delete(id);
            this.send({ kind: "end", id });
        };
    }

    /** A worker that fills V8's heap takes the frame's process down, and no event tells of it. */
    async watchDuring<T>(work: Promise<T>): Promise<T> {
        if (this.watchers++ === 0) {
            this.pinging = setInterval(() => this.ping(), PING_MILLISECONDS);
        }
        try {
            return await work;
        } finally {
            if (--this.watchers === 0) {
                clearInterval(this.pinging);
            }
        }
    }

    /** Calls back only if the frame still lives. */
    whenItAnswers(resume: () => void): void {
        this.awaitingPong.push(resume);
        this.send({ kind: "ping" });
    }

    private ping(): void {
        this.send({ kind: "ping" });
        if (++this.unanswered === PINGS_BEFORE_LOST) {
            Sandbox.current = undefined;
            this.awaitingPong = [];
            [...this.workers.values()].forEach((onDeath) => onDeath());
            this.port.close();
        }
    }

    private send(order: Order, transfer: Transferable[] = []): void {
        this.port.postMessage(order, transfer);
    }
}
