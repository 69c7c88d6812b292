// Where a panel's cells lie, in CSS pixels from its top left corner.

/**
 * @typedef {import("./page_story.js").Panel} Panel
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box x and y are its centre
 * @typedef {{left: number, top: number, width: number, height: number}} Area
 * @typedef {{width: number, height: number, zoom: number}} Room
 */

export const TEXT_SIZE = 15;
export const LABEL_SIZE = 12;
export const HEADER = 20;
export const BOW = 26;
export const USUAL_UNIT = 36;
const ROOMY_UNIT = 48;
const ROOMY_WIDTH = 400;
export const TABLE_UNIT = 28;
export const BAND_GAP = 20;

/** Below this many pixels a cell is only a dot of colour. */
export const SMALLEST_TILE = 10;

/**
 * Cheaper than measuring, of which a long story would need a million. Hangul counts double.
 * @param {string} text @param {number} size
 */
export function textWidth(text, size) {
    let columns = text.length;
    for (let i = 0; i < text.length; i++) {
        columns += text.charCodeAt(i) >= 0x2e80 ? 0.7 : 0;
    }
    return 0.62 * size * columns;
}

/** @param {Panel} panel @param {number} row */
export function rowLabel(panel, row) {
    const isCounted = panel.isNumbered && (panel.rows > 1 || panel.layout === "grid");
    const number = panel.rowsCountUpward ? panel.rows - row : row + 1;
    return panel.rowLabels?.[row] ?? (isCounted ? String(number) : "");
}

/** @param {Panel} panel @param {number} column */
export function columnLabel(panel, column) {
    return panel.columnLabels?.[column] ?? (panel.isNumbered ? String(column + 1) : "");
}

/** @param {number} low @param {number} value @param {number} high */
function clamp(low, value, high) {
    return Math.max(low, Math.min(high, value));
}

/** Rows and columns. A strip or a long ring goes on in further bands where the width runs out. */
export class Plan {
    /**
     * @param {Panel} panel
     * @param {number[]} textWidths by column, the widest in any frame
     * @param {boolean} hasArrows
     * @param {Room} room
     */
    constructor(panel, textWidths, hasArrows, room) {
        const { layout, rows, columns } = panel;
        this.panel = panel;
        this.isCircle = false;
        this.margin = 0;
        for (let row = 0; row < rows; row++) {
            const width = textWidth(rowLabel(panel, row).trimEnd(), LABEL_SIZE);
            this.margin = Math.max(this.margin, width > 0 ? Math.ceil(width) + 8 : 0);
        }
        this.labelHeight = panel.columnLabels || panel.isNumbered ? HEADER : 0;
        this.header = this.labelHeight + (hasArrows && layout !== "grid" ? BOW : 0);
        const across = room.width - this.margin;
        const widest = Math.ceil(textWidths.reduce((one, other) => Math.max(one, other), 0)) + 8;
        const tallest = layout === "table" ? TABLE_UNIT : USUAL_UNIT;
        const fittingBand = layout === "table" ? tallest : (room.height - this.header) / rows;
        this.unit = clamp(TABLE_UNIT, Math.floor(Math.min(across / columns, fittingBand)), tallest);
        this.pitch = Math.max(this.unit, widest);
        if (layout === "grid") {
            const fitting = Math.min(across / columns, (room.height - this.header) / rows);
            const largest = Math.max(room.width >= ROOMY_WIDTH ? ROOMY_UNIT : USUAL_UNIT, widest);
            const unit = Math.min(largest, fitting) * room.zoom;
            this.unit = this.pitch = unit >= 12 ? Math.floor(unit) : unit;
        }
        const wraps = layout === "strip" || layout === "ring";
        this.perBand = wraps ? clamp(1, Math.floor(across / this.pitch), columns) : columns;
        this.bandHeight = this.header + rows * this.unit + BAND_GAP;
        this.lefts = [this.margin];
        for (let i = 0; i < this.perBand; i++) {
            const pitch = layout === "table" ? Math.ceil(textWidths[i]) + 16 : this.pitch;
            this.lefts.push(this.lefts[i] + pitch);
        }
        this.width = Math.round(this.lefts[this.perBand]);
        this.height = Math.round(Math.ceil(columns / this.perBand) * this.bandHeight - BAND_GAP);
        if (layout === "ring") {
            this.closeCircle(Math.max(USUAL_UNIT, widest), room);
        }
    }

    /** Only if it fits. @param {number} pitch @param {Room} room */
    closeCircle(pitch, room) {
        const { rows, columns } = this.panel;
        const radius = Math.max(1.6 * pitch, (1.15 * pitch * columns) / (2 * Math.PI));
        const side = Math.ceil(2 * radius + pitch + 2 * HEADER + 8);
        const scale = Math.min(1, room.width / side, room.height / side);
        if (rows === 1 && columns >= 3 && scale >= 0.6) {
            this.isCircle = true;
            this.unit = this.pitch = pitch * scale;
            this.width = this.height = Math.floor(side * scale);
        }
    }

    get isDotted() {
        return this.unit < SMALLEST_TILE;
    }

    get radius() {
        return this.width / 2 - this.unit / 2 - HEADER - 4;
    }

    /** @param {number} row @param {number} column @returns {Box} */
    box(row, column) {
        if (this.isCircle) {
            const angle = (2 * Math.PI * column) / this.panel.columns;
            const x = this.width / 2 + this.radius * Math.sin(angle);
            const y = this.height / 2 - this.radius * Math.cos(angle);
            return { x, y, width: this.unit, height: this.unit };
        }
        const place = column % this.perBand;
        const width = this.lefts[place + 1] - this.lefts[place];
        const top = Math.floor(column / this.perBand) * this.bandHeight + this.header;
        const y = top + (row + 0.5) * this.unit;
        return { x: this.lefts[place] + width / 2, y, width, height: this.unit };
    }

    /** @param {number} index counted within the panel */
    boxOf(index) {
        return this.box(Math.floor(index / this.panel.columns), index % this.panel.columns);
    }

    /** The rows and columns that reach into an area; each end is one past. @param {Area} area */
    range(area) {
        const { rows, columns } = this.panel;
        const bottom = area.top + area.height;
        if (this.isCircle) {
            return { top: 0, bottom: rows, left: 0, right: columns };
        }
        if (this.perBand < columns) {
            const left = Math.floor(area.top / this.bandHeight) * this.perBand;
            const right = Math.min(columns, Math.ceil(bottom / this.bandHeight) * this.perBand);
            return { top: 0, bottom: rows, left, right };
        }
        const past = this.lefts.findIndex((left) => left >= area.left + area.width);
        return {
            top: Math.max(0, Math.floor((area.top - this.header) / this.unit)),
            bottom: Math.min(rows, Math.ceil((bottom - this.header) / this.unit)),
            left: Math.max(0, this.lefts.findIndex((left) => left > area.left) - 1),
            right: past < 0 ? columns : past,
        };
    }
}
