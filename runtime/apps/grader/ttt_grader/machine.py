"""Tells an error that comes from the teacher's machine from one that is the student's."""

from __future__ import annotations

import re

from ttt_grader.trouble import NotGraded

# The words that Python, Java, Node.js and GCC use for each.
LACKS = {
    "a display": r"TclError.*(display|init\.tcl)|HeadlessException|AWTError|libawt",
    "a terminal": r"Inappropriate ioctl for device|setupterm|No such device or address: '/dev/tty",
    "Windows": r"'(ctypes|os)' has no attribute '(windll|WinDLL|startfile)'|name '(windll|WinDLL)' from 'ctypes'",
    "more room on the disk": r"No space left on device|not enough space on the disk|quota exceeded",
    "a file that is not here": r"FileNotFound|NoSuchFileException|ENOENT",
    "a library that is not here": r"ModuleNotFoundError: |Cannot find (module|package)|\.h(pp)?: No such file",
    "a newer Java": r"UnsupportedClassVersionError|class file has wrong version|is a preview feature",
}

# What each release added that students use: in a line that does not compile, or in an error.
NEW_IN_PYTHON = {
    9: r"'(type|ABCMeta)' object is not subscriptable|'dict' and 'dict'"
    r"|(attribute|import name) '(cache|removeprefix|removesuffix)'",
    10: r"(?m)^\s*(match\b.*:|with \(|[^#]* as \w+,$)|for \|: .*(type|Type|Alias)'|zip\(\) takes no keyword"
    r"|(attribute|import name|argument) '(pairwise|bit_count|TypeAlias|slots|kw_only)'",
    11: r"except\s*\*|(attribute|import name) '(Self|Never|StrEnum|UTC)'",
    12: r"""(?m)^\s*(type \w+.*=|(def|class) \w+\[)|\bf(["']).*\{[^}]*(\3|\\).*\}"""
    r"|(attribute|import name) '(batched|override)'",
    14: r"(?m)^\s*except [\w.]+,",
}
NEW_IN_JAVA = {
    9: r"\b(List|Set|Map)\.(of|copyOf)\(",
    11: r"\bvar \w|\.(repeat|isBlank|strip|readString)\(",
    17: r'\b(case\b.*|default\s*)->|(=|return)\s*switch\b|"""|\brecord \w+\s*\(|instanceof \w+ \w|\)\.toList\(',
    21: r"\.((get|remove)(First|Last)|reversed|clamp)\(",
    25: r"\bIO\.(print|readln)",
}


def check_machine(error: str) -> None:
    for need, signs in LACKS.items():
        if line := re.search(f".*({signs}).*", error):
            raise NotGraded(f"needs {need}: {line[0]}")


def check_release(language: str, ours: int, additions: dict[int, str], text: str) -> None:
    for release, signs in additions.items():
        if release > ours and re.search(signs, text):
            raise NotGraded(f"needs {language}{release} or later, and this is {language}{ours}")
