// For a program that cannot run here: inputs to copy, and a box for each output, which is checked.
import type { Core, Language } from "../core/core_api";
import { element, fill, type Child } from "./dom";
import { Latest } from "./latest";
import { commandBox, pictureSection, verdict } from "./result_view";
import { caption, textBox } from "./text_box";
import { say, type Phrase } from "./wording";

const EXTENSIONS: Partial<Record<Language, string>> =
    { java: "java", kotlin: "kt", go: "go", rust: "rs", csharp: "cs" };

/** What has been pasted, by slug and input. It outlasts a change of locale. */
const outputs = new Map<string, string>();

/** The tool does not build Swift, but runs what has been built. */
function huntBox(problem: string, language: Language, name = "Main"): HTMLElement {
    return commandBox(language === "swift"
        ? `swiftc -O main.swift && puri hunt ${problem} -- ./main`
        : `puri hunt ${problem} ${name}.${EXTENSIONS[language]}`);
}

function heading(intro: Phrase): HTMLElement {
    const title = Object.assign(say(element("h2"), "trial"), { tabIndex: -1 });
    return element("div", "", title, say(element("p", "aside"), intro));
}

function inputBox(input: string, index: number): HTMLElement {
    return textBox(caption(["numberedInput", index + 1]), input,
        { className: input.trim().includes("\n") ? "" : "one-line" });
}

function trial(core: Core, slug: string, input: string, index: number): HTMLElement {
    const key = `${slug} ${input}`;
    const field = Object.assign(element("textarea", "", outputs.get(key)), { spellcheck: false });
    const outcome = element("div");
    const details = element("div", "stack");
    outcome.setAttribute("role", "status");
    const check = new Latest(async (isLatest) => {
        const result = field.value === "" ? undefined : await core.check(slug, input, field.value);
        if (isLatest()) {
            const { expected, picture } = result?.kind === "failed" ? result : {};
            fill(outcome, result && verdict(result));
            fill(details,
                expected && textBox(expected.label, expected.text,
                    { mark: expected.mark, className: "expected" }),
                picture && pictureSection(picture));
        }
    });
    field.addEventListener("input", () => {
        outputs.set(key, field.value);
        check.afterTyping();
    });
    void check.now();
    const output = element("label", "box", say(element("span", "caption"), "yourOutput"), field);
    return element("section", "trial stack", element("div", "pair", inputBox(input, index), output),
        outcome, details);
}

export async function trialView(core: Core, slug: string, language: Language): Promise<Child[]> {
    const { inputs, isFunction } = await core.trialInputs(slug);
    return [heading(isFunction ? "functionTrialIntro" : "trialIntro"),
        ...inputs.map((input, index) => trial(core, slug, input, index)),
        huntBox(slug, language, isFunction ? "Solution" : "Main")];
}

/** The core knows no answers to a problem of the user's own. */
export function ownTrialView(inputs: string[], language: Language): Child[] {
    const reference = `Reference.${EXTENSIONS[language] ?? "py"}`;
    return [heading("ownTrialIntro"), element("div", "boxes", ...inputs.map(inputBox)),
        huntBox(`--format input.format --reference ${reference}`, language)];
}
