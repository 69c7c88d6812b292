// Joins the parts of the page: which problem is open, and in which locale.
import type { Core, Locale, Problem, ProblemSummary } from "../core/core_api";
import { byId } from "./dom";
import { ExplainView } from "./explain_view";
import { acceptDrops, fillFromFile } from "./files";
import { FIRST_PROBLEM } from "./first_program";
import { readLink, setAddress } from "./link";
import { dismiss, notify } from "./notices";
import { OwnView } from "./own_view";
import { OWN, Picker } from "./picker";
import { ProgramBox } from "./program_box";
import { showRules } from "./rules_view";
import { RunFlow } from "./run_flow";
import { drafts } from "./storage";
import { Tabs } from "./tabs";
import { currentLocale, setPageLocale } from "./wording";

const LONGEST_QUOTED = 40;

export class App {
    private readonly picker = new Picker((slug) => void this.choose(slug));
    private readonly tabs = new Tabs((tab) => tab === "explain" && this.explain.refresh.now());
    private readonly program: ProgramBox;
    private readonly own: OwnView;
    private readonly explain: ExplainView;
    private readonly runs: RunFlow;
    private problems: ProblemSummary[] = [];
    private slug = "";

    constructor(private readonly core: Core) {
        this.program = new ProgramBox(byId("program"), core, "program");
        this.own = new OwnView(core);
        this.explain = new ExplainView(core);
        this.runs = new RunFlow(core, this.program, this.own, this.tabs);
        byId("locale").addEventListener("click", () =>
            this.switchLocale(currentLocale() === "ko" ? "en" : "ko"));
        addEventListener("hashchange", () => this.followLink());
        acceptDrops({
            "#reference": (file) => this.own.reference.openFile(file),
            "#example": (file) => fillFromFile(core, this.own.example, file),
            "#description": (file) => fillFromFile(core, this.own.description, file),
            "#explain-panel": (file) => fillFromFile(core, this.explain.editor, file),
            "html": (file) => this.program.openFile(file),
        });
    }

    async start(): Promise<void> {
        await this.core.setLocale(currentLocale());
        this.problems = await this.core.problems();
        await this.followLink();
    }

    private async find(name: string | undefined): Promise<Problem | typeof OWN | undefined> {
        return name === OWN || name === undefined ? name : this.core.problem(name);
    }

    private async followLink(): Promise<void> {
        const link = readLink();
        const linked = await this.find(link?.problem);
        dismiss("link");
        if (link && !linked) {
            notify("link", link.problem ?
                ["unknownProblem", link.problem.slice(0, LONGEST_QUOTED)] : "badLink");
        }
        const problem = linked ?? await this.find(this.slug || drafts.text("page/problem")) ??
            await this.find(FIRST_PROBLEM);
        this.open(problem ?? OWN, linked && link?.input);
    }

    private async choose(slug: string): Promise<void> {
        dismiss("link");
        this.open(await this.find(slug) ?? OWN);
        if (slug === OWN) {
            // It begins with the description, which on a phone is below the editor.
            byId("side").scrollIntoView();
        }
    }

    private open(chosen: Problem | typeof OWN, input?: string): void {
        const problem = chosen === OWN ? undefined : chosen;
        const slug = problem?.slug ?? OWN;
        if (slug !== this.slug) {
            this.slug = slug;
            drafts.save("page/problem", slug);
            this.runs.open(slug);
            this.program.open(slug);
        }
        if (input === undefined) {
            setAddress(slug);
        }
        byId("own").hidden = Boolean(problem);
        byId("rules").hidden = byId("explain-tab").hidden = !problem;
        if (problem) {
            this.explain.open(problem, input);
        } else {
            this.own.open();
        }
        this.showWords(problem);
        this.tabs.show(problem && input !== undefined ? "explain" : "problem");
        byId("problem-panel").scrollTop = 0;
        if (input !== undefined) {
            requestAnimationFrame(() => byId("side").scrollIntoView());
        }
    }

    private showWords(problem: Problem | undefined): void {
        this.picker.show(this.problems, this.slug);
        this.program.offerStarters(problem?.starters);
        document.title = `${this.picker.title} · puri`;
        byId("locale").lang = currentLocale() === "ko" ? "en" : "ko";
        if (problem) {
            showRules(problem);
        }
    }

    private async switchLocale(locale: Locale): Promise<void> {
        drafts.save("page/locale", locale);
        setPageLocale(locale);
        const { program, own, explain } = this;
        [program.editor, own.reference.editor, own.example, own.description, explain.editor]
            .forEach((editor) => editor.reword());
        await this.core.setLocale(locale);
        this.problems = await this.core.problems();
        this.showWords(this.slug === OWN ? undefined : await this.core.problem(this.slug));
        this.tabs.show(this.tabs.current);
        if (this.slug === OWN) {
            await own.refresh.now();
        }
        await this.runs.reword();
    }
}
