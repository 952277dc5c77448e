#!/bin/sh
# Installs one Debian package for the tests. Fails where there is no apt, or where apt cannot.
set -eu
package=$1

command -v apt-get >/dev/null || exit 1
echo "Installing $package with apt for the tests"
if [ "$(id -u)" = 0 ]; then as_root=; else as_root=sudo; fi
if $as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$package"
then
  exit 0
fi
echo "apt could not install $package" >&2
exit 1
