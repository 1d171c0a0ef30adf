"""Lists what each student has handed in, from a folder or a zip, and puts it together."""

from __future__ import annotations

import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from ttt_grader.assignment import Assignment
from ttt_grader.folders import check_size, contents, copy, is_ballast, is_clutter, source_in
from ttt_grader.sites import first_name, owner_of
from ttt_grader.trouble import NotGraded


class HandedIn(NamedTuple):
    name: str
    entries: dict[Path, str]  # with the student's own name for each, if a site has changed it
    problem: str = ""


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def is_one_file(path: Path) -> bool:
    return path.is_file() and not is_zip(path)


def members_of(archive: ZipFile) -> dict[ZipInfo, PurePosixPath]:
    """Return all but the ballast, each with the place that it goes to."""
    places = {}
    inside = defaultdict(set)
    for member in archive.infolist():
        with suppress(UnicodeError):  # macOS writes UTF-8, and does not say so.
            member.filename = member.filename.encode("cp437").decode()
        member.filename = member.filename.replace("\\", "/")  # as PowerShell 5 writes it
        place = places[member] = PurePosixPath(*(part for part in member.filename.split("/") if part != ".."))
        for each in [place, *place.parents]:
            inside[each.parent].add(each.name)
    ballast = {folder for folder, names in inside.items() if folder.name and is_ballast(folder.name, names)}
    return {member: place for member, place in places.items() if ballast.isdisjoint([place, *place.parents])}


def unpack(path: Path, folder: Path) -> dict[Path, str]:
    """Return why, for each file that could not be unpacked. Raise NotGraded if none can be."""
    try:
        archive = ZipFile(path)
    except Exception as error:  # A damaged zip can raise almost anything.
        raise NotGraded(f"{path.name} cannot be opened as a zip: {error}") from error
    problems = {}
    with archive:
        members = members_of(archive)
        check_size(path, (member.file_size for member in members))
        if any(os.path.isfile(folder / place) for place in members.values()):
            folder = free_place(folder / path.stem)
        for member, place in members.items():
            try:
                file = archive.extract(member, folder)  # It drops `..`, and makes no links.
                if member.external_attr >> 16 & 0o100:
                    os.chmod(file, 0o700)
            except Exception as error:
                why = "it needs a password" if member.flag_bits & 1 else getattr(error, "strerror", None) or error
                problems[folder / place] = f"{place.name} cannot be unpacked: {why}"
    return problems


def unpack_whole(zips: list[Path], folder: Path) -> None:
    for path in zips:
        for problem in unpack(path, folder).values():
            raise NotGraded(problem)
        contents(folder)  # The limit holds for them all together.


def free_place(place: Path) -> Path:
    return free_place(place.with_name(f"{place.stem}+{place.suffix}")) if place.exists() else place


def list_class(path: Path, layout: str | None, scratch: Path) -> list[HandedIn]:
    problems: dict[Path, str] = {}

    def entries_of(folder: Path) -> list[Path]:
        lost = [folder / each.relative_to(folder).parts[0] for each in problems if folder in each.parents]
        return [each for each in {*folder.iterdir(), *lost} if not is_clutter(each) and each.name != "node_modules"]

    if is_zip(path):
        problems = unpack(path, scratch)
        entries = entries_of(scratch)
        while len(entries) == 1 and os.path.isdir(entries[0]):
            if owner_of(entries[0].name, layout, [])[0] != entries[0].name:
                break  # It is a class of one, and no folder around the class.
            entries = entries_of(entries[0])
    else:
        entries = entries_of(path.resolve()) if path.is_dir() else [path.parent.resolve() / path.name]

    problem_in = {place: why for lost, why in problems.items() for place in (lost, *lost.parents)}
    names = [entry.name for entry in entries]
    students: dict[str, dict[Path, str]] = {}
    for (student, own), entry in sorted((owner_of(each.name, layout, names), each) for each in entries):
        students.setdefault(student, {})[entry] = own
    return [
        HandedIn(name, own, "; ".join(problem_in[each] for each in own if each in problem_in))
        for name, own in students.items()
    ]


def gather(handed_in: HandedIn, assignment: Assignment, folder: Path) -> Path:
    """Return the student's one file or folder, or else copy their several into `folder`."""
    entries = handed_in.entries
    if list(entries.values()) == [""]:
        return next(iter(entries))
    folder.mkdir()
    first_names = [first_name(name).lower() for name in entries.values()]
    mentions = " ".join([assignment.file or "", *(assignment.command or []), *map(source_in, entries)])
    for entry, name in entries.items():
        # The -1 of part-1.py is the student's own if there is a part-2.py, or if it is asked for.
        if assignment.layout == "canvas" and first_names.count(first_name(name).lower()) == 1:
            name = name if Path(name).stem in mentions else first_name(name)
        if not is_zip(entry):
            copy(contents(entry), entry, free_place(folder / name) if name else folder)
    unpack_whole(list(filter(is_zip, entries)), folder)
    return folder
