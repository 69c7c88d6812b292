// Puts labels on elements, which remember them, so that a change of locale rewords the page.
import type { Locale } from "../core/core_api";
import { LABELS, type Label } from "./labels";

/** A label, with what goes in its {0}, {1} and so on. */
export type Phrase = Label | [Label, ...(string | number)[]];

export function currentLocale(): Locale {
    return document.documentElement.lang === "ko" ? "ko" : "en";
}

export function browserLocale(): Locale {
    const known = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
    return known?.startsWith("ko") ? "ko" : "en";
}

export function words(phrase: Phrase): string {
    const [label, ...values] = typeof phrase === "string" ? [phrase] : phrase;
    const pattern = LABELS[label][currentLocale() === "ko" ? 1 : 0];
    return pattern.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

function reword(element: HTMLElement): void {
    const { label, name, placeholder, values } = element.dataset;
    if (label) {
        element.textContent = words([label as Label, ...JSON.parse(values ?? "[]")]);
    }
    if (name) {
        element.setAttribute("aria-label", words(name as Label));
        if (element instanceof HTMLButtonElement) {
            element.title = words(name as Label);
        }
    }
    if (placeholder) {
        element.setAttribute("placeholder", words(placeholder as Label));
    }
}

/** Makes the phrase the element's text. */
export function say<Target extends HTMLElement>(element: Target, phrase: Phrase): Target {
    const [label, ...values] = typeof phrase === "string" ? [phrase] : phrase;
    Object.assign(element.dataset, { label, values: JSON.stringify(values) });
    reword(element);
    return element;
}

/** Names an element that has no text. */
export function named<Target extends HTMLElement>(element: Target, label: Label): Target {
    element.dataset.name = label;
    reword(element);
    return element;
}

export function setPageLocale(locale: Locale): void {
    document.documentElement.lang = locale;
    document.querySelectorAll<HTMLElement>("[data-label], [data-name], [data-placeholder]")
        .forEach(reword);
}
