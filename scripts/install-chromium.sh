#!/bin/sh
# Makes sure that the browser tests have a Chromium. The argument is the playwright command.
set -eu
playwright=$1

if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
  exit 0
fi

if command -v apt-get >/dev/null; then
  echo "Installing Chromium with apt for the browser tests"
  if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
  if $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium
  then
    exit 0
  fi
  echo "apt could not install it, so Playwright's own Chromium will do"
fi

"$playwright" install chromium
