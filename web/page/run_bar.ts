// The button, and while a hunt runs, its progress and Stop.
import type { Progress } from "../core/core_api";
import { announce, byId } from "./dom";
import { words } from "./wording";

const MEGABYTE = 1e6;

function describe(progress: Progress, runtime: string): [message: string, share?: number] {
    switch (progress.stage) {
    case "download": {
        const { bytes, totalBytes } = progress;
        const sizes = [bytes, totalBytes].map((size) => (size / MEGABYTE).toFixed(1));
        return [words(["downloading", runtime, ...sizes]), bytes / totalBytes];
    }
    case "judge":
        return [progress.message, progress.share];
    default:
        return [words(progress.stage === "start" ? "starting" : "compiling")];
    }
}

export class RunBar {
    private stage = "";

    constructor(onRun: () => void, private readonly onStop: () => void) {
        byId("run").addEventListener("click", onRun);
        byId("stop").addEventListener("click", () => this.stop());
        byId("run-keys").textContent = /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl+Enter";
        // Before the editor, which would add a line.
        addEventListener("keydown", (event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
                event.preventDefault();
                event.stopPropagation();
                onRun();
            }
        }, { capture: true });
    }

    setBusy(isBusy: boolean): void {
        if (document.activeElement === byId("stop")) {
            byId("run").focus();
        }
        // A button that were truly disabled would lose the keyboard's focus.
        byId("run").setAttribute("aria-disabled", String(isBusy));
        byId("result").setAttribute("aria-busy", String(isBusy));
        byId("progress").hidden = byId("stop").hidden = !isBusy;
        byId("run-keys").hidden = isBusy;
        this.stage = "";
    }

    report(progress: Progress, runtime: string): void {
        if (this.stage !== "stop") {
            this.show(progress.stage, ...describe(progress, runtime));
        }
    }

    private stop(): void {
        this.show("stop", words("stopping"));
        this.onStop();
    }

    private show(stage: string, message: string, share?: number): void {
        byId("stage").textContent = message;
        if (share === undefined) {
            byId("share").removeAttribute("value");
        } else {
            byId("share").setAttribute("value", String(share));
        }
        if (stage !== this.stage) {
            announce(message);
        }
        this.stage = stage;
    }
}
