"""Lists and copies a student's files. What was handed in is only ever read."""

from __future__ import annotations

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Callable, Collection, Iterable, Iterator

from ttt_grader.trouble import NotGraded

MOST_MEGABYTES = 500
MOST_FILES = 50_000

SOURCES = ".py", ".java", ".c", ".cpp", ".h", ".cs", ".js", ".mjs", ".ts", ".rb", ".sh"


def check_size(place: Path, sizes: Iterable[int]) -> None:
    total = 0
    for count, size in enumerate(sizes):
        total += size
        if total > MOST_MEGABYTES * 10**6 or count > MOST_FILES:
            limit = f"{MOST_MEGABYTES} MB or {MOST_FILES:,} files"
            raise NotGraded(f"{place.name} holds more than {limit}: take out what is needed by hand")


def is_ballast(folder: str, inside: Collection[str]) -> bool:
    """Whether it is hidden, a cache or a virtual environment, and so is never unpacked or copied."""
    has_source = any(name.endswith(".py") for name in inside)  # A student may have run `venv .`.
    is_environment = ("pyvenv.cfg" in inside or "conda-meta" in inside) and not has_source
    return is_environment or folder.startswith(".") or folder in ("__pycache__", "__MACOSX", "site-packages")


def is_clutter(path: Path) -> bool:
    """Whether a tool put it there, so that it is neither a student nor a student's program."""
    if os.path.isdir(path):
        is_our_python = os.path.samefile(path, sys.base_prefix)
        return is_our_python or is_ballast(path.name, [each.name for each in path.glob("*")])
    return path.name.startswith(".") or path.name in ("Thumbs.db", "desktop.ini")


def walk(place: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    if os.path.isfile(place):
        yield place
    elif os.path.isdir(place) and place.resolve() not in above:  # A link may lead back up.
        yield place
        above = *above, place.resolve(), *place.resolve().parents
        for entry in sorted(place.iterdir()):
            if not os.path.isdir(entry) or not is_clutter(entry):
                yield from walk(entry, above)


def contents(place: Path) -> list[Path]:
    """Return a file, or a folder and all that is in it but ballast."""
    check_size(place, map(os.path.getsize, walk(place)))
    return list(walk(place))


def own_files(place: Path) -> list[Path]:
    files = [each for each in contents(place) if each.is_file() and not is_clutter(each)]
    return [file for file in files if "node_modules" not in file.relative_to(place).parts]


def source_in(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.suffix.lower() in SOURCES and path.is_file() else ""


def words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text))


def with_neighbours(file: Path, command: list[str], is_allowed: Callable[[Path], bool]) -> list[Path]:
    """Return a loose file, and whatever lies beside it whose name it, or one of those, mentions."""
    words = words_in(" ".join([*command, file.read_text("utf-8", "replace")]))
    left = {each: words_in(each.stem) for each in file.parent.iterdir() if each != file and not is_clutter(each)}
    taken = [file]
    for each in taken:  # The list grows as it is read.
        words |= words_in(source_in(each))
        for neighbour in [place for place, name in left.items() if name and name <= words]:
            del left[neighbour]
            with suppress(NotGraded, OSError):  # A large folder's name may be an everyday word.
                taken += filter(is_allowed, contents(neighbour))
    return taken


def copy(entries: list[Path], source: Path, target: Path) -> None:
    """Copy entries that are `source` or lie in it to the same places under `target`."""
    for entry in entries:
        place = target / entry.relative_to(source)
        (place if entry.is_dir() else place.parent).mkdir(parents=True, exist_ok=True)
        if not entry.is_dir():
            shutil.copy2(entry, place)
            place.chmod(entry.stat().st_mode | 0o600)
