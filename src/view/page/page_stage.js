// The panels together: how they share the screen, zoom, and scroll as one.
import { Legend } from "./page_legend.js";
import { Overview } from "./page_overview.js";
import { LEGIBLE_UNIT, PanelView, byId, setEnabled } from "./page_panel.js";

/**
 * @typedef {import("./page_marks.js").Theme} Theme
 * @typedef {import("./page_plan.js").Point} Point
 * @typedef {{views: PanelView[], width: number, height: number}} Shelf
 */

// These three are as in page.css.
const PANEL_GAP = 20;
const SHELF_GAP = 8;
const PANEL_LABEL = 22;

const WIDEST_SHARED = 300;
const LOWEST_PANEL = 150;

/** A grid with no longer side needs no overview, nor does a row with no more cells. */
const LONGEST_SMALL = 20;
const LONGEST_SHORT_ROW = 60;

/** To get this much, the panels take the header's room, and then the legend's. */
const ROOMY_HEIGHT = 400;

/**
 * Panels go side by side while they fit, as the browser will set them.
 * @param {PanelView[]} views @param {(view: PanelView) => number} widthOf
 * @param {number} whole @param {number} height
 */
function shelve(views, widthOf, whole, height) {
    /** @type {Shelf[]} */
    const shelves = [];
    for (const view of views) {
        const size = view.sizeIn({ width: widthOf(view), height: height - PANEL_LABEL, zoom: 1 });
        let shelf = shelves.at(-1);
        if (!shelf || shelf.width + PANEL_GAP + size.width > whole) {
            shelves.push(shelf = { views: [], width: -PANEL_GAP, height: 0 });
        }
        shelf.views.push(view);
        shelf.width += PANEL_GAP + size.width;
        shelf.height = Math.max(shelf.height, size.height + PANEL_LABEL);
    }
    return shelves;
}

/** A low shelf keeps its height, and the others get equal parts of what is left. */
function shareHeight(/** @type {Shelf[]} */ shelves, /** @type {number} */ height) {
    const inSight = height < ROOMY_HEIGHT && !hasToolsBelow() ? 1 : 2;
    let left = height - SHELF_GAP * (shelves.length - 1);
    [...shelves].sort((one, other) => one.height - other.height).forEach((shelf, i) => {
        const needed = Math.max(LOWEST_PANEL, ...shelf.views.map((view) => view.neededHeight));
        const fair = (height - SHELF_GAP) / inSight;
        // Small grids that could not be read two at a time take the screen in turn.
        const takesTurns = needed + PANEL_LABEL > fair && shelf.views.every(isSmallGrid);
        const least = takesTurns ? shelf.height : Math.min(needed + PANEL_LABEL, fair);
        const share = Math.max(least, left / (shelves.length - i));
        shelf.height = Math.floor(i + 1 < shelves.length ? Math.min(shelf.height, share) : share);
        left -= shelf.height;
    });
}

function isSmallGrid(/** @type {PanelView} */ { panel: { layout, rows, columns } }) {
    return layout === "grid" && Math.max(rows, columns) <= LONGEST_SMALL;
}

function hasToolsBelow() {
    return getComputedStyle(byId("stage")).flexDirection === "column";
}

