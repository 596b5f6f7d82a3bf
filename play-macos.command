#!/bin/sh
# Finder runs this in a Terminal window, which shows the first set-up and any failure.
exec /bin/sh "$(dirname "$0")/play-linux.sh" "$@"
