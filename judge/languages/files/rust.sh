#!/bin/sh
# usage: rust.sh RUSTC MAIN FLAG...
# Compiles a lone file, or a package as Cargo would. Crates from elsewhere are not fetched.
rustc=$1 main=$2
shift 2
package=./${main%src/*}

# The last value that Cargo.toml gives this key for the package or its library.
setting() {
    sed -nE "/^\[(package|lib)\]/,/^\[(\[|dep|dev)/s/^$1 *= *\"([^\"]*)\".*/\1/p" "${package}Cargo.toml" | tail -n 1
}

if [ -f "${package}Cargo.toml" ]; then
    CARGO_PKG_NAME=$(setting name) CARGO_PKG_VERSION=$(setting version)
    export CARGO_PKG_NAME CARGO_PKG_VERSION
    # The package's edition takes the place of our usual one, if this compiler has it.
    edition=--edition=$(setting edition)
    if "$rustc" "$edition" --print sysroot >/dev/null 2>&1; then
        for flag; do
            shift
            [ "$flag" != --edition=2021 ] || flag=$edition
            set -- "$@" "$flag"
        done
    fi
    name=$(echo "$CARGO_PKG_NAME" | tr - _)
    if [ -f "${package}src/lib.rs" ] && grep -rqE "$name(::|;)" "${package}src"; then
        "$rustc" "$@" --crate-type rlib --crate-name "$name" -o libown.rlib "${package}src/lib.rs" || exit
        set -- "$@" --extern "$name=libown.rlib"
    fi
fi
exec "$rustc" "$@" --crate-name main -C strip=debuginfo -o judged-program "$main"
