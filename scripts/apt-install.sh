#!/bin/sh
# Installs Debian packages for the tests. Fails where there is no apt, or where apt cannot.
set -eu

command -v apt-get >/dev/null || exit 1
echo "Installing $* with apt for the tests"
if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
if $as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
then
  exit 0
fi
echo "apt could not install $*" >&2
exit 1
