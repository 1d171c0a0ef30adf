"""The program that runs one Python submission, in a process of its own. It never loads the solver.

It reads a line of JSON for each question, and answers with another. It ends, with all that it has
started, when its input does.
"""

from __future__ import annotations

import ast
import io
import json
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from types import FrameType
from typing import Any, Callable, Dict, List, Tuple

from ttt_grader.isolation import isolate, load_module, load_submission

# A game's loop may swallow the error that ends its input, and ask for ever.
MOST_READS = 50

Reply = Dict[str, Any]
Frames = List[Tuple[FrameType, int]]  # each with its line, the outermost first


class Keyboard(io.TextIOWrapper):
    """Stands for standard input. It is always at its end, and says when it is read."""

    def __init__(self, on_read: Callable[[], None]) -> None:
        super().__init__(io.BytesIO())
        self.on_read = on_read

    def readline(self, size: Any = -1) -> Any:
        self.on_read()
        return ""

    read = readline


def takes_a_board(function: Any) -> bool:
    function = getattr(function, "__wrapped__", function)
    if not hasattr(function, "__code__"):
        return callable(function)
    code = function.__code__
    parameters = code.co_argcount - hasattr(function, "__self__")
    needs_more = parameters - len(function.__defaults__ or ()) > 1
    needs_keywords = code.co_kwonlyargcount > len(function.__kwdefaults__ or ())
    has_varargs = code.co_flags & 4
    return bool(parameters or has_varargs) and not needs_more and not needs_keywords


def shortened(value: Any) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write a number of thousands of digits.
        return "a huge number"
    if text.lstrip("-").isdigit() and len(text) > 20:
        return "a huge number"
    return text if len(text) <= 200 else text[:200] + "..."


def error_text(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}({error.msg!r}) in Python 3.{sys.version_info.minor}"
    # The repr of an OSError leaves out the name of the file.
    return f"{type(error).__name__}({shortened(str(error))})" if isinstance(error, OSError) else shortened(error)


def written_move(answer: Any) -> int | list[int] | str:
    """Return a cell, a pair, or else the text of what is no move."""

    def is_small(value: Any) -> bool:
        return hasattr(value, "__index__") and not isinstance(value, bool) and abs(value) < 10**9

    move = answer.tolist() if hasattr(answer, "tolist") else answer
    if is_small(move):
        return int(move)
    is_sequence = hasattr(move, "__getitem__") and not isinstance(move, (dict, bytes))
    if is_sequence and hasattr(move, "__len__") and len(move) == 2 and all(map(is_small, move)):
        return list(map(int, move))
    return shortened(answer)


def board_as(board: str, function: str, marks: tuple[Any, ...] | None, rows: bool) -> Any:
    if not marks and not rows and function != "minimax":
        return board
    cells = [(marks or ("X", "O", None))["XO-".index(mark)] for mark in board]
    return [cells[:3], cells[3:6], cells[6:]] if rows or not marks else cells


def running_frames() -> Frames:
    return list(traceback.walk_stack(sys._current_frames()[threading.main_thread().ident or 0]))[::-1]


def lines_of(frames: Frames) -> list[tuple[str, int]]:
    return [(frame.f_code.co_filename, number) for frame, number in frames]


