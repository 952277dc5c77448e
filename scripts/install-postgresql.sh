#!/bin/sh
# Makes sure that the store's tests have a PostgreSQL to start. benchmarks/rig/postgres.py looks in
# the same places.
set -eu
prefix=$(cd "$(dirname "$0")/.." && pwd)/.venv/postgresql

for initdb in /usr/lib/postgresql/*/bin/initdb "$prefix/bin/initdb" "$(command -v initdb || true)"; do
  if [ -x "$initdb" ]; then exit 0; fi
done

sh "$(dirname "$0")/apt-install.sh" postgresql && exit 0

if command -v micromamba >/dev/null; then
  echo "Installing PostgreSQL from conda-forge in .venv for the store's tests"
  exec micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge postgresql
fi

echo "The tests need PostgreSQL 14 or newer. Put its initdb on the PATH, or install micromamba." >&2
exit 1
