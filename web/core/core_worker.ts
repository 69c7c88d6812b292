// The worker that holds the core and drives the runners. No learner's code runs in it.
import { expose } from "comlink";
import { DownloadError, type Host } from "../runners/runner";
import type { Core, EarlyResult, Hunt, Locale, Progress, Result } from "./core_api";
import { CoreModule } from "./core_module";
import { runHunt } from "./judging_loop";

type Results = Record<Locale, Result>;
type Listener = (progress: Progress | EarlyResult) => void;

export interface WorkerCore extends Omit<Core, "hunt"> {
    connect(openSandbox: Host["openSandbox"]): void;
    /** None after a DownloadError, whose class would not survive the way to the page. */
    hunt(hunt: Hunt, onProgress: Listener): Promise<Results | undefined>;
}

// Not every file server gives .wasm the type that streaming asks for.
const compiled = fetch("core.wasm").then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
let started = compiled.then(CoreModule.start);
let locale: Locale = "en";

async function ready(): Promise<CoreModule> {
    if ((await started).isBroken) {
        started = compiled.then(CoreModule.start);
    }
    const core = await started;
    core.call("set_locale", { locale });
    return core;
}

async function call<Value>(name: string, fields?: object): Promise<Value> {
    return (await ready()).call<Value>(name, fields);
}

let showProgress: (progress: Progress) => void;
const host: Host = {
    openSandbox: () => Promise.reject(new Error("the page has not connected")),
    report: (preparation) => showProgress(preparation),
    tokensOf: ({ language, text }) => call("tokens", { language, source: text }),
};

let stopping = new AbortController();
let hunting: Promise<unknown> = Promise.resolve();
let latest = { request: "", seed: 0 };

/** The same request again gets other inputs. */
function seedFor({ problem, program }: Hunt): number {
    const request = JSON.stringify([problem, program]);
    latest = { request, seed: request === latest.request ? latest.seed + 1 : 1 };
    return latest.seed;
}

async function huntNow(hunt: Hunt, onProgress: Listener, stop: AbortSignal):
    Promise<Results | undefined> {
    showProgress = onProgress;
    const core = await ready();
    const resultIn = (wanted: Locale): Result => {
        core.call("set_locale", { locale: wanted });
        const result = core.call<Result>("result");
        core.call("set_locale", { locale });
        return result;
    };
    const results = (): Results => ({ en: resultIn("en"), ko: resultIn("ko") });
    const onEarlyResult = (stage: EarlyResult["stage"]): void => {
        onProgress({ stage, result: results() });
        showProgress = stage === "hang" ? showProgress : () => undefined;
    };
    try {
        const seed = seedFor(hunt);
        await runHunt({ core, host, seed, stop, onProgress: (progress) => showProgress(progress),
            onEarlyResult }, hunt);
    } catch (error) {
        if (error instanceof DownloadError) {
            return undefined;
        }
        throw error;
    }
    return results();
}

const core: WorkerCore = {
    connect(openSandbox) {
        host.openSandbox = () => openSandbox();
    },
    async setLocale(chosen) {
        locale = chosen;
        await ready();
    },
    problems: () => call("problems"),
    problem: (name) => call("problem", { name }),
    async readSource(bytes) {
        const module = await ready();
        return module.lend(bytes, (span) => module.call<string | undefined>("read_source",
            { bytes: span })) ?? new TextDecoder("euc-kr").decode(bytes);
    },
    recognise: (source, fileName) => call("recognise", { source, fileName }),
    explain: (slug, input, index) => call("explain", { slug, input, index }),
    limits: (problem, language) => call("limits", { ...problem, language }),
    trialInputs: (slug) => call("trial_inputs", { slug }),
    check: (slug, input, output) => call("check", { slug, input, output }),
    draft: (statement, example) => call("draft", { statement, example }),
    sample: (description, example) => call("sample", { description, example }),
    hunt(hunt, onProgress) {
        stopping.abort();
        const { signal } = stopping = new AbortController();
        const result = hunting.then(() => huntNow(hunt, onProgress, signal));
        hunting = result.catch(() => undefined);
        return result;
    },
    stop: () => stopping.abort(),
};

expose(core);
