"""Watches a submission, in its own process, for whatever could change its next answer."""

from __future__ import annotations

import builtins
import io
import os
import pickle
import random
import stat
import sys
from contextlib import suppress
from types import FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any, Callable, Iterator

from ttt_grader.reading import OUTSIDE

# This stands among the names of the values that have changed.
RANDOM_DRAW = "<random>"

# A larger value is a table or a cache, and would take too long to compare after every move.
MOST_BYTES_WATCHED = 16_000
MOST_LEVELS_WATCHED = 8

MOST_CHOICES_TAKEN_IN_TURN = 12


def state_of(path: str) -> object:
    """Return what stays equal for as long as the file would read the same."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    is_device = stat.S_ISCHR(status.st_mode) or stat.S_ISFIFO(status.st_mode)
    return object() if is_device or path.startswith("/proc/") else (status.st_mtime_ns, status.st_size)


class Watch:
    """Notices each random number that is drawn, and each change to a value that outlives a call."""

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self.is_own = is_own
        self.has_drawn = False
        self.turn: int | None = None  # which outcome the next choice gets
        self.choices = 0  # how many outcomes it had
        self.numpy_state: object = None
        self.modules: dict[str, ModuleType] = {}
        self.names: set[str] = set()
        self.too_large: set[str] = set()
        self.values: dict[str, object] = {}
        self.files_read: dict[str, object] = {}  # each one's state when it was opened
        for opener in builtins, io, os:
            setattr(opener, "open", self.noting_reads(opener.open))
        # Every generator of the standard library, and every seed of NumPy's, comes through these.
        for holder, name in [
            (os, "urandom"),
            (random, "_urandom"),
            (random, "random"),
            (random, "getrandbits"),
            (random.Random, "random"),
            (random.Random, "getrandbits"),
        ]:
            setattr(holder, name, self.noting(getattr(holder, name)))
        setattr(random, "seed", self.noting(random.seed, is_draw=False))
        shared: Any = vars(random)["_inst"]
        self.draw_below, shared._randbelow = shared._randbelow, self.choose_below

    def choose_below(self, choices: int) -> Any:
        """Give a move's first small choice, such as one among tied cells, each outcome in turn.

        Then so many calls show all that it can do, where chance would need many more.
        """
        turn, self.turn = self.turn, None
        if turn is None or not 0 < choices <= MOST_CHOICES_TAKEN_IN_TURN:
            return self.draw_below(choices)
        self.choices = max(self.choices, choices)
        return turn % choices

    def noting(self, draw: Callable[..., Any], is_draw: bool = True) -> Callable[..., Any]:
        def noted(*arguments: Any, **keywords: Any) -> Any:
            self.turn = None  # What follows a seed is not free to have any outcome.
            if is_draw and not self.has_drawn:
                self.has_drawn = not self.is_library_loading()
            return draw(*arguments, **keywords)

        return noted

    def noting_reads(self, open_file: Callable[..., Any]) -> Callable[..., Any]:
        def noted(*arguments: Any, **keywords: Any) -> Any:
            file = arguments[0] if arguments else keywords.get("file")
            mode = arguments[1] if arguments[1:] else keywords.get("mode", "r")
            reads = {"r", "+"} & set(mode) if isinstance(mode, str) else not mode & os.O_WRONLY
            if reads and isinstance(file, (str, os.PathLike)) and not self.is_library_loading():
                path = os.path.abspath(os.fsdecode(file))
                self.files_read.setdefault(path, state_of(path))
            return open_file(*arguments, **keywords)

        return noted

    def is_library_loading(self) -> bool:
        frame: Any = sys._getframe()
        while frame.f_code.co_name != "<module>" and frame.f_back:
            frame = frame.f_back
        return bool(frame.f_back) and not self.is_own(frame.f_code.co_filename)

    def follow(self, modules: dict[str, ModuleType], names: set[str]) -> None:
        """Watch these names in these modules, and in their functions, classes and objects."""
        self.modules, self.names = modules, names

    def changes(self) -> list[str]:
        """Return the names of what has changed since the last call."""
        before, self.values = self.values, {}
        seen: set[int] = set()
        for name, module in self.modules.items():
            self.values.update(self.snapshots(name, module, seen))
        if "numpy.random" in sys.modules:
            self.note_numpys_draws()
        changed = [name for name, value in self.values.items() if before.get(name) != value]
        # A file that would read differently next time is as good as a random number.
        is_file_changed = any(state_of(path) != state for path, state in self.files_read.items())
        has_drawn = self.has_drawn or is_file_changed or OUTSIDE in self.names
        self.has_drawn, self.files_read = False, {}
        return [*changed, RANDOM_DRAW] if has_drawn else changed

    def note_numpys_draws(self) -> None:
        """Its shared generator is compiled code, so a draw shows only in its state."""
        _, key, position, *_ = sys.modules["numpy.random"].get_state()
        # These are where it stands when it has seeded itself, and when it has been given a seed.
        unused = key[0], (623 if key[0] == 1 << 31 else 624)
        self.has_drawn |= bool((key[0], position) != (self.numpy_state or unused))
        self.numpy_state = key[0], position

    def snapshots(self, path: str, value: Any, seen: set[int]) -> Iterator[tuple[str, object]]:
        parts = self.parts_of(value)
        if parts is None and path not in self.too_large:
            try:
                snapshot = pickle.dumps(value.tell() if isinstance(value, io.IOBase) else value)
            except Exception:
                snapshot = ascii(value).encode()
            if len(snapshot) > MOST_BYTES_WATCHED:
                self.too_large.add(path)
            yield path, snapshot
        elif parts and id(value) not in seen and path.count(".") < MOST_LEVELS_WATCHED:
            seen.add(id(value))
            for name, part in parts.items():
                yield from self.snapshots(f"{path}.{name}", part, seen)

    def parts_of(self, value: Any) -> dict[str, Any] | None:
        """Return the watched values in it, or None if it is to be compared as a whole."""
        if isinstance(value, MethodType):
            return {"self": value.__self__, "function": value.__func__}
        if isinstance(value, GeneratorType):
            frame = value.gi_frame
            return {**frame.f_locals, "line": frame.f_lineno} if frame else {}
        home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
        if home not in self.modules or not hasattr(value, "__dict__"):
            return {} if isinstance(value, (ModuleType, FunctionType, type)) else None
        parts = dict(vars(value))
        if isinstance(value, FunctionType):
            code = value.__code__
            for name, cell in zip(code.co_freevars, value.__closure__ or ()):
                with suppress(ValueError):  # It has no value yet.
                    parts[name] = cell.cell_contents
            parameters = code.co_varnames[: code.co_argcount]
            parts.update(zip(reversed(parameters), reversed(value.__defaults__ or ())))
        return {name: part for name, part in parts.items() if name in self.names}
