// The three tabs beside the editor.
import { byId } from "./dom";

const TABS = ["problem", "result", "explain"] as const;

export type Tab = (typeof TABS)[number];

export class Tabs {
    current: Tab = "problem";

    constructor(private readonly onShow: (tab: Tab) => void) {
        TABS.forEach((tab) => byId(`${tab}-tab`).addEventListener("click", () => this.show(tab)));
        byId("tabs").addEventListener("keydown", (event) => this.press(event));
    }

    show(shown: Tab): void {
        this.current = shown;
        for (const tab of TABS) {
            byId(`${tab}-tab`).setAttribute("aria-selected", String(tab === shown));
            byId(`${tab}-tab`).tabIndex = tab === shown ? 0 : -1;
            byId(`${tab}-panel`).hidden = tab !== shown;
        }
        this.onShow(shown);
    }

    private press(event: KeyboardEvent): void {
        const tabs = TABS.filter((tab) => !byId(`${tab}-tab`).hidden);
        const at = tabs.indexOf(this.current);
        const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
        const tab = index === undefined ? undefined : tabs.at(index % tabs.length);
        if (tab) {
            event.preventDefault();
            this.show(tab);
            byId(`${tab}-tab`).focus();
        }
    }
}
