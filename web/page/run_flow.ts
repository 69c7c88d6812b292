// What happens at the press of the button, and the result that it leaves.
import type { Core, Hunt, Language, Locale, Progress, Result } from "../core/core_api";
import { DownloadError } from "../runners/runner";
import { counterexamples, remember } from "./counterexamples";
import { announce, byId, element, fill, type Child } from "./dom";
import { fixView } from "./fix_view";
import { isRunnable, LANGUAGES } from "./languages";
import { isOwn } from "./own_problems";
import type { OwnView } from "./own_view";
import type { ProgramBox } from "./program_box";
import { banner, resultView, type Surroundings } from "./result_view";
import { RunBar } from "./run_bar";
import type { Tabs } from "./tabs";
import { caption } from "./text_box";
import { ownTrialView, trialView } from "./trial_view";
import { currentLocale, say } from "./wording";

/** A result, and all that it depends on. */
type Judged = { result: Record<Locale, Result>; question: string };
/** What a press has left: that, or inputs to try. */
type Kept = Judged | { trialIn: Language };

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
    /** By problem, for as long as the tab is open. */
    private readonly kept = new Map<string, Kept>();

    constructor(
        private readonly core: Core,
        private readonly program: ProgramBox,
        private readonly own: OwnView,
        private readonly tabs: Tabs,
    ) {}

    open(slug: string): void {
        if (slug !== this.slug) {
            this.stop();
            this.slug = slug;
            fill(byId("result"), say(element("p", "empty"), "noResult"));
            void this.showKept();
        }
    }

    /** In the present locale. */
    async showKept(): Promise<void> {
        const kept = this.kept.get(this.slug);
        const view = kept && await this.viewOf(kept);
        if (view && kept === this.kept.get(this.slug)) {
            fill(byId("result"), ...view);
            if ("result" in kept && kept.question === this.question) {
                this.markLine(kept.result.en);
            }
        }
        this.showState();
    }

    showState(): void {
        const { language } = this.program;
        const kept = this.kept.get(this.slug);
        say(byId("run"), isRunnable(language) ? "run" : "getInputs");
        say(byId("trial-note"), ["trialNote", LANGUAGES[language].name]);
        byId("trial-note").hidden = isRunnable(language);
        byId("outdated").hidden = !kept || !("question" in kept) || kept.question === this.question;
        // It would undo what the user has typed since.
        document.getElementById("apply-fix")?.toggleAttribute("disabled", !byId("outdated").hidden);
    }

    private markLine({ line, fix }: Result): void {
        const found = typeof fix === "object" ? fix.found : undefined;
        this.program.editor.mark({ line: found?.line ?? line ?? 0, column: 0 });
    }

    private get surroundings(): Surroundings {
        const { editor } = this.program;
        const applyFix = (source: string): void => {
            editor.replace(source, "appliedFix");
            void this.press();
        };
        const goToDescription = (line: number): void => {
            byId("problem-tab").click();
            this.own.description.goTo(line);
        };
        const goToLine = (line: number): void => editor.goTo(line);
        return { slug: this.slug, goToLine, goToDescription, applyFix };
    }

    private stop(): void {
        if (this.running) {
            this.running.isStopped = true;
            this.core.stop();
        }
    }

    /** All that a result depends on. */
    private get question(): string {
        return JSON.stringify([this.program.editor.text, isOwn(this.slug) && this.own.problem]);
    }

    /** The focus goes to the result, unless the user is editing with it in sight. */
    private present(): void {
        this.tabs.show("result");
        byId("result-panel").scrollTop = 0;
        const isStacked = byId("side").offsetTop !== byId("work").offsetTop;
        if (isStacked || !this.program.editor.view.hasFocus) {
            byId("result").querySelector("h2")?.focus({ preventScroll: true });
        }
        if (isStacked) {
            byId("side").scrollIntoView();
        }
        announce((byId("result").firstElementChild as HTMLElement).innerText);
    }

    private async viewOf(kept: Kept): Promise<Child[]> {
        const { slug } = this;
        if ("result" in kept) {
            return resultView(kept.result[currentLocale()], this.surroundings);
        }
        return isOwn(slug) ? ownTrialView(this.own.samples ?? [], kept.trialIn) :
            trialView(this.core, slug, kept.trialIn);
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
            const hunt = await this.prepare(running.slug);
            if (hunt && !running.isStopped) {
                runtimes = runtimesOf(hunt);
                const kept = await this.verdictOn(hunt, (progress) =>
                    running === this.running && this.bar.report(progress, runtimes));
                const { result } = kept;
                // An input that got no verdict must not push out a counterexample.
                if (result.en.kind === "failed") {
                    remember(running.slug, result.en.counterexample);
                    this.own.showCounterexamples();
                }
                // A hunt that a switch has cut short leaves the earlier result in place.
                if (running.slug === this.slug || result.en.kind !== "stopped") {
                    await this.keep(running.slug, kept);
                }
            }
        } catch (error) {
            if (running.slug === this.slug) {
                this.kept.delete(this.slug);
                fill(byId("result"), faultView(error, runtimes));
                this.showState();
                this.present();
            }
        }
        this.running = undefined;
        this.bar.setBusy(false);
    }

    /** The search for a fix goes on after it, and holds nothing up. */
    private verdictOn(hunt: Hunt, onProgress: (progress: Progress) => void): Promise<Judged> {
        const { question } = this;
        let early: Judged | undefined;
        return new Promise((resolve, reject) => {
            this.core.hunt(hunt, (progress) => {
                if (!("result" in progress)) {
                    onProgress(progress);
                } else if (progress.stage === "verdict") {
                    resolve(early = { result: progress.result, question });
                } else if (!this.running?.isStopped) {
                    this.showHang(progress.result[currentLocale()]);
                }
            }).then(
                (result) => early ? this.addFix(early, result) : resolve({ result, question }),
                (error) => early ? this.addFix(early) : reject(error));
        });
    }

    /** It is not kept, since the hunt's result follows even after a Stop. */
    private showHang(result: Result): void {
        fill(byId("result"), ...resultView(result, this.surroundings));
        byId("outdated").hidden = true;
        this.markLine(result);
        this.present();
    }

    /** The rest of the result stays as it is, since it is being read. */
    private addFix(kept: Judged, whole?: Judged["result"]): void {
        kept.result.en.fix = whole?.en.fix;
        kept.result.ko.fix = whole?.ko.fix;
        const place = document.getElementById("fix");
        if (place && kept === this.kept.get(this.slug)) {
            fill(place, ...fixView(kept.result[currentLocale()].fix, this.surroundings));
            if (kept.question === this.question && !this.running) {
                this.markLine(kept.result.en);
            }
            this.showState();
        }
    }

    /** The hunt, unless something else has been shown in its place. */
    private async prepare(slug: string): Promise<Hunt | undefined> {
        const { program, own } = this;
        await program.settleLanguage();
        const { language, editor: { text } } = program;
        const unready = isOwn(slug) && await own.unready();
        if (slug !== this.slug) {
            return undefined;
        }
        if (unready) {
            this.tabs.show("problem");
            unready.scrollIntoView({ block: "center" });
            unready.focus();
        } else if (!isRunnable(language)) {
            await this.keep(slug, { trialIn: language });
        } else if (text.trim() === "") {
            program.editor.tell("noProgram");
            program.editor.view.focus();
        } else {
            program.editor.mark(undefined);
            const problem = isOwn(slug) ? own.problem : { slug };
            const earlier = counterexamples(slug);
            return { problem, program: { language, text }, earlier, seeksFix: true };
        }
        return undefined;
    }

    private async keep(slug: string, kept: Kept): Promise<void> {
        this.kept.set(slug, kept);
        if (slug === this.slug) {
            await this.showKept();
            this.present();
        }
    }
}
