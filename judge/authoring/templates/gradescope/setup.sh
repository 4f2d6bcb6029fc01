#!/bin/sh
set -eu
apt-get update

# Of a pair such as a|b, take the first if this image has it.
wanted='@PACKAGES@'
set --
for choice in $wanted; do
    if apt-get install --simulate "${choice%|*}" >/dev/null 2>&1; then
        set -- "$@" "${choice%|*}"
    else
        set -- "$@" "${choice#*|}"
    fi
done
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
