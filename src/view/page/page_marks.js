// The marks that a picture is made of: the same as in svg_shapes.c.
import { textWidth } from "./page_plan.js";

/**
 * @typedef {import("./page_story.js").Style} Style
 * @typedef {import("./page_plan.js").Point} Point
 * @typedef {import("./page_plan.js").Box} Box
 * @typedef {{name: "light" | "dark", page: string, ink: string, faint: string, font: string}} Theme
 * @typedef {{from: Point, bend: Point, to: Point}} Curve
 */

const SMALLEST_TEXT = 6;
const ARROWS = new Map([["^", "↑"], ["v", "↓"], ["<", "←"], [">", "→"]]);

/** @param {Point} from @param {Point} to @param {number} distance @returns {Point} */
export function toward(from, to, distance) {
    const part = distance / Math.max(Math.hypot(to.x - from.x, to.y - from.y), 0.001);
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** @param {Point} from @param {Point} to @returns {Curve} */
export function straight(from, to) {
    return { from, bend: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to };
}

export class Brush {
    /**
     * Clears the canvas and gives it a size in CSS pixels.
     * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
     * @param {Theme} theme
     */
    constructor(canvas, width, height, theme) {
        const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
        if (canvas.width !== across || canvas.height !== down) {
            Object.assign(canvas, { width: across, height: down });
        }
        canvas.style.width = `${width}px`;
        canvas.style.height = `${height}px`;
        this.theme = theme;
        this.font = "";
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        this.context.clearRect(0, 0, width + 1, height + 1);
        this.context.lineCap = this.context.lineJoin = "round";
    }

    /**
     * @param {Point} at @param {string} text
     * @param {{size: number, colour: string, align?: CanvasTextAlign, isBold?: boolean,
     *          halo?: string}} lettering
     */
    text(at, text, { size, colour, align = "center", isBold = false, halo = "" }) {
        const { context } = this;
        const font = `${isBold ? 600 : 400} ${size}px ${this.theme.font}`;
        if (font !== this.font) {
            context.font = this.font = font;
        }
        context.textAlign = align;
        if (halo) {
            context.strokeStyle = halo;
            context.lineWidth = size / 3;
            context.strokeText(text, at.x, at.y + 0.35 * size);
        }
        context.fillStyle = colour;
        context.fillText(text, at.x, at.y + 0.35 * size);
    }

    /** @param {Box} box @param {Style} style */
    tile(box, style) {
        const { context } = this;
        const shade = style[this.theme.name];
        if (shade.fill === "none") {
            return;
        }
        const gap = box.height * (style.isRound ? 0.14 : 0.05);
        const [width, height] = [box.width - gap, box.height - gap];
        const [left, top] = [box.x - width / 2, box.y - height / 2];
        context.fillStyle = shade.fill;
        if (height < 20 && !style.hasEdge) {
            context.fillRect(left, top, width, height);
            return;
        }
        context.beginPath();
        context.roundRect(left, top, width, height, height * (style.isRound ? 0.5 : 0.1));
        context.fill();
        if (style.hasEdge) {
            context.strokeStyle = shade.line;
            context.lineWidth = 1;
            context.stroke();
        }
    }

    /** @param {Box} box @param {Style} style @param {string} text @param {boolean} hasHalo */
    tileText(box, style, text, hasHalo) {
        const shade = style[this.theme.name];
        const room = box.width - box.height * (style.isRound ? 0.25 : 0.15);
        const fitting = room / textWidth(text, 1);
        const size = Math.round(Math.min(0.62 * box.height, 7 + 0.22 * box.height, fitting));
        const behind = shade.fill === "none" ? this.theme.page : shade.fill;
        if (text === "/" || text === "\\") {
            this.slant(box, text === "/", shade.ink);
        } else if (text !== "" && size >= SMALLEST_TEXT) {
            const halo = hasHalo ? behind : "";
            const arrows = style.isPointing && [...text].map((mark) => ARROWS.get(mark) ?? mark);
            this.text(box, arrows ? arrows.join("") : text,
                { size, colour: shade.ink, isBold: style.isBold, halo });
        }
    }

    /**
     * A font's slash is too steep to pass for a diagonal.
     * @param {Box} box @param {boolean} rises @param {string} colour
     */
    slant({ x, y, height }, rises, colour) {
        const reach = 0.3 * height;
        const fall = rises ? -reach : reach;
        const curve = straight({ x: x - reach, y: y - fall }, { x: x + reach, y: y + fall });
        this.stroke(curve, colour, height / 10, false);
    }

    /**
     * @param {Curve} curve @param {string} colour @param {number} thickness
     * @param {boolean} isArrow
     */
    stroke({ from, bend, to }, colour, thickness, isArrow) {
        const { context } = this;
        const end = isArrow ? toward(to, bend, 3.6 * thickness) : to;
        context.strokeStyle = context.fillStyle = colour;
        context.lineWidth = thickness;
        context.beginPath();
        context.moveTo(from.x, from.y);
        context.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
        context.stroke();
        if (isArrow) {
            const wing = { x: 0.6 * (to.y - end.y), y: 0.6 * (end.x - to.x) };
            context.beginPath();
            context.moveTo(to.x, to.y);
            context.lineTo(end.x + wing.x, end.y + wing.y);
            context.lineTo(end.x - wing.x, end.y - wing.y);
            context.fill();
        }
    }

    /**
     * Many lines as one path, which is far quicker.
     * @param {Curve[]} curves @param {string} colour @param {number} thickness
     */
    lines(curves, colour, thickness) {
        const { context } = this;
        context.strokeStyle = colour;
        context.lineWidth = thickness;
        context.beginPath();
        curves.forEach(({ from, to }, i) => {
            if (i === 0 || curves[i - 1].to.x !== from.x || curves[i - 1].to.y !== from.y) {
                context.moveTo(from.x, from.y);
            }
            context.lineTo(to.x, to.y);
        });
        context.stroke();
    }

    /**
     * @param {Point} centre @param {number} radius @param {string} colour
     * @param {number} thickness
     */
    circle(centre, radius, colour, thickness) {
        const { context } = this;
        context.strokeStyle = colour;
        context.lineWidth = thickness;
        context.beginPath();
        context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
        context.stroke();
    }

    /** A mark of the page's own, cased so that it shows on any cells. @param {Path2D} path */
    outline(path) {
        const { context, theme } = this;
        for (const { colour, width } of [{ colour: theme.page, width: 5 },
            { colour: theme.ink, width: 2 }]) {
            context.strokeStyle = colour;
            context.lineWidth = width;
            context.stroke(path);
        }
    }

    /** @param {Point} centre @param {number} radius */
    ring({ x, y }, radius) {
        const path = new Path2D();
        path.arc(x, y, radius, 0, 2 * Math.PI);
        this.outline(path);
    }

    /** @param {import("./page_plan.js").Area} area */
    frame({ left, top, width, height }) {
        const path = new Path2D();
        path.rect(left, top, width, height);
        this.outline(path);
    }
}
