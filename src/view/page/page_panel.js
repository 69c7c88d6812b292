// A scrolling view of one panel.
import { Brush } from "./page_marks.js";
import { Painting } from "./page_paint.js";
import { LABEL_SIZE, Plan, TABLE_UNIT, TEXT_SIZE, columnLabel, textWidth } from "./page_plan.js";
import { holds } from "./page_story.js";

/**
 * @typedef {import("./page_story.js").Story} Story
 * @typedef {import("./page_story.js").Panel} Panel
 * @typedef {import("./page_plan.js").Room} Room
 * @typedef {import("./page_plan.js").Point} Point
 * @typedef {import("./page_marks.js").Theme} Theme
 */

export const LEGIBLE_UNIT = 22;
const SCROLL_BAR = 16;
const MOST_SPOKEN_CELLS = 900;

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** A button that were truly disabled would lose the keyboard's focus. */
export function setEnabled(/** @type {string} */ id, /** @type {boolean} */ isEnabled) {
    byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent @param {Tag} tag
 */
export function addElement(parent, tag, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
}

/** @param {Story} story @param {Panel} panel */
function measureColumns(story, panel) {
    const fitsLabels = panel.columnLabels !== null || panel.layout === "table";
    const widths = Array.from({ length: panel.columns }, (_, column) =>
        fitsLabels ? textWidth(columnLabel(panel, column), LABEL_SIZE) : 0);
    story.forEachLook((cell, style, text) => {
        if (holds(panel, cell)) {
            const column = (cell - panel.firstCell) % panel.columns;
            const width = textWidth(story.textOf(style, text), TEXT_SIZE);
            widths[column] = Math.max(widths[column], width);
        }
    });
    return widths;
}

export class PanelView {
    /**
     * @param {HTMLElement} parent @param {Story} story @param {Panel} panel
     * @param {(view: PanelView, centre: Point) => void} onScroll only when the user scrolls
     */
    constructor(parent, story, panel, onScroll) {
        this.story = story;
        this.panel = panel;
        this.textWidths = measureColumns(story, panel);
        this.widest = this.textWidths.reduce((one, other) => Math.max(one, other));
        this.hasArrows = story.strokes.some((each) => each.isArrow && holds(panel, each.from));
        this.plan = this.planFor({ width: innerWidth, height: innerHeight, zoom: 1 });
        /** @type {Point | null} where the user has put the middle of the view, until a step */
        this.chosenCentre = null;
        this.figure = addElement(parent, "figure");
        if (panel.label) {
            addElement(this.figure, "figcaption", panel.label);
        }
        this.viewport = addElement(this.figure, "div");
        this.viewport.className = "viewport";
        this.paintedAt = "";
        this.viewport.addEventListener("scroll", () =>
            this.paintedAt !== this.place && onScroll(this, this.centre));
        this.extent = addElement(this.viewport, "div");
        this.canvas = addElement(this.extent, "canvas");
    }

    /** Paired grids have cells of one size. @param {PanelView} twin */
    makeRoomFor(twin) {
        this.widest = Math.max(this.widest, twin.widest);
        this.textWidths.fill(this.widest);
    }

    /** @param {Room} room */
    planFor(room) {
        const plan = new Plan(this.panel, this.textWidths, this.hasArrows, room);
        const narrower = { ...room, width: room.width - SCROLL_BAR };
        return plan.height > room.height && this.panel.layout !== "grid"
            ? new Plan(this.panel, this.textWidths, this.hasArrows, narrower) : plan;
    }

    /** @param {Room} room */
    sizeIn(room) {
        const plan = this.planFor(room);
        const isCut = plan.height > room.height;
        return {
            plan,
            width: Math.min(room.width, plan.width + (isCut ? SCROLL_BAR : 0)),
            height: Math.min(room.height, plan.height),
        };
    }

    /** For a grid, all of it in legible cells; for a strip, one band. */
    get neededHeight() {
        const { layout, rows } = this.panel;
        const unit = { grid: LEGIBLE_UNIT, strip: TABLE_UNIT, ring: TABLE_UNIT, table: 0 }[layout];
        return this.plan.header + rows * unit;
    }

    get isLegible() {
        return this.plan.unit >= Math.max(LEGIBLE_UNIT, (this.widest * LABEL_SIZE) / TEXT_SIZE);
    }

    /** Stays where the user has put it, and otherwise on the action. @param {Room} room */
    fit(room) {
        const { viewport, extent, canvas } = this;
        const { plan, width } = this.sizeIn(room);
        this.plan = plan;
        canvas.style.width = canvas.style.height = "0";
        extent.style.width = `${plan.width}px`;
        extent.style.height = `${plan.height}px`;
        viewport.style.width = `${width}px`;
        viewport.style.maxHeight = `${room.height}px`;
        this.scrollTo(this.chosenCentre ?? this.action);
    }

    get place() {
        return `${this.viewport.scrollLeft} ${this.viewport.scrollTop}`;
    }

    get scrolls() {
        const { plan, viewport } = this;
        return plan.width > viewport.clientWidth || plan.height > viewport.clientHeight;
    }

    get area() {
        const { viewport, plan } = this;
        return {
            left: Math.max(0, viewport.scrollLeft),
            top: Math.max(0, viewport.scrollTop),
            width: Math.min(plan.width, viewport.clientWidth),
            height: Math.min(plan.height, viewport.clientHeight),
        };
    }

    /** Of what the labels leave in view. Like the action, it counts in cells, so zoom keeps it. */
    get centre() {
        const { area, plan } = this;
        return {
            x: (area.left + (area.width - plan.margin) / 2) / plan.pitch,
            y: (area.top + (area.height - plan.header) / 2) / plan.unit,
        };
    }

    get action() {
        return this.centreOn(this.story.focus(this.panel));
    }

    /** That cell or, where a row wraps, the middle of its band. @param {number} index */
    centreOn(index) {
        const { plan, panel } = this;
        const isWrapped = plan.perBand < panel.columns;
        const { x, y } = isWrapped
            ? plan.box((panel.rows - 1) / 2, index % panel.columns) : plan.boxOf(index);
        return { x: (x - plan.margin) / plan.pitch, y: (y - plan.header) / plan.unit };
    }

    /** @param {Point} centre */
    scrollTo({ x, y }) {
        const { area, plan, viewport } = this;
        const left = Math.round(x * plan.pitch - (area.width - plan.margin) / 2);
        const top = Math.round(y * plan.unit - (area.height - plan.header) / 2);
        // Even a scroll to the same place would end a finger's fling.
        if (Math.abs(left - area.left) >= 1 || Math.abs(top - area.top) >= 1) {
            viewport.scrollTo(left, top);
        }
    }

    /** @param {Point} centre */
    panTo(centre) {
        this.chosenCentre = centre;
        this.scrollTo(centre);
    }

    /** Scrolls only when the action nears an edge, so that the picture mostly stands still. */
    follow() {
        const { action, area, centre, panel, plan } = this;
        const across = (0.35 * (area.width - plan.margin)) / plan.pitch;
        const down = (plan.perBand < panel.columns
            ? (area.height - plan.bandHeight) / 2 : 0.35 * (area.height - plan.header)) / plan.unit;
        this.chosenCentre = null;
        this.scrollTo({
            x: Math.abs(action.x - centre.x) > across ? action.x : centre.x,
            y: Math.abs(action.y - centre.y) > down ? action.y : centre.y,
        });
    }

    /** @param {Theme} theme */
    paint(theme) {
        const { area, plan } = this;
        if (area.width > plan.margin && area.height > plan.header) {
            const brush = new Brush(this.canvas, area.width, area.height, theme);
            new Painting(brush, this.story, plan, area).paint();
        }
        this.paintedAt = this.place;
        this.describe();
    }

    /** What a canvas holds is not shown, but screen readers read it. */
    describe() {
        const { story, panel: { rows, columns, firstCell } } = this;
        if (rows * columns > MOST_SPOKEN_CELLS) {
            return;
        }
        const name = (/** @type {number} */ cell) => {
            const style = story.cells.styles[cell];
            return story.textOf(style, story.cells.texts[cell]) || story.scene.styles[style].legend;
        };
        this.canvas.textContent = Array.from({ length: rows }, (_, row) =>
            Array.from({ length: columns }, (__, i) => name(firstCell + row * columns + i))
                .join(", ")).join(".\n");
    }
}
