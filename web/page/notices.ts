// Messages at the top of the page, at most one on each subject.
import { button, byId, element, icon } from "./dom";
import { named, say, type Phrase } from "./wording";

const shown = new Map<string, { phrase: string; notice: HTMLElement }>();

export function dismiss(subject: string): void {
    shown.get(subject)?.notice.remove();
    shown.delete(subject);
}

export function notify(subject: string, phrase: Phrase, ...actions: HTMLElement[]): void {
    // A fault that comes with every keystroke is read out once.
    if (shown.get(subject)?.phrase === String(phrase)) {
        return;
    }
    dismiss(subject);
    const close = named(button(icon("cross"), () => dismiss(subject)), "dismiss");
    const notice = element("div", "notice", say(element("p"), phrase), ...actions, close);
    byId("notices").append(notice);
    shown.set(subject, { phrase: String(phrase), notice });
}

export function reloadButton(): HTMLElement {
    return button("reload", () => location.reload());
}
