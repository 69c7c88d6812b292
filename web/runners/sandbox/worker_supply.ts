// A worker that is always to be had: one that was stopped or has died is replaced.
import type { Host } from "../runner";
import { type Answer, GuardedWorker, type Patience } from "./worker_guard";
import { Sandbox } from "./sandbox";

export interface WorkerPlan<Job> {
    /** The text of a bundled *_worker.js. */
    script: string;
    /** Every new worker's first job, which no time limit covers. Blobs in it are not copied. */
    setup: Job;
    /** Whether the next worker is set up before it is needed. */
    hasSpare: boolean;
}

export class WorkerSupply<Job, Reply, Notice = never> {
    private current?: Promise<GuardedWorker<Job, Reply, Notice>>;
    private spare?: Promise<GuardedWorker<Job, Reply, Notice>>;

    constructor(private readonly host: Host, private readonly plan: WorkerPlan<Job>) {}

    /** One at a time. The time limit starts once a worker is ready. */
    async ask(job: Job, patience: Patience<Notice> = {}): Promise<Answer<Reply>> {
        // The spare may have gone with the same frame, so the third is the first that must be new.
        for (let tries = 0; tries < 3; tries++) {
            const worker = await unlessAborted(this.take(), patience.abort);
            if (!worker) {
                return { ending: "request" };
            }
            if (worker.isAlive) {
                return worker.ask(job, patience);
            }
            this.renew();
        }
        return { ending: "memory" };
    }

    /** The next job goes to a worker that has done none. */
    renew(): void {
        this.current?.then((worker) => worker.end(), () => undefined);
        this.current = this.spare;
        this.spare = undefined;
    }

    close(): void {
        this.renew();
        this.renew();
    }

    private async take(): Promise<GuardedWorker<Job, Reply, Notice>> {
        try {
            const worker = await (this.current ??= this.start());
            // Only now, so that it finds what the first has kept.
            if (this.plan.hasSpare && this.current !== undefined && !this.spare) {
                this.spare = this.start();
                this.spare.catch(() => undefined);
            }
            return worker;
        } catch (fault) {
            this.renew();
            throw fault;
        }
    }

    private async start(): Promise<GuardedWorker<Job, Reply, Notice>> {
        const sandbox = await Sandbox.of(this.host);
        const worker = new GuardedWorker<Job, Reply, Notice>(sandbox, this.plan.script);
        await worker.ask(this.plan.setup);
        return worker;
    }
}

/** The work goes on after an abort, for whoever wants it next. */
export async function unlessAborted<T>(work: Promise<T>, abort?: AbortSignal):
    Promise<T | undefined> {
    let giveUp = (): void => undefined;
    const aborted = new Promise<undefined>((resolve) => giveUp = (): void => resolve(undefined));
    abort?.addEventListener("abort", giveUp);
    if (abort?.aborted) {
        giveUp();
    }
    try {
        return await Promise.race([aborted, work]);
    } finally {
        abort?.removeEventListener("abort", giveUp);
    }
}
