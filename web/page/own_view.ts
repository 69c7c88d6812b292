// A problem that the user describes: its name, example, description, limits and reference.
import { EditorView } from "@codemirror/view";
import type { Code, Complaint, Core, OutsideProblem } from "../core/core_api";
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

export class OwnView {
    readonly reference: ProgramBox;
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
    /** The description follows the example until the user edits it. */
    private drafted: { example: string; description?: string } = { example: "" };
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
        this.reference.open(key);
        this.showDrafts();
        this.drafted = { example: this.description.text === "" ? "" : this.example.text };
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
            example: this.example.text,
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
        const extensions = id === "description" ? EditorView.lineWrapping : [];
        return new Editor(byId(id), { name, hint, onEdit, extensions, undoesPaste: true });
    }

    private showDrafts(): void {
        const { key, example, description } = this;
        // A name that is being typed has not been saved yet.
        if (nameOf(key) !== this.shownName) {
            this.name.value = this.shownName = nameOf(key);
        }
        const before = [example.text, description.text];
        example.open(key, drafts.text(`${key}/example`) ?? "", "changedElsewhere");
        description.open(key, drafts.text(`${key}/description`) ?? "", "changedElsewhere");
        if (example.text !== before[0] || description.text !== before[1]) {
            // Drafting is left to the tab in which the example was edited.
            this.drafted = { example: example.text };
            this.refresh.afterTyping();
        }
        this.limits.open(key);
        this.showCounterexamples();
        this.reference.onChange();
    }

    /** Its comments are aligned for a terminal, which is wider. */
    private async draft(example: string): ReturnType<Core["draft"]> {
        const draft = await this.core.draft(example);
        return "message" in draft ? draft :
            { description: draft.description.replace(/ {3,}# /g, "  # ") };
    }

    private async redraft(): Promise<void> {
        const { key, example: { text: example } } = this;
        const draft = await this.draft(example);
        if (key !== this.key) {
            return;
        }
        if ("message" in draft) {
            this.example.complain(draft);
        } else {
            this.drafted = { example, ...draft };
            this.description.replace(draft.description, "redrafted");
        }
    }

    /** Gives what stood in the way of a draft. */
    private async followExample(isLatest: () => boolean): Promise<Complaint | undefined> {
        const { drafted, example: { text: example } } = this;
        if (example.trim() === "" || example === drafted.example) {
            return undefined;
        }
        // A stored description may be the stored example's draft still.
        const [earlier, draft] = await Promise.all([
            drafted.description === undefined ? this.draft(drafted.example) : drafted,
            this.draft(example)]);
        const unedited = ["", "description" in earlier && earlier.description];
        if (!isLatest() || !unedited.includes(this.description.text)) {
            return undefined;
        }
        if ("message" in draft) {
            return draft;
        }
        this.drafted = { example, ...draft };
        this.isDrafting = true;
        this.description.replace(draft.description);
        this.isDrafting = false;
        return undefined;
    }

    private async update(isLatest: () => boolean): Promise<void> {
        byId<HTMLAnchorElement>("manual").href = manualAddress();
        const undrafted = await this.followExample(isLatest);
        const { description: { text }, example } = this;
        const reply = text.trim() === "" ? undefined : await this.core.sample(text, example.text);
        if (!isLatest()) {
            return;
        }
        const sampled = reply && "inputs" in reply ? reply : undefined;
        this.samples = sampled?.inputs;
        example.complain(undrafted ?? sampled?.misfit);
        this.description.complain(reply && "message" in reply ? reply : undefined);
        fill(byId("samples"), ...(this.samples ?? []).map((input, index) =>
            textBox(caption(["sample", index + 1]), input)));
    }
}
