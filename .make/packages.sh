#!/bin/sh
# The system packages in packages.tsv, by set. In a probe or a package's name, "A|B" means either.
#   packages.sh check SET...     fails, and prints the command that would install what is missing
#   packages.sh install SET...   installs what is missing
#   packages.sh python           prints the Python that the system's packages belong to
set -eu
table="$(dirname "$0")/packages.tsv"
tab="$(printf '\t')"
compiler="${CC:-cc}"
managers="apt-get dnf pacman"
python=python3
[ -x /usr/bin/python3 ] && python=/usr/bin/python3

# By linking, since some distributions ship the compiler with stubs of the sanitizers' libraries.
links_sanitizers() {
    program="$(mktemp)"
    echo 'int main(void) { return 0; }' | "$1" -fsanitize=address,undefined -x c - -o "$program" && status=0 || status=1
    rm -f "$program"
    return "$status"
}

is_present() {
    for name in $(echo "${1#*:}" | tr '|' ' '); do
        case "$1" in
        command:*) command -v "$name" ;;
        header:*) [ -e "/usr/include/$name" ] || echo "#include <$name>" | $compiler -E - ;;
        file:*) [ -e "$($compiler -print-file-name="$name")" ] ;;
        library:*) pkg-config --exists "$(echo "$name" | sed 's/>=/ >= /')" ;;
        path:*) [ -e "$name" ] ;;
        python:*) "$python" -c "import $name" ;;
        sanitizers:*) command -v "$name" && { links_sanitizers "$name" || return 1; } ;;
        esac >/dev/null 2>&1 && return 0
    done
    return 1
}

missing_rows() {
    while IFS="$tab" read -r set probe names; do
        case " $* " in *" $set "*) is_present "$probe" || echo "$probe$tab$names" ;; esac
    done <"$table"
}

# The first of "A|B" that apt offers, or else the first.
available_name() {
    for name in $(echo "$1" | tr '|' ' '); do
        apt-cache policy "$name" 2>/dev/null | grep -q '^  [^ ].*: [0-9]' && echo "$name" && return
    done
    echo "${1%%|*}"
}

install_command() {
    case "$1" in
    apt-get) column=2 verb="install -y --no-install-recommends" ;;
    dnf) column=3 verb="install -y" ;;
    pacman) column=4 verb="-S --needed --noconfirm" ;;
    esac
    names="$(echo "$missing" | cut -f "$column" | tr ' ' '\n' | grep -vx -e - | sort -u | while read -r name; do
        case "$name" in *'|'*) available_name "$name" ;; *) echo "$name" ;; esac
    done | xargs)"
    [ -z "$names" ] || echo "$1 $verb $names"
}

refuse() {
    echo "$1 Install them with one of:" >&2
    for manager in $managers; do install_command "$manager" | sed 's/^/  sudo /' >&2; done
    exit 1
}

action="$1"
shift
[ "$action" = python ] && echo "$python" && exit
if ! getconf GNU_LIBC_VERSION >/dev/null 2>&1; then
    echo "The grader needs Linux with glibc, and this system has another C library (Alpine has musl)." \
        "Use an image or a machine with Debian, Ubuntu, Fedora or Arch." >&2
    exit 1
fi
missing="$(missing_rows "$@")"
[ -z "$missing" ] && exit
[ "$action" = check ] && refuse "Some packages are missing or too old ('make demo' installs them)."

as_root="env"
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || refuse "Some packages are missing, and there is no sudo here."
    as_root="sudo env"
fi
for manager in $managers ""; do command -v "$manager" >/dev/null && break; done
[ -n "$manager" ] || refuse "Some packages are missing, and no known package manager is here."
[ -n "$(install_command "$manager")" ] || exit 0
echo "Installing what is missing."
[ "$manager" != apt-get ] || $as_root apt-get update -qq
echo "${as_root%env}$(install_command "$manager")"
# shellcheck disable=SC2046 # the command is meant to split into words
$as_root DEBIAN_FRONTEND=noninteractive $(install_command "$manager")

[ -x /usr/bin/python3 ] && python=/usr/bin/python3
missing="$(missing_rows "$@")"
[ -n "$(install_command "$manager")" ] || exit 0
echo "Even after installing, this system lacks: $(echo "$missing" | cut -f 1 | xargs). Use a newer release of it." >&2
exit 1
