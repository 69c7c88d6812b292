// What passes between the core's worker, the sandboxed frame and the workers that it starts.

/** To the frame. A start comes with the port on which the new worker is to serve. */
export type Order =
    | { kind: "start"; id: number; script: string }
    | { kind: "end"; id: number }
    | { kind: "ping" };

/** From the frame. */
export type News = { kind: "pong" } | { kind: "error"; id: number; message: string };

/** From a worker to the core. A fault is our own. */
export type Word<Reply, Notice> = { reply: Reply } | { notice: Notice } | { fault: string };
