"""Grades a class's tic-tac-toe programs, as ttt-grade does. Keep ttt.py beside this file.

Joined from the files of ttt_grader, release 1.3.0. Do not edit.
"""

from __future__ import annotations


# reading.py

"""Reads a submission's source, to learn what its answers can depend on.

A clock that is only printed, or a count of the positions searched, cannot change a move. Telling
those from the ones that can is what lets a slow, steady program be asked only once.
"""


import ast
import time
from pathlib import Path
from typing import Iterator

# These stand among the names, for what differs from one run of a program to the next.
CLOCK = "<clock>"
HASH_ORDER = "<hash order>"
OUTSIDE = "<outside>"  # a C library, another program or the network, which cannot be watched

UNSTEADY_MODULES = {
    **dict.fromkeys(["time", "datetime", "timeit"], CLOCK),
    **dict.fromkeys(["ctypes", "cffi", "subprocess", "socket", "urllib"], OUTSIDE),
}

OUTPUT_CALLS = {"print", "write", "debug", "info", "sleep"}
ORDERLESS_CALLS = {"add", "update", "remove", "discard", "clear", "len"}
TEXT_CALLS = {"str", "repr", "chr", "format", "join", "split"}


def parse(path: Path) -> ast.Module | None:
    try:
        return ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def name_of(node: ast.AST) -> str:
    """Return `b` for each of b, a.b, b[0] and a.b(0)."""
    if isinstance(node, (ast.Subscript, ast.Starred)):
        return name_of(node.value)
    if isinstance(node, ast.Call):
        return name_of(node.func)
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


class DecidingNames:
    """The names that can affect what some functions return. A name counts wherever it is used."""

    def __init__(self, trees: list[ast.Module], functions: list[str]) -> None:
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self.defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        assignments = [node for node in nodes if isinstance(node, ast.Assign)]
        self.hashes = {name_of(each.targets[0]) for each in assignments if is_hash(each.value)}
        self.text_sets = {name for node in nodes if (name := set_given_a_text(node))}
        self.names = set(functions)
        while more := {name for tree in trees for name in self.read_by(tree)} - self.names:
            self.names |= more

    def read_by(self, node: ast.AST) -> Iterator[str]:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            yield from self.imported_by(node)
        elif self.is_idle(node):
            # What it calls may still do something that matters.
            calls = [] if isinstance(node, (ast.FunctionDef, ast.If)) else ast.walk(node)
            yield from self.defined & {name_of(call) for call in calls if isinstance(call, ast.Call)}
        else:
            if isinstance(getattr(node, "ctx", None), ast.Load):
                yield name_of(node)
            for child in ast.iter_child_nodes(node):
                if self.shows_hash_order(child, node):
                    yield HASH_ORDER
                yield from self.read_by(child)

    def is_idle(self, node: ast.AST) -> bool:
        """Whether it is never run, or only prints, or only sets a name that does not count."""
        if isinstance(node, ast.FunctionDef):
            return node.name not in self.names and not node.name.startswith("__")
        if isinstance(node, ast.If):
            return isinstance(node.test, ast.Compare) and name_of(node.test.left) == "__name__"
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            call = node.value.func
            if isinstance(call, ast.Attribute) and call.attr == "append":
                return name_of(call.value) not in self.names
            return name_of(call) in OUTPUT_CALLS
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            parts = [part for target in targets for part in getattr(target, "elts", [target])]
            return self.names.isdisjoint(map(name_of, parts))
        return False

    def imported_by(self, node: ast.Import | ast.ImportFrom) -> Iterator[str]:
        for alias in node.names:
            module = (getattr(node, "module", None) or alias.name).split(".")[0]
            given = [alias.asname or alias.name.split(".")[0]]
            if alias.name == "*":
                is_clock = UNSTEADY_MODULES.get(module) == CLOCK
                given = [*dir(time), "datetime", "default_timer"] if is_clock else [*self.names]
            if self.names.intersection(given):
                yield alias.name
                yield UNSTEADY_MODULES.get(module, alias.name)

    def shows_hash_order(self, node: ast.AST, parent: ast.AST) -> bool:
        """Whether it uses an address, does sums with a hash, or could see the order of some texts."""
        if isinstance(node, ast.Call) and name_of(node) in ("id", "getpid"):
            return not isinstance(parent, ast.Subscript)
        if isinstance(node, ast.keyword):
            return node.arg == "key" and name_of(node.value) in ("id", "hash")
        if is_hash(node) or (isinstance(node, ast.Name) and node.id in self.hashes):
            return isinstance(parent, ast.BinOp)
        is_in_call = isinstance(parent, (ast.Call, ast.Attribute))
        if isinstance(parent, ast.Compare) or (is_in_call and name_of(parent) in ORDERLESS_CALLS):
            return False
        if name_of(node) in self.text_sets and isinstance(getattr(node, "ctx", None), ast.Load):
            return name_of(parent) not in self.defined  # Passing it on shows nothing.
        return is_set_of_texts(node)


