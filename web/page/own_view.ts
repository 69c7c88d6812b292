// A problem that the user describes: its name, page, example, description, limits and reference.
import { EditorView } from "@codemirror/view";
import type { Code, Complaint, Core, Draft, OutsideProblem } from "../core/core_api";
import { counterexamples } from "./counterexamples";
import { manualAddress, syntaxList } from "./description_help";
import { byId, download, fill } from "./dom";
import { Editor } from "./editor";
import type { Label } from "./labels";
import { Latest } from "./latest";
import { linkButton } from "./link";
import { OwnLimits } from "./own_limits";
import { exists, LONGEST_NAME, nameOf, rename } from "./own_problems";
import { ProgramBox } from "./program_box";
import { drafts, onDraftsChanged, showStoredDrafts } from "./storage";
import { caption, textBox } from "./text_box";
import { words } from "./wording";

/** What a description is drafted from. */
interface Sources {
    statement: string;
    example: string;
}

const NO_SOURCES: Sources = { statement: "", example: "" };

function areSame(one: Sources, other: Sources): boolean {
    return one.statement === other.statement && one.example === other.example;
}

export class OwnView {
    readonly reference: ProgramBox;
    readonly statement = this.draftEditor("statement", "statement", "emptyStatement");
    readonly example = this.draftEditor("example", "exampleInput");
    readonly description = this.draftEditor("description", "description", "emptyDescription");
    readonly limits = new OwnLimits(byId("limits"), () => this.onChange());
    readonly name = byId<HTMLInputElement>("own-name");
    readonly refresh = new Latest((isLatest) => this.update(isLatest));
    /** Those of the description, if it is in order. */
    samples?: string[];
    /** Is called when the problem has changed. */
    onChange = (): void => {};
    private key = "";
    private shownName = "";
    /** The description follows its sources until the user edits it. */
    private drafted: Sources & { description?: string } = NO_SOURCES;
    private isDrafting = false;

    constructor(private readonly core: Core) {
        this.reference = new ProgramBox(byId("reference"), core, "reference");
        this.reference.onChange = (): void => {
            byId("held").hidden = !this.isHeld;
            this.onChange();
        };
        this.name.maxLength = LONGEST_NAME;
        this.name.addEventListener("change", () => {
            rename(this.key, this.name.value);
            this.name.value = nameOf(this.key);
            showStoredDrafts();
        });
        byId("share-own").append(linkButton(() => ({ problem: this.key }), true));
        byId("syntax").append(syntaxList());
        byId("redraft").addEventListener("click", () => void this.redraft());
        byId("save-description").addEventListener("click", () =>
            download("input.format", this.description.text));
        byId("allow").addEventListener("click", () => {
            drafts.save(`${this.key}/held`, "");
            this.reference.onChange();
            byId("run").focus();
        });
        onDraftsChanged(() => exists(this.key) && this.showDrafts());
    }

    open(key: string): void {
        this.key = key;
        this.shownName = "";
        fill(byId("samples"));
        fill(byId("summary"));
        this.reference.open(key);
        this.showDrafts();
        this.drafted = this.description.text === "" ? NO_SOURCES : this.sources;
        void this.refresh.now();
    }

    /** The part that the user must see to before a press, if any. It says why. */
    async unready(): Promise<HTMLElement | undefined> {
        await this.refresh.now();
        await this.reference.settleLanguage();
        if (this.description.text.trim() === "") {
            this.description.complain({ line: 0, column: 0, message: words("noDescription") });
        }
        this.limits.complain();
        if (!this.samples) {
            return this.description.view.contentDOM;
        }
        return this.limits.wrongField ?? (this.isHeld ? byId("held") : undefined);
    }

    get problem(): OutsideProblem {
        const { language, editor: { text } } = this.reference;
        const isUsable = text.trim() !== "" && !this.isHeld;
        return {
            description: this.description.text,
            ...this.sources,
            reference: isUsable ? { language, text } as Code : undefined,
            ...this.limits.values,
        };
    }

    showCounterexamples(): void {
        const { key } = this;
        const boxes = counterexamples(key).map((input, index) =>
            textBox(caption(["numberedInput", index + 1]), input,
                { tools: [linkButton(() => ({ problem: key, input }))] }));
        fill(byId("counterexamples"), ...boxes);
        byId("found").hidden = boxes.length === 0;
    }

    private get sources(): Sources {
        const filled = ({ text }: Editor): string => text.trim() ? text : "";
        return { statement: filled(this.statement), example: filled(this.example) };
    }

