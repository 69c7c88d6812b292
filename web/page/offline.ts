// The page's side of service_worker.ts. Where there are no service workers, it does nothing.
import { byId } from "./dom";
import { notify, reloadButton } from "./notices";

const SWITCH_PATIENCE_MS = 3000;

/** Whether the page has started with a new release still waiting, and has said so. */
let isLate = false;

/** Plain http has none, and a browser that forbids storage refuses them. */
async function attempt<Value>(
    work: (workers: ServiceWorkerContainer) => Promise<Value>,
): Promise<Value | undefined> {
    try {
        return await work(navigator.serviceWorker);
    } catch {
        return undefined;
    }
}

/** Whether a release that was waiting has taken over. It is asked before anything can be typed. */
export async function switchRelease(): Promise<boolean> {
    const waiting = await attempt(async (workers) =>
        workers.controller && (await workers.getRegistration())?.waiting);
    if (!waiting) {
        return false;
    }
    return new Promise((resolve) => {
        const giveUp = (): void => {
            isLate = true;
            notify("release", "newReleaseWaits", reloadButton());
            resolve(false);
        };
        const timer = setTimeout(giveUp, SWITCH_PATIENCE_MS);
        navigator.serviceWorker.onmessage = giveUp;
        navigator.serviceWorker.oncontrollerchange = (): void => {
            clearTimeout(timer);
            return isLate ? location.reload() : resolve(true);
        };
        waiting.postMessage("take over");
    });
}

/** The browser looks for a release by itself too, and may have one before it is asked. */
function offerNewRelease(registration: ServiceWorkerRegistration): void {
    if (registration.waiting && registration.active && !isLate) {
        notify("release", "newRelease", reloadButton());
    }
    registration.installing?.addEventListener("statechange", () => offerNewRelease(registration),
        { once: true });
}

/** On a first visit, an editor's mode is fetched before there is a worker to keep it. */
async function refetchModes(): Promise<void> {
    const modes = performance.getEntriesByType("resource").filter(({ name }) =>
        name.includes("/chunks/"));
    await Promise.allSettled(modes.map(async ({ name }) => (await fetch(name)).blob()));
}

export async function keepOffline(): Promise<void> {
    await attempt(async (workers) => {
        const claimed = workers.controller ? undefined : new Promise((resolve) =>
            workers.addEventListener("controllerchange", resolve)).then(refetchModes);
        const registration = await workers.register("service_worker.js");
        registration.onupdatefound = (): void => offerNewRelease(registration);
        offerNewRelease(registration);
        await claimed;
        byId("offline").hidden = false;
        await registration.update();
    });
}
