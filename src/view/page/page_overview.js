// The whole of a zoomed grid or a long row in small, with a frame round the part in view. A click
// goes there.
import { paintDots } from "./page_dots.js";
import { Brush } from "./page_marks.js";

/** However thin the panel, a finger must find it. */
const THINNEST = 44;

export class Overview {
    /**
     * @param {HTMLCanvasElement} canvas @param {import("./page_panel.js").PanelView} view
     * @param {(centre: import("./page_plan.js").Point) => void} onPick in columns and rows
     */
    constructor(canvas, view, onPick) {
        this.canvas = canvas;
        this.view = view;
        this.isRow = view.panel.layout !== "grid";
        const pick = (/** @type {PointerEvent} */ event) => {
            if (event.buttons === 1) {
                const { left, top, width, height } = canvas.getBoundingClientRect();
                const x = ((event.clientX - left) / width) * view.panel.columns;
                const y = ((event.clientY - top) / height) * view.panel.rows;
                onPick(this.isRow ? view.centreOn(Math.floor(x)) : { x, y });
            }
        };
        canvas.addEventListener("pointerdown", pick);
        canvas.addEventListener("pointermove", pick);
    }

    /** A row takes all the width that the other tools leave. */
    get size() {
        const { rows, columns } = this.view.panel;
        if (this.isRow) {
            return [(this.canvas.parentElement?.clientWidth ?? 0) - THINNEST - 6, THINNEST];
        }
        const side = parseInt(getComputedStyle(this.canvas).getPropertyValue("--side"), 10);
        return [columns, rows].map((count) =>
            Math.max(THINNEST, Math.round((side * count) / Math.max(rows, columns))));
    }

    /** In columns and rows. */
    get partInView() {
        const { panel, plan, area } = this.view;
        if (this.isRow) {
            const { left, right } = plan.range(area);
            return { left, top: 0, width: right - left, height: panel.rows };
        }
        return {
            left: area.left / plan.pitch,
            top: area.top / plan.unit,
            width: (area.width - plan.margin) / plan.pitch,
            height: (area.height - plan.header) / plan.unit,
        };
    }

    /** @param {import("./page_marks.js").Theme} theme */
    paint(theme) {
        const { story, panel } = this.view;
        const { rows, columns } = panel;
        const [width, height] = this.size;
        const brush = new Brush(this.canvas, width, height, theme);
        paintDots(brush, story, panel, { top: 0, bottom: rows, left: 0, right: columns },
            { left: 0, top: 0, width, height });
        const [across, down, part] = [width / columns, height / rows, this.partInView];
        brush.frame({
            left: part.left * across,
            top: part.top * down,
            width: part.width * across,
            height: part.height * down,
        });
    }
}
