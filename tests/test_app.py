"""What the build writes about the app: the licences, and the macOS bundle's description."""

import plistlib
import re
from importlib.metadata import distribution

import pytest

from game import __version__
from game.storage.names import SUFFIX
from tools.app import licences
from tools.app.bundle import INFO_PLIST
from tools.app.licences import LicenceError, page, write_licences


def test_every_library_of_the_installed_pygame_is_named():
    files = distribution("pygame-ce").files
    libraries = [str(file) for file in files if re.search(r"\.(dll|dylib|so\.[\d.]+)$", file.name)]
    text = page(libraries, [])
    assert "SDL_mixer\n  licence: Zlib" in text
    assert all(library.rpartition("/")[2] in text for library in libraries)


@pytest.mark.parametrize(
    ("libraries", "modules", "name"),
    [
        (["Python.framework/Versions/3.13/Python"], [], "Python"),
        (["pygame/.dylibs/libz.1.3.1.zlib-ng.dylib"], [], "zlib or zlib-ng"),
        (["pygame/libwinpthread-1.dll"], [], "winpthreads"),
        (["libcrypto-3.dll"], [], "OpenSSL"),
        (["VCRUNTIME140_1.dll"], [], "Microsoft C runtime"),
        ([], ["pygame\\math.cp313-win_amd64.pyd"], "pygame-ce"),
        ([], ["python3.13/lib-dynload/_sqlite3.cpython-313-darwin.so"], "SQLite"),
    ],
)
def test_the_page_names_what_is_bundled_on_any_system(libraries, modules, name):
    assert f"\n{name}\n" in page(libraries, modules)
    assert "FluidSynth" not in page(libraries, modules)


@pytest.mark.parametrize(
    ("libraries", "modules"),
    [
        (["libreadline.so.8"], []),
        (["libzmq-0a1b2c3d.so.5"], []),
        ([], ["_cffi_backend.cp313-win_amd64.pyd"]),
        ([], ["other/zlib.abi3.so"]),
    ],
)
def test_a_native_file_with_no_licence_stops_the_build(libraries, modules):
    with pytest.raises(LicenceError, match=re.escape((libraries + modules)[0])):
        page(["SDL2.dll", *libraries], modules)


def test_the_licence_files_of_python_and_of_each_package_are_copied(tmp_path, monkeypatch):
    *packages, builder = licences._PACKAGES
    assert builder == "pyinstaller"  # which the checks do not install
    monkeypatch.setattr(licences, "_PACKAGES", packages)
    write_licences(tmp_path, ["SDL2.dll"], [])
    texts = {path.parent.name: path.read_text("utf-8") for path in tmp_path.glob("*/*")}
    assert set(texts) == {"python", *packages}
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["python"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    for font in ("font-source-sans-pro", "font-fredoka-one"):
        assert "SIL OPEN FONT LICENSE" in texts[font]
    assert "SDL2.dll" in (tmp_path / licences.PAGE).read_text("utf-8")


def test_the_macos_bundle_has_the_version_and_opens_records():
    info = plistlib.loads(plistlib.dumps(INFO_PLIST))
    [document], [kind] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert info["CFBundleVersion"] == info["CFBundleShortVersionString"] == __version__
    assert document["LSItemContentTypes"] == [kind["UTTypeIdentifier"]]
    assert kind["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
