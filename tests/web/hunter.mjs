// Hunts in a browser through the page's own core and runners, with no clicking.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { buildSync } from "esbuild";
import { launch, Site, Visitor } from "./visitor.mjs";

export const RUNNABLE = { ".c": "c", ".cpp": "c++", ".py": "python", ".js": "node" };

export function codeOf(path) {
    return { language: RUNNABLE[extname(path)], text: readFileSync(path, "utf8") };
}

/** Runs in the page. The seconds begin once the program is compiled. */
function beginHunt(request) {
    let began;
    const ended = window.core.hunt(request, ({ stage }) => {
        began ??= stage === "judge" ? performance.now() : undefined;
    }).then(({ en: result }) => ({ ...result, picture: undefined, seconds: (performance.now() - began) / 1000 }));
    return { ended };
}

export class Hunter {
    async start() {
        this.site = await Site.start();
        this.browser = await launch();
        this.visitor = await Visitor.arrive(this.browser, this.site.url);
        const contents = 'import { startCore } from "./core_client"; window.core = startCore();';
        const { outputFiles } = buildSync(
            { stdin: { contents, resolveDir: "web/core" }, bundle: true, write: false });
        await this.visitor.page.evaluate(outputFiles[0].text);
    }

    async stop() {
        await this.browser?.close();
        this.site?.stop();
    }

    /** A slow program may take longer than one call into the browser is given. */
    async hunt(problem, program) {
        const { page } = this.visitor;
        const held = await page.evaluateHandle(beginHunt, { problem, program, earlier: [] });
        for (;;) {
            const result = await held.evaluate(({ ended }) =>
                Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 60_000))]));
            if (result) {
                return result;
            }
        }
    }
}
