#!/bin/sh
# Makes sure that the browser tests have a Chromium. The argument is the playwright command.
set -eu
playwright=$1

if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
  exit 0
fi

# Most tests use the headless shell if it is there, since it is quicker.
sh "$(dirname "$0")/apt-install.sh" chromium chromium-headless-shell && exit 0
sh "$(dirname "$0")/apt-install.sh" chromium && exit 0

echo "Installing Playwright's own Chromium for the browser tests"
"$playwright" install chromium
