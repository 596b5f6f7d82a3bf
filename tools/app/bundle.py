"""The Info.plist of the macOS app: its identifier, its version and the files that it opens."""

from game import __version__

IDENTIFIER = "org.hexagony.HexAgony"
_RECORD = "org.hexagony.record"

INFO_PLIST = {
    "CFBundleIdentifier": IDENTIFIER,
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.board-games",
    # A record that is double-clicked reaches the window as a dropped file.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "HexAgony game",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_RECORD],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _RECORD,
            "UTTypeDescription": "HexAgony game",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {"public.filename-extension": ["hexagony"]},
        }
    ],
}
