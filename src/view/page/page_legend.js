// The legend: every style that any step uses, and the marks that the page adds.
import { Brush, straight } from "./page_marks.js";
import { isDrawnAsLine } from "./page_paint.js";
import { addElement } from "./page_panel.js";
import { LABEL_SIZE, textWidth } from "./page_plan.js";

const KEY = 22;

export class Legend {
    /** @param {HTMLElement} list @param {import("./page_story.js").Story} story */
    constructor(list, story) {
        const uses = story.scene.styles.map((style) =>
            ({ style, asTile: false, asLine: false, asArrow: false }));
        story.forEachLook((cell, style) => {
            uses[style].asTile = true;
        });
        for (const stroke of story.strokes) {
            uses[stroke.style][stroke.isArrow ? "asArrow" : "asLine"] = true;
        }
        this.focusKey = list.querySelectorAll("canvas")[0];
        this.viewKey = list.querySelectorAll("canvas")[1];
        /** @type {HTMLElement | undefined} */
        let name;
        this.keys = uses
            .filter((use) => use.style.legend && (use.asTile || use.asLine || use.asArrow))
            .map((use) => {
                if (name?.textContent !== use.style.legend) {
                    const item = document.createElement("li");
                    list.insertBefore(item, this.focusKey.parentElement);
                    name = addElement(item, "span", use.style.legend);
                }
                const canvas = document.createElement("canvas");
                canvas.textContent = use.style.glyph;
                name.before(canvas);
                const isLine = isDrawnAsLine(use.style, story.scene.styles, story.strokes);
                return { ...use, canvas, hasGlyph: use.asTile && !isLine };
            });
    }

    /** @param {import("./page_marks.js").Theme} theme */
    paint(theme) {
        for (const { style, asTile, asArrow, hasGlyph, canvas } of this.keys) {
            const width = Math.max(KEY, Math.ceil(textWidth(style.glyph, LABEL_SIZE)) + 6);
            const box = { x: width / 2, y: KEY / 2, width, height: KEY };
            const brush = new Brush(canvas, width, KEY, theme);
            if (asTile) {
                brush.tile(box, style);
            }
            if (hasGlyph) {
                brush.tileText(box, style, style.glyph, false);
            } else {
                const curve = straight({ x: 2, y: box.y }, { x: width - 2, y: box.y });
                if (theme.name === "dark") {
                    brush.stroke(curve, theme.page, 4.5, asArrow);
                }
                brush.stroke(curve, style[theme.name].line, 2.5, asArrow);
            }
        }
        new Brush(this.focusKey, KEY, KEY, theme).ring({ x: KEY / 2, y: KEY / 2 }, KEY / 2 - 2);
        new Brush(this.viewKey, KEY, KEY, theme)
            .frame({ left: 3, top: 3, width: KEY - 6, height: KEY - 6 });
    }
}
