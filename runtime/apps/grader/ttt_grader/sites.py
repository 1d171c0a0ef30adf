"""Reads the names that Canvas and Moodle give to the files of a download."""

from __future__ import annotations

import re

LAYOUTS = {
    # doejane_LATE_1234_56789_game.py, with the student's number and then the file's.
    "canvas": re.compile(
        r"(?P<name>.*?)(_?LATE_?|_late)?_?(?P<id>(?<=_)\d+|anon_[^_]+)_"
        r"((?P<file>\d+)_|(?=(text|link)\.html$))(?P<own>.+)"
    ),
    # Jane Doe_1234_assignsubmission_file_game.py, or a folder whose name stops before game.py.
    "moodle": re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<own>.*)"),
}


def owner_of(entry: str, layout: str | None, others: list[str]) -> tuple[str, str]:
    """Return whose entry it is, and its name without what the site put in front."""
    found = LAYOUTS[layout].fullmatch(entry) if layout else None
    if not found:
        return entry, ""
    part = found.groupdict("")
    student = "_".join(filter(None, [part["name"], part["id"]]))
    # A third number ends a group's name, as in team_3_1234_5678_game.py, or starts the file's.
    third = re.fullmatch(r"(?:\d+_|(?=(?:text|link)\.html$))(.+)", part["own"])
    if third and part.get("file") and part["id"].isdigit():
        # No two files have one number. For a file that is alone, a group's number is the small one.
        numbers = [each[found.start("file") :].split("_")[0] for each in others if each.startswith(f"{student}_")]
        if len(set(numbers)) == 1 and (numbers[1:] or int(part["id"]) < min(1000, int(part["file"]))):
            return f"{student}_{part['file']}", third[1]
    return student, part["own"]


def first_name(name: str) -> str:
    """Remove the -1, or the long code, that Canvas adds to a name which was handed in before."""
    return re.sub(r"(-\d\d?|-[-0-9a-f]{36})(?=(\.\w+)?$)", "", name)
