// Paints cells that are too small for tiles. Each pixel has one cell's colour and never a blend,
// which the legend would not have. svg_overview.c chooses in the same way.

/**
 * @typedef {import("./page_story.js").Story} Story
 * @typedef {import("./page_story.js").Panel} Panel
 * @typedef {{top: number, bottom: number, left: number, right: number}} Range
 */

const RARE = 100;

/** As a pixel of an ImageData. @param {string} fill */
function pixelOf(fill) {
    const channels = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
    return fill === "none" ? 0 : new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

/** Where each of `parts` equal parts of `count` cells starts, and where the last one ends. */
function cuts(/** @type {number} */ count, /** @type {number} */ parts) {
    return Uint32Array.from({ length: parts + 1 }, (_, i) => Math.floor((i * count) / parts));
}

/**
 * A pixel looks like one of its cells, and like a rare one, such as a route's, if it has any.
 * Which cell it is changes from pixel to pixel, or stripes would be lost.
 * @param {Story} story @param {Panel} panel @param {Range} range
 * @param {number} width @param {number} height
 */
function chooseStyles(story, panel, range, width, height) {
    const { columns } = panel;
    const styles = story.cells.styles.subarray(panel.firstCell + range.top * columns + range.left);
    const tops = cuts(range.bottom - range.top, height);
    const lefts = cuts(range.right - range.left, width);
    const chosen = new Uint32Array(width * height);
    const counts = new Uint32Array(story.scene.styles.length);
    for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
            const row = tops[y] + ((x + y) % (tops[y + 1] - tops[y]));
            const column = lefts[x] + ((x + y + (y >> 1)) % (lefts[x + 1] - lefts[x]));
            chosen[y * width + x] = styles[row * columns + column];
            counts[chosen[y * width + x]]++;
        }
    }
    const rare = chosen.length / RARE;
    for (let row = 0, y = 0; row < tops[height]; y += Number(++row === tops[y + 1])) {
        for (let column = 0, x = 0; column < lefts[width]; x += Number(++column === lefts[x + 1])) {
            const style = styles[row * columns + column];
            if (counts[style] < rare && counts[style] < counts[chosen[y * width + x]]) {
                chosen[y * width + x] = style;
            }
        }
    }
    return chosen;
}

/**
 * @param {import("./page_marks.js").Brush} brush @param {Story} story @param {Panel} panel
 * @param {Range} range @param {import("./page_plan.js").Area} area
 */
export function paintDots(brush, story, panel, range, area) {
    const { context } = brush;
    const corner = context.getTransform().transformPoint({ x: area.left, y: area.top });
    const [across, down] = [area.width, area.height].map((side) =>
        Math.max(1, Math.round(side * devicePixelRatio)));
    const width = Math.min(across, range.right - range.left);
    const height = Math.min(down, range.bottom - range.top);
    const pixels = story.scene.styles.map((style) => pixelOf(style[brush.theme.name].fill));
    const image = new ImageData(width, height);
    const dots = new Uint32Array(image.data.buffer);
    const chosen = chooseStyles(story, panel, range, width, height);
    for (let i = 0; i < dots.length; i++) {
        dots[i] = pixels[chosen[i]];
    }
    const sheet = Object.assign(document.createElement("canvas"), { width, height });
    sheet.getContext("2d")?.putImageData(image, 0, 0);
    context.save();
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    context.drawImage(sheet, Math.round(corner.x), Math.round(corner.y), across, down);
    context.restore();
}
