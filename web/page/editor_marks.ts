// Marks the place in an editor that a result or a complaint is about.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Place } from "../core/core_api";
import { wordAt } from "./excerpt";

export const setMark = StateEffect.define<Place | undefined>();

export function lineAt(text: Text, line: number): ReturnType<Text["line"]> {
    return text.line(Math.min(line, text.lines));
}

function decorate(text: Text, place: Place | undefined): DecorationSet {
    if (!place?.line) {
        return Decoration.none;
    }
    const line = lineAt(text, place.line);
    const marks = [Decoration.line({ class: "marked-line" }).range(line.from)];
    const [from, to] = place.column > 0 ? wordAt(line.text, place.column) : [0, 0];
    if (from < to && line.number === place.line) {
        marks.push(Decoration.mark({ tagName: "mark" }).range(line.from + from, line.from + to));
    }
    return Decoration.set(marks, true);
}

/** A mark moves with its line, and goes when that line is edited. */
export const marks = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(before, { effects, changes, startState, newDoc }) {
        const effect = effects.findLast((each) => each.is(setMark));
        if (effect) {
            return decorate(newDoc, effect.value);
        }
        const line = before.size > 0 && startState.doc.lineAt(before.iter().from);
        return line && !changes.touchesRange(line.from, line.to) ? before.map(changes) :
            Decoration.none;
    },
    provide: (field) => EditorView.decorations.from(field),
});
