// A small fix. The change is behind a click, so that a learner can think about the line first.
import type { Fix } from "../core/core_api";
import { button, element, type Child } from "./dom";
import { say } from "./wording";

export interface FixActions {
    goToLine?(line: number): void;
    applyFix?(source: string): void;
}

function changeBox(change: string): HTMLElement {
    const kinds: Record<string, string> = { "-": "del", "+": "ins" };
    return element("pre", "change", ...change.trimEnd().split("\n").map((line) =>
        element("span", kinds[line.charAt(0)] ?? "", `${line}\n`)));
}

export function fixView(fix: Fix | "pending" | undefined, { goToLine, applyFix }: FixActions):
    Child[] {
    if (fix === "pending") {
        return [say(element("p", "remark"), "seekingFix")];
    }
    if (!fix?.found) {
        return [fix && element("p", "remark", fix.words)];
    }
    const { line, change, source } = fix.found;
    const apply = applyFix && button("applyFix", () => applyFix(source));
    return [
        element("p", "", fix.words),
        goToLine && button(["goToLine", line], () => goToLine(line)),
        element("details", "", say(element("summary"), "showFix"), changeBox(change),
            apply && Object.assign(apply, { id: "apply-fix" })),
    ];
}
