#!/bin/sh
# usage: rust.sh RUSTC MAIN FLAG...
# As Cargo does, this makes a library of src/lib.rs, which the program knows by the package's name.
rustc=$1 main=$2
shift 2
project=./${main%src/*}
if [ -f "${project}Cargo.toml" ] && [ -f "${project}src/lib.rs" ]; then
    name=$(sed -nE '/^\[(package|lib)\]/,/^\[(\[|dep|dev)/s/^name *= *"([^"]*)".*/\1/p' "${project}Cargo.toml" | tail -n 1 | tr - _)
    "$rustc" "$@" --crate-type rlib --crate-name "$name" -o libown.rlib "${project}src/lib.rs" || exit
    set -- "$@" --extern "$name=libown.rlib"
fi
exec "$rustc" "$@" --crate-name main -C strip=debuginfo -o judged-program "$main"
