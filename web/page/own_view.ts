// A problem that the user describes: an example, the description with samples, and a reference.
import { EditorView } from "@codemirror/view";
import type { Code, Core, Hunt } from "../core/core_api";
import { byId, download, element, fill } from "./dom";
import { Editor } from "./editor";
import type { Label } from "./labels";
import { Latest } from "./latest";
import { OWN } from "./picker";
import { ProgramBox } from "./program_box";
import { drafts, onDraftsChanged } from "./storage";
import { caption, textBox } from "./text_box";
import { say, words } from "./wording";

const SYNTAX: [string, Label][] = [
    ["N:1..100,000 K:1..N", "syntaxNumbers"],
    ["A[N]:-10^9..10^9", "syntaxList"],
    ["P[N]:1..N distinct", "syntaxOrder"],
    ["S:[a-z]{1,100} T:[01]{N}", "syntaxWord"],
    ["D:N|E|S|W", "syntaxChoice"],
    ["repeat N\n  X:1..9 Y:1..9\nend", "syntaxRepeat"],
    ['either\n  "push" X:1..100\nor\n  "pop"\nend', "syntaxEither"],
    ['grid R C ".#JF" once "J"', "syntaxGrid"],
    ["graph N M connected W:1..99\ntree N", "syntaxGraph"],
    ["require sum(N) <= 2e5", "syntaxRequire"],
];

export class OwnView {
    readonly reference: ProgramBox;
    readonly example = this.draftEditor("example", "exampleInput");
    readonly description = this.draftEditor("description", "description", "emptyDescription");
    readonly refresh = new Latest((isLatest) => this.update(isLatest));
    /** Those of the description, if it is in order. */
    samples?: string[];
    /** Is called when the problem has changed. */
    onChange = (): void => {};
    /** The description follows the example until the user edits it. */
    private drafted?: { example: string; description: string };
    private isDrafting = false;
    private isOpen = false;

    constructor(private readonly core: Core) {
        this.reference = new ProgramBox(byId("reference"), core, "reference");
        byId("syntax").append(element("dl", "", ...SYNTAX.flatMap(([lines, meaning]) =>
            [element("dt", "", lines), say(element("dd"), meaning)])));
        byId("redraft").addEventListener("click", () => {
            this.drafted = { example: "", description: this.description.text };
            void this.refresh.now();
        });
        byId("save-description").addEventListener("click", () =>
            download("input.format", this.description.text));
        this.reference.onChange = (): void => this.onChange();
        onDraftsChanged(() => this.isOpen && this.showDrafts());
    }

    open(): void {
        this.isOpen = true;
        this.reference.open(OWN);
        this.showDrafts();
    }

    /** Whether there is a description to hunt with. If not, a complaint says why. */
    async isReady(): Promise<boolean> {
        await this.refresh.now();
        await this.reference.settleLanguage();
        if (this.description.text.trim() === "") {
            this.description.complain({ line: 0, column: 0, message: words("noDescription") });
        }
        return this.samples !== undefined;
    }

    get problem(): Hunt["problem"] {
        const { language, editor: { text } } = this.reference;
        const reference = text.trim() === "" ? undefined : { language, text } as Code;
        return { description: this.description.text, example: this.example.text, reference };
    }

    private draftEditor(id: string, name: Label, hint?: Label): Editor {
        const onEdit = (text: string): void => {
            drafts.save(`${OWN}/${id}`, text);
            this.onChange();
            if (!this.isDrafting) {
                this.refresh.afterTyping();
            }
        };
        const extensions = id === "description" ? EditorView.lineWrapping : [];
        return new Editor(byId(id), { name, hint, onEdit, extensions });
    }

    private showDrafts(): void {
        this.example.open(OWN, drafts.text(`${OWN}/example`) ?? this.example.text);
        this.description.open(OWN, drafts.text(`${OWN}/description`) ?? this.description.text);
        void this.refresh.now();
    }

    private async update(isLatest: () => boolean): Promise<void> {
        const example = this.example.text;
        // A stored description may be the stored example's draft still.
        this.drafted ??= this.description.text === "" ? { example: "", description: "" } :
            { example, description: "", ...await this.core.draft(example) };
        const isUnedited = ["", this.drafted.description].includes(this.description.text);
        const isDue = isUnedited && example.trim() !== "" && example !== this.drafted.example;
        const draft = isDue ? await this.core.draft(example) : undefined;
        if (draft && "description" in draft && isLatest()) {
            this.drafted = { example, description: draft.description };
            this.isDrafting = true;
            this.description.replace(draft.description);
            this.isDrafting = false;
        }
        const { text } = this.description;
        const reply = text.trim() === "" ? undefined : await this.core.sample(text, example);
        if (!isLatest()) {
            return;
        }
        const sampled = reply && "inputs" in reply ? reply : undefined;
        this.samples = sampled?.inputs;
        this.example.complain(draft && "message" in draft ? draft : sampled?.misfit);
        this.description.complain(reply && "message" in reply ? reply : undefined);
        fill(byId("samples"), ...(this.samples ?? []).map((input, index) =>
            textBox(caption(["sample", index + 1]), input)));
    }
}