def is_hash(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and name_of(node) == "hash"


def makes_text(node: ast.AST) -> bool:
    parts = ast.walk(node)
    return any(isinstance(part, ast.JoinedStr) or name_of(part) in TEXT_CALLS for part in parts)


def set_given_a_text(node: ast.AST) -> str:
    """Return `cells` for cells.add(str(cell))."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        members = [each for each in node.args if not isinstance(each, (ast.Dict, ast.DictComp))]
        if node.func.attr in ("add", "update") and any(map(makes_text, members)):
            return name_of(node.func.value)
    return ""


def is_set_of_texts(node: ast.AST) -> bool:
    """A set of three or fewer does not count, as it is nearly always the marks."""
    if isinstance(node, ast.SetComp):
        return makes_text(node.elt)
    is_call = isinstance(node, ast.Call) and name_of(node) in ("set", "frozenset")
    if not is_call and not isinstance(node, ast.Set):
        return False
    values = [part.value for part in ast.walk(node) if isinstance(part, ast.Constant)]
    texts = [value for value in values if isinstance(value, str)]
    return makes_text(node) or len(set(texts[0] if is_call and len(texts) == 1 else texts)) > 3


# chance.py

"""Watches a submission, in its own process, for whatever could change its next answer."""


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


# runner.py

"""The program that runs one submission, in a process of its own. It never loads the solver.

It reads a line of JSON that says what to load, and then one for each question, and answers each
with a line of JSON. It ends, with all that it has started, when its input does.
"""


import ast
import io
import json
import os
import signal
import sys
import threading
import time
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from queue import SimpleQueue
from types import FrameType, ModuleType
from typing import Any, Callable


RUNNER_FILE = os.path.abspath(__file__)
RUNNER_FLAG = "--run-one-submission"

# A board is asked about many times for one question, but only for so long, so that the grader can
# still tell a slow move from a hang.
SECONDS_PER_QUESTION = 0.05

# A game's loop may swallow the error that ends its input, and ask for ever.
MOST_READS = 50


def is_solver(path: Path) -> bool:
    """Whether it is ttt.py, under any name."""
    with open(path, "rb") as file:
        return b"Generated by `ttt-gen" in file.read(300)


class Fence:
    """An import hook, which refuses the solver and the work of other students."""

    def __init__(self, others: set[Path]) -> None:
        self.others = others

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and os.path.isfile(spec.origin):
            origin = Path(spec.origin).resolve()
            if self.others & {origin, *origin.parents}:
                raise ImportError(f"{name} is another student's work")
            if name == "ttt_grader" or is_solver(origin):
                raise ImportError(f"{name} belongs to the grader")


class Keyboard(io.TextIOWrapper):
    """Stands for standard input. It is always at its end, and says when it is read."""

    def __init__(self, on_read: Callable[[], None]) -> None:
        super().__init__(io.BytesIO())
        self.on_read = on_read

    def readline(self, size: Any = -1) -> Any:
        self.on_read()
        return ""

    read = readline


def takes_one_argument(function: Any) -> bool:
    function = getattr(function, "__wrapped__", function)
    if not hasattr(function, "__code__"):
        return callable(function)
    parameters = function.__code__.co_argcount - hasattr(function, "__self__")
    return bool(parameters - len(function.__defaults__ or ()) <= 1)


def written_move(answer: Any) -> tuple[bool, str]:
    """Return whether it is a whole number or a pair of them, and how it is written."""

    def is_whole(value: Any) -> bool:
        return hasattr(value, "__index__") and not isinstance(value, bool)

    move = answer.tolist() if hasattr(answer, "tolist") else answer
    if is_whole(move):
        return True, str(int(move))
    is_sequence = hasattr(move, "__getitem__") and not isinstance(move, (dict, bytes))
    if is_sequence and hasattr(move, "__len__") and len(move) == 2 and all(map(is_whole, move)):
        pair = [int(part) for part in move]
        return True, str(pair if isinstance(answer, list) else tuple(pair))
    return False, repr(answer)[:200]


class Runner:
    def __init__(self) -> None:
        # The pipes move aside, so that nothing that a submission reads or prints can touch them.
        self.questions = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")
        sys.stdin = Keyboard(self.note_read)
        self.reads = 0
        self.setup = json.loads(self.questions.readline())
        self.path = Path(self.setup["path"])
        self.watch = Watch(self.is_own)

    def run(self) -> None:
        waiting: SimpleQueue[dict[str, Any]] = SimpleQueue()
        threading.Thread(target=self.listen, args=[waiting], daemon=True).start()
        self.attempt(self.load)
        while True:
            self.attempt(self.answer, **waiting.get())

    def listen(self, waiting: SimpleQueue[dict[str, Any]]) -> None:
        """Pass on each question. An empty one asks where the submission is stuck."""
        for line in self.questions:
            if question := json.loads(line):
                waiting.put(question)
            else:
                self.reply({"places": self.current_places()})
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    def reply(self, reply: dict[str, Any]) -> None:
        self.replies.write(json.dumps(reply).encode() + b"\n")
        self.replies.flush()

    def attempt(self, step: Callable[..., dict[str, Any]], **arguments: Any) -> None:
        self.reads = 0
        try:
            self.reply(step(**arguments))
        except BaseException as error:
            lines = []
            trace = error.__traceback__
            while trace:
                lines.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
                trace = trace.tb_next
            if isinstance(error, SyntaxError) and error.filename and error.lineno:
                lines.append((error.filename, error.lineno))
            self.fail(error, [line for line in lines if self.is_own(line[0])])

    def fail(self, error: BaseException, places: list[tuple[str, int]]) -> None:
        plays = self.reads > 0 or isinstance(error, SystemExit)
        self.reply({"error": repr(error)[:300], "places": places, "plays": plays})

    def note_read(self) -> None:
        self.reads += 1
        if self.reads == MOST_READS:
            self.fail(EOFError("it waits for the keyboard"), self.current_places())
            threading.Event().wait()

    def current_places(self) -> list[tuple[str, int]]:
        """Return the submission's lines that are running, the outermost first."""
        places = []
        frame: FrameType | None = sys._current_frames()[threading.main_thread().ident or 0]
        while frame:
            places.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        return [place for place in reversed(places) if self.is_own(place[0])]

    def is_own(self, file: str) -> bool:
        is_beside = file.startswith(os.path.join(self.setup["home"], ""))
        return is_beside and file != RUNNER_FILE and "site-packages" not in file

    def isolate(self) -> None:
        home, others = Path(self.setup["home"]), set(map(Path, self.setup["others"]))
        folders = [str(self.path.parent), str(home)]
        libraries = [each for each in sys.path if Path(each) != Path(RUNNER_FILE).resolve().parent]
        # In a shared folder, one student's copy.py must not hide the library's from all the rest.
        is_shared = any(other.parent == home for other in others)
        sys.path[:] = libraries + folders if is_shared else folders + libraries
        sys.meta_path.insert(sys.meta_path.index(PathFinder), Fence(others))
        for name in [name for name in sys.modules if name.startswith("ttt_grader")]:
            del sys.modules[name]
        # Or else a process that the submission spawns would start by loading the grader.
        sys.modules["__main__"] = ModuleType("__main__")
        sys.argv = [str(self.path)]
        os.chdir(self.path.parent)

    def load(self) -> dict[str, Any]:
        self.isolate()
        # A file called random.py must not take the place of the library's module.
        name = "submission" if self.path.stem in sys.modules else self.path.stem
        folder = self.path.parent
        if (folder / "__init__.py").exists() and self.is_own(str(folder)):
            sys.path.append(str(folder.parent))  # So that `from .rules import winner` works.
            name = f"{folder.name}.submission"
        loader = SourceFileLoader(name, str(self.path))
        spec = spec_from_loader(name, loader)
        assert spec
        self.module = sys.modules[name] = module_from_spec(spec)
        loader.exec_module(self.module)

        wanted = self.setup["functions"]
        functions = [name for name in wanted if hasattr(self.module, name)]
        if not functions:
            missing = f"neither {' nor '.join(wanted)}" if wanted[1:] else f"no {wanted[0]}"
            raise NameError(f"it defines {missing}")
        fitting = [name for name in functions if takes_one_argument(getattr(self.module, name))]
        files = {name: getattr(module, "__file__", None) for name, module in list(sys.modules.items())}
        own = {name: file for name, file in files.items() if file and self.is_own(file)}
        trees = [tree for file in own.values() if (tree := parse(Path(file)))]
        names = DecidingNames(trees, functions).names
        self.watch.follow({name: sys.modules[name] for name in own}, names)
        return {"functions": fitting or functions, "depends_on": [*names, *self.watch.changes()]}

    def answer(
        self, function: str, board: str, asked: int, times: int, marks: str | None, rows: bool
    ) -> dict[str, Any]:
        player = getattr(self.module, function)
        values = dict(zip("XO-", ast.literal_eval(marks))) if marks else {}
        cells = [values.get(mark) for mark in board]
        moves = []
        start = time.perf_counter()
        self.watch.choices = 0
        for turn in range(asked, asked + times):
            self.watch.turn = turn
            given = [cells[:3], cells[3:6], cells[6:]] if rows else cells[:] if marks else board
            moves.append(written_move(player(given)))
            seconds = time.perf_counter() - start
            if seconds > SECONDS_PER_QUESTION:
                break
        return {
            "moves": list(dict.fromkeys(moves)),
            "times": len(moves),
            "seconds": seconds,
            "choices": self.watch.choices,
            "changes": self.watch.changes(),
        }


if __name__ == "__main__" and sys.argv[1:] == [RUNNER_FLAG]:
    Runner().run()


# submissions.py

"""Finds the submissions at a path, and the file to load for each."""


import ast
from pathlib import Path
from typing import NamedTuple



class Submission(NamedTuple):
    name: str
    home: Path  # the folder that it may import from
    file: Path | None  # None if there is nothing to load, and then `problem` says why
    problem: str = ""
    others: tuple[Path, ...] = ()  # the files and folders of other students


def find_submissions(
    path: Path, functions: list[str], file_name: str | None, feedback: Path | None
) -> list[Submission]:
    if path.is_file():
        return [Submission(path.name, path.resolve().parent, path.resolve())]
    entries = [entry for entry in entries_of(path.resolve()) if entry != feedback]
    files = [entry for entry in entries if is_python(entry) and not is_graders(entry)]
    folders = {entry: python_files_in(entry) for entry in entries if entry.is_dir()}
    if not files and not any(folders.values()):
        return []
    # Beside loose files, a folder with no Python in it is not a student's.
    folders = {folder: inside for folder, inside in folders.items() if inside or not files}
    # A loose file that has no function to grade may be a helper that the whole class shares.
    work = [*folders, *(file for file in files if fitness(file, functions))]

    def others_than(own: Path) -> tuple[Path, ...]:
        return tuple(place.resolve() for place in work if place.resolve() != own.resolve())

    found = [Submission(file.name, file.parent, file, "", others_than(file)) for file in files]
    for folder, inside in folders.items():
        file, problem = file_to_load(folder, inside, functions, file_name)
        found.append(Submission(folder.name, folder, file, problem, others_than(folder)))
    return sorted(found, key=lambda submission: submission.name)


def entries_of(folder: Path) -> list[Path]:
    """Leave out what tools put there: hidden files, caches and virtual environments."""
    return [
        entry
        for entry in sorted(folder.iterdir())
        if not entry.name.startswith(".")
        and entry.name not in ("__pycache__", "__MACOSX")
        and not (entry / "pyvenv.cfg").exists()
    ]


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and not path.is_dir()


def is_graders(file: Path) -> bool:
    is_ttt = file.name == "ttt.py" and file.exists() and is_solver(file)
    return is_ttt or file == Path(RUNNER_FILE).resolve()


def python_files_in(folder: Path) -> list[Path]:
    entries = entries_of(folder)
    inner = [entry for entry in entries if entry.is_dir() and not entry.is_symlink()]
    nested = [file for entry in inner for file in python_files_in(entry)]
    return [*filter(is_python, entries), *nested]


def fitness(file: Path, functions: list[str]) -> int:
    """Return 0 if it lacks the functions, and more the surer it is that this is the one to load."""
    tree = parse(file)
    if tree is None:
        return 2  # Loading it will say what is wrong.
    best = 0
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name in functions:
            takes_a_board = len(node.args.args) - len(node.args.defaults) <= 1
            best = max(best, 4 if takes_a_board else 1)
        elif isinstance(node, ast.Assign) and set(map(name_of, node.targets)) & set(functions):
            best = max(best, 4)
        elif isinstance(node, ast.ImportFrom):
            if any((alias.asname or alias.name) in functions for alias in node.names):
                best = max(best, 3 if any(alias.asname for alias in node.names) else 1)
    return best


def file_to_load(
    folder: Path, files: list[Path], functions: list[str], file_name: str | None
) -> tuple[Path | None, str]:
    """Return the file in a student's folder, or else why there is none."""
    if file_name:
        ending = "/" + Path(file_name).as_posix().lower()
        named = [file for file in files if file.as_posix().lower().endswith((ending, ending + ".py"))]
        if not named:
            return None, f"it has no {file_name}"
        depth = min(len(file.parts) for file in named)
        files = [file for file in named if len(file.parts) == depth]
    if not files:
        return None, "it has no Python file"
    if len(files) == 1:
        return files[0], ""
    scores = {file: fitness(file, functions) for file in files}
    highest = max(scores.values())
    if highest == 0:
        return None, f"no file defines {' or '.join(functions)}"
    fittest = [file for file in files if scores[file] == highest]
    if len(fittest) == 1:
        return fittest[0], ""
    names = " or ".join(file.relative_to(folder).as_posix() for file in fittest)
    return None, f"the file to grade could be {names}: name it with --file"


# process.py

"""Starts the runner for a submission, puts questions to it, and ends it."""


import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any


# A busy machine can take this long to start Python, which is not the student's doing.
SECONDS_TO_START = 1


class Trouble(Exception):
    """The submission gave no answer."""

    def __init__(self, what: str, reply: dict[str, Any]) -> None:
        super().__init__(what)
        # The lines that were running, the outermost first.
        self.places = [(str(file), int(line)) for file, line in reply.get("places", [])]
        self.plays: bool = reply.get("plays", False)  # it read the keyboard, or it quit


class Crashed(Trouble):
    pass


class Hung(Trouble):
    pass


class Stopped(BaseException):
    """The teacher has pressed Ctrl-C."""


class Process:
    """A new Python for each run, on every system, so that it inherits nothing from the grader."""

    stopping = threading.Event()

    def __init__(self, submission: Submission, seconds: float) -> None:
        self.submission = submission
        self.seconds = seconds
        # In a session or a console of its own, Ctrl-C does not reach it and pass for its crash.
        self.child = subprocess.Popen(
            [sys.executable, "-B", RUNNER_FILE, RUNNER_FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONHASHSEED": "random"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.child.stdout
        with self.child.stdout as lines:
            for line in lines:
                self.replies.put(line)
        self.replies.put(b"")

    def load(self, functions: list[str]) -> dict[str, Any]:
        setup = {
            "path": str(self.submission.file),
            "home": str(self.submission.home),
            "others": list(map(str, self.submission.others)),
            "functions": functions,
        }
        return self.ask(setup, SECONDS_TO_START)

    def ask(self, question: dict[str, Any], grace: float = SECONDS_PER_QUESTION) -> dict[str, Any]:
        reply = self.exchange(question, self.seconds + grace)
        if reply is None:
            raise Hung(f"no answer in {self.seconds:g} s", self.exchange({}, 1) or {})
        if "error" in reply:
            raise Crashed(reply["error"], reply)
        return reply

    def exchange(self, question: dict[str, Any], seconds: float) -> dict[str, Any] | None:
        assert self.child.stdin
        with suppress(OSError):  # If it has ended, the end of its replies says so.
            self.child.stdin.write(json.dumps(question).encode() + b"\n")
            self.child.stdin.flush()
        while seconds > 0:
            if self.stopping.is_set():
                raise Stopped
            with suppress(Empty):
                line = self.replies.get(timeout=min(seconds, 0.1))
                return dict(json.loads(line)) if line else {"error": "its process ended"}
            seconds -= 0.1
        return None

    def end(self) -> None:
        """End it, and every process that it has started."""
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.child.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)
        self.child.kill()
        self.child.wait()
        assert self.child.stdin
        with suppress(OSError):
            self.child.stdin.close()


# examiner.py

"""Judges one submission, and decides how often to ask it about each board.

A player that goes wrong only now and then must be asked many times, but a slow one cannot be. So
each board is asked once. Then, while the player still passes:

1. A board is asked many times if its answer drew a random number or changed a value that counts.
   If it only chose among a few things, it is asked once for each of them.
2. The other boards are too, the quickest first, in a second run, for as long as time allows.
3. The whole program is run many times if its runs may differ: it reads the clock, depends on the
   order of hashes, draws a random number as it loads, or gave a new answer in step 2.
"""


import ast
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ttt import Mark, Verdict, judge


# A mistake made one time in nine escapes 50 tries once in 360 runs, and 30 tries once in 34.
TRIES = 50
TRIES_IF_SLOW = 30
SLOW_SECONDS = 0.5

# Runs go on for at least this long if the player reads the clock, as it may do in whole seconds.
CLOCK_SECONDS = 10

# Step 2 may take this long, and this share of the time that the first answers took.
SPARE_SECONDS = 0.35
SPARE_SHARE = 0.2

SIDES: list[Mark] = ["X", "O"]

# A helper can give a move for the empty board by accident, but hardly the only move on this one.
NEARLY_FULL = "XOXXO-OXO"


class Assignment(NamedTuple):
    functions: list[str]
    marks: tuple[Any, ...] | None
    rows: bool
    optimal: bool
    seconds: float
    both_sides: bool  # whether to go on with one side after the other has failed


def tries_for(seconds_each: float) -> int:
    return TRIES if seconds_each < SLOW_SECONDS else TRIES_IF_SLOW


class NoMove(str):
    """How an answer is written that is neither a cell nor a pair."""

    __repr__ = str.__str__


@dataclass
class Answers:
    """All that is known of one board."""

    moves: list[Any] = field(default_factory=list)
    trouble: Trouble | None = None
    times: int = 0
    seconds: float = 0  # for one answer, when it was last asked
    choices: int = 0  # how many outcomes its first random choice has
    changes: set[str] = field(default_factory=set)  # made by that answer

    def tries_left(self) -> int:
        return tries_for(self.seconds) - self.times


class Examiner:
    def __init__(self, submission: Submission, assignment: Assignment) -> None:
        self.submission = submission
        self.assignment = assignment
        self.process: Process | None = None
        self.function = ""
        self.boards: dict[str, Answers] = {}
        self.verdicts: dict[Mark, Verdict] = {}
        self.findings = 0  # how many different answers it has given
        self.judged_findings = 0
        self.caches: set[str] = set()  # values that stop changing when a board is asked again
        self.seconds_used = 0.0
        self.seconds_to_load = 0.0

    def examine(self) -> dict[Mark, Verdict]:
        """Raise Trouble if it cannot be loaded."""
        try:
            loaded = self.start()
            self.choose_function(loaded["functions"])
            for side in SIDES:
                self.verdicts[side] = self.judge_side(side)
                if not self.assignment.both_sides and not self.sides_in_question():
                    return self.verdicts
            deadline = time.monotonic() + SPARE_SECONDS + SPARE_SHARE * self.seconds_used
            self.ask_where_chance_was_seen()
            is_steady = self.agrees_in_a_second_run(deadline)
            depends_on = set(loaded["depends_on"])
            if not is_steady or depends_on & {CLOCK, HASH_ORDER, RANDOM_DRAW}:
                self.run_many_times(CLOCK in depends_on)
            self.ask_where_chance_was_seen()
            return self.verdicts
        finally:
            self.stop()

    def start(self) -> dict[str, Any]:
        self.stop()
        began = time.monotonic()
        self.process = Process(self.submission, self.assignment.seconds)
        loaded = self.process.load(self.assignment.functions)
        self.seconds_to_load = time.monotonic() - began
        return loaded

    def stop(self) -> None:
        if self.process:
            self.process.end()
        self.process = None

    def choose_function(self, functions: list[str]) -> None:
        """Of two that take one argument, take the first that answers as a player would."""
        tried = []
        for function in functions:
            self.function, self.boards = function, {}
            opens = self.has_move_for("-" * 9)
            if opens and (len(functions) == 1 or self.has_move_for(NEARLY_FULL)):
                return
            self.boards.pop(NEARLY_FULL, None)
            tried.append((opens, function, self.boards))
        _, self.function, self.boards = max(tried, key=lambda each: each[0])

    def has_move_for(self, board: str) -> bool:
        cells = [cell for cell, mark in enumerate(board) if mark == "-"]
        legal = [form for cell in cells for form in (cell, divmod(cell, 3), [*divmod(cell, 3)])]
        return any(move in legal for move in self.ask(board, 1).moves)

    def ask(self, board: str, times: int) -> Answers:
        answers = self.boards.setdefault(board, Answers())
        marks, rows = self.assignment.marks, self.assignment.rows
        if marks is None and (rows or self.function == "minimax"):
            marks, rows = ("X", "O", None), True
        shape: dict[str, Any] = {"marks": marks and repr(marks), "rows": rows}
        question = dict(shape, function=self.function, board=board, asked=answers.times, times=times)
        try:
            if not self.process:
                self.start()
            assert self.process
            reply = self.process.ask(question)
        except Trouble as trouble:
            self.stop()
            answers.trouble = trouble
            self.findings += 1
            return answers
        for is_move, text in reply["moves"]:
            move = ast.literal_eval(text) if is_move else NoMove(text)
            if move not in answers.moves:
                answers.moves.append(move)
                self.findings += 1
        answers.times += reply["times"]
        answers.seconds = reply["seconds"] / reply["times"]
        answers.choices = reply["choices"]
        answers.changes = set(reply["changes"])
        self.seconds_used += reply["seconds"]
        return answers

    def judge_side(self, side: Mark) -> Verdict:
        """Follow every answer that it has given, and ask once about each board that is new."""

        def replay(board: str) -> Any:
            answers = self.boards.get(board) or self.ask(board, 1)
            if answers.trouble:
                raise answers.trouble
            answers.moves.append(answers.moves.pop(0))
            return answers.moves[-1]

        tries = max(1, *(len(answers.moves) for answers in self.boards.values()))
        return judge(replay, side=side, tries=tries, optimal=self.assignment.optimal)[side]

    def sides_in_question(self) -> list[Mark]:
        passing = [side for side, found in self.verdicts.items() if found["verdict"] == "unbeaten"]
        return passing if self.assignment.both_sides or passing == list(self.verdicts) else []

    def boards_to_ask(self) -> list[tuple[str, Answers]]:
        """Judge any new answers, and return the boards of the sides that pass, the quickest first."""
        if self.findings > self.judged_findings:
            for side in self.sides_in_question():
                self.verdicts[side] = self.judge_side(side)
            self.judged_findings = self.findings
        sides = self.sides_in_question()
        boards = [item for item in self.boards.items() if "OX"[item[0].count("-") % 2] in sides]
        return sorted(boards, key=lambda item: item[1].seconds)

    def ask_where_chance_was_seen(self) -> None:
        def tries_owed(answers: Answers) -> int:
            is_in_doubt = answers.changes - self.caches
            owed = answers.tries_left() if is_in_doubt else answers.choices - answers.times
            return 0 if answers.trouble else max(owed, 0)

        while boards := [item for item in self.boards_to_ask() if tries_owed(item[1])]:
            for board, answers in boards:
                if tries_owed(answers) and answers.times == 1:
                    first_changes = answers.changes - {RANDOM_DRAW}
                    self.caches |= first_changes - self.ask(board, 1).changes
                elif tries_owed(answers):
                    self.ask(board, tries_owed(answers))

    def agrees_in_a_second_run(self, deadline: float) -> bool:
        boards = [item for item in self.boards_to_ask() if item[1].tries_left() > 0]
        if boards and time.monotonic() + 2 * self.seconds_to_load < deadline:
            self.stop()
        findings = self.findings
        for board, answers in boards:
            while answers.tries_left() > 0 and time.monotonic() + answers.seconds < deadline:
                self.ask(board, answers.tries_left())
                if self.findings > findings:
                    return False
        return True

    def run_many_times(self, reads_clock: bool) -> None:
        began = time.monotonic()
        least_seconds = CLOCK_SECONDS if reads_clock else 0
        runs = 0
        while boards := self.boards_to_ask():
            seconds = time.monotonic() - began
            if runs and runs >= tries_for(seconds / runs) and seconds >= least_seconds:
                return
            self.stop()
            for board, _ in boards:
                if self.ask(board, 1).trouble:
                    break
            runs += 1


# feedback.py

"""Puts a result into words: a line for the teacher, and a page for the student."""


import linecache
import os
from typing import NamedTuple

from ttt import Mark, Verdict, analyze


CURE = 'put it under `if __name__ == "__main__":`'
RESULTS = {1: "a win", 0: "a tie", -1: "a loss"}


class Result(NamedTuple):
    submission: Submission
    verdicts: dict[Mark, Verdict]  # none if it could not be loaded
    boards: dict[str, Answers]
    loading_trouble: Trouble | None = None

    def failure(self) -> str:
        """Return what follows FAIL on its line, or nothing if it has passed."""
        if not self.verdicts:
            return f"on loading, {self.loading_failure()}"
        for side, verdict in self.verdicts.items():
            if verdict["verdict"] != "unbeaten":
                return f"as {side}: {summary_of(verdict)}"
        return ""

    def loading_failure(self) -> str:
        trouble = self.loading_trouble
        if not trouble:
            return self.submission.problem
        what = f"{type(trouble).__name__}: {trouble}"
        if trouble.places and trouble.plays:
            return f"{self.name_place(trouble.places[0])} starts the game: {CURE}"
        if trouble.places and isinstance(trouble, Hung):
            return f"{what}. If {self.name_place(trouble.places[0])} starts the game, {CURE}"
        return what

    def name_place(self, place: tuple[str, int]) -> str:
        return f"line {place[1]} of {os.path.relpath(place[0], self.submission.home)}"

    def page(self) -> list[str]:
        lines = [f"{self.submission.name}: FAIL", ""]
        if not self.verdicts:
            lines += [f"Your program could not be loaded: {self.loading_failure()}"]
            return lines + self.trace(self.loading_trouble)
        lines += [f"As {side}: {summary_of(verdict)}" for side, verdict in self.verdicts.items()]
        for side, verdict in self.verdicts.items():
            if verdict["verdict"] != "unbeaten":
                lines += ["", f"Playing {side}", "---------", *self.explain(side, verdict)]
        return lines

    def explain(self, side: Mark, verdict: Verdict) -> list[str]:
        ending = []
        if verdict["verdict"] == "beaten":
            board, move, last_board = first_losing_move(side, verdict["game"])
            ending = ["", "The game can then end like this:", *drawn(last_board)]
        else:
            board, move = verdict["board"], verdict.get("move", -1)
        lines = ["It was your move on this board. Empty cells show their numbers.", *drawn(board)]
        values = {each["cell"]: each["value"] for each in analyze(board)["moves"]}
        best = max(values.values())
        if verdict["verdict"] == "failed":
            lines += [f"Your program gave no legal move: {verdict['error']}"]
            lines += self.trace(self.boards[board].trouble)
        else:
            lines += [f"You played {name_cell(move)}, which leads to {RESULTS[values[move]]}."]
        if len(self.boards[board].moves) > 1:
            lines += ["Your program does not always give the same answer on this board."]
        right = [f"  {name_cell(cell)}" for cell, value in values.items() if value == best]
        lead_in = "Each of these moves is" if right[1:] else "This move is"
        return [*lines, f"{lead_in} right, and leads to {RESULTS[best]}:", *right, *ending]

    def trace(self, trouble: Trouble | None) -> list[str]:
        if not trouble or not trouble.places:
            return []
        lines = ["", "It stopped here. Each line called the one below it:"]
        # A recursion names the same few lines again and again. The last time counts.
        for file, number in reversed(list(dict.fromkeys(reversed(trouble.places)))):
            lines += [f"  {self.name_place((file, number))}: {source_line(file, number)}"]
        return [*lines, ""]


def source_line(file: str, number: int) -> str:
    try:
        return linecache.getline(file, number).strip()
    except (SyntaxError, ValueError):  # The file is not in the encoding that Python expects.
        return ""


def summary_of(verdict: Verdict) -> str:
    if verdict["verdict"] == "failed":
        return f"on {verdict['board']}, {verdict['error']}"
    if verdict["verdict"] == "imperfect":
        best = " or ".join(map(str, verdict["best"]))
        return f"imperfect on {verdict['board']}, it plays {verdict['move']} where {best} wins"
    if verdict["verdict"] == "beaten":
        return "beaten by " + ", ".join(f"{'XO'[i % 2]} {c}" for i, c in enumerate(verdict["game"]))
    return "unbeaten"


def first_losing_move(side: Mark, game: list[int]) -> tuple[str, int, str]:
    """Return the board on which a lost game was thrown away, the move made, and the last board."""
    boards = ["-" * 9]
    for ply, cell in enumerate(game):
        boards.append(boards[-1][:cell] + "XO"[ply % 2] + boards[-1][cell + 1 :])
    for board, cell in list(zip(boards, game))["XO".index(side) :: 2]:
        if any(move["cell"] == cell and move["value"] < 0 for move in analyze(board)["moves"]):
            break
    return board, cell, boards[-1]


def name_cell(cell: int) -> str:
    return f"{cell} (row {cell // 3}, column {cell % 3})"


def drawn(board: str) -> list[str]:
    cells = [str(cell) if mark == "-" else mark for cell, mark in enumerate(board)]
    top, middle, bottom = ("     " + " | ".join(cells[start : start + 3]) for start in (0, 3, 6))
    rule = "    ---+---+---"
    return ["", top, rule, middle, rule, bottom, ""]


# files.py

"""Writes the gradebook and the feedback. A file is either whole, or as it was before."""


import csv
import io
import os
import re
from pathlib import Path



def printable(text: str) -> str:
    """Spell out whatever could start a new line or steer a terminal."""
    controls = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
    return re.sub(controls, lambda found: ascii(found[0])[1:-1], text)


def never_a_formula(text: str) -> str:
    # Where a comma is the decimal point, a spreadsheet starts a new cell at a semicolon.
    return re.sub(r"""(^|;)(?=[\s"]*[-=+@])""", r"\1'", printable(text))


def write_whole(path: Path, text: str) -> None:
    draft = path.with_name(f".ttt-grade-{os.getpid()}")
    try:
        # Excel reads a file as UTF-8 only if it starts with a byte order mark.
        draft.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig"))
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Raise now, and not after the first result, if it is locked or has no folder."""
    if path.exists():
        path.open("a").close()
    else:
        write_gradebook(path, [])


def write_gradebook(path: Path, results: list[Result]) -> None:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["name", "result", "as X", "as O", "reason"])
    for result in results:
        verdicts = [str(each["verdict"]) for each in result.verdicts.values()] or ["", ""]
        failure = result.failure()
        row = [result.submission.name, "FAIL" if failure else "PASS", *verdicts, failure]
        table.writerow(map(never_a_formula, row))
    write_whole(path, text.getvalue())


def write_feedback(folder: Path, result: Result) -> None:
    path = folder / f"{result.submission.name}.txt"
    if result.failure():
        write_whole(path, os.linesep.join(map(printable, result.page())).rstrip() + os.linesep)
    else:
        path.unlink(missing_ok=True)  # It would be about an earlier attempt.


# command.py

"""The command: its options, and the loop that grades a class on all cores."""


import argparse
import ast
import io
import os
import signal
import sys
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any


DESCRIPTION = """Says of each tic-tac-toe program whether any opponent can beat it. A program defines
get_best_move(board), from nine characters of X, O and - to a cell, or minimax(board), from three
lists of "X", "O" and None to (row, column). It runs with your rights: this is no sandbox."""


def marks_from(text: str) -> tuple[Any, ...]:
    def mark_from(word: str) -> Any:
        try:
            mark = ast.literal_eval(word.strip())
        except (SyntaxError, ValueError):
            return word.strip() or word
        return mark if mark is None or isinstance(mark, (str, bytes, int, float)) else word

    marks = tuple(map(mark_from, text.split(",")))
    if len(marks) != 3 or len(set(marks)) != 3:
        raise argparse.ArgumentTypeError(f"give three different marks, such as 1,-1,0, not {text!r}")
    return marks


def can_be_replaced(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.suffix != ".py")


def read_options() -> tuple[argparse.ArgumentParser, argparse.Namespace]:
    parser = argparse.ArgumentParser(description=DESCRIPTION)
    add = parser.add_argument
    add("path", type=Path, help="one file, a folder of files, or a folder of students' folders")
    add("--optimal", action="store_true", help="also fail a player that gives up a win")
    add("--function", metavar="NAME", help="the function to call")
    add("--marks", type=marks_from, metavar="X,O,EMPTY", help="give it a list of these, as in 1,-1,0")
    add("--rows", action="store_true", help="give it three lists of three cells")
    add("--file", metavar="NAME", help="the file to load in each student's folder")
    add("--seconds", type=float, default=60, metavar="N", help="the limit for one move (60)")
    add("--jobs", type=int, default=os.cpu_count() or 1, metavar="N", help="how many run at once")
    add("--csv", type=Path, metavar="FILE", help="write a gradebook")
    add("--feedback", type=Path, metavar="FOLDER", help="write a text file for each failure")
    words = sys.argv[1:]
    if "--marks" in words[:-1]:  # Or else -1,1,0 would be taken for an option.
        at = words.index("--marks")
        words[at : at + 2] = [f"--marks={words[at + 1]}"]
    options = parser.parse_args(words)
    if not options.seconds > 0:
        parser.error(f"--seconds is a number above 0, not {options.seconds:g}")
    if options.jobs < 1:
        parser.error(f"--jobs is a whole number from 1, not {options.jobs}")
    if not options.path.exists():
        parser.error(f"there is no file or folder {options.path}")
    options.csv = options.csv and options.csv.resolve()
    options.feedback = options.feedback and options.feedback.resolve()
    if options.csv and not can_be_replaced(options.csv):
        parser.error(f"--csv takes the name of a file for the gradebook, not {options.csv}")
    return parser, options


def grade(submission: Submission, assignment: Assignment) -> Result | None:
    """Return None if the teacher has stopped the run."""
    if Process.stopping.is_set():
        return None
    if not submission.file:
        return Result(submission, {}, {})
    examiner = Examiner(submission, assignment)
    try:
        return Result(submission, examiner.examine(), examiner.boards)
    except Trouble as trouble:
        return Result(submission, {}, {}, trouble)
    except Stopped:
        return None


def grade_class(
    submissions: list[Submission], assignment: Assignment, options: argparse.Namespace
) -> list[Result]:
    """Save each result as it comes, and print them in the order of the names."""
    results: list[Result] = []
    with ThreadPoolExecutor(options.jobs) as pool:
        jobs = [pool.submit(grade, each, assignment) for each in submissions]
        running, unprinted = set(jobs), list(jobs)
        try:
            while running:
                # On Windows, Ctrl-C is noticed only between waits.
                done, running = wait(running, 0.2, FIRST_COMPLETED)
                new = [result for job in done if (result := job.result())]
                results = sorted(results + new, key=lambda each: each.submission.name)
                while unprinted and unprinted[0] not in running:
                    print_line(unprinted.pop(0).result())
                for result in new if options.feedback else []:
                    write_feedback(options.feedback, result)
                if new and options.csv:
                    write_gradebook(options.csv, results)
        except BaseException:
            Process.stopping.set()
            raise
    return results


def print_line(result: Result | None) -> None:
    if result:
        verdict = f"FAIL {result.failure()}" if result.failure() else "PASS"
        print(printable(f"{result.submission.name}: {verdict}"), flush=True)


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser, options = read_options()
    functions = [options.function] if options.function else ["get_best_move", "minimax"]
    both_sides = bool(options.csv or options.feedback)
    assignment = Assignment(
        functions, options.marks, options.rows, options.optimal, options.seconds, both_sides
    )
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, lambda *_: Process.stopping.set())
    try:
        submissions = find_submissions(options.path, functions, options.file, options.feedback)
        if not submissions:
            parser.error(f"there is no .py file in {options.path}")
        if options.feedback:
            options.feedback.mkdir(parents=True, exist_ok=True)
        if options.csv:
            check_writable(options.csv)
        results = grade_class(submissions, assignment, options)
    except OSError as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1

    passed = sum(not result.failure() for result in results)
    print(f"{passed} of {len(results)} passed", file=sys.stderr)
    if len(results) < len(submissions):
        print(f"Stopped, with {len(submissions) - len(results)} not graded", file=sys.stderr)
        return 130
    return 1 if options.path.is_file() and not passed else 0


if __name__ == "__main__":
    sys.exit(main())
