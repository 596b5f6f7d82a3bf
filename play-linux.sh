#!/bin/sh
# Finds a Python that is new enough, and starts HexAgony with it. macOS uses this too.

script=$(readlink -f -- "$0" 2>/dev/null) || script=$0
case $script in
    */*) folder=${script%/*} ;;
    *) folder=. ;;
esac

# The game shows its own errors. This is for those that come before it can run.
fail() {
    echo "$1" >&2
    [ -t 2 ] || notify-send HexAgony "$1" 2>/dev/null
    exit 1
}

# With no Python there is nothing to read the catalogues.
unpack="HexAgony cannot start, as main.py is not beside this file:
unpack the whole archive, and start it from there."
get_python="HexAgony needs Python 3.10 or later, and this computer has no Python:
get it from your system's software centre or from python.org."
case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-$LANG}}} in
    de*)
        unpack="HexAgony fehlt main.py: Entpacke das ganze Archiv und starte es von dort."
        get_python="HexAgony braucht Python 3.10 oder neuer: Du bekommst es auf python.org."
        ;;
    es*)
        unpack="A HexAgony le falta main.py: descomprime todo el archivo e inícialo desde ahí."
        get_python="HexAgony necesita Python 3.10 o posterior: lo tienes en python.org."
        ;;
    fr*)
        unpack="Il manque main.py à HexAgony : extrais toute l’archive, puis lance-le de là."
        get_python="Il faut Python 3.10 ou plus pour HexAgony : tu le trouveras sur python.org."
        ;;
esac

[ -f "$folder/main.py" ] || fail "$unpack"

too_old=
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python3.10 python \
    /opt/homebrew/bin/python3 /usr/local/bin/python3 "$folder/.venv/bin/python"; do
    "$python" -ISc 'import sys; sys.exit(0 if sys.version_info >= (3, 10) else 3)' 2>/dev/null
    case $? in
        0) exec "$python" "$folder/main.py" "$@" ;;
        2 | 3) too_old=${too_old:-$python} ;;
    esac
done

# main.py can still say, in a box, that its Python is too old.
[ "$too_old" ] && exec "$too_old" "$folder/main.py"
fail "$get_python"
