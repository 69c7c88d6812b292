// Starts the page.
import { startCore } from "../core/core_client";
import { App } from "./app";
import { byId } from "./dom";
import { notify, reloadButton } from "./notices";
import { keepOffline, switchRelease } from "./offline";
import { drafts } from "./storage";
import { startTheme } from "./theme";
import { browserLocale, setPageLocale } from "./wording";

async function start(): Promise<void> {
    const locale = drafts.text("page/locale");
    setPageLocale(locale === "ko" || locale === "en" ? locale : browserLocale());
    startTheme();
    if (await switchRelease()) {
        location.reload();
        return;
    }
    try {
        await new App(startCore()).start();
    } catch (error) {
        notify("start", "cannotStart", reloadButton());
        throw error;
    }
    byId("loading").remove();
    byId("app").hidden = false;
    addEventListener("unhandledrejection", () => notify("fault", "fault", reloadButton()));
    await keepOffline();
}

void start();