    private get isHeld(): boolean {
        return Boolean(drafts.text(`${this.key}/held`) && this.reference.editor.text.trim());
    }

    private draftEditor(id: string, name: Label, hint?: Label): Editor {
        const onEdit = (text: string): void => {
            drafts.save(`${this.key}/${id}`, text);
            this.onChange();
            if (!this.isDrafting) {
                this.refresh.afterTyping();
            }
        };
        const extensions = id === "example" ? [] : EditorView.lineWrapping;
        return new Editor(byId(id), { name, hint, onEdit, extensions, undoesPaste: true });
    }

    private showDrafts(): void {
        const { key, statement, example, description } = this;
        // A name that is being typed has not been saved yet.
        if (nameOf(key) !== this.shownName) {
            this.name.value = this.shownName = nameOf(key);
        }
        const before = { ...this.sources, description: description.text };
        statement.open(key, drafts.text(`${key}/statement`) ?? "", "changedElsewhere");
        example.open(key, drafts.text(`${key}/example`) ?? "", "changedElsewhere");
        description.open(key, drafts.text(`${key}/description`) ?? "", "changedElsewhere");
        if (!areSame(this.sources, before) || description.text !== before.description) {
            // Drafting is left to the tab in which a source was edited.
            this.drafted = this.sources;
            this.refresh.afterTyping();
        }
        this.limits.open(key);
        this.showCounterexamples();
        this.reference.onChange();
    }

    /** Its comments are aligned for a terminal, which is wider. */
    private async draft({ statement, example }: Sources): Promise<Draft | Complaint> {
        const draft = await this.core.draft(statement, example);
        return "message" in draft ? draft :
            { ...draft, description: draft.description.replace(/ {3,}# (?=[“g추])/g, "  # ") };
    }

    /** A page also gives the limits, and a name to a problem that has only a number. */
    private adopt(sources: Sources, draft: Draft, notice?: Label): void {
        const isNewPage = notice !== undefined || sources.statement !== this.drafted.statement;
        this.drafted = { ...sources, description: draft.description };
        this.description.replace(draft.description, notice);
        fill(byId("summary"), sources.statement && draft.summary);
        if (isNewPage) {
            this.limits.adopt(draft);
        }
        if (draft.title && /^\d+$/.test(nameOf(this.key))) {
            rename(this.key, `${nameOf(this.key)} ${draft.title}`);
            showStoredDrafts();
        }
        this.onChange();
    }

    private async redraft(): Promise<void> {
        const { key, sources } = this;
        const draft = await this.draft(sources);
        if (key !== this.key) {
            return;
        }
        if ("message" in draft) {
            (sources.statement ? this.statement : this.example).complain(draft);
        } else {
            this.adopt(sources, draft, "redrafted");
        }
    }

    /** Gives what stood in the way of a draft. */
    private async followSources(isLatest: () => boolean): Promise<Complaint | undefined> {
        const { drafted, sources } = this;
        if (areSame(sources, NO_SOURCES) || areSame(sources, drafted)) {
            return undefined;
        }
        // A stored description may be the draft of the stored sources still.
        const [earlier, draft] = await Promise.all([
            drafted.description === undefined ? this.draft(drafted) : drafted,
            this.draft(sources)]);
        const unedited = ["", "description" in earlier && earlier.description];
        if (!isLatest() || !unedited.includes(this.description.text)) {
            return undefined;
        }
        if ("message" in draft) {
            return draft;
        }
        this.isDrafting = true;
        this.adopt(sources, draft);
        this.isDrafting = false;
        return undefined;
    }

    private async update(isLatest: () => boolean): Promise<void> {
        byId<HTMLAnchorElement>("manual").href = manualAddress();
        const undrafted = await this.followSources(isLatest);
        const { description: { text }, example } = this;
        const reply = text.trim() === "" ? undefined : await this.core.sample(text, example.text);
        if (!isLatest()) {
            return;
        }
        const sampled = reply && "inputs" in reply ? reply : undefined;
        this.samples = sampled?.inputs;
        const hasPage = this.sources.statement !== "";
        this.statement.complain(hasPage ? undrafted : undefined);
        example.complain((hasPage ? undefined : undrafted) ?? sampled?.misfit);
        this.description.complain(reply && "message" in reply ? reply : undefined);
        fill(byId("samples"), ...(this.samples ?? []).map((input, index) =>
            textBox(caption(["sample", index + 1]), input)));
    }
}
