// Starts the page.
import { startCore } from "../core/core_client";
import { App } from "./app";
import { byId } from "./dom";
import { dismiss, notify, reloadButton } from "./notices";
import { keepOffline, switchRelease } from "./offline";
import { drafts } from "./storage";
import { startTheme } from "./theme";
import { browserLocale, setPageLocale } from "./wording";

/** A worker whose script cannot be fetched says nothing. */
const PATIENCE_MS = 30_000;

async function start(): Promise<void> {
    const locale = drafts.text("page/locale");
    setPageLocale(locale === "ko" || locale === "en" ? locale : browserLocale());
    startTheme();
    if (await switchRelease()) {
        location.reload();
        return;
    }
    const complain = (): void => notify("start", "cannotStart", reloadButton());
    const timer = setTimeout(complain, PATIENCE_MS);
    try {
        await new App(startCore()).start();
    } catch (error) {
        complain();
        throw error;
    } finally {
        clearTimeout(timer);
    }
    dismiss("start");
    byId("loading").remove();
    byId("app").hidden = false;
    addEventListener("unhandledrejection", () => notify("fault", "fault", reloadButton()));
    await keepOffline();
}

void start();
