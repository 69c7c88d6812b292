// Says, beside a problem's limits, what the language in use gets instead.
import type { Core, Language, Limits } from "../core/core_api";
import { element, fill } from "./dom";
import { LANGUAGES } from "./languages";
import { say } from "./wording";

export class Allowance {
    readonly element = element("p", "aside allowance");
    private question = "";

    constructor(private readonly core: Core) {}

    async show(problem: { slug: string } | Limits, language: Language): Promise<void> {
        const question = JSON.stringify([problem, language]);
        if (question === this.question) {
            return;
        }
        this.question = question;
        const [stated, { seconds, megabytes }] = await Promise.all(
            [this.core.limits(problem, "c"), this.core.limits(problem, language)]);
        const isExtra = seconds !== stated.seconds || megabytes !== stated.megabytes;
        fill(this.element, isExtra && say(element("span"),
            ["allowance", LANGUAGES[language].name, Number(seconds.toFixed(3)), megabytes]));
    }
}
