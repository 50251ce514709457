"""The PyInstaller recipe: `python3 tools/dev.py package`.

One folder rather than one file: it starts three times as fast, and virus scanners trust it more.
"""

from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parent  # noqa: F821

# tomli's compiled wheel imports a helper module with a hashed name, which analysis cannot see.
tomli_helpers = [file.name.split(".")[0] for file in metadata.files("tomli") if "__mypyc" in file.name]

weights = ("Semibold", "Bold", "Black")
fonts = collect_data_files("font_fredoka_one") + collect_data_files(
    "font_source_sans_pro", includes=["**/LICENSE.txt", *(f"**/SourceSansPro-{weight}.ttf" for weight in weights)]
)

analysis = Analysis(
    [str(ROOT / "build" / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "game/_assets"), *fonts],
    hiddenimports=tomli_helpers,
    excludes=["numpy", "pkg_resources", "setuptools", "tkinter"],
)
# A bundled libstdc++ hides the system's newer one from its graphics drivers.
binaries = [binary for binary in analysis.binaries if not Path(binary[0]).name.startswith("libstdc++")]

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="grumblebox", upx=False)
COLLECT(program, binaries, analysis.datas, name="grumblebox", upx=False)
