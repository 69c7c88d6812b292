// A CodeMirror editor that holds several texts by name, each with its own history to undo.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Complaint, Place } from "../core/core_api";
import { element } from "./dom";
import { lineAt, marks, setMark } from "./editor_marks";
import type { Label } from "./labels";
import { say, words } from "./wording";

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
}

export class Editor {
    readonly view: EditorView;
    private readonly complaint = element("p", "complaint");
    private readonly hint = element("span");
    private readonly extensions: Extension;
    private readonly states = new Map<string, EditorState>();
    private current = "";

    constructor(parent: HTMLElement, private readonly options: EditorOptions) {
        const { name, hint, onEdit, extensions = [] } = options;
        this.extensions = [
            extensions, BASICS, mode.of([]), hint ? placeholder(this.hint) : [],
            EditorView.contentAttributes.of(() => ({ "aria-label": words(name) })),
            EditorView.updateListener.of(({ docChanged, transactions }) => {
                if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) {
                    onEdit(this.text);
                }
            }),
        ];
        this.view = new EditorView({ parent, extensions: this.extensions });
        this.complaint.setAttribute("role", "status");
        parent.append(this.complaint);
        this.reword();
    }

    get text(): string {
        return this.view.state.doc.toString();
    }

    /** Shows the named text. If it was another when last seen here, that one is an undo away. */
    open(name: string, text: string): void {
        if (name !== this.current) {
            this.states.set(this.current, this.view.state);
            this.current = name;
            this.view.setState(this.states.get(name) ??
                EditorState.create({ doc: text, extensions: this.extensions }));
            this.view.scrollDOM.scrollTo(0, 0);
            this.complain(undefined);
        }
        this.replace(text, true);
    }

    /** As one step to undo. */
    replace(text: string, isFromOutside = false): void {
        const { state } = this.view;
        const insert = state.toText(text);
        if (!insert.eq(state.doc)) {
            this.view.dispatch({
                changes: { from: 0, to: state.doc.length, insert },
                selection: { anchor: 0 },
                annotations: [isolateHistory.of("full"), fromOutside.of(isFromOutside)],
            });
            this.view.scrollDOM.scrollTo(0, 0);
        }
    }

    undo(): void {
        undo(this.view);
        this.view.focus();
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
}