export class Stage {
    /** @param {import("./page_story.js").Story} story @param {Theme} theme */
    constructor(story, theme) {
        this.story = story;
        this.theme = theme;
        this.zoom = 1;
        this.isFollowing = true;
        this.legend = new Legend(byId("legend"), story);
        /** @type {PanelView[]} */
        this.views = story.scene.panels
            .filter((panel) => panel.rows * panel.columns > 0)
            .map((panel) => new PanelView(byId("panels"), story, panel,
                (view, centre) => this.pan(view, centre)));
        this.grids = this.views.filter((view) => view.panel.layout === "grid");
        for (const grid of this.grids) {
            this.twinsOf(grid).forEach((twin) => grid.makeRoomFor(twin));
        }
        const first = this.views.find((view) => (this.grids.includes(view)
            ? !isSmallGrid(view) : view.panel.columns > LONGEST_SHORT_ROW));
        const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("overview"));
        this.overview = first && new Overview(canvas, first, (centre) => this.pan(first, centre));
        byId("stage").classList.toggle("long", this.overview?.isRow === true);
    }

    /** The view itself, and the grids of its shape. @param {PanelView} view */
    twinsOf(view) {
        const { rows, columns } = view.panel;
        return !this.grids.includes(view) ? [view] : this.grids.filter(({ panel }) =>
            panel.rows === rows && panel.columns === columns);
    }

    /** @param {PanelView} view @param {Point} centre */
    pan(view, centre) {
        this.twinsOf(view).forEach((twin) => twin.panTo(centre));
        this.paint();
    }

    paint() {
        this.views.forEach((view) => view.paint(this.theme));
        if (!byId("overview").hidden) {
            this.overview?.paint(this.theme);
        }
    }

    /** Shows the story's frame. */
    update() {
        if (this.isFollowing) {
            this.views.forEach((view) => view.follow());
        }
        this.paint();
    }

    /** Scrolls the page to the panels or, if they are too tall, to one that this step changes. */
    reveal() {
        const changed = this.views.find((view) => this.story.changes(view.panel));
        const fitting = [byId("picture"), byId("stage")].find((part) =>
            part.offsetHeight <= innerHeight - byId("player").offsetHeight);
        if (this.isFollowing) {
            (fitting ?? changed?.figure)?.scrollIntoView({ block: "nearest" });
            // A page that frames this one brings the whole frame into view.
            parent.postMessage({ isInUse: true }, "*");
        }
    }

    toggleFollowing() {
        this.isFollowing = !this.isFollowing;
        byId("follow").setAttribute("aria-pressed", String(this.isFollowing));
        if (!this.isFollowing) {
            this.views.forEach((view) => view.panTo(view.centre));
        }
        this.update();
    }

    /** Grids share a line as long as their cells stay large enough to read. */
    gridWidth(/** @type {number} */ whole) {
        const columns = Math.max(1, ...this.grids.map((view) => view.panel.columns));
        const needed = Math.min(LEGIBLE_UNIT * columns + 2 * PANEL_GAP, WIDEST_SHARED);
        const abreast = Math.max(1, Math.min(this.grids.length, Math.floor(whole / needed)));
        return Math.floor((whole + PANEL_GAP) / abreast) - PANEL_GAP;
    }

    /** What the player and the tools leave to the panels. */
    freeHeight() {
        const [stage, panels, player] = ["stage", "panels", "player"].map(byId);
        const tools = hasToolsBelow() ? stage.offsetHeight - panels.offsetHeight : 0;
        const screen = innerHeight - player.offsetHeight - tools - SHELF_GAP;
        const aboveLegend = screen - (byId("picture").offsetHeight - stage.offsetHeight);
        const choices = hasToolsBelow() ? [] : [aboveLegend - stage.offsetTop, aboveLegend];
        return choices.find((height) => height >= ROOMY_HEIGHT) ?? screen;
    }

    arrange() {
        const whole = byId("panels").clientWidth;
        const height = this.freeHeight();
        const shelveWithin = (/** @type {number} */ most) => {
            const widthOf = (/** @type {PanelView} */ view) =>
                Math.min(most, this.grids.includes(view) ? this.gridWidth(whole) : whole);
            return { widthOf, shelves: shelve(this.views, widthOf, whole, height) };
        };
        let { widthOf, shelves } = shelveWithin(whole);
        const stacked = shelves.reduce((sum, shelf) => sum + shelf.height, 0);
        // A phone on its side has room for two panels only abreast.
        if (stacked > height && height < ROOMY_HEIGHT && whole > 1.5 * height) {
            ({ widthOf, shelves } = shelveWithin(Math.floor((whole - PANEL_GAP) / 2)));
        }
        shareHeight(shelves, height);
        for (const shelf of shelves) {
            for (const view of shelf.views) {
                const room = { width: widthOf(view), height: shelf.height - PANEL_LABEL, zoom: 1 };
                // A zoomed grid keeps its height, or it would push away the tools below it.
                if (this.zoom > 1 && this.grids.includes(view) && hasToolsBelow()) {
                    room.height = Math.max(view.sizeIn(room).height, LOWEST_PANEL);
                }
                view.fit({ ...room, zoom: this.zoom });
            }
        }
    }

    showTools() {
        const canZoomIn = this.grids.some((view) => !view.isLegible);
        const canZoom = canZoomIn || this.zoom > 1;
        setEnabled("zoom-in", canZoomIn);
        setEnabled("zoom-out", this.zoom > 1);
        byId("zoom-in").hidden = byId("zoom-out").hidden = !canZoom;
        byId("tools").hidden = !canZoom && !this.views.some((view) => view.scrolls);
        byId("tools").classList.toggle("zooms", canZoom);
        byId("tools").classList.toggle("large", canZoom && this.overview !== undefined);
        byId("overview").hidden = byId("view-key").hidden = !this.overview?.view.scrolls;
        byId("focus-key").hidden = !this.grids.some((view) => view.plan.isDotted);
        byId("ring").hidden = !this.views.some(({ panel, plan }) =>
            panel.layout === "ring" && !plan.isCircle);
    }

    fit() {
        this.legend.paint(this.theme);
        document.documentElement.style.scrollPaddingBottom = `${byId("player").offsetHeight}px`;
        // The tools, and the page's own scroll bar, may come with the picture and take some room.
        for (let pass = 0; pass < 2; pass++) {
            this.arrange();
            this.showTools();
        }
        this.paint();
    }

    /** @param {"zoom-in" | "zoom-out"} button */
    changeZoom(button) {
        if (byId(button).getAttribute("aria-disabled") === "false") {
            this.zoom *= button === "zoom-in" ? 2 : 0.5;
            this.fit();
        }
    }
}
