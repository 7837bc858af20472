"""Figures with their spread, and ratios taken within each round."""

import statistics
from dataclasses import dataclass, field

from benchmarks.databases import SQLITE

US = "Gated Outbox"


def on(backend, name=US):
    return f"{name}, SQLite" if backend == SQLITE else name


def spread(values, style):
    return f"{statistics.median(values):{style}} ({min(values):{style}}-{max(values):{style}})"


@dataclass(frozen=True)
class Line:
    name: str
    rounds: list[float]
    is_ratio: bool = False
    settings: dict | None = None  # those that a peer did best with

    def text(self, width):
        style = ",.0f" if min(self.rounds) >= 100 else ".2f"
        remarks = [f"{name}={value}" for name, value in (self.settings or {}).items()]
        if self.is_ratio:
            remarks.append("[" + " ".join(f"{ratio:{style}}" for ratio in self.rounds) + "]")
        return f"  {self.name:{width}}{spread(self.rounds, style):>26}  {' '.join(remarks)}"


@dataclass
class Table:
    title: str
    unit: str
    lines: list[Line] = field(default_factory=list)

    @classmethod
    def of(cls, title, unit, results, tuned=None):
        """`tuned` has the turns, by name, whose settings a trial chose."""
        settings = {name: turn.settings for name, turn in (tuned or {}).items()}
        lines = [Line(name, own, settings=settings.get(name)) for name, own in results.items()]
        return cls(title, unit, lines)

    def __getitem__(self, name):
        return next(line.rounds for line in self.lines if line.name == name)

    def add(self, name, rounds, **details):
        self.lines.append(Line(name, list(rounds), **details))

    def compare(self, name, other):
        ratios = [own / theirs for own, theirs in zip(self[name], self[other], strict=True)]
        self.add(f"{name} / {other}", ratios, is_ratio=True)

    def __str__(self):
        width = max(len(line.name) for line in self.lines)
        lines = (line.text(width).rstrip() for line in self.lines)
        return "\n".join([f"{self.title} ({self.unit})", *lines])
