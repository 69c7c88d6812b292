// Paints the part of a panel that is in view, at a cost that the view's size bounds.
import { paintDots } from "./page_dots.js";
import { straight, toward } from "./page_marks.js";
import { BAND_GAP, BOW, HEADER, LABEL_SIZE, SMALLEST_TILE, USUAL_UNIT, columnLabel, rowLabel, textWidth } from "./page_plan.js";
import { holds } from "./page_story.js";

/**
 * @typedef {import("./page_plan.js").Point} Point
 * @typedef {import("./page_story.js").Stroke} Stroke
 * @typedef {import("./page_story.js").Style} Style
 */

const FOCUS_RADIUS = 11;

/** More would be a blur, and the cells tell the story. */
const MOST_STROKES = 3000;
const MOST_CROSSINGS = 3;

/**
 * The least of 1, 5, 10, 50 and so on at which labels have room.
 * @param {number} size @param {number} pitch
 */
function numberingStep(size, pitch) {
    let step = 1;
    for (let factor = 5; step * pitch < size; factor = 10 / factor) {
        step *= factor;
    }
    return step;
}

/**
 * Whether one of the strokes takes the place of the style's glyph.
 * @param {Style} style @param {Style[]} styles @param {Stroke[]} strokes
 */
export function isDrawnAsLine(style, styles, strokes) {
    return style.isTrail && strokes.some((stroke) =>
        !stroke.isArrow && styles[stroke.style].light.fill === style.light.fill);
}

export class Painting {
    /**
     * @param {import("./page_marks.js").Brush} brush
     * @param {import("./page_story.js").Story} story
     * @param {import("./page_plan.js").Plan} plan
     * @param {import("./page_plan.js").Area} area
     */
    constructor(brush, story, plan, area) {
        this.brush = brush;
        this.story = story;
        this.plan = plan;
        this.area = area;
        this.range = plan.range(area);
        this.middle = { x: plan.width / 2, y: plan.height / 2 };
    }

    paint() {
        const { brush, plan } = this;
        const strokes = this.strokesInView();
        brush.context.translate(-this.area.left, -this.area.top);
        if (plan.isCircle) {
            brush.circle(this.middle, plan.radius, brush.theme.faint, 0.5);
        }
        if (plan.isDotted) {
            this.paintDots();
            this.paintStrokes(strokes);
        } else {
            this.paintTiles();
            this.paintStrokes(strokes);
            this.paintFaces(strokes);
        }
        if (plan.isCircle) {
            this.forEachCell((box, cell) => {
                const label = columnLabel(plan.panel, cell - plan.panel.firstCell);
                this.label(toward(box, this.middle, -(plan.unit / 2 + 12)), label, "center");
            });
        } else {
            this.paintLabels();
        }
        if (plan.isDotted) {
            brush.ring(plan.boxOf(this.story.focus(plan.panel)), FOCUS_RADIUS);
        } else if (!plan.isCircle && plan.perBand < plan.panel.columns) {
            this.paintRules();
        }
    }

    /** @param {(box: import("./page_plan.js").Box, cell: number) => void} visit */
    forEachCell(visit) {
        const { plan, range } = this;
        for (let row = range.top; row < range.bottom; row++) {
            const first = plan.panel.firstCell + row * plan.panel.columns;
            for (let column = range.left; column < range.right; column++) {
                visit(plan.box(row, column), first + column);
            }
        }
    }

    paintTiles() {
        const { scene, cells } = this.story;
        this.forEachCell((box, cell) => {
            const style = scene.styles[cells.styles[cell]];
            if (!style.isRound || this.plan.panel.layout === "grid") {
                this.brush.tile(box, style.isRound ? scene.floor : style);
            }
        });
    }

