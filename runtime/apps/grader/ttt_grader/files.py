"""Writes the gradebook and the feedback. A file is either whole, or as it was before."""

from __future__ import annotations

import csv
import io
import os
import re
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from zlib import crc32

from ttt_grader.feedback import Result


def printable(text: str) -> str:
    """Spell out whatever could start a new line or steer a terminal."""
    controls = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
    return re.sub(controls, lambda found: ascii(found[0])[1:-1], text)


def never_a_formula(text: str) -> str:
    # Where a comma is the decimal point, a spreadsheet starts a new cell at a semicolon.
    return re.sub(r"""(^|;)(?=[\s"]*[-=+@])""", r"\1'", printable(text))


def encoded(text: str) -> bytes:
    # Excel reads a file as UTF-8 only if it starts with a byte order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def write_whole(path: Path, content: bytes, like: Path) -> None:
    """If `like` exists, the file is as private as that one."""
    draft = path.with_name(f".ttt-grade-{os.getpid()}")
    try:
        with open(draft, "wb") as file:
            with suppress(OSError):
                shutil.copymode(like, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise OSError(f"{path} cannot be written, and is as it was: {error.strerror}") from error


class Gradebook:
    """Only a finished run replaces an earlier gradebook, which is then kept under another name."""

    def __init__(self, path: Path, names: list[str]) -> None:
        self.path = path
        self.names = names
        self.so_far = self.beside("unfinished") if path.exists() else path
        try:  # Say now if it is locked or has no folder, and not after the first result.
            with path.open("ab") if path.exists() else tempfile.TemporaryFile(dir=path.parent):
                pass
        except OSError as error:
            raise OSError(f"{path} cannot be written: {error.strerror}") from error

    def beside(self, word: str) -> Path:
        return self.path.with_name(f"{self.path.stem}.{word}{self.path.suffix}")

    def save(self, results: list[Result]) -> None:
        text = io.StringIO()
        table = csv.writer(text)
        table.writerow(["name", "result", "as X", "as O", "reason"])
        rows = {name: Result(name, "NOT GRADED", "was not reached before the run stopped") for name in self.names}
        for result in {**rows, **{result.name: result for result in results}}.values():
            verdicts = [result.verdicts.get("X", ""), result.verdicts.get("O", "")]
            table.writerow(map(never_a_formula, [result.name, result.grade, *verdicts, result.reason]))
        write_whole(self.so_far, encoded(text.getvalue()), like=self.path)

    def finish(self) -> None:
        if self.path.exists() and (earlier := self.path.read_bytes()) != self.so_far.read_bytes():
            kept = next(place for number in count(1) if not (place := self.beside(f"earlier-{number}")).exists())
            write_whole(kept, earlier, like=self.path)
        os.replace(self.so_far, self.path)


def write_feedback(folder: Path, result: Result) -> None:
    name = os.fsencode(result.name)
    is_too_long = len(name) > 250  # for a file's name, with .txt after it
    path = folder / (f"{result.name[:50]}-{crc32(name):08x}.txt" if is_too_long else f"{result.name}.txt")
    if result.grade == "PASS":
        path.unlink(missing_ok=True)  # It would be about an earlier attempt.
    else:
        lines = [f"{result.name}: {result.grade}", "", *result.page]
        write_whole(path, encoded(os.linesep.join(map(printable, lines)).rstrip() + os.linesep), like=path)
