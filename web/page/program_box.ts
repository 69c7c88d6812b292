// An editor for a program, with a draft for each problem and language. Whatever replaces a draft
// is one step to undo.
import { indentWithTab } from "@codemirror/commands";
import { EditorView, highlightActiveLine, keymap } from "@codemirror/view";
import type { Core, Language, Problem } from "../core/core_api";
import { button, element } from "./dom";
import { Editor } from "./editor";
import { readFile } from "./files";
import { FIRST_LANGUAGE, FIRST_PROBLEM, FIRST_PROGRAM } from "./first_program";
import { isRunnable, LANGUAGES } from "./languages";
import { drafts, onDraftsChanged } from "./storage";
import { named, say } from "./wording";

export class ProgramBox {
    readonly editor: Editor;
    language: Language = FIRST_LANGUAGE;
    /** Is called when the text or the language has changed. */
    onChange = (): void => {};
    private problem = "";
    private starters: Problem["starters"] = {};
    /** A language that the user chose is not overruled at the press. */
    private isChosen = false;
    private readonly languages: Language[];
    private readonly menu = named(element("select"), "language");
    private readonly starter = button("starter", () =>
        this.take(this.starters[this.language] ?? "", this.language));

    constructor(
        parent: HTMLElement,
        private readonly core: Core,
        private readonly role: "program" | "reference",
    ) {
        this.languages = (Object.keys(LANGUAGES) as Language[])
            .filter((language) => role === "program" || isRunnable(language));
        this.menu.append(...this.languages.map((each) => new Option(LANGUAGES[each].name, each)));
        this.menu.addEventListener("change", () => this.choose(this.menu.value as Language));
        parent.append(element("div", "bar", say(element("h2"), role), this.menu, this.starter,
            ...this.fileChooser()));
        this.editor = new Editor(parent, {
            name: role,
            hint: "emptyProgram",
            onEdit: (text) => this.save(text),
            extensions: [
                highlightActiveLine(), keymap.of([indentWithTab]),
                EditorView.domEventHandlers({
                    paste: (event) => this.paste(event.clipboardData?.getData("text/plain") ?? ""),
                }),
            ],
        });
        parent.append(say(element("p", "leave"), "leaveEditor"));
        // Storage that has been cleared takes nothing from the editor.
        onDraftsChanged(() => drafts.text(this.draftName()) !== undefined && this.showDraft());
    }

    /** The user may have pasted first and picked the problem second, so the text is offered. */
    open(problem: string): void {
        const [before, text] = [this.language, this.problem === problem ? "" : this.ownText];
        this.problem = problem;
        this.isChosen = false;
        const isFirst = problem === FIRST_PROBLEM;
        const wanted = [drafts.text(this.draftName("language")), drafts.text("page/language")];
        const language = wanted.find((each) => this.languages.includes(each as Language));
        this.showLanguage(language as Language ?? (isFirst ? FIRST_LANGUAGE : "python"));
        if (this.role === "program" && text !== "" && this.ownText === "") {
            this.editor.tell("otherProblem", button("bringHere", () => this.take(text, before)));
        }
    }

    offerStarters(starters = this.starters): void {
        this.starters = starters;
        this.starter.hidden = !starters[this.language];
    }

    async openFile(file: File): Promise<void> {
        const read = await readFile(this.core, file, "program");
        if ("fault" in read) {
            this.editor.tell(read.fault);
            return;
        }
        const byName = await this.core.recognise("", file.name);
        this.take(read.text, byName ?? await this.languageOf(read.text));
        this.isChosen = byName !== undefined;
    }

    /** A program that was typed has not been looked at yet. */
    async settleLanguage(): Promise<void> {
        const { text } = this.editor;
        const language = this.isChosen ? this.language : await this.languageOf(text);
        if (language !== this.language && text === this.editor.text) {
            // A copy left behind would be taken again, over newer work.
            const misplaced = this.draftName();
            this.take(text, language);
            if (language === this.language) {
                drafts.save(misplaced, "");
            }
        }
    }

    /** The one in use, unless the text cannot be in it. */
    private async languageOf(text: string): Promise<Language> {
        const language = await this.core.recognise(text, "").catch(() => undefined);
        const fits = !language || (language === "c" && this.language === "c++");
        return fits ? this.language : language;
    }

    private draftName(part: string = this.language): string {
        return `${this.problem}/${this.role}.${part}`;
    }

    private get isFirstProgram(): boolean {
        return this.editor.text === FIRST_PROGRAM;
    }

    /** Empty unless there is something that the user would miss. */
    private get ownText(): string {
        return this.isFirstProgram || this.editor.text.trim() === "" ? "" : this.editor.text;
    }

    private fileChooser(): HTMLElement[] {
        const chooser = Object.assign(element("input"), { type: "file", hidden: true });
        chooser.addEventListener("change", async () => {
            await Promise.all([...chooser.files ?? []].map((file) => this.openFile(file)));
            chooser.value = "";
        });
        return [button("openFile", () => chooser.click()), chooser];
    }

    private save(text: string): void {
        drafts.save(this.draftName(), text);
        this.saveLanguage();
        this.onChange();
    }

    private saveLanguage(): void {
        drafts.save(this.draftName("language"), this.language);
        drafts.save("page/language", this.language);
    }

    private showDraft(): void {
        const isFirst = this.problem === FIRST_PROBLEM && this.language === FIRST_LANGUAGE;
        const name = this.draftName();
        this.editor.open(name, drafts.text(name) ?? (isFirst ? FIRST_PROGRAM : ""),
            "changedElsewhere");
        this.onChange();
    }

    private showLanguage(language: Language): void {
        this.menu.value = this.language = language;
        this.showDraft();
        this.offerStarters();
        if (this.isFirstProgram) {
            this.editor.tell("firstProgram");
        }
        LANGUAGES[language].load().then(
            ({ mode }) => this.language === language && this.editor.setMode(mode),
            () => undefined); // Offline, the editor does without colours.
    }

    /** The user may have meant to say what the text is in, so the text is offered. */
    private choose(language: Language): void {
        const [before, text] = [this.language, this.ownText];
        this.isChosen = true;
        this.showLanguage(language);
        this.saveLanguage();
        if (text !== "" && text !== this.editor.text) {
            this.editor.tell(["draftKept", LANGUAGES[before].name],
                button(["bringText", LANGUAGES[language].name], () => this.take(text, language)));
        }
    }

    /** Whether it takes the text as a whole program, in place of the editor's own pasting. */
    private paste(text: string): boolean {
        const { doc, selection: { main } } = this.editor.view.state;
        const rest = doc.sliceString(0, main.from) + doc.sliceString(main.to);
        const isWhole = rest.trim() === "" || (this.isFirstProgram && text.trim().includes("\n"));
        if (!isWhole || text.trim() === "") {
            return false;
        }
        void this.languageOf(text).then((language) => this.take(text, language));
        return true;
    }

    /** Makes the text the draft of its language. */
    private take(text: string, language: Language): void {
        if (!this.languages.includes(language)) {
            this.editor.tell(["noReference", LANGUAGES[language].name]);
            return;
        }
        const isOther = language !== this.language;
        if (!isOther && text === this.editor.text) {
            return; // The offer to undo outlasts a double click.
        }
        this.showLanguage(language);
        this.saveLanguage();
        const { name } = LANGUAGES[language];
        const isLoss = this.ownText !== "" && this.ownText !== text;
        this.editor.replace(text, isLoss ? ["replaced", name] : undefined);
        this.editor.view.focus();
        if (isOther && !isLoss) {
            this.editor.tell(["recognised", name]);
        }
    }
}
