// Joins the parts of the page: which problem is open, and in which locale.
import type { Core, Locale, Problem, ProblemSummary } from "../core/core_api";
import { Allowance } from "./allowance";
import { remember } from "./counterexamples";
import { button, byId } from "./dom";
import { ExplainView } from "./explain_view";
import { acceptDrops, fillFromFile } from "./files";
import { FIRST_PROBLEM } from "./first_program";
import { Latest } from "./latest";
import { LONGEST_LINK, readLink, setAddress, visitedProblem } from "./link";
import { dismiss, notify } from "./notices";
import {
    exists, findOwn, FIRST_KEY, isOwn, migrateFormat1, nameOf, rename, startOwn, tidyName,
} from "./own_problems";
import { OwnView } from "./own_view";
import { Picker } from "./picker";
import { ProgramBox } from "./program_box";
import { showRules } from "./rules_view";
import { RunFlow } from "./run_flow";
import { receive, type Fields } from "./sharing";
import { drafts, onDraftsChanged } from "./storage";
import { Tabs, type Tab } from "./tabs";
import { currentLocale, setPageLocale, type Phrase } from "./wording";

/** One of the 19, or the key of one that the user describes. */
type Chosen = Problem | string;

export class App {
    private readonly picker = new Picker({
        choose: (key) => this.choose(key),
        rename: (key) => this.choose(key).then(() => this.own.name.select()),
        delete: (key) => this.remove(key),
    });
    private readonly tabs = new Tabs((tab) => tab === "explain" && this.explain.refresh.now());
    private readonly address = new Latest((isLatest) => this.followAddress(isLatest));
    private readonly program: ProgramBox;
    private readonly own: OwnView;
    private readonly explain: ExplainView;
    private readonly runs: RunFlow;
    private readonly allowance: Allowance;
    /** By problem: the tab that Back and Forward return to. */
    private readonly leftAt = new Map<string, Tab>();
    private problems: ProblemSummary[] = [];
    private key = "";
    private title = "";

    constructor(private readonly core: Core) {
        this.program = new ProgramBox(byId("program"), core, "program");
        this.own = new OwnView(core);
        this.explain = new ExplainView(core);
        this.runs = new RunFlow(core, this.program, this.own, this.tabs);
        this.allowance = new Allowance(core);
        this.program.onChange = this.own.onChange = (): void => this.showState();
        byId("locale").addEventListener("click", () =>
            this.switchLocale(currentLocale() === "ko" ? "en" : "ko"));
        byId("delete-own").addEventListener("click", () => this.remove(this.key));
        addEventListener("popstate", () => this.address.now());
        onDraftsChanged(() => this.followOwn());
        acceptDrops({
            "#reference": (file) => this.own.reference.openFile(file),
            "#statement": (file) => fillFromFile(core, this.own.statement, file),
            "#example": (file) => fillFromFile(core, this.own.example, file),
            "#description": (file) => fillFromFile(core, this.own.description, file),
            "#explain-panel": (file) => fillFromFile(core, this.explain.editor, file),
            "html": (file) => this.program.openFile(file),
        });
    }

    async start(): Promise<void> {
        migrateFormat1();
        await this.core.setLocale(currentLocale());
        this.problems = await this.core.problems();
        await this.address.now();
    }

    private async find(key: string | undefined): Promise<Chosen | undefined> {
        if (key && isOwn(key)) {
            return exists(key) ? key : undefined;
        }
        return key ? this.core.problem(key) : undefined;
    }

    /** What a link leads to. If that is nothing, a notice says why. */
    private async findLinked(link: Fields): Promise<Chosen | undefined> {
        const { problem: name, description } = link;
        if (!name || (description !== undefined && location.hash.length > LONGEST_LINK)) {
            notify("link", name ? "linkRefused" : "badLink");
            return undefined;
        }
        if (description !== undefined) {
            const key = receive(link);
            if (nameOf(key) !== tidyName(name) && findOwn(tidyName(name))) {
                notify("link", ["sharedBeside", nameOf(key), tidyName(name)]);
            }
            return key;
        }
        // Format 1's problem had this address.
        if (name === FIRST_KEY) {
            return await this.find(FIRST_KEY) ?? startOwn("");
        }
        const found = await this.core.problem(name) ?? findOwn(name);
        if (found || /^\d+$/.test(name)) {
            return found ?? startOwn(name);
        }
        notify("link", ["unknownProblem", tidyName(name)],
            button("startProblem", () => this.choose(startOwn(name))));
        return undefined;
    }

