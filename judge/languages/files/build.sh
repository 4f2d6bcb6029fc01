#!/bin/sh
[ ! -f build ] || PATH=$PWD/.judge:$PATH ./build || exit
[ -f run ] || { echo "error: there is no script called 'run', and 'build' makes none" >&2; exit 1; }
