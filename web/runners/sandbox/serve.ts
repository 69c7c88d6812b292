// A guarded worker's own end: it takes jobs, one at a time, and replies to each.
import type { Word } from "./messages";

export interface Service<Notice, Kept> {
    /** Reaches the core at once, even if this worker never yields again. */
    tell(notice: Notice): void;
    /** Leaves a value with the frame for later workers of this script. A compiled
     * WebAssembly.Module can be kept, though it cannot be sent to the core. */
    keep(value: Kept): void;
    /** The latest that was kept before this worker started. A new frame has none. */
    kept?: Kept;
    /** May be set by a job, for work that can be done while its reply is on the way. */
    afterReply?(): void;
}

export function serve<Job, Reply, Notice = never, Kept = never>(
    handle: (job: Job, service: Service<Notice, Kept>) => Reply | Promise<Reply>): void {
    const keep: (value: Kept) => void = postMessage.bind(self);
    addEventListener("message", ({ data: kept, ports: [port] }: MessageEvent<Kept>) => {
        if (!port) {
            return;
        }
        const send = (word: Word<Reply, Notice>): void => port.postMessage(word);
        const tell = (notice: Notice): void => send({ notice });
        port.onmessage = async ({ data: job }: MessageEvent<Job>): Promise<void> => {
            try {
                const service: Service<Notice, Kept> = { tell, keep, kept };
                send({ reply: await handle(job, service) });
                service.afterReply?.();
            } catch (fault) {
                send({ fault: `${fault}\n${(fault as Error | undefined)?.stack ?? ""}` });
            }
        };
    }, { once: true });
}
