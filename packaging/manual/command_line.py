"""The command line as plain values, which the manual page and the completions are written from."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto


class Offer(Enum):
    """What a shell can suggest for a value."""

    NOTHING = auto()
    CHOICES = auto()
    FILES = auto()
    FOLDERS = auto()
    PROBLEMS = auto()


@dataclass(frozen=True)
class Flag:
    names: tuple[str, ...]
    value: str  # Such as FILE or text|json; empty if it takes none.
    help: str
    is_required: bool
    repeats: bool

    @property
    def choices(self) -> list[str]:
        return self.value.split("|") if "|" in self.value else []

    @property
    def offer(self) -> Offer:
        if self.choices:
            return Offer.CHOICES
        if self.value.startswith("FILE"):
            return Offer.FILES
        return Offer.FOLDERS if self.value == "DIR" else Offer.NOTHING


@dataclass(frozen=True)
class Positional:
    name: str
    help: str
    is_required: bool
    repeats: bool

    @property
    def offer(self) -> Offer:
        return {"PROBLEM": Offer.PROBLEMS, "DIR": Offer.FOLDERS, "ID": Offer.NOTHING, "URL": Offer.NOTHING}.get(self.name, Offer.FILES)


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    positionals: list[Positional]
    flags: list[Flag]
    commands: list[Command]
    examples: list[str]  # Lines.
    notes: list[str]  # The paragraphs after the examples.
