"""A Markdown table, printed row by row as the figures come in."""


def figure(value: float) -> str:
    """Three significant digits, or a whole number."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def times(ratio: float) -> str:
    return f"{figure(ratio)}×"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


class Table:
    """Each row is a problem's input, some figures, and whether it meets the table's target."""

    def __init__(self, title: str, target: str, headings: list[str]) -> None:
        self.outcomes: list[bool] = []
        print(f"\n## {title}\n\nTarget: {target}\n")
        self.print_row(["Problem", "Input", *headings, "Target"])
        self.print_row(["---", "---", *["--:"] * len(headings), "---"])

    @staticmethod
    def print_row(cells: list[str]) -> None:
        print(f"| {' | '.join(cells)} |", flush=True)

    def add(self, slug: str, name: str, figures: list[float | str], is_met: bool | None) -> None:
        """`is_met` is None where there is nothing to hold the row to."""
        cells = [each if isinstance(each, str) else figure(each) for each in figures]
        self.print_row([slug, name, *cells, "-" if is_met is None else verdict(is_met)])
        if is_met is not None:
            self.outcomes.append(is_met)

    def close(self) -> None:
        if self.outcomes:
            print(f"\nMet on {sum(self.outcomes)} of {len(self.outcomes)}.")
