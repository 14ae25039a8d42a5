#!/bin/sh
# Names whatever `make` needs and can't install.

status=0
missing() {
  echo "Fracas needs $1" >&2
  status=1
}

if ! "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
  missing "Python 3.11 or later. Install it, or name it: make run PYTHON=python3.12"
elif ! "$PYTHON" -c 'import ensurepip, venv' 2>/dev/null; then
  missing "Python's venv module. On Debian and Ubuntu: apt-get install python3-venv"
fi

# The versions that Vite runs on.
if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number);
  process.exit(a > 22 || (a === 22 && b >= 12) || (a === 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then
  missing "Node 20 (20.19 or later) or Node 22.12 or later, to build the browser client. Install it from nodejs.org."
elif ! command -v npm >/dev/null; then
  missing "npm, which comes with Node. On Debian and Ubuntu: apt-get install npm"
fi

exit $status