    /** What lies over the strokes: tokens, and the text. @param {Stroke[]} strokes */
    paintFaces(strokes) {
        const { scene: { styles }, cells } = this.story;
        const isLine = styles.map((style) => isDrawnAsLine(style, styles, strokes));
        const hasHalo = strokes.length > 0 && this.plan.unit >= 2 * SMALLEST_TILE;
        this.forEachCell((box, cell) => {
            const [style, text] = [cells.styles[cell], cells.texts[cell]];
            if (styles[style].isRound) {
                this.brush.tile(box, styles[style]);
            }
            if (text !== 0 || !isLine[style]) {
                this.brush.tileText(box, styles[style], this.story.textOf(style, text), hasHalo);
            }
        });
    }

    paintDots() {
        const { plan, range } = this;
        paintDots(this.brush, this.story, plan.panel, range, {
            left: plan.lefts[range.left],
            top: plan.header + range.top * plan.unit,
            width: (range.right - range.left) * plan.unit,
            height: (range.bottom - range.top) * plan.unit,
        });
    }

    /** A rule under each band keeps its labels from seeming to belong to the next. */
    paintRules() {
        const { brush, plan, range } = this;
        for (let column = range.left; column < range.right; column += plan.perBand) {
            const y = Math.round((column / plan.perBand + 1) * plan.bandHeight - BAND_GAP / 2);
            brush.lines([straight({ x: 0, y }, { x: plan.width, y })], brush.theme.faint, 0.5);
        }
    }

    strokesInView() {
        const { plan: { panel }, range, story } = this;
        const found = [];
        for (const stroke of story.strokes) {
            if (stroke.firstFrame > story.frame || found.length > MOST_STROKES) {
                break;
            }
            const [from, to] = [stroke.from - panel.firstCell, stroke.to - panel.firstCell];
            if (story.frame < stroke.endFrame && holds(panel, stroke.from) &&
                Math.max(from, to) >= range.top * panel.columns &&
                Math.min(from, to) < range.bottom * panel.columns &&
                Math.max(from % panel.columns, to % panel.columns) >= range.left &&
                Math.min(from % panel.columns, to % panel.columns) < range.right) {
                found.push(stroke);
            }
        }
        return found.length > MOST_STROKES || this.hideDots(found) ? [] : found;
    }

    /** Lines are thicker than dots, and a winding one would cover them all. */
    hideDots(/** @type {Stroke[]} */ strokes) {
        const { area, plan } = this;
        const length = strokes.reduce((sum, stroke) => {
            const [from, to] = [stroke.from, stroke.to].map((cell) =>
                plan.boxOf(cell - plan.panel.firstCell));
            return sum + Math.min(Math.abs(to.x - from.x), area.width) +
                Math.min(Math.abs(to.y - from.y), area.height);
        }, 0);
        return plan.isDotted && length > MOST_CROSSINGS * (area.width + area.height);
    }

    /**
     * An arrow stops short of the texts at its ends. Along a row it bows over the cells between.
     * @param {Point} from @param {Point} to
     */
    arrowCurve(from, to) {
        const { isCircle, panel, unit } = this.plan;
        if (!isCircle && panel.layout !== "grid" && from.y === to.y) {
            const y = from.y - unit / 2;
            const rise = Math.min(1.8 * BOW, 12 + Math.abs(to.x - from.x) / 4);
            const bend = { x: (from.x + to.x) / 2, y: y - rise };
            return { from: { x: from.x, y }, bend, to: { x: to.x, y } };
        }
        const halfway = straight(from, to).bend;
        const bend = isCircle ? toward(halfway, this.middle, unit) : halfway;
        const length = Math.hypot(to.x - from.x, to.y - from.y);
        const clearance = isCircle ? unit / 2 : Math.min(0.45 * unit, 0.3 * length);
        return { from: toward(from, bend, clearance), bend, to: toward(to, bend, clearance) };
    }

