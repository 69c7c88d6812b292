// Makes a worker's globals as Node's are, and puts them back after each case.
import { guardAllocations } from "./allocation_guard";
import { current } from "./stopping";

type Comparer = (a: unknown, b: unknown) => number;

/** Of the names that start in lower case, those that Node has too. */
const SHARED = new RegExp("^(globalThis|undefined|eval|is(NaN|Finite)|parse(Int|Float)|" +
    "(un)?escape|(en|de)codeURI(Component)?|atob|btoa|crypto|performance|queueMicrotask|" +
    "structuredClone|constructor)$");

const { assign, getOwnPropertyNames, keys } = Object;
const { deleteProperty, get, set } = Reflect;
const scope = globalThis;
const builtIns: [string, unknown][] = [];

/** A sloppy `name = 5` or `location = [0, 0]` must make a plain variable. */
function removeBrowserNames(): void {
    for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
        getOwnPropertyNames(owner).filter((name) => /^[a-z]/.test(name) && !SHARED.test(name))
            .forEach((name) => deleteProperty(owner, name));
    }
}

/** V8 only asks whether the later item is less, so `a < b ? -1 : 0` sorts and `a > b` does not. */
function sortAsV8(): void {
    const typed = Object.getPrototypeOf(Int8Array.prototype);
    for (const owner of [0, 1].sort(() => -1)[0] === 1 ? [] : [Array.prototype, typed]) {
        for (const name of ["sort", "toSorted"]) {
            const sort = owner[name];
            owner[name] = function (compare?: Comparer): unknown {
                return sort.call(this, typeof compare !== "function" ? compare :
                    (a: unknown, b: unknown) => compare(b, a) < 0 ? 1 : -1);
            };
        }
    }
}

function watchErrors(): void {
    addEventListener("error", (event) => {
        event.preventDefault();
        current.run.fail(event.error ?? event.message);
    });
    addEventListener("unhandledrejection", (event) => {
        event.preventDefault();
        current.run.fail(event.reason);
    });
    const { then } = Promise.prototype;
    Promise.prototype.catch = function <T>(handle?: ((thrown: unknown) => T) | null): Promise<T> {
        return then.call(this, undefined, handle && ((thrown): T => {
            current.run.caught(thrown);
            return handle(thrown);
        })) as Promise<T>;
    };
}

export function makeEngineLikeNode(): void {
    watchErrors();
    sortAsV8();
    guardAllocations();
    removeBrowserNames();
    // Those of the language's own names that a program might take for a variable.
    for (const name of ["Map", "Set", "Array", "Number", "String", "Date", "Error", "escape"]) {
        builtIns.push([name, get(scope, name)]);
    }
    // Our own calls are among those that V8 keeps.
    assign(Error, { stackTraceLimit: 30 });
}

/** Returns what removes them again, with any that the program has made. */
export function addGlobals(globals: object): () => void {
    const before = keys(scope);
    assign(scope, globals);
    return () => {
        keys(scope).forEach((name) => before.includes(name) || deleteProperty(scope, name));
        builtIns.forEach(([name, value]) => set(scope, name, value));
    };
}
