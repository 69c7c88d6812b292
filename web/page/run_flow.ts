// What happens at the press of the button, and the result that it leaves.
import type { Core, Hunt, Locale, Result } from "../core/core_api";
import { DownloadError } from "../runners/runner";
import { announce, byId, element, fill, type Child } from "./dom";
import { LANGUAGES } from "./languages";
import type { OwnView } from "./own_view";
import { OWN } from "./picker";
import type { ProgramBox } from "./program_box";
import { banner, resultView } from "./result_view";
import { RunBar } from "./run_bar";
import { drafts } from "./storage";
import type { Tabs } from "./tabs";
import { caption } from "./text_box";
import { ownTrialView, trialView } from "./trial_view";
import { currentLocale, say } from "./wording";

const MOST_EARLIER = 8;
const LONGEST_EARLIER = 10_000;

function remember(slug: string, counterexample: string | undefined): void {
    if (counterexample !== undefined && counterexample.length <= LONGEST_EARLIER) {
        const all = new Set([counterexample, ...drafts.list(`${slug}/earlier`)]);
        drafts.save(`${slug}/earlier`, [...all].slice(0, MOST_EARLIER));
    }
}

/** The languages whose runtimes a hunt may fetch. */
function runtimesOf({ program, problem }: Hunt): string {
    const reference = "reference" in problem ? problem.reference : undefined;
    const fetched = [program.language, reference?.language ?? "node"].filter((each) =>
        each !== "node");
    const names = new Set(fetched.map((language) => LANGUAGES[language].name));
    return [...names].join(", ") || LANGUAGES.node.name;
}

function faultView(error: unknown, runtimes: string): HTMLElement {
    return error instanceof DownloadError ?
        banner("trouble", caption(["downloadFailed", runtimes]),
            say(element("p"), "downloadAdvice")) :
        banner("trouble", caption("fault"), say(element("p"), "faultAdvice"),
            element("p", "reason", String(error)));
}

export class RunFlow {
    private readonly bar = new RunBar(() => void this.press(), () => this.stop());
    private slug = "";
    /** Of the press under way, if there is one. */
    private running?: { slug: string; isStopped: boolean };
    /** What is on show, if the core worded it. */
    private shown?: { kind: "result"; question: string; results: Record<Locale, Result> } |
        { kind: "trial" };

    constructor(
        private readonly core: Core,
        private readonly program: ProgramBox,
        private readonly own: OwnView,
        private readonly tabs: Tabs,
    ) {
        program.onChange = own.onChange = (): void => this.showState();
    }

    open(slug: string): void {
        this.stop();
        this.slug = slug;
        this.show(undefined, [say(element("p", "empty"), "noResult")]);
    }

    async reword(): Promise<void> {
        const { shown } = this;
        if (shown && !this.running) {
            const result = shown.kind === "result" && shown.results[currentLocale()];
            const view = result ? this.viewOf(result) : await this.trial();
            if (shown === this.shown) {
                fill(byId("result"), ...view);
            }
        }
    }

    private stop(): void {
        if (this.running) {
            this.running.isStopped = true;
            this.core.stop();
        }
    }

    private showState(): void {
        const isJava = this.program.language === "java";
        say(byId("run"), isJava ? "getInputs" : "run");
        byId("java-note").hidden = !isJava;
        byId("outdated").hidden =
            this.shown?.kind !== "result" || this.shown.question === this.question;
    }

    /** All that a result depends on. */
    private get question(): string {
        return JSON.stringify([this.program.editor.text, this.slug === OWN && this.own.problem]);
    }

    private show(shown: typeof this.shown, view: Child[]): void {
        this.shown = shown;
        fill(byId("result"), ...view);
        this.showState();
    }

    /** The focus goes to it, unless the user is editing with the result in sight. */
    private present(shown: typeof this.shown, view: Child[]): void {
        this.show(shown, view);
        this.tabs.show("result");
        byId("result-panel").scrollTop = 0;
        const isBelow = byId("side").offsetTop > byId("work").offsetTop;
        if (isBelow || !this.program.editor.view.hasFocus) {
            byId("result").querySelector("h2")?.focus({ preventScroll: true });
        }
        if (isBelow) {
            byId("side").scrollIntoView();
        }
        announce((byId("result").firstElementChild as HTMLElement).innerText);
    }

    private viewOf(result: Result): Child[] {
        return resultView(result, {
            slug: this.slug === OWN ? undefined : this.slug,
            goToLine: (line) => this.program.editor.goTo(line),
        });
    }

    private async trial(): Promise<Child[]> {
        return this.slug === OWN ? ownTrialView(this.own.samples ?? [], this.program.language) :
            trialView(this.core, this.slug, this.program.language);
    }

    private async press(): Promise<void> {
        if (this.running) {
            return;
        }
        const running = this.running = { slug: this.slug, isStopped: false };
        let runtimes = "";
        this.bar.setBusy(true);
        this.bar.report({ stage: "start" }, runtimes);
        try {
            const hunt = await this.prepare();
            if (hunt && !running.isStopped) {
                const { question } = this;
                runtimes = runtimesOf(hunt);
                const result = await this.core.hunt(hunt, (progress) =>
                    running === this.running && this.bar.report(progress, runtimes));
                this.finish(running.slug, question, result);
            }
        } catch (error) {
            if (running.slug === this.slug) {
                this.present(undefined, [faultView(error, runtimes)]);
            }
        }
        this.running = undefined;
        this.bar.setBusy(false);
    }

    /** The hunt, unless something else has been shown in its place. */
    private async prepare(): Promise<Hunt | undefined> {
        const { slug, program, own } = this;
        await program.settleLanguage();
        const { language, editor: { text } } = program;
        if (slug === OWN && !await own.isReady()) {
            this.tabs.show("problem");
            own.description.view.focus();
        } else if (language !== "c" && language !== "c++" && language !== "python" &&
            language !== "node") {
            this.present({ kind: "trial" }, await this.trial());
        } else if (text.trim() === "") {
            program.tell("noProgram");
            program.editor.view.focus();
        } else {
            program.editor.mark(undefined);
            const problem = slug === OWN ? own.problem : { slug };
            const earlier = drafts.list(`${slug}/earlier`);
            return { problem, program: { language, text }, earlier };
        }
        return undefined;
    }

    private finish(slug: string, question: string, results: Record<Locale, Result>): void {
        const result = results[currentLocale()];
        remember(slug, result.counterexample);
        if (slug === this.slug) {
            this.present({ kind: "result", question, results }, this.viewOf(result));
            if (question === this.question) {
                this.program.editor.mark({ line: result.line ?? 0, column: 0 });
            }
        }
    }
}