    /** A line along a strip follows its cells from band to band. @param {Stroke} stroke */
    curvesOf(stroke) {
        const { plan, range } = this;
        const { columns, firstCell, layout } = plan.panel;
        const [start, end] = [stroke.from - firstCell, stroke.to - firstCell];
        const row = Math.floor(start / columns);
        if (stroke.isArrow) {
            return [this.arrowCurve(plan.boxOf(start), plan.boxOf(end))];
        }
        if (layout !== "strip" || row !== Math.floor(end / columns)) {
            return [straight(plan.boxOf(start), plan.boxOf(end))];
        }
        const curves = [];
        const last = Math.min(Math.max(start, end) % columns, range.right);
        for (let i = Math.max(Math.min(start, end) % columns, range.left); i < last; i++) {
            if ((i + 1) % plan.perBand !== 0) {
                curves.push(straight(plan.box(row, i), plan.box(row, i + 1)));
            }
        }
        return curves;
    }

    /**
     * On a dark page or a crowded map, a stroke needs a casing to stand out.
     * @param {Stroke[]} strokes
     */
    paintStrokes(strokes) {
        const { brush, plan, story } = this;
        const isCased = brush.theme.name === "dark" || plan.isDotted;
        const thickness = Math.max(2, Math.min(plan.unit, USUAL_UNIT) / 9);
        story.scene.styles.forEach((style, index) => {
            const [lines, arrows] = [false, true].map((isArrow) => strokes
                .filter((stroke) => stroke.style === index && stroke.isArrow === isArrow)
                .flatMap((stroke) => this.curvesOf(stroke)));
            for (const casing of isCased ? [2, 0] : [0]) {
                const colour = casing === 0 ? style[brush.theme.name].line : brush.theme.page;
                brush.lines(lines, colour, thickness + casing);
                for (const arrow of arrows) {
                    brush.stroke(arrow, colour, 0.7 * thickness + casing, true);
                }
            }
        });
    }

    /** @param {Point} at @param {string} text @param {CanvasTextAlign} align */
    label(at, text, align) {
        this.brush.text(at, text, { size: LABEL_SIZE, colour: this.brush.theme.faint, align });
    }

    /** With a single band, the labels stay at the edges of the view while the cells scroll. */
    paintLabels() {
        const { area, brush, plan, range } = this;
        const { panel } = plan;
        const isWhole = plan.perBand === panel.columns;
        const highest = textWidth(String(panel.columns), LABEL_SIZE) + 4;
        const step = panel.columnLabels ? 1 : numberingStep(highest, plan.pitch);
        const rowStep = numberingStep(LABEL_SIZE + 2, plan.unit);
        brush.context.clearRect(area.left, area.top, area.width, isWhole ? plan.labelHeight : 0);
        brush.context.clearRect(area.left, area.top, plan.margin, area.height);
        for (let column = range.left; column < range.right; column++) {
            const { x, y } = plan.box(0, column);
            const top = Math.max(isWhole ? area.top : 0, y - plan.unit / 2 - HEADER);
            const reach = step === 1 ? 0 : highest / 2 - 2;
            if ((column + 1) % step === 0 && x > area.left + plan.margin) {
                const at = { x: Math.min(x, plan.width - reach), y: top + HEADER / 2 };
                this.label(at, columnLabel(panel, column), "center");
            }
            if (column === range.left || column % plan.perBand === 0) {
                this.paintRowLabels(column, rowStep, isWhole ? area.top + plan.labelHeight : 0);
            }
        }
    }

    /** @param {number} column @param {number} step @param {number} ceiling */
    paintRowLabels(column, step, ceiling) {
        const { plan, range } = this;
        const isSetLeft = plan.panel.layout === "table" && plan.panel.rowLabels !== null;
        const x = this.area.left + (isSetLeft ? 0 : plan.margin - 6);
        for (let row = range.top; row < range.bottom; row++) {
            const { y } = plan.box(row, column);
            const number = plan.panel.rowsCountUpward ? plan.panel.rows - row : row + 1;
            if (number % step === 0 && y > ceiling) {
                const at = { x, y: Math.min(y, plan.height - 5) };
                this.label(at, rowLabel(plan.panel, row), isSetLeft ? "left" : "right");
            }
        }
    }
}
