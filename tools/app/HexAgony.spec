# PyInstaller runs this as Python, with its own names in scope.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from game.app.features import FEATURES
from tools.app.bundle import IDENTIFIER, INFO_PLIST
from tools.app.licences import LicenceError, write_licences

ROOT = Path(SPECPATH).parent.parent
NAME = "HexAgony"
ICON = str(ROOT / "assets" / "icon.png")
# pygame would pull these in wherever they are installed, and the game uses none of them.
LEFT_OUT = ["numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "readline"]
# Every Linux has these, and its graphics driver may need newer ones than the builder's.
LEFT_TO_LINUX = ("libstdc++.so.6", "libgcc_s.so.1")
# The game never draws with pygame's own font, which comes with no licence file.
UNUSED = ("freesansbold.ttf",)

found = Analysis(
    [str(ROOT / "main.py")],
    datas=[
        (str(ROOT / "assets"), "assets"),
        (str(ROOT / "sounds"), "sounds"),
        *collect_data_files("font_fredoka_one"),
        *collect_data_files("font_source_sans_pro"),
    ],
    hiddenimports=[f"game.features.{name}.feature" for name in FEATURES],
    excludes=LEFT_OUT,
)
files = [
    (name, source, kind)
    for name, source, kind in found.binaries + found.datas
    if Path(name).name not in LEFT_TO_LINUX + UNUSED
]

licences = Path(workpath, "licences")
try:
    write_licences(
        licences,
        libraries=[name for name, _, kind in files if kind == "BINARY"],
        modules=[name for name, _, kind in files if kind == "EXTENSION"],
    )
except LicenceError as error:
    sys.exit(str(error))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=NAME,
    icon=ICON,
    console=False,
    disable_windowed_traceback=True,
    upx=False,  # virus scanners distrust packed programs
)
folder = COLLECT(program, files, Tree(str(licences), "licences"), name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=ICON, bundle_identifier=IDENTIFIER, info_plist=INFO_PLIST)
