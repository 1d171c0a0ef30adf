"""A Java submission. Once it is compiled with TttRunner.java, it is a command like any other.

On Windows, Java's arguments lose most letters that are not English. So they hold no name that a
student or a teacher chose: paths are relative, and the rest goes through a file or a pipe.
"""

from __future__ import annotations

import os
import pkgutil
import re
import shutil
import subprocess
from pathlib import Path

from ttt_grader.isolation import folders_around, is_solver
from ttt_grader.machine import NEW_IN_JAVA, check_machine, check_release
from ttt_grader.player import Player
from ttt_grader.process import ENVIRONMENT, SECONDS_FOR_TOOLS, Process
from ttt_grader.submission import declares_game, is_java
from ttt_grader.trouble import Crashed, NotGraded, Trouble

# These start quickly, use one core, and give the same messages in every country.
JAVA_OPTIONS = ["-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
JAVA_OPTIONS += ["-Duser.language=en", "-Dfile.encoding=UTF-8"]
LOCALE = {"LC_ALL": "C.UTF-8"}
LIBRARIES = [os.path.abspath(each) for each in os.environ.get("CLASSPATH", "").split(os.pathsep) if each]


class JavaPlayer(Player):
    silence = ""
    class_name = ""

    def launch(self, home: Path, file: Path) -> None:
        self.functions = [self.assignment.function or "getBestMove"]
        self.class_name = self.class_name or self.compile()
        # An IDE runs a program in the folder around src, and it may read its dictionary from there.
        around = folders_around(file, home)
        project = next((each.parent for each in around[:-1] if each.name == "src"), file.parent)
        classes, *resources = (os.path.relpath(each, project) for each in [self.scratch / "classes", *around])
        class_path = os.pathsep.join([classes, *LIBRARIES, *resources])
        words = [tool("java"), *JAVA_OPTIONS, "-cp", class_path, "tttgrader.TttRunner"]
        self.process = Process(words, project, **LOCALE)
        self.process.await_greeting("java")
        self.process.send(f"{self.class_name}\n{self.functions[0]}")
        self.next_line()

    def copy_sources(self) -> list[str]:
        """Undo what handing in does to a file, its name or its encoding. Return those to compile."""
        home, main, contents = self.submission
        self.sources: dict[str, str] = {}  # by the names that javac knows them by
        copies = {}
        # Of two with one name in one package, the later stays.
        for file in [*sorted(filter(is_helper, contents), key=lambda each: each.parent == main.parent), main]:
            text = file.read_text("utf-8-sig", "replace")
            public = re.findall(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", text) if file == main else []
            name = f"{public[0] if public and file.stem not in public else file.stem}.java"
            package = re.search(r"(?m)^\s*package\s+(\w[\w.]*)\s*;", text)
            copy = Path("sources", *(package[1].split(".") if package else []), name)
            (self.scratch / copy).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / copy).write_text(text, "utf-8")
            copies[copy.as_posix()] = file
            self.sources[name] = str(file.relative_to(home))
        return [copy for copy, file in copies.items() if file == main or not self.submission.is_loose()]

    def compile(self) -> str:
        """Return the full name of the class Game."""
        classes, log = self.scratch / "classes", self.scratch / "javac.txt"
        classes.mkdir()
        (self.scratch / "TttRunner.java").write_bytes(pkgutil.get_data("ttt_grader", "TttRunner.java") or b"")
        (self.scratch / "sources.txt").write_text("".join(f'"{each}"\n' for each in self.copy_sources()), "utf-8")
        words = [tool("javac"), *(f"-J{each}" for each in JAVA_OPTIONS), "-Xstdout", log.name, "-encoding", "UTF-8"]
        words += ["-proc:none", "-nowarn", "-sourcepath", "sources", "-cp", os.pathsep.join(["classes", *LIBRARIES])]
        words += ["-d", "classes", "TttRunner.java", "@sources.txt"]
        self.process = javac = Process(words, self.scratch, **LOCALE)
        try:
            while javac.receive(SECONDS_FOR_TOOLS) is not None:
                pass
            raise NotGraded(f"javac took over {SECONDS_FOR_TOOLS} s: try again with --jobs 1")
        except Crashed as ended:
            if javac.child.wait() != 0:
                said = log.read_text("utf-8", "replace").splitlines() if log.exists() else []
                raise_compilers_error(said or list(ended.printed))
        self.stop()
        if "Ttt.java" in self.sources and is_solver(self.submission.home / self.sources["Ttt.java"]):
            for compiled in list(classes.rglob("Ttt.class")):
                compiled.unlink()  # A student may test with it, but not play with it.
        for game in classes.rglob("Game.class"):
            return ".".join(game.relative_to(classes).with_suffix("").parts)
        raise Trouble("it has no class Game")

    def next_line(self) -> str:
        line = ""
        while not line.startswith(("ttt=", "ttt!")):  # Java may print warnings of its own.
            line = super().next_line()
        if line.startswith("ttt="):
            return line[4:]
        error, *stack = line[4:].split("\t")
        check_machine(error)
        places = [place.rpartition(":") for place in dict.fromkeys(stack)]
        raise Crashed(error, [(self.sources[name], int(at)) for name, _, at in places[::-1] if name in self.sources])

    def describe(self, board: str) -> list[str]:
        return [f'Your program was called as {self.functions[0]}("{board}")']


def raise_compilers_error(lines: list[str]) -> None:
    lines = [re.sub(r"^.*[/\\](?=[^/\\]+\.java:\d+: )", "", line) for line in lines]
    text = "\n".join(lines)
    check_machine(text)
    if library := re.search(r"package (?![Jj]ava\.)(\S+) does not exist\n\s*import\b", text):
        raise NotGraded(f"needs {library[1]}, which is not installed")
    error = re.search(r"(?m)^(.+\.java):(\d+): error: (.*)\n?(.*)", text)
    if not error or error[1] == "TttRunner.java":
        raise NotGraded(f"javac does not work: {' '.join(lines[:2])}")
    version = subprocess.run([tool("javac"), "-version"], env=ENVIRONMENT, capture_output=True)
    if release := re.search(rb"javac (?:1\.)?(\d+)", version.stdout + version.stderr):
        check_release("Java ", int(release[1]), NEW_IN_JAVA, error[4])
    raise Trouble(f"line {error[2]} of {error[1]} does not compile: {error[3]}", printed=lines[:30])


def tool(name: str) -> str:
    """Return javac, or the java that belongs to it, as an older one could not run its classes."""
    javac = shutil.which("javac")
    path = javac and (shutil.which(name, path=os.path.dirname(os.path.realpath(javac))) or shutil.which(name))
    if not path:
        raise NotGraded(f"needs {name}, which is not installed: install a Java Development Kit")
    return os.path.abspath(path)


def is_helper(file: Path) -> bool:
    """Whether it is Java, and neither a unit test, a module's description nor another Game."""
    if not is_java(file) or file.name.startswith((".", "module-info")) or file.is_dir() or declares_game(file):
        return False
    return not re.search(rb"import\s+(static\s+)?(org\.)?junit\b", file.read_bytes())
