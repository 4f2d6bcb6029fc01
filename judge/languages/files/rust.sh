#!/bin/sh
# usage: rust.sh RUSTC MAIN FLAG...
# As Cargo does, this makes a library of src/lib.rs, which the program knows by the package's name.
rustc=$1 main=$2
shift 2
project=./${main%src/*}
# The package's edition takes the place of our usual one, if this compiler has it.
edition=$([ ! -f "${project}Cargo.toml" ] || sed -nE 's/^edition *= *"([0-9]+)".*/--edition=\1/p' "${project}Cargo.toml")
if [ -n "$edition" ] && "$rustc" "$edition" --print sysroot >/dev/null 2>&1; then
    for flag; do
        shift
        [ "$flag" != --edition=2021 ] || flag=$edition
        set -- "$@" "$flag"
    done
fi
if [ -f "${project}Cargo.toml" ] && [ -f "${project}src/lib.rs" ]; then
    name=$(sed -nE '/^\[(package|lib)\]/,/^\[(\[|dep|dev)/s/^name *= *"([^"]*)".*/\1/p' "${project}Cargo.toml" | tail -n 1 | tr - _)
    "$rustc" "$@" --crate-type rlib --crate-name "$name" -o libown.rlib "${project}src/lib.rs" || exit
    set -- "$@" --extern "$name=libown.rlib"
fi
exec "$rustc" "$@" --crate-name main -C strip=debuginfo -o judged-program "$main"
