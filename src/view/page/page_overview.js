// The whole of a zoomed grid in small, with a frame round the part in view. A click goes there.
import { paintDots } from "./page_dots.js";
import { Brush } from "./page_marks.js";

/** However thin the grid, a finger must find it. */
const THINNEST = 44;

export class Overview {
    /**
     * @param {HTMLCanvasElement} canvas @param {import("./page_panel.js").PanelView} view
     * @param {(centre: import("./page_plan.js").Point) => void} onPick in columns and rows
     */
    constructor(canvas, view, onPick) {
        this.canvas = canvas;
        this.view = view;
        const pick = (/** @type {PointerEvent} */ event) => {
            if (event.buttons === 1) {
                const { left, top, width, height } = canvas.getBoundingClientRect();
                onPick({
                    x: ((event.clientX - left) / width) * view.panel.columns,
                    y: ((event.clientY - top) / height) * view.panel.rows,
                });
            }
        };
        canvas.addEventListener("pointerdown", pick);
        canvas.addEventListener("pointermove", pick);
    }

    /** @param {import("./page_marks.js").Theme} theme */
    paint(theme) {
        const { story, panel, plan, area } = this.view;
        const { rows, columns } = panel;
        const side = parseInt(getComputedStyle(this.canvas).getPropertyValue("--side"), 10);
        const [width, height] = [columns, rows].map((count) =>
            Math.max(THINNEST, Math.round((side * count) / Math.max(rows, columns))));
        const brush = new Brush(this.canvas, width, height, theme);
        paintDots(brush, story, panel, { top: 0, bottom: rows, left: 0, right: columns },
            { left: 0, top: 0, width, height });
        const [across, down] = [width / (columns * plan.pitch), height / (rows * plan.unit)];
        brush.frame({
            left: area.left * across,
            top: area.top * down,
            width: (area.width - plan.margin) * across,
            height: (area.height - plan.header) * down,
        });
    }
}
