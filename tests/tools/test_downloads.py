import os
import re
import sys
import tarfile
import tomllib

import flask
import font_fredoka_one
import pygame
import pytest
from PIL import Image

from game import __version__
from tools.downloads import archive, licences
from tools.downloads.icons import SIZES, write_icon
from tools.downloads.package import read_me


@pytest.fixture
def built(tmp_path):
    folder = tmp_path / "built"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "library").write_bytes(os.urandom(5000))
    (folder / "grumblebox").touch(0o755)
    return folder


@pytest.mark.parametrize("name", ["download.zip", "download.tar.gz"])
def test_an_archive_unpacks_to_one_folder(built, tmp_path, name):
    archive.pack(built, tmp_path / name)

    folder = archive.unpack(tmp_path / name, tmp_path / "home")

    assert list((tmp_path / "home").iterdir()) == [folder]
    assert (folder / "_internal" / "library").read_bytes() == (built / "_internal" / "library").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither")
def test_a_tar_file_keeps_links_and_the_right_to_run_but_not_the_builders_name(built, tmp_path):
    (built / "link").symlink_to("_internal/library")
    archive.pack(built, tmp_path / "download.tar.gz")

    folder = archive.unpack(tmp_path / "download.tar.gz", tmp_path / "home")

    assert (folder / "link").is_symlink()
    assert os.access(archive.program_in(folder), os.X_OK)
    with tarfile.open(tmp_path / "download.tar.gz") as tarred:
        assert {(member.uid, member.uname) for member in tarred} == {(0, "")}


def test_an_archive_over_the_limit_fails_the_build_and_is_not_left_behind(built, tmp_path):
    (built / "ballast").write_bytes(os.urandom(30_000_000))

    with pytest.raises(SystemExit, match="the limit is 30 MB"):
        archive.pack(built, tmp_path / "download.zip")

    assert not (tmp_path / "download.zip").exists()


@pytest.mark.parametrize(
    ("platform", "name"),
    [
        ("linux-x86_64", "linux-x86_64.tar.gz"),
        ("win-amd64", "windows-x86_64.zip"),
        ("macosx-10.9-universal2", "macos-arm64.tar.gz"),
    ],
)
def test_an_archive_is_named_for_its_version_system_and_processor(monkeypatch, platform, name):
    monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
    monkeypatch.setattr("platform.machine", lambda: "arm64")

    assert archive.archive_for(*archive.this_system()).name == f"grumblebox-{__version__}-{name}"


def test_the_two_launchers_have_different_names_even_to_windows():
    assert archive.WINDOWS_COMMANDS.lower() != archive.WINDOWS_PLAY.lower()


@pytest.mark.parametrize("system", ["linux", "macos", "windows"])
def test_each_read_me_names_the_version(system):
    assert read_me(system).startswith(f"Grumblebox {__version__}")


@pytest.mark.parametrize("suffix", SIZES)
def test_an_icon_is_solid_with_clear_corners(tmp_path, suffix):
    with Image.open(write_icon(tmp_path / f"icon{suffix}")) as icon:
        picture = icon.convert("RGBA")

    assert picture.size == (SIZES[suffix][0],) * 2
    assert [picture.getpixel((at, at))[3] for at in (0, picture.width * 3 // 4)] == [0, 255]


def test_the_windows_icon_has_every_size(tmp_path):
    with Image.open(write_icon(tmp_path / "icon.ico")) as icon:
        assert icon.info["sizes"] == {(size, size) for size in SIZES[".ico"]}


def test_licences_are_gathered_for_what_is_bundled_and_nothing_else(tmp_path):
    bundled = [(module.__name__, module.__file__, "PYMODULE") for module in (flask, font_fredoka_one, pygame)]

    licences.write_licences([*bundled, ("SDL2.dll", "SDL2.dll", "BINARY")], tmp_path)

    assert {path.name for path in tmp_path.iterdir()} == {
        *("Contents.txt", "Dictionaries", "Python", "Word lists"),
        *("Flask", "font-fredoka-one", "pygame-ce", "SDL"),
    }
    for work, words in {
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Word lists": "WordNet",
        "Dictionaries": "Norsk ordbank",
        "font-fredoka-one": "SIL OPEN FONT LICENSE",
        "pygame-ce": "GNU LESSER GENERAL PUBLIC LICENSE",
        "SDL": "Sam Lantinga",
    }.items():
        assert any(words in text.read_text(encoding="utf-8") for text in (tmp_path / work).iterdir()), work


def test_a_library_with_no_known_licence_fails_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8 is bundled"):
        licences.write_licences([("libreadline.so.8", "libreadline.so.8", "BINARY")], tmp_path)


def test_a_package_with_no_licence_fails_the_build(tmp_path, monkeypatch):
    (tmp_path / "bare-1.dist-info").mkdir()
    (tmp_path / "bare-1.dist-info" / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (tmp_path / "bare-1.dist-info" / "RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    monkeypatch.syspath_prepend(tmp_path)

    with pytest.raises(SystemExit, match="bare is bundled"):
        licences.write_licences([("bare", str(tmp_path / "bare.py"), "PYMODULE")], tmp_path / "Licences")


def test_the_table_of_libraries_names_exactly_the_texts_that_are_kept():
    table = tomllib.loads((licences.TEXTS / "libraries.toml").read_text(encoding="utf-8"))

    assert all(re.compile(library["files"]) for library in table.values())
    assert {text for library in table.values() for text in library["texts"]} == {
        path.stem for path in licences.TEXTS.glob("*.txt")
    }
