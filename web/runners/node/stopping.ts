// How anything, however deep in a stand-in, ends the case that is running.
import type { Obstacle } from "../runner";
import { mayBeInNode } from "./node_members";

export interface Running {
    /** Ends the case, and throws to leave the program's code. */
    giveUp(obstacle: Obstacle, reason: string): never;
    /** Sees whatever the program catches, and throws if it must not go on. */
    caught(thrown: unknown): void;
    /** For what nothing caught. */
    fail(thrown: unknown): void;
}

export const current = {} as { run: Running };

/** What is asked of any object, to learn what kind it is. */
const PROBES = /^(then|toJSON|default|browser|inspect|_.*)$/;

export function lack(name: string): never {
    return current.run.giveUp("feature", `${name} is not available in a browser`);
}

/** Editors add imports that nothing uses, so only using what is lacking is an obstacle. */
export function lacking(name: string): object {
    const use = (): never => lack(name);
    return new Proxy(function () {}, {
        apply: use,
        construct: use,
        get: (plain, key): unknown => key === Symbol.toPrimitive ? use :
            key === "prototype" ? plain.prototype : isProbe(key) ? undefined :
                lacking(`${name}.${String(key)}`),
    });
}

function isProbe(key: string | symbol): boolean {
    return typeof key === "symbol" || PROBES.test(key);
}

/** A member that Node has and the stand-in has not is lacking. Any other is a slip. */
export function lackingTheRest<T extends object>(name: string, standIn: T): T {
    return Object.setPrototypeOf(standIn, new Proxy(Object.getPrototypeOf(standIn), {
        get: (inherited, key, owner): unknown =>
            key in inherited || isProbe(key) || !mayBeInNode(name, String(key)) ?
                Reflect.get(inherited, key, owner) : lacking(`${name}.${String(key)}`),
    }));
}

/** Node's errors carry a code, which programs test for. */
export function codedError(code: string, message: string, kind = Error): Error {
    return Object.assign(new kind(message), { code });
}
