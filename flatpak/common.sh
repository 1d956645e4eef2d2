# shellcheck shell=bash
# What the Flatpak scripts share. Sourced, never run.

# shellcheck source=../build-aux/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../build-aux/common.sh"

app_id=io.github.vivarium.Vivarium
cache=${XDG_CACHE_HOME:-$HOME/.cache}/vivarium
# shellcheck disable=SC2034  # Read by the scripts that source this one.
manifest=$source_dir/flatpak/$app_id.json
# shellcheck disable=SC2034
standin=$cache/standin
# shellcheck disable=SC2034
compositor=$cache/compositor

# Installs a suite from the mirror that this system takes its own packages from.
# Usage: bootstrap_debian SUITE FOLDER OPTION...
bootstrap_debian() {
    local source check_expiry=true
    # shellcheck disable=SC2016  # These fields are apt's.
    source=$(apt-get indextargets --format '$(ORIGIN)|$(COMPONENT)|$(RELEASE)|$(REPO_URI)' |
        awk -F'|' -v suite="$1" '$1 == "Debian" && $2 == "main" && $3 !~ /-/ && !found++ {
            print "deb", $4, suite, "main" }')
    if [[ -z $source ]]; then
        echo "apt knows no Debian mirror; run apt-get update" >&2
        return 1
    fi
    eval "$(apt-config shell check_expiry Acquire::Check-Valid-Until/b)"
    mmdebstrap --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
        --aptopt="Acquire::Check-Valid-Until \"$check_expiry\"" "${@:3}" "$1" "$2" - <<<"$source"
}

# Usage: build WORK_FOLDER MANIFEST BUILDER...
build() {
    "${@:3}" --user --force-clean --disable-rofiles-fuse --state-dir="$1/state" --repo="$1/repo" \
        "$1/build" "$2"
}

# Usage: bundle WORK_FOLDER FILE [OPTION...]
bundle() {
    flatpak build-bundle "${@:3}" "$1/repo" "$2" "$app_id"
}

# Usage: install_bundle FILE [OPTION...]
install_bundle() {
    # Flatpak refuses a bundle whose very commit is installed. Removing the app keeps its data.
    if flatpak info --user "$app_id" >/dev/null 2>&1; then
        flatpak uninstall --user --assumeyes --noninteractive --no-related "$app_id" || return
    fi
    flatpak install --user --assumeyes --noninteractive "${@:2}" --bundle "$1"
}

# Flatpak exports file types without their rules for content, and ranks them below the system's,
# so that every .rle file would pass for an image. This gives the user the whole definitions.
register_file_types() {
    local mime=${XDG_DATA_HOME:-$HOME/.local/share}/mime app
    app=$(flatpak info --user --show-location "$app_id") &&
        install -Dm644 -t "$mime/packages" "$app/files/share/mime/packages/$app_id.xml" &&
        update-mime-database "$mime" 2>/dev/null
}
