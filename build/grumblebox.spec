"""The PyInstaller recipe, which `python3 tools/dev.py package` runs.

One folder rather than one file: it starts three times as fast, and virus scanners trust it more.
"""

import py_compile
import re
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

from game import __version__
from tools.downloads import BUILD, ROOT
from tools.downloads.archive import MACOS_APP, WINDOWS_COMMANDS, WINDOWS_PLAY
from tools.downloads.icons import write_icon
from tools.downloads.licences import write_licences

WORK = Path(workpath)  # noqa: F821

UNUSED_MODULES = [
    # Optional imports of our dependencies, which a developer's environment happens to satisfy.
    *("attr", "attrs", "numpy", "PIL", "pkg_resources", "setuptools", "tkinter", "yaml"),
    # OpenSSL. The phones are served plain HTTP, and hashlib has hashes of its own.
    *("ssl", "_ssl", "_hashlib"),
    # Each of these brings a native library, and Python does without them.
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "readline", "_uuid"),
    *("pdb", "pydoc", "werkzeug.debug", "xmlrpc"),
    *("pygame._freetype", "pygame.freetype", "pygame.ftfont"),
]
UNUSED_FILES = [
    # Every Linux desktop has these, and a bundled copy hides the newer one that its graphics drivers need.
    r"lib(stdc\+\+|gcc_s|z)\.so",
    # Part of Windows since Windows 10.
    r"api-ms-win-|ucrtbase\.dll",
    # On Windows, SDL loads these only for formats that the game has no files in. Elsewhere they are linked in.
    r"(lib(jpeg|tiff|webp|ogg|opus|wavpack|xmp).*|portmidi|freetype)\.dll",
    # RapidFuzz's second copy of itself, for newer processors. It falls back on the first.
    r".*_cpp_(x86_64_v3|avx2)\.",
    # pygame's default font, which the game never asks for.
    r"freesansbold\.ttf",
    # The translation's sources. The game reads the compiled one.
    r"grumblebox\.pot?$",
]
# Only the phones and the printed sheets need these, so it does not slow the start that they are many small files.
SELDOM_LOADED = {"asyncio", "click", "flask", "http", "jinja2", "segno", "waitress", "werkzeug"}


def needed(entries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    return [entry for entry in entries if not re.match("|".join(UNUSED_FILES), Path(entry[0]).name.lower())]


def as_a_file(module: str, source: str) -> tuple[str, str, str]:
    name = Path(*module.split("."), *["__init__"] * source.endswith("__init__.py")).with_suffix(".pyc")
    return str(name), py_compile.compile(source, str(WORK / "loose" / name), str(name), doraise=True), "DATA"


def windows_version(file: str) -> object:
    """What Explorer and the firewall's question show. The module can be imported on Windows only."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {"FileDescription": "Grumblebox", "ProductName": "Grumblebox", "OriginalFilename": file}
    texts |= {"FileVersion": __version__, "ProductVersion": __version__}
    english_in_unicode = [0x0409, 0x04B0]
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", english_in_unicode)])],
    )


# tomli's compiled wheel imports a helper module with a hashed name, which analysis cannot see.
tomli_helpers = [file.name.split(".")[0] for file in metadata.files("tomli") if "__mypyc" in file.name]

weights = ("Semibold", "Bold", "Black")
fonts = collect_data_files("font_fredoka_one") + collect_data_files(
    "font_source_sans_pro", includes=["**/LICENSE.txt", *(f"**/SourceSansPro-{weight}.ttf" for weight in weights)]
)

analysis = Analysis(
    [str(BUILD / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "game/_assets"), *fonts],
    # The game finds ThorVG's library beside its package, which it never imports.
    binaries=collect_dynamic_libs("thorvg_python"),
    hiddenimports=[*tomli_helpers, "thorvg_python"],
    # It is under the LGPL, so it stays in files of its own.
    module_collection_mode={"thorvg_python": "py"},
    excludes=UNUSED_MODULES,
)
files = needed(analysis.binaries + analysis.datas)
# On Windows, pygame's hook adds a second copy of the libraries that lie beside its modules.
beside_pygame = {Path(name).name for name, _, _ in files if Path(name).match("pygame/SDL2*.dll")}
files = [entry for entry in files if entry[0] not in beside_pygame]
write_licences([*analysis.scripts, *analysis.pure, *files], WORK / "Licences")
# Each launcher holds its own copy of the modules, and Windows has two. Modules that are files, they share.
shared = [entry for entry in analysis.pure if sys.platform == "win32" and entry[0].split(".")[0] in SELDOM_LOADED]
# A namespace package has no source: it is only its folder.
files += [as_a_file(module, source) for module, source, _ in shared if source.endswith(".py")]
modules = PYZ([entry for entry in analysis.pure if entry not in shared])


def launcher(name: str, **options: object) -> EXE:
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    icon = str(write_icon(WORK / "grumblebox.ico"))
    launchers = [
        launcher(name, console=name == WINDOWS_COMMANDS, icon=icon, version=windows_version(name))
        for name in (WINDOWS_COMMANDS, WINDOWS_PLAY)
    ]
else:
    # On macOS a program without a console still prints to the terminal that starts it.
    launchers = [launcher("grumblebox", console=sys.platform != "darwin")]

folder = COLLECT(*launchers, files, name="grumblebox", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=MACOS_APP,
        icon=str(write_icon(WORK / "grumblebox.icns")),
        version=__version__,
        bundle_identifier="games.grumblebox",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Phones on your home network can be Gruble's answer sheets.",
        },
    )
