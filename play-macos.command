#!/bin/sh
# Finder runs this in a Terminal window, which shows the first set-up and any failure.
launcher="$(dirname "$0")/play-linux.sh"
[ -f "$launcher" ] && exec /bin/sh "$launcher" "$@"
echo "HexAgony cannot start, as play-linux.sh is not beside this file:
unpack the whole archive, and start it from there." >&2
exit 1
