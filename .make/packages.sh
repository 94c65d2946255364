#!/bin/sh
# The system packages in packages.tsv, by set.
#   packages.sh check SET...     fails, and prints the command that would install what is missing
#   packages.sh install SET...   installs what is missing
#   packages.sh python           prints the Python that the system's packages belong to
set -eu
table="$(dirname "$0")/packages.tsv"
tab="$(printf '\t')"
compiler="${CC:-cc}"
python=python3
[ -x /usr/bin/python3 ] && python=/usr/bin/python3

is_present() {
    for name in $(echo "${1#*:}" | tr '|' ' '); do
        case "$1" in
        command:*) command -v "$name" ;;
        header:*) [ -e "/usr/include/$name" ] || echo "#include <$name>" | $compiler -E - ;;
        file:*) [ -e "$($compiler -print-file-name="$name")" ] ;;
        library:*) pkg-config --exists "$name" ;;
        path:*) [ -e "$name" ] ;;
        python:*) "$python" -c "import $name" ;;
        esac >/dev/null 2>&1 && return 0
    done
    return 1
}

missing_rows() {
    while IFS="$tab" read -r set probe names; do
        case " $* " in *" $set "*) is_present "$probe" || echo "$names" ;; esac
    done <"$table"
}

install_command() {
    case "$1" in
    apt-get) column=1 verb="install -y --no-install-recommends" ;;
    dnf) column=2 verb="install -y" ;;
    pacman) column=3 verb="-S --needed --noconfirm" ;;
    apk) column=4 verb="add" ;;
    esac
    echo "$1 $verb $(echo "$missing" | cut -f "$column" | grep -vx -e - | sort -u | xargs)"
}

refuse() {
    echo "$1 Install them with one of:" >&2
    for manager in apt-get dnf pacman apk; do echo "  sudo $(install_command "$manager")" >&2; done
    exit 1
}

action="$1"
shift
[ "$action" = python ] && echo "$python" && exit
missing="$(missing_rows "$@")"
[ -z "$missing" ] && exit
[ "$action" = check ] && refuse "Some packages are missing ('make demo' installs them)."

as_root="env"
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || refuse "Some packages are missing, and there is no sudo here."
    as_root="sudo env"
fi
for manager in apt-get dnf pacman apk ""; do command -v "$manager" >/dev/null && break; done
[ -n "$manager" ] || refuse "Some packages are missing, and no known package manager is here."
echo "Installing what is missing: ${as_root%env}$(install_command "$manager")"
[ "$manager" != apt-get ] || $as_root apt-get update -qq
# shellcheck disable=SC2046 # the command is meant to split into words
$as_root DEBIAN_FRONTEND=noninteractive $(install_command "$manager")
