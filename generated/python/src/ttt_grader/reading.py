"""Reads a submission's source, to learn what its answers can depend on.

A clock that is only printed, or a count of the positions searched, cannot change a move. Telling
those from the ones that can is what lets a slow, steady program be asked only once.
"""

from __future__ import annotations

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