    private async followAddress(isLatest: () => boolean): Promise<void> {
        dismiss("link");
        const link = readLink();
        const isLink = !visitedProblem() && location.hash !== "";
        const linked = await (isLink ? this.findLinked(link) : this.find(visitedProblem()));
        const chosen = linked ?? await this.find(this.key || drafts.text("page/problem")) ??
            await this.find(FIRST_PROBLEM);
        if (chosen && isLatest()) {
            this.open(chosen, linked && link.input);
        }
    }

    private async choose(key: string): Promise<void> {
        setAddress(key, key === this.key ? "replaceState" : "pushState");
        await this.address.now();
        this.tabs.show("problem");
    }

    private remove(key: string): void {
        const name = nameOf(key);
        drafts.remove(key);
        this.offerBack(key, ["deleted", name]);
    }

    private offerBack(key: string, phrase: Phrase): void {
        notify(key, phrase, button("undo", () => {
            dismiss(key);
            drafts.restore(key);
            // Its name may have been taken since.
            rename(key, nameOf(key));
            return this.choose(key);
        }));
        if (key === this.key) {
            this.key = "";
            void this.address.now();
        }
    }

    /** The open problem may have been renamed or deleted. */
    private followOwn(): void {
        const { key } = this;
        if (isOwn(key) && !exists(key)) {
            this.offerBack(key, ["deletedElsewhere", this.title]);
        } else if (isOwn(key) && nameOf(key) !== this.title) {
            setAddress(key);
            this.showWords(undefined);
        }
    }

    private open(chosen: Chosen, input?: string): void {
        const [problem, key] =
            typeof chosen === "string" ? [undefined, chosen] : [chosen, chosen.slug];
        const isExplained = problem !== undefined && input !== undefined;
        this.leftAt.set(this.key, this.tabs.current);
        if (key !== this.key) {
            this.key = key;
            drafts.save("page/problem", key);
            this.program.open(key);
        }
        if (!isExplained) {
            setAddress(key);
        }
        byId("app").classList.toggle("describing", !problem);
        byId("own").hidden = Boolean(problem);
        byId("rules").hidden = byId("explain-tab").hidden = !problem;
        if (problem) {
            this.explain.open(problem, input);
        } else {
            remember(key, input);
            byId<HTMLDetailsElement>("found").open = input !== undefined;
            this.own.open(key);
        }
        this.runs.open(key);
        this.showWords(problem);
        const tab = input === undefined ? this.leftAt.get(key) : isExplained && "explain";
        this.tabs.show(tab || "problem");
        byId("problem-panel").scrollTop = 0;
        if (input !== undefined) {
            requestAnimationFrame(() => byId("side").scrollIntoView());
        }
    }

    private showState(): void {
        const { key } = this;
        this.runs.showState();
        if (key !== "") {
            void this.allowance.show(isOwn(key) ? this.own.limits.values : { slug: key },
                this.program.language);
        }
    }

    private showWords(problem: Problem | undefined): void {
        this.picker.show(this.problems, this.key);
        this.program.offerStarters(problem?.starters ?? {});
        this.title = this.picker.title;
        document.title = `${this.title} · puri`;
        byId("locale").lang = currentLocale() === "ko" ? "en" : "ko";
        if (problem) {
            showRules(problem, this.allowance.element);
        } else {
            byId("limits").after(this.allowance.element);
        }
    }

    private async switchLocale(locale: Locale): Promise<void> {
        drafts.save("page/locale", locale);
        setPageLocale(locale);
        const { program, own, explain } = this;
        [program.editor, own.reference.editor, own.statement, own.example, own.description,
            explain.editor]
            .forEach((editor) => editor.reword());
        await this.core.setLocale(locale);
        this.problems = await this.core.problems();
        this.showWords(isOwn(this.key) ? undefined : await this.core.problem(this.key));
        this.tabs.show(this.tabs.current);
        if (isOwn(this.key)) {
            await own.refresh.now();
        }
        await this.runs.showKept();
    }
}
