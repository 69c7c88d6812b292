// The fields for the time limit, memory limit and tolerance of a problem that the user describes.
import type { Limits } from "../core/core_api";
import { element, fill } from "./dom";
import { drafts } from "./storage";
import { say } from "./wording";

/** Each name is that of a draft and of a label. An empty field has the usual value. */
const LIMITS = {
    seconds: { usual: 2, least: 0.01, most: 60, unit: /(s|sec|seconds?|초)$/ },
    megabytes: { usual: 256, least: 1, most: 2048, unit: /,(?=\d{3})|mi?b$/g },
    tolerance: { usual: 0, least: 0, most: 1, unit: /^±/ },
};

type Name = keyof typeof LIMITS;

const NAMES = Object.keys(LIMITS) as Name[];

/** As a statement writes it: "2 초", "1,024 MB", "10^-6", or "10-6" once that has been copied. */
function parse(name: Name, typed: string): number | undefined {
    const { usual, least, most, unit } = LIMITS[name];
    const plain = typed.normalize("NFKC").toLowerCase().replace(/\s/g, "");
    const value = plain === "" ? usual :
        Number(plain.replace(unit, "").replace(/^10\^?[-−]/, "1e-"));
    return least <= value && value <= most ? value : undefined;
}

export class OwnLimits {
    private readonly fields = {
        seconds: element("input"), megabytes: element("input"), tolerance: element("input"),
    };
    private readonly complaint = element("p", "complaint");
    private key = "";

    constructor(parent: HTMLElement, onEdit: () => void) {
        for (const name of NAMES) {
            const field = Object.assign(this.fields[name],
                { name, placeholder: String(LIMITS[name].usual || ""), autocomplete: "off" });
            field.addEventListener("input", () => {
                drafts.save(`${this.key}/${name}`, field.value);
                fill(this.complaint);
                onEdit();
            });
            field.addEventListener("change", () => this.complain());
            parent.append(element("label", "", say(element("span"), name), field));
        }
        this.complaint.setAttribute("role", "status");
        parent.append(this.complaint);
    }

    /** The first field that holds no number in its range. */
    get wrongField(): HTMLInputElement | undefined {
        const name = NAMES.find((each) => parse(each, this.fields[each].value) === undefined);
        return name && this.fields[name];
    }

    get values(): Limits & { tolerance?: number } {
        const value = (name: Name): number =>
            parse(name, this.fields[name].value) ?? LIMITS[name].usual;
        return {
            seconds: value("seconds"),
            megabytes: Math.ceil(value("megabytes")),
            tolerance: this.fields.tolerance.value.trim() ? value("tolerance") : undefined,
        };
    }

    open(key: string): void {
        this.key = key;
        NAMES.forEach((name) => this.fields[name].value = drafts.text(`${key}/${name}`) ?? "");
        this.complain();
    }

    /** Takes those that a page states. */
    adopt(stated: Record<Name, number>): void {
        NAMES.filter((name) => stated[name] !== 0).forEach((name) =>
            drafts.save(`${this.key}/${name}`, String(stated[name])));
        this.open(this.key);
    }

    complain(): void {
        const wrong = this.wrongField;
        const range = wrong && LIMITS[wrong.name as Name];
        Object.values(this.fields).forEach((field) => field.ariaInvalid = String(field === wrong));
        fill(this.complaint,
            range && say(element("span"), ["badLimit", wrong.value, range.least, range.most]));
    }
}
