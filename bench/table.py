"""A Markdown table, printed row by row as the figures come in."""


def figure(value: float) -> str:
    """Three significant digits, or a whole number."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def times(ratio: float) -> str:
    return f"{figure(ratio)}×"


class Table:
    """Each row is a problem's input and some figures."""

    def __init__(self, title: str, headings: list[str]) -> None:
        print(f"\n## {title}\n")
        self.print_row(["Problem", "Input", *headings])
        self.print_row(["---", "---", *["--:"] * len(headings)])

    @staticmethod
    def print_row(cells: list[str]) -> None:
        print(f"| {' | '.join(cells)} |", flush=True)

    def add(self, slug: str, name: str, *figures: float | str) -> None:
        cells = [each if isinstance(each, str) else figure(each) for each in figures]
        self.print_row([slug, name, *cells])
