"""The menu of the cycles that a loop could be."""

from PySide6.QtWidgets import QComboBox, QSizePolicy

from retarget.export.retargeting import Span


class CycleBox(QComboBox):
    """Its value is None for the best cycle, or else the times of another."""

    def __init__(self) -> None:
        super().__init__()
        self.setToolTip("Which part to loop. The cycles that close best come first.")
        self.setAccessibleName("Cycle")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._spans: list[Span | None] = []
        self.offer([], None, None)

    @property
    def value(self) -> Span | None:
        return self._spans[max(self.currentIndex(), 0)]

    def offer(self, cycles: list[Span], whole: Span | None, chosen: object) -> None:
        """`cycles` are best first, and `whole` is the range that they were found in."""
        texts: dict[Span | None, str] = {
            None: f"Best: {_text(cycles[0])}" if cycles else "The best"
        }
        texts |= {_rounded(cycle): _text(cycle) for cycle in cycles[1:]}
        if whole:
            texts.setdefault(_rounded(whole), "The whole range")
        current = _rounded(chosen) if isinstance(chosen, tuple) else None
        if current:
            texts.setdefault(current, _text(current))
        self._spans = list(texts)
        self.clear()
        self.addItems(list(texts.values()))
        self.setCurrentIndex(self._spans.index(current))


def _rounded(span: Span) -> Span:
    return round(span[0], 3), round(span[1], 3)


def _text(span: Span) -> str:
    return f"{span[0]:.2f}\u2013{span[1]:.2f} s"
