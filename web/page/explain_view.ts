// An input, and its answer explained as it is typed.
import { selectAll } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { Core, Problem } from "../core/core_api";
import { byId, element, fill } from "./dom";
import { Editor } from "./editor";
import { Latest } from "./latest";
import { linkButton, setAddress } from "./link";
import { pictureSection } from "./result_view";
import { drafts } from "./storage";
import { caption, textBox } from "./text_box";
import { currentLocale, say } from "./wording";

/** An input of megabytes would leave no room for programs. */
const LONGEST_STORED = 20_000;

export class ExplainView {
    readonly editor: Editor;
    readonly refresh = new Latest((isLatest) => this.explain(isLatest));
    /** By slug, however long. */
    private readonly inputs = new Map<string, string>();
    private slug = "";
    private example = "";
    /** What is on show, so that coming back to the tab leaves the player where it was. */
    private explained = "";

    constructor(private readonly core: Core) {
        this.editor = new Editor(byId("input"), {
            name: "input",
            onEdit: (text) => {
                this.inputs.set(this.slug, text);
                if (text.length <= LONGEST_STORED) {
                    drafts.save(`${this.slug}/input`, text);
                }
                setAddress(this.slug);
                this.explained = "";
                this.refresh.afterTyping();
            },
            // What is pasted at the untouched example is meant to take its place.
            extensions: EditorView.domEventHandlers({
                paste: (_, view) => {
                    if (this.editor.text === this.example && view.state.selection.main.empty) {
                        selectAll(view);
                    }
                },
            }),
        });
        fill(byId("input-tools"),
            linkButton(() => ({ problem: this.slug, input: this.editor.text })));
    }

    open({ slug, examples }: Problem, input?: string): void {
        this.slug = slug;
        this.example = examples[0]?.input ?? "";
        const text = input ?? this.inputs.get(slug) ?? drafts.text(`${slug}/input`) ?? this.example;
        this.inputs.set(slug, text);
        this.editor.open(slug, text);
        this.explained = "";
        fill(byId("explanation"));
    }

    private async explain(isLatest: () => boolean): Promise<void> {
        const { slug, editor: { text } } = this;
        const question = currentLocale() + text;
        byId("explanation").setAttribute("aria-busy", String(question !== this.explained));
        if (question === this.explained) {
            return;
        }
        const reply = text.trim() === "" ? undefined : await this.core.explain(slug, text);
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
        fill(byId("explanation"), textBox(caption("answer"), reply.answer),
            ...reply.notes.map((note) => element("p", "remark", note)),
            text.length > LONGEST_STORED && say(element("p", "remark"), "inputNotKept"),
            reply.picture && pictureSection(reply.picture));
    }
}
