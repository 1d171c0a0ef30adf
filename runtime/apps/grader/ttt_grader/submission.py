"""Finds the program among the files that a student has handed in."""

from __future__ import annotations

import ast
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ttt_grader.assignment import Assignment
from ttt_grader.download import HandedIn, gather, is_one_file, is_zip, unpack_whole
from ttt_grader.folders import contents, own_files, with_neighbours
from ttt_grader.trouble import NotGraded, Trouble

PROGRAM_SUFFIXES = ".py", ".java"
OTHER_LANGUAGES = ".ipynb", ".c", ".cpp", ".cs", ".js", ".mjs", ".ts"
DOCUMENTS = ".pdf", ".doc", ".docx", ".odt", ".md", ".html", ".png", ".jpg"


class Submission(NamedTuple):
    home: Path  # the folder that it may import from
    file: Path  # the one to load, which is `home` for a command that names none
    contents: list[Path]  # what each run gets a copy of

    def is_loose(self) -> bool:
        """Whether `home` holds other people's files too."""
        return self.home not in self.contents


def parse(path: Path) -> ast.Module | None:
    try:
        return ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def is_java(file: Path) -> bool:
    return file.suffix.lower() == ".java"


def is_runnable(file: Path, assignment: Assignment) -> bool:
    suffix = file.suffix.lower()
    return suffix not in DOCUMENTS if assignment.command else suffix in PROGRAM_SUFFIXES


def declares_game(file: Path) -> bool:
    return bool(re.search(rb"\bclass\s+Game(\s*[{/]|\s+extends\s|\s+implements\s)", file.read_bytes()))


def names_wanted(assignment: Assignment) -> list[str]:
    """Return the names that the program must define."""
    return names_used_by(assignment.adapter) if assignment.adapter else assignment.python_functions()


@lru_cache(maxsize=None)
def names_used_by(adapter: Path) -> list[str]:
    """Return the names that it takes from the program, as in program.minimax."""
    nodes = list(ast.walk(parse(adapter) or ast.Pass()))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    programs = [each.arg for node in functions if node.name == "get_best_move" for each in node.args.args[:1]]
    uses = [node for node in nodes if isinstance(node, ast.Attribute)]
    return sorted({use.attr for use in uses if getattr(use.value, "id", None) in programs})


def fitness(file: Path, assignment: Assignment) -> int:
    """Return 0 if it lacks the function, and more the surer it is that this is the one to load."""
    if is_java(file):
        return 3 if file.stem == "Game" or declares_game(file) else 0
    tree = parse(file)
    if tree is None:
        return 2  # Loading it will say what is wrong.
    scores: dict[str, int] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            takes_a_board = len(node.args.args) - len(node.args.defaults) <= 1
            scores[node.name] = 5 if takes_a_board or assignment.adapter else 1
        elif isinstance(node, ast.ClassDef):
            scores[node.name] = 5
        elif isinstance(node, ast.Assign):
            scores.update((getattr(target, "id", ""), 5) for target in node.targets)
        elif isinstance(node, ast.ImportFrom):
            scores.update((each.asname or each.name, 4 if each.asname else 1) for each in node.names)
    found = [scores.get(name, 0) for name in names_wanted(assignment)]
    return sum(found) if assignment.adapter else max(found)


def unpacked(place: Path, assignment: Assignment, scratch: Path) -> Path:
    """Return a folder with the contents of the student's zips, unless a program lies beside them."""
    for folder in scratch / "unpacked", scratch / "unpacked twice":
        files = own_files(place) if place.is_dir() else [place]
        zips = list(filter(is_zip, files))
        beside = [file for file in files if file not in zips and is_runnable(file, assignment)]
        if not zips or any(assignment.command or fitness(file, assignment) for file in beside):
            break
        folder.mkdir()
        unpack_whole(zips, folder)
        place = folder
    return place


def find_submission(handed_in: HandedIn, assignment: Assignment, scratch: Path) -> Submission:
    """Raise NotGraded, or Trouble if the student has left out what was asked for."""
    if handed_in.problem:
        raise NotGraded(handed_in.problem)
    place = gather(handed_in, assignment, scratch / "gathered")
    if not os.path.isdir(place) and not os.path.isfile(place):
        raise NotGraded("is a broken link, or no ordinary file: put the student's work in its place")
    place = unpacked(place, assignment, scratch)
    if place.is_file():
        # A file that is named on the command line may be Python under any name.
        is_named_python = is_one_file(assignment.path) and fitness(place, assignment) > 2
        if not is_runnable(place, assignment) and not is_named_python:
            raise NotGraded(why_not_run([place], assignment))
        return loose_submission(place, assignment)

    files = own_files(place)
    if not files:
        raise NotGraded("is empty: ask the student to hand it in again")
    programs = [file for file in files if is_runnable(file, assignment)]
    if not programs:
        raise NotGraded(why_not_run(files, assignment))
    if not assignment.command:
        return Submission(place, file_to_load(place, files, assignment), contents(place))
    if place not in handed_in.entries:  # A zip may have a folder around the work.
        place = Path(os.path.commonpath([file.parent for file in programs]))
    file = only_one(place, named_files(programs, assignment.file)) if "{}" in assignment.command else place
    return Submission(place, file, contents(place))


def loose_submission(file: Path, assignment: Assignment) -> Submission:
    def is_shared(neighbour: Path) -> bool:
        is_program = neighbour.suffix.lower() in PROGRAM_SUFFIXES and neighbour.is_file()
        return is_one_file(assignment.path) or not is_program or fitness(neighbour, assignment) == 0

    return Submission(file.parent, file, with_neighbours(file, assignment.command or [], is_shared))


def why_not_run(files: list[Path], assignment: Assignment) -> str:
    kinds = sorted({file.suffix.lower() or file.name for file in files})
    if ".ipynb" in kinds:
        return "is a notebook (.ipynb): export it as a .py file"
    listed = ", ".join(kinds[:5])
    if assignment.command:
        return f"has no program, only {listed}: ask for the source"
    return f"has no Python or Java player, only {listed}: run it with --command, or ask for the source"


def named_files(files: list[Path], name: str | None) -> list[Path]:
    if not name:
        return files
    endings = tuple(f"/{Path(name).as_posix().lower()}{suffix}" for suffix in ("", *PROGRAM_SUFFIXES))
    named = [file for file in files if file.as_posix().lower().endswith(endings)]
    if not named:
        raise Trouble(f"it has no {name}")
    depth = min(len(file.parts) for file in named)
    return [file for file in named if len(file.parts) == depth]


def file_to_load(home: Path, files: list[Path], assignment: Assignment) -> Path:
    programs = named_files([file for file in files if is_runnable(file, assignment)], assignment.file)
    scores = {file: fitness(file, assignment) for file in programs}
    highest = max(scores.values())
    if highest == 0 and (others := [file for file in files if file.suffix.lower() in OTHER_LANGUAGES]):
        raise NotGraded(why_not_run(others, assignment))
    if highest == 0 and programs[1:] and not assignment.adapter:
        wanted = ["the class Game"] if all(map(is_java, programs)) else names_wanted(assignment)
        raise Trouble(f"no file defines {' or '.join(wanted)}")
    return only_one(home, [file for file in programs if scores[file] == highest])


def only_one(home: Path, files: list[Path]) -> Path:
    if len({file.read_bytes() for file in files}) > 1:
        names = " or ".join(file.relative_to(home).as_posix() for file in files[:5])
        raise NotGraded(f"the file to grade could be {names}: name it with --file")
    return files[0]