class Runner:
    def __init__(self) -> None:
        # The pipes move aside, so that nothing that a submission reads or prints can touch them.
        self.questions = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        for stream in 0, 1, 2:
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")
        sys.stdin = Keyboard(self.note_read)
        self.reads = 0
        self.function: Any = None
        self.spare_memory = bytes(1 << 24)  # for saying that the rest has run out

    def run(self) -> None:
        waiting: SimpleQueue[dict[str, Any]] = SimpleQueue()
        threading.Thread(target=self.listen, args=[waiting], daemon=True).start()
        self.send("ready")
        while True:
            question = waiting.get()
            self.reads = 0
            try:
                self.send(json.dumps(getattr(self, question.pop("step"))(**question)))
            except BaseException as error:
                self.spare_memory = b""
                self.fail(error, list(traceback.walk_tb(error.__traceback__)))

    def listen(self, waiting: SimpleQueue[dict[str, Any]]) -> None:
        """Pass on each question. An empty one asks where the submission is stuck."""
        for line in self.questions:
            if question := json.loads(line):
                waiting.put(question)
            else:
                self.send(json.dumps({"places": self.own_places(lines_of(running_frames()))}))
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    def send(self, line: str) -> None:
        self.replies.write(f"{line}\n".encode())
        self.replies.flush()

    def fail(self, error: BaseException, frames: Frames) -> None:
        lines, text = lines_of(frames), error_text(error)
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            lines.append((str(error.filename), error.lineno))
        places = self.own_places(lines)
        adapters_lines = [] if places else [number for file, number in lines if file == self.adapter_file]
        if adapters_lines:
            text += f" in line {adapters_lines[-1]} of the adapter"
        elif self.function and not takes_a_board(self.function):
            text += ". It must take only a board: for other parameters, see --adapter"
        cause = error.__context__ if isinstance(error, SystemExit) else error  # why it quit
        missing = cause.name if isinstance(cause, ModuleNotFoundError) else None
        loading = [frame.f_code.co_filename for frame, _ in frames if frame.f_code.co_name == "<module>"]
        reply = {
            "error": text,
            "bad_line": error.text if isinstance(error, SyntaxError) else None,
            "places": places,
            "plays": self.reads > 0 or isinstance(error, SystemExit),
            "in_adapter": bool(adapters_lines),
            "in_import": any(os.path.isabs(file) and not self.is_own(file) for file in loading[-1:] if places),
            "missing": missing if missing and "." not in missing else None,
        }
        self.send(json.dumps(reply))

    def note_read(self) -> None:
        self.reads += 1
        if self.reads == MOST_READS:
            self.fail(EOFError("it waits for the keyboard"), running_frames())
            threading.Event().wait()

    def own_places(self, lines: list[tuple[str, int]]) -> list[tuple[str, int]]:
        # A recursion names the same few lines again and again. The last time counts.
        own = [(file, number) for file, number in dict.fromkeys(lines[::-1]) if self.is_own(file)]
        return [(os.path.relpath(file, self.home), number) for file, number in own[::-1]]

    def is_own(self, file: str) -> bool:
        return file.startswith(os.path.join(self.home, ""))

    # The steps that a question may name.

    def load(self, home: str, file: str, is_shared: bool, adapter: str, wanted: list[str], shape: str) -> Reply:
        self.home, self.adapter_file = home, adapter
        self.marks, self.rows = ast.literal_eval(shape)
        if adapter:
            sys.path.append(folder := os.path.dirname(adapter))
            self.adapter = load_module(Path(adapter), "ttt_adapter").get_best_move
            sys.path.remove(folder)
        isolate(Path(file), Path(home), is_shared)
        self.program = load_submission(Path(file))
        functions = [name for name in wanted if hasattr(self.program, name)]
        if wanted and not functions:
            missing = f"neither {' nor '.join(wanted)}" if wanted[1:] else f"no {wanted[0]}"
            raise NameError(f"it defines {missing}: see --function and --adapter")
        return {"functions": [name for name in functions if takes_a_board(getattr(self.program, name))] or functions}

    def answer(self, function: str, board: str, times: int) -> Reply:
        def call() -> Any:
            if self.adapter_file:
                return self.adapter(self.program, board)
            self.function = getattr(self.program, function)
            return self.function(board_as(board, function, self.marks, self.rows))

        return {"moves": [written_move(call()) for _ in range(times)]}

    def watch_adapter(self, board: str) -> Reply:
        """Return the calls that the adapter makes into the submission."""
        calls = []

        def note_call(frame: FrameType, event: str, _: Any) -> None:
            code, caller = frame.f_code, frame.f_back
            is_adapters = caller and caller.f_code.co_filename == self.adapter_file
            if is_adapters and self.is_own(code.co_filename):
                names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
                values = ", ".join(shortened(frame.f_locals[name]) for name in names)
                calls.append(f"{code.co_name}({values})")

        sys.settrace(note_call)
        with suppress(BaseException):
            self.adapter(self.program, board)
        sys.settrace(None)
        return {"calls": calls[:12]}
