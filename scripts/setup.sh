# shellcheck shell=bash
# Set-up that the other scripts share. Everything here talks on stderr only, and never reads stdin.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=$root/build

# 3 is the status of a judge that failed; 1 would read as a rejected program.
fail() {
    printf 'set-up failed: %s\n' "$*" >&2
    exit 3
}

is_installed() {
    local package status version
    for package in ${1//|/ }; do
        read -r status version < <(dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$package" 2>/dev/null) || continue
        # Debian 12's default Boost is from before Boost.Process v2.
        if [[ $status == installed ]] && { [[ $package != libboost-dev ]] || dpkg --compare-versions "$version" ge 1.81; }; then
            return 0
        fi
    done
    return 1
}

# Prints the entries of packages.txt that are wanted for the given needs and are not there.
missing_packages() {
    local need package command
    while read -r need package command; do
        [[ " $* " == *" $need "* ]] || continue
        if [[ -n $command ]]; then
            command -v "$command" >/dev/null || echo "$package"
        else
            is_installed "$package" || echo "$package"
        fi
    done <"$root/scripts/packages.txt"
}

first_on_offer() {
    local package
    for package in ${1//|/ }; do
        if [[ $(LC_ALL=C apt-cache policy "^${package//+/[+]}\$") == *"Candidate: "[0-9]* ]]; then
            break
        fi
    done
    echo "$package"
}

names_of() {
    echo "${*%%|*}"
}

install_packages() {
    local missing as_root=() chosen=() entry
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    # Without apt or root they may still be there from elsewhere, such as conda. CMake will tell.
    if ! command -v apt-get >/dev/null; then
        advice="install your system's equivalents of these Debian packages: $(names_of "${missing[@]}")"
        return 1
    fi
    advice="ask an administrator to run: apt-get install $(names_of "${missing[@]}")"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || return 1
        as_root=(sudo)
    fi
    echo "Installing $(names_of "${missing[@]}")" >&2
    "${as_root[@]}" true </dev/null >&2 || return 1
    # One unreachable source must not stop the rest.
    "${as_root[@]}" apt-get -qq update </dev/null >&2 || true
    for entry in "${missing[@]}"; do
        chosen+=("$(first_on_offer "$entry")")
    done
    logged "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
        install --no-install-recommends "${chosen[@]}" || return 1
    advice=
    hash -r
}

# Needs no root, unless apt has never fetched its lists.
unpack_packages() {
    local package folder=$build/unpacked
    for package in $(PATH=$PATH:/usr/sbin:$folder/usr/sbin missing_packages unpack); do
        mkdir -p "$folder"
        (
            cd "$folder" || exit
            apt-get -qq download "$package" 2>/dev/null || {
                if ((EUID == 0)); then apt-get -qq update; else sudo apt-get -qq update; fi
                logged apt-get -qq download "$package"
            } && dpkg-deb --extract "$package"_*.deb . && rm "$package"_*.deb
        ) </dev/null >&2 || advice="put $package on PATH"
    done
}

# Shows a command's output only if it fails.
logged() {
    local output
    output=$("$@" </dev/null 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

configure() {
    local options
    read -ra options <<<"-DBUILD_TESTING=ON ${JUDGE_CMAKE_OPTIONS:-}"
    if [[ ! -f $build/CMakeCache.txt ]]; then
        ! command -v ninja >/dev/null || options+=(-G Ninja)
        ! command -v ccache >/dev/null || options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    fi
    logged cmake -S "$root" -B "$build" --preset "${preset:-release}" "${options[@]}"
}

# A compiler job takes up to a gigabyte.
build_jobs() {
    local gigabytes
    gigabytes=$(($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) >> 30))
    echo $((gigabytes < $(nproc) ? (gigabytes > 0 ? gigabytes : 1) : $(nproc)))
}

# True if STAMP is newer than all that it was made from.
is_fresh() {
    local stamp=$1
    shift
    [[ -f $stamp && -z $(cd "$root" && find "$@" -newer "$stamp" -print -quit) ]]
}

# set_up TARGET NEED...: installs the packages for those needs, and builds the CMake target.
# It builds in $build, with the CMake preset $preset if that is set.
set_up() {
    local target=$1 advice='' lock
    shift
    local needs="$*"
    local installed=$build/.installed-${needs// /-} built=$build/.built-$target
    local sources=(CMakeLists.txt CMakePresets.json cmake judge packaging scripts/packages.txt)
    [[ $target == judge ]] || sources+=(tests reference)
    [[ -z ${JUDGE_CMAKE_OPTIONS:-} ]] || rm -f "$installed"
    if [[ -x $build/bin/judge && -f $installed ]] && is_fresh "$built" "${sources[@]}"; then
        return 0
    fi

    mkdir -p "$build" || fail "cannot write in $root; copy the project to a folder of your own"
    exec {lock}>"$build/.lock"
    flock "$lock"
    if ! is_fresh "$installed" scripts/packages.txt; then
        install_packages "$@" || true
        [[ " $needs " != *" test "* ]] || unpack_packages
        configure || fail "${advice:-CMake could not configure the project; its message is above}"
        # For judge itself, CMake has just shown that all it needs is there.
        if [[ -z $advice || $target == judge ]]; then
            touch "$installed"
        else
            echo "Some packages are missing; $advice" >&2
        fi
    fi
    [[ -x $build/bin/judge ]] || echo "Building judge; this takes a few minutes, once" >&2
    touch "$built.started"
    local command=(cmake --build "$build" --target "$target" --parallel "$(build_jobs)")
    if [[ -t 2 ]]; then
        "${command[@]}" </dev/null >&2
    else
        logged "${command[@]}"
    fi || fail "the build failed; its messages are above"
    mv "$built.started" "$built"
    exec {lock}>&-
}
