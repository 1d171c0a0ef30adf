"""Finds the submissions at a path, and the file to load for each."""

from __future__ import annotations

import ast
from pathlib import Path
from typing import NamedTuple

from ttt_grader.reading import name_of, parse
from ttt_grader.runner import RUNNER_FILE, is_solver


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
