// The scene, and its cells at any frame. story_code.h describes the bytes.

/**
 * @typedef {{fill: string, ink: string, line: string}} Shade
 * @typedef {{glyph: string, legend: string, isRound: boolean, isPointing: boolean,
 *            isTrail: boolean, isBold: boolean, hasEdge: boolean, light: Shade, dark: Shade}} Style
 * @typedef {{label: string, layout: "grid" | "strip" | "ring" | "table", rows: number,
 *            columns: number, firstCell: number, rowLabels: string[] | null,
 *            columnLabels: string[] | null, isNumbered: boolean, rowsCountUpward: boolean}} Panel
 * @typedef {{styles: Style[], floor: Style, panels: Panel[], patterns: string[]}} Scene
 * @typedef {{caption: number, focuses: number[], changesEnd: number}} Frame
 * @typedef {{from: number, to: number, firstFrame: number, endFrame: number, style: number,
 *            isArrow: boolean}} Stroke
 */

/** @param {number} code */
function signed(code) {
    return code % 2 === 0 ? code / 2 : -(code + 1) / 2;
}

class NumberReader {
    /** @param {string} base64 */
    constructor(base64) {
        this.bytes = atob(base64);
        this.at = 0;
    }

    next() {
        let number = 0;
        for (let weight = 1; ; weight *= 128) {
            const byte = this.bytes.charCodeAt(this.at++);
            number += (byte & 127) * weight;
            if ((byte & 128) === 0) {
                return number;
            }
        }
    }

    difference() {
        return signed(this.next());
    }
}

/** @param {NumberReader} reader @param {string[]} patterns */
function readTexts(reader, patterns) {
    const pieces = patterns.map((pattern) => pattern.split("\n"));
    return Array.from({ length: reader.next() }, () =>
        pieces[reader.next()].reduce((text, piece) => text + reader.next() + piece));
}

/** @param {NumberReader} reader @param {number} count */
function readCells(reader, count) {
    const cells = { styles: new Uint8Array(count), texts: new Uint32Array(count) };
    const looks = [{ style: 0, text: 0 }];
    for (let cell = 0; cell < count; cell++) {
        const rank = reader.next() || looks.push({ style: reader.next(), text: reader.next() }) - 1;
        cells.styles[cell] = looks[rank].style;
        cells.texts[cell] = looks[rank].text;
    }
    return cells;
}

/** @param {NumberReader} reader */
function readStrokes(reader) {
    let last = { from: 0, to: 0, firstFrame: 0, endFrame: Infinity, style: 0, isArrow: false };
    return Array.from({ length: reader.next() }, () => {
        const head = reader.next();
        last = { ...last, from: last.to };
        if (head & 1) {
            last.from += reader.difference();
            last.firstFrame += reader.difference();
            last.endFrame = (reader.next() || Infinity) - 1;
            const kind = reader.next();
            last.style = kind >> 1;
            last.isArrow = (kind & 1) === 1;
        }
        last.to = last.from + signed(head >> 1);
        return last;
    });
}

/** @param {Panel} panel @param {number} cell */
export function holds(panel, cell) {
    return cell >= panel.firstCell && cell < panel.firstCell + panel.rows * panel.columns;
}

/**
 * A change holds the look that its cell does not have now. Applying it exchanges the two, so the
 * same exchange, made in the opposite order, goes back.
 */
export class Story {
    /** @param {Scene} scene @param {string} code */
    constructor(scene, code) {
        const reader = new NumberReader(code);
        const cellCount = scene.panels.reduce((sum, panel) => sum + panel.rows * panel.columns, 0);
        const mostChanges = reader.bytes.length;
        this.scene = scene;
        this.texts = readTexts(reader, scene.patterns);
        this.cells = readCells(reader, cellCount);
        this.log = {
            cells: new Uint32Array(mostChanges),
            styles: new Uint8Array(mostChanges),
            texts: new Uint32Array(mostChanges),
        };
        this.frames = this.readFrames(reader);
        /** @type {Stroke[]} */
        this.strokes = readStrokes(reader);
        this.applied = this.frames[this.lastFrame].changesEnd;
        this.frame = 0;
        this.seek(0);
    }

    /** @param {NumberReader} reader @returns {Frame[]} */
    readFrames(reader) {
        let [caption, changesEnd, cell, style, text] = [0, 0, 0, 0, 0];
        let focuses = this.scene.panels.map(() => 0);
        return Array.from({ length: reader.next() }, () => {
            caption += reader.difference();
            focuses = focuses.map((focus) => focus + reader.difference());
            for (let left = reader.next(); left > 0; left--, changesEnd++) {
                const head = reader.next();
                cell += signed(head >> 1);
                if (head & 1) {
                    const look = reader.next();
                    style = look >> 1;
                    text += look & 1 ? reader.difference() : 0;
                }
                this.log.cells[changesEnd] = cell;
                this.log.styles[changesEnd] = style;
                this.log.texts[changesEnd] = text;
            }
            return { caption, focuses, changesEnd };
        });
    }

    get lastFrame() {
        return this.frames.length - 1;
    }

    get caption() {
        return this.texts[this.frames[this.frame].caption];
    }

    /** @param {number} index */
    exchange(index) {
        const { cells, log } = this;
        const cell = log.cells[index];
        const style = cells.styles[cell];
        const text = cells.texts[cell];
        cells.styles[cell] = log.styles[index];
        cells.texts[cell] = log.texts[index];
        log.styles[index] = style;
        log.texts[index] = text;
    }

    /** @param {number} frame */
    seek(frame) {
        this.frame = Math.max(0, Math.min(this.lastFrame, frame));
        const end = this.frames[this.frame].changesEnd;
        while (this.applied < end) {
            this.exchange(this.applied++);
        }
        while (this.applied > end) {
            this.exchange(--this.applied);
        }
    }

    /** @param {number} style @param {number} text */
    textOf(style, text) {
        return text === 0 ? this.scene.styles[style].glyph : this.texts[text];
    }

    /**
     * Visits every look that any cell has in any frame.
     * @param {(cell: number, style: number, text: number) => void} visit
     */
    forEachLook(visit) {
        const { cells, log, frames } = this;
        cells.styles.forEach((style, cell) => visit(cell, style, cells.texts[cell]));
        for (let i = 0; i < frames[this.lastFrame].changesEnd; i++) {
            visit(log.cells[i], log.styles[i], log.texts[i]);
        }
    }

    /** The cell to keep in view, counted within the panel. @param {Panel} panel */
    focus(panel) {
        return this.frames[this.frame].focuses[this.scene.panels.indexOf(panel)];
    }

    /** Whether this frame differs from the one before on the panel. @param {Panel} panel */
    changes(panel) {
        const start = this.frames[Math.max(0, this.frame - 1)].changesEnd;
        return this.log.cells.subarray(start, this.applied).some((cell) => holds(panel, cell));
    }
}
