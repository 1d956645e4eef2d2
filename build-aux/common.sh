# shellcheck shell=bash
# What the project's scripts share. Sourced, never run.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034  # Read by the scripts that source this one.
build_dir=$(realpath -m "${VIVARIUM_BUILD:-$source_dir/_build}")

# The tests need the system's Python with its modules, which pyenv's would hide.
PATH=$(tr : '\n' <<<"$PATH" | grep -v pyenv | paste -sd:)

# Window tests mostly wait, so twice as many tests as cores run at once.
export MESON_TESTTHREADS=${MESON_TESTTHREADS:-$((2 * $(nproc 2>/dev/null || echo 1)))}

die() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Sets a build folder up with the given options, or brings it up to date.
# Usage: configure FOLDER [OPTION...]
configure() {
    local again=()
    [[ ! -e $1/build.ninja ]] || again=(--reconfigure)
    local log
    log=$(meson setup "${again[@]}" "${@:2}" "$1" "$source_dir" 2>&1) || die "$log"
}
