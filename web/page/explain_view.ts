// An input, and its answer explained as it is typed.
import { selectAll } from "@codemirror/commands";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Core, Explanation, Problem } from "../core/core_api";
import { button, byId, element, fill } from "./dom";
import { Editor } from "./editor";
import { Latest } from "./latest";
import { linkButton, setAddress } from "./link";
import { picture } from "./picture";
import { drafts, onDraftsChanged } from "./storage";
import { caption, textBox } from "./text_box";
import { currentLocale, named, say, type Phrase } from "./wording";

/** An input of megabytes would leave no room for programs. */
const LONGEST_STORED = 20_000;

export class ExplainView {
    readonly editor: Editor;
    readonly refresh = new Latest((isLatest) => this.explain(isLatest));
    private readonly panel = byId("explain-panel");
    private readonly exampleButton = button("backToExample", () => this.replace(this.example));
    /** By slug, however long. */
    private readonly inputs = new Map<string, string>();
    private slug = "";
    private example = "";
    /** The draft as this tab last read or saved it. */
    private stored: string | undefined;
    /** How the text last changed. A paste takes the place of any that was not typed here. */
    private lastChange: "replaced" | "pasted" | "typed" = "replaced";
    /** Of the case that is drawn. */
    private index = 0;
    /** What is on show, so that coming back to the tab leaves the player where it was. */
    private explained = "";

    constructor(private readonly core: Core) {
        this.editor = new Editor(byId("input"), {
            name: "input",
            onEdit: (text) => this.keep(text),
            undoesPaste: true,
            extensions: [
                EditorView.updateListener.of((update) => this.noteChange(update)),
                EditorView.domEventHandlers({
                    paste: (_, view) => {
                        if (this.lastChange !== "typed" && view.state.selection.main.empty) {
                            selectAll(view);
                        }
                    },
                }),
            ],
        });
        fill(byId("input-tools"), this.exampleButton,
            linkButton(() => ({ problem: this.slug, input: this.editor.text })));
        // The tabs would keep the arrow keys from the player.
        byId("explain-tab").addEventListener("click", ({ detail }) =>
            detail > 0 && this.panel.focus({ preventScroll: true }));
        addEventListener("paste", (event) => this.pasteOutsideEditor(event));
        onDraftsChanged(() => this.followOtherTab());
    }

    open({ slug, examples }: Problem, input?: string): void {
        this.slug = slug;
        this.example = examples[0]?.input ?? "";
        this.stored = drafts.text(`${slug}/input`);
        const kept = this.inputs.get(slug) ?? this.stored ?? this.example;
        this.show(kept);
        if (input !== undefined) {
            this.show(input, kept === this.example ? undefined : "replacedText");
        }
        this.index = 0;
        fill(byId("explanation"));
    }

    private show(text: string, why?: Phrase): void {
        this.editor.open(this.slug, text, why);
        this.lastChange = "replaced";
        this.hold(text);
    }

    private hold(text: string): void {
        this.inputs.set(this.slug, text);
        this.exampleButton.hidden = text === this.example;
        this.explained = "";
    }

    private noteChange({ changes, startState, transactions }: ViewUpdate): void {
        const isBy = (event: string) => transactions.some((each) => each.isUserEvent(event));
        changes.iterChangedRanges((from, to) => {
            const isWhole = to - from === startState.doc.length && !isBy("input.type");
            this.lastChange = !isWhole ? "typed" : isBy("input.paste") ? "pasted" : "replaced";
        });
    }

    private keep(text: string): void {
        this.hold(text);
        if (text.length <= LONGEST_STORED) {
            this.stored = text;
            drafts.save(`${this.slug}/input`, text);
        }
        setAddress(this.slug);
        this.refresh.afterTyping();
    }

    private replace(text: string): void {
        this.editor.replace(text, "replacedText");
        this.panel.focus({ preventScroll: true });
    }

    private pasteOutsideEditor({ clipboardData }: ClipboardEvent): void {
        const text = clipboardData?.getData("text");
        if (text && document.activeElement === this.panel) {
            this.replace(text);
        }
    }

    private followOtherTab(): void {
        const stored = drafts.text(`${this.slug}/input`);
        if (stored !== undefined && stored !== this.stored) {
            this.stored = stored;
            this.show(stored, "changedElsewhere");
            this.refresh.afterTyping();
        }
    }

    private async explain(isLatest: () => boolean): Promise<void> {
        const { slug, index, editor: { text } } = this;
        const question = `${currentLocale()} ${index} ${text}`;
        byId("explanation").setAttribute("aria-busy", String(question !== this.explained));
        if (question === this.explained) {
            return;
        }
        const reply = text.trim() === "" ? undefined : await this.core.explain(slug, text, index);
        if (!isLatest() || slug !== this.slug) {
            return;
        }
        this.explained = question;
        byId("explanation").setAttribute("aria-busy", "false");
        if (!reply || "message" in reply) {
            this.editor.complain(reply);
            fill(byId("explanation"));
            return;
        }
        this.editor.complain(undefined);
        const wasChoosing = document.activeElement?.id === "case";
        fill(byId("explanation"), textBox(caption("answer"), reply.answer),
            ...reply.notes.map((note) => element("p", "remark", note)),
            text.length > LONGEST_STORED && say(element("p", "remark"), "inputNotKept"),
            reply.picture && element("section", "",
                element("div", "bar", say(element("h3"), "picture"), this.chooser(reply)),
                picture(reply.picture)));
        if (wasChoosing) {
            document.getElementById("case")?.focus({ preventScroll: true });
        } else if (this.lastChange === "pasted" && this.editor.view.hasFocus) {
            // Who pastes a whole input wants to watch it, so the keys go to the player.
            this.lastChange = "replaced";
            this.panel.focus({ preventScroll: true });
        }
    }

    /** Where an input holds many cases, each has one line of the answer. */
    private chooser({ answer, cases, index }: Explanation): HTMLElement | false {
        this.index = index;
        if (cases < 2) {
            return false;
        }
        const menu = named(element("select"), "drawnCase");
        menu.id = "case";
        answer.split("\n", cases).forEach((line, i) =>
            menu.append(say(element("option"), ["caseAndAnswer", i + 1, cases, line])));
        menu.selectedIndex = index;
        menu.addEventListener("change", () => {
            this.index = menu.selectedIndex;
            this.refresh.now();
        });
        return menu;
    }
}
