// Light or dark: the system's, unless the user has switched away from it.
import { byId } from "./dom";
import { tellPicturesTheme } from "./picture";
import { drafts } from "./storage";

const darkness = matchMedia("(prefers-color-scheme: dark)");

function systemTheme(): string {
    return darkness.matches ? "dark" : "light";
}

function applyTheme(): void {
    document.documentElement.dataset.theme = drafts.text("page/theme") || systemTheme();
    tellPicturesTheme();
}

export function startTheme(): void {
    byId("theme").addEventListener("click", () => {
        const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
        drafts.save("page/theme", theme === systemTheme() ? "" : theme);
        applyTheme();
    });
    darkness.addEventListener("change", applyTheme);
    applyTheme();
}
