"""Gathers the licence of everything that PyInstaller has bundled. Whatever has none fails the build."""

import os
import platform
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from tools.downloads import BUILD, ROOT

TEXTS = BUILD / "licences"
_LICENCE_NAME = re.compile(r"(?i)(licen[cs]e|copying|notice|authors|ofl|lgpl)(?!.*\.py[ci]?$)")
_PREFACE = """\
Grumblebox holds the work of others, listed here. The licences of each are in the folder of its name.
The libraries are not changed, and those under the LGPL are files of their own, which you may replace.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
Where libjpeg-turbo is listed, this software is based in part on the work of the Independent JPEG Group.
"""

Entry = tuple[str, str, str]
"""As PyInstaller lists what it bundles: the name in the bundle, the file that it came from, and its kind."""


class Work(NamedTuple):
    name: str
    about: str
    texts: Sequence[Path]


def write_licences(bundled: Sequence[Entry], folder: Path) -> None:
    words = Work("Word lists", "see CREDITS.md", [ROOT / "assets" / "words" / "CREDITS.md"])
    credits = [ROOT / "assets" / "dictionaries" / name for name in ("CREDITS.md", "SCOWL.txt")]
    dictionaries = Work("Dictionaries", "see CREDITS.md", credits)
    works = sorted([words, dictionaries, *_libraries(bundled), *_packages(bundled)], key=lambda work: work.name.lower())
    shutil.rmtree(folder, ignore_errors=True)
    for work in works:
        if not work.texts:
            raise SystemExit(f"{work.name} is bundled, and its licence cannot be found.")
        (folder / work.name).mkdir(parents=True)
        for number, text in enumerate(work.texts):
            copy = folder / work.name / text.name
            shutil.copyfile(text, copy.with_stem(f"{copy.stem}-{number}") if copy.exists() else copy)
    contents = "".join(f"\n{work.name}: {work.about}" for work in works)
    (folder / "Contents.txt").write_text(f"{_PREFACE}{contents}\n", encoding="utf-8")


def _packages(bundled: Sequence[Entry]) -> Iterator[Work]:
    sources = {_spelling(source) for _, source, _ in bundled}
    for package in {package.name: package for package in metadata.distributions()}.values():
        files = [Path(str(file.locate())) for file in package.files or ()]
        if not sources.isdisjoint(map(_spelling, files)):
            texts = [file for file in files if _LICENCE_NAME.match(file.name)]
            yield Work(package.name, f"version {package.version}{_home_of(package)}", texts)


def _home_of(package: metadata.Distribution) -> str:
    links = [*package.metadata.get_all("Home-page", []), *package.metadata.get_all("Project-URL", [])]
    links.sort(key=lambda link: not re.match(r"(?i)source|repository|home|http", link))
    return f", {links[0].rpartition(',')[2].strip()}" if links else ""


def _libraries(bundled: Sequence[Entry]) -> Iterator[Work]:
    known = tomllib.loads((TEXTS / "libraries.toml").read_text(encoding="utf-8"))
    found = {"Python"}
    for name, _, kind in bundled:
        if kind in ("BINARY", "EXTENSION"):
            file = Path(name).name.lower().removeprefix("lib")
            matches = {library for library, entry in known.items() if re.match(entry["files"], file)}
            # An extension module is Python's own or a package's, and comes under that licence.
            if not matches and kind == "BINARY":
                raise SystemExit(f"{name} is bundled: add its licence to build/licences, or leave it out in the spec.")
            found |= matches
    for library in found:
        about, texts = known[library]["source"], [TEXTS / f"{text}.txt" for text in known[library]["texts"]]
        if library == "Python":
            about, texts = f"version {platform.python_version()}, {about}", [_pythons_licence(), *texts]
        yield Work(library, about, texts)


def _pythons_licence() -> Path:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),
    )
    for place in places:
        if place.is_file():
            return place
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to bundle.")


@cache
def _real(folder: Path) -> Path:
    return folder.resolve()


def _spelling(path: str | Path) -> str:
    """One for each file, however it was reached: some systems link lib64 to lib."""
    path = Path(path)
    return os.path.normcase(_real(path.parent) / path.name)
