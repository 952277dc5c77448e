#!/bin/sh
# Makes sure that there is a curl, for the manual's commands that the tests run.
set -eu

command -v curl >/dev/null && exit 0
sh "$(dirname "$0")/apt-install.sh" curl && exit 0

echo "The tests need curl. Put it on the PATH." >&2
exit 1
