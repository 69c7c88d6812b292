const TYPING_PAUSE_MS = 250;

/** Work that is asked for again and again, of which only the latest may show its answer. */
export class Latest {
    private turn = 0;
    private timer = 0;

    constructor(private readonly work: (isLatest: () => boolean) => Promise<void>) {}

    now(): Promise<void> {
        clearTimeout(this.timer);
        const turn = ++this.turn;
        return this.work(() => turn === this.turn);
    }

    afterTyping(): void {
        clearTimeout(this.timer);
        this.turn++;
        this.timer = setTimeout(() => this.now(), TYPING_PAUSE_MS);
    }
}
