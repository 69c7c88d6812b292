// A CodeMirror editor that holds several texts by name, each with its own history to undo.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Complaint, Place } from "../core/core_api";
import { button, element, fill } from "./dom";
import { lineAt, marks, setMark } from "./editor_marks";
import type { Label } from "./labels";
import { say, words, type Phrase } from "./wording";

/** On a change that the user did not make here. */
const fromOutside = Annotation.define<boolean>();
const mode = new Compartment();

/** As the first block is indented. Python would refuse a new line that is indented otherwise. */
function indentOf({ doc }: EditorState): string {
    return /^[^\s#/].*[:{] *\n+(\t| +)\S/m.exec(doc.sliceString(0, 5000))?.[1] ?? "    ";
}

const BASICS = [
    lineNumbers(), history(), highlightSpecialChars(), indentOnInput(), bracketMatching(), marks,
    indentUnit.compute(["doc"], indentOf), syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap]),
];

export interface EditorOptions {
    name: Label;
    /** Shown while it is empty. */
    hint?: Label;
    onEdit(text: string): void;
    extensions?: Extension;
    /** Whether a paste over the whole text comes with an offer to undo it. */
    undoesPaste?: boolean;
}

export class Editor {
    readonly view: EditorView;
    private readonly note = element("div", "note");
    private readonly complaint = element("p", "complaint");
    private readonly hint = element("span");
    private readonly extensions: Extension;
    private readonly states = new Map<string, EditorState>();
    private current = "";

    constructor(parent: HTMLElement, private readonly options: EditorOptions) {
        const { name, hint, onEdit, extensions = [], undoesPaste } = options;
        this.extensions = [
            extensions, BASICS, mode.of([]), hint ? placeholder(this.hint) : [],
            EditorView.contentAttributes.of(() => ({ "aria-label": words(name) })),
            EditorView.updateListener.of(({ docChanged, transactions, startState }) => {
                if (!docChanged) {
                    return;
                }
                this.tell();
                if (!transactions.some((each) => each.annotation(fromOutside))) {
                    onEdit(this.text);
                }
                const { doc, selection: { main } } = startState;
                const isPaste = transactions.some((each) => each.isUserEvent("input.paste"));
                if (undoesPaste && isPaste && main.to - main.from === doc.length) {
                    this.offerUndo("replacedText", doc.toString());
                }
            }),
        ];
        parent.append(this.note);
        this.view = new EditorView({ parent, extensions: this.extensions });
        [this.note, this.complaint].forEach((each) => each.setAttribute("role", "status"));
        parent.append(this.complaint);
        this.reword();
    }

    get text(): string {
        return this.view.state.doc.toString();
    }

    /** Shows the named text. If it was another when last seen here, that one is an undo away. */
    open(name: string, text: string, why?: Phrase): void {
        if (name !== this.current) {
            this.states.set(this.current, this.view.state);
            this.current = name;
            this.view.setState(this.states.get(name) ??
                EditorState.create({ doc: text, extensions: this.extensions }));
            this.view.scrollDOM.scrollTo(0, 0);
            this.complain(undefined);
            this.tell();
        }
        this.replace(text, why, true);
    }

    /** As one step to undo. With a reason, there is a button for that. */
    replace(text: string, why?: Phrase, isFromOutside = false): void {
        const { state } = this.view;
        const insert = state.toText(text);
        if (!insert.eq(state.doc)) {
            this.view.dispatch({
                changes: { from: 0, to: state.doc.length, insert },
                selection: { anchor: 0 },
                annotations: [isolateHistory.of("full"), fromOutside.of(isFromOutside)],
            });
            this.view.scrollDOM.scrollTo(0, 0);
            this.offerUndo(why, state.doc.toString());
        }
    }

    /** Above the text, until that changes. */
    tell(phrase?: Phrase, action?: HTMLElement): void {
        fill(this.note, phrase && say(element("span"), phrase), action);
    }

    setMode(extension: Extension): void {
        this.view.dispatch({ effects: mode.reconfigure(extension) });
    }

    /** Scrolls the editor to it, unless the user is typing there, but never the page. */
    mark(place: Place | undefined): void {
        const { view } = this;
        view.dispatch({ effects: setMark.of(place) });
        if (place?.line && !view.hasFocus) {
            const { top } = view.lineBlockAt(lineAt(view.state.doc, place.line).from);
            view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
        }
    }

    goTo(line: number): void {
        const { from, text } = lineAt(this.view.state.doc, line);
        const anchor = from + text.length - text.trimStart().length;
        this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
        this.view.focus();
    }

    complain(complaint: Complaint | undefined): void {
        this.mark(complaint);
        this.complaint.textContent = complaint?.line ?
            words(["atLine", complaint.line, complaint.message]) : complaint?.message ?? "";
    }

    reword(): void {
        if (this.options.hint) {
            say(this.hint, this.options.hint);
        }
        this.view.dispatch({});
    }

    private offerUndo(why: Phrase | undefined, lost: string): void {
        if (why && lost.trim() !== "") {
            this.tell(why, button("undo", () => {
                undo(this.view);
                this.view.focus();
            }));
        }
    }
}
