// The elements that show a scene: a scrolling view of each panel, and the legend.
import { Brush, straight } from "./page_marks.js";
import { Painting, isDrawnAsLine } from "./page_paint.js";
import { LABEL_SIZE, Plan, TEXT_SIZE, columnLabel, textWidth } from "./page_plan.js";
import { holds } from "./page_story.js";

/**
 * @typedef {import("./page_story.js").Story} Story
 * @typedef {import("./page_story.js").Panel} Panel
 * @typedef {import("./page_plan.js").Room} Room
 * @typedef {import("./page_marks.js").Theme} Theme
 */

const KEY = 22;
const SCROLL_BAR = 16;
const MOST_SPOKEN_CELLS = 900;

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
     * @param {() => void} onScroll
     */
    constructor(parent, story, panel, onScroll) {
        this.story = story;
        this.panel = panel;
        this.textWidths = measureColumns(story, panel);
        this.hasArrows = story.strokes.some((each) => each.isArrow && holds(panel, each.from));
        this.plan = this.planFor({ width: innerWidth, height: innerHeight, zoom: 1 });
        const figure = addElement(parent, "figure");
        if (panel.label) {
            addElement(figure, "figcaption", panel.label);
        }
        this.viewport = addElement(figure, "div");
        this.viewport.className = "viewport";
        this.paintedAt = "";
        this.viewport.addEventListener("scroll", () => this.paintedAt !== this.place && onScroll());
        this.extent = addElement(this.viewport, "div");
        this.canvas = addElement(this.extent, "canvas");
    }

    /** @param {Room} room */
    planFor(room) {
        return new Plan(this.panel, this.textWidths, this.hasArrows, room);
    }

    /** Keeps the middle of the view on the same cells. @param {Room} room */
    fit(room) {
        const { viewport, extent, canvas } = this;
        const across = (viewport.scrollLeft + viewport.clientWidth / 2) / this.plan.width;
        const down = (viewport.scrollTop + viewport.clientHeight / 2) / this.plan.height;
        const wasShown = extent.style.width !== "";
        let plan = this.planFor(room);
        const scrollBar = plan.height > room.height ? SCROLL_BAR : 0;
        if (scrollBar !== 0 && this.panel.layout !== "grid") {
            plan = this.planFor({ ...room, width: room.width - scrollBar });
        }
        this.plan = plan;
        canvas.style.width = canvas.style.height = "0";
        extent.style.width = `${plan.width}px`;
        extent.style.height = `${plan.height}px`;
        viewport.style.width = `${Math.min(room.width, plan.width + scrollBar)}px`;
        viewport.style.maxHeight = `${room.height}px`;
        if (wasShown && this.panel.layout === "grid") {
            viewport.scrollLeft = across * plan.width - viewport.clientWidth / 2;
            viewport.scrollTop = down * plan.height - viewport.clientHeight / 2;
        }
    }

    get place() {
        return `${this.viewport.scrollLeft} ${this.viewport.scrollTop}`;
    }

    get scrolls() {
        const { plan, viewport } = this;
        return plan.width > viewport.clientWidth || plan.height > viewport.clientHeight;
    }

    /** Scrolls only when the action nears an edge, so that the picture mostly stands still. */
    follow() {
        const { viewport, plan, panel } = this;
        const { clientWidth, clientHeight } = viewport;
        const index = this.story.interest(panel);
        let { x, y } = plan.boxOf(index);
        let slack = 0.35 * clientHeight;
        if (plan.perBand < panel.columns) {
            ({ x, y } = plan.box((panel.rows - 1) / 2, index % panel.columns));
            slack = (clientHeight - plan.bandHeight) / 2;
        }
        if (Math.abs(x - viewport.scrollLeft - clientWidth / 2) > 0.35 * clientWidth) {
            viewport.scrollLeft = x - clientWidth / 2;
        }
        if (Math.abs(y - viewport.scrollTop - clientHeight / 2) > slack) {
            viewport.scrollTop = y - clientHeight / 2;
        }
    }

    /** @param {Theme} theme */
    paint(theme) {
        const { viewport, plan } = this;
        const area = {
            left: Math.max(0, viewport.scrollLeft),
            top: Math.max(0, viewport.scrollTop),
            width: Math.min(plan.width, viewport.clientWidth),
            height: Math.min(plan.height, viewport.clientHeight),
        };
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

export class Legend {
    /** @param {HTMLElement} list @param {Story} story */
    constructor(list, story) {
        const uses = story.scene.styles.map((style) =>
            ({ style, asTile: false, asLine: false, asArrow: false }));
        story.forEachLook((cell, style) => {
            uses[style].asTile = true;
        });
        for (const stroke of story.strokes) {
            uses[stroke.style][stroke.isArrow ? "asArrow" : "asLine"] = true;
        }
        this.keys = uses
            .filter((use) => use.style.legend && (use.asTile || use.asLine || use.asArrow))
            .map((use) => {
                const item = addElement(list, "li");
                const canvas = addElement(item, "canvas", use.style.glyph);
                addElement(item, "span", use.style.legend);
                const isLine = isDrawnAsLine(use.style, story.scene.styles, story.strokes);
                return { ...use, canvas, hasGlyph: use.asTile && !isLine };
            });
    }

    /** @param {Theme} theme */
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
    }
}
