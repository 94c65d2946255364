#!/bin/sh
# Run by package.mk from the top of the tree, with VERSION, BUILD and SHIPPED set.
#   package.sh install ROOT, uninstall ROOT   ROOT is DESTDIR and PREFIX together
#   package.sh dist FOLDER, deb FOLDER        writes the package there, and prints its name
set -eu
umask 022
manual=share/man/man1/grader.1
bash_completions=share/bash-completion/completions/grader
zsh_completions=share/zsh/site-functions/_grader
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$1" >&2
    exit 1
}

# Links are followed, so that the checkout may go away afterwards.
copy_shipped() {
    for name in $SHIPPED; do
        mkdir -p "$1/$(dirname "$name")"
        cp -RL "$BUILD/lib/grader/$name" "$1/$name"
    done
    chmod -R u=rwX,go=rX "$1"
}

install_into() {
    for file in bin/grader lib/grader $manual $bash_completions $zsh_completions; do
        if ! mkdir -p "$1/${file%/*}" || [ ! -w "$1/${file%/*}" ]; then
            fail "Cannot write in $1. Use sudo, or a folder of your own: make install PREFIX=~/.local"
        fi
    done
    # An older version's files go only once the new ones are all there.
    rm -rf "$1/lib/grader.new"
    copy_shipped "$1/lib/grader.new"
    rm -rf "$1/lib/grader"
    mv "$1/lib/grader.new" "$1/lib/grader"
    install -m 755 "$BUILD/grader" "$1/bin/grader"
    "$BUILD/grader" completions bash >"$1/$bash_completions"
    "$BUILD/grader" completions zsh >"$1/$zsh_completions"
    if command -v scdoc >/dev/null; then
        sh .make/manual.sh "$BUILD/grader" <docs/grader.1.scd >"$scratch/manual.scd"
        scdoc <"$scratch/manual.scd" >"$1/$manual"
    else
        echo "Left out the manual page, which needs scdoc." >&2
    fi
}

uninstall_from() {
    rm -rf "$1/lib/grader"
    rm -f "$1/bin/grader" "$1/$manual" "$1/$bash_completions" "$1/$zsh_completions"
}

source_files() {
    if [ -e .git ]; then
        git -c safe.directory="$PWD" ls-files -z
    else
        find . \( -path "./$BUILD" -o -name node_modules -o -name __pycache__ \) -prune -o ! -type d -printf '%P\0'
    fi
}

make_dist() {
    source_files >"$scratch/files"
    sort -z "$scratch/files" | tar --create --gzip --file "$scratch/package" --null --files-from - \
        --transform "s,^,grader-$VERSION/,S" --owner 0 --group 0 --numeric-owner --mode u+rw,go=rX
    publish "$1" "grader-$VERSION.tar.gz"
}

# The packages that hold the shared libraries of the programs under $1.
library_packages() {
    mkdir "$scratch/debian"
    : >"$scratch/debian/control"
    (cd "$scratch" && find "$1" -type f -perm -u+x -exec dpkg-shlibdeps -O --warnings=0 {} +) >"$scratch/depends"
    sed 's/^shlibs:Depends=//' "$scratch/depends"
}

make_deb() {
    command -v dpkg-shlibdeps >/dev/null || fail "Making a .deb needs dpkg-dev: sudo apt-get install dpkg-dev"
    tree="$scratch/tree"
    architecture="$(dpkg --print-architecture)"
    zsh_completions=share/zsh/vendor-completions/_grader
    install_into "$tree/usr"
    # Files of other packages stay links, so that they get those packages' updates.
    for name in $SHIPPED; do
        target="$(readlink "$BUILD/lib/grader/$name")" || continue
        case "$target" in /usr/share/*) ln -sfn "$target" "$tree/usr/lib/grader/$name" ;; esac
    done
    [ ! -e "$tree/usr/$manual" ] || gzip -9n "$tree/usr/$manual"
    mkdir -p "$tree/usr/share/doc/grader" "$tree/DEBIAN"
    cp -R docs/. "$tree/usr/share/doc/grader"
    chmod -R u=rwX,go=rX "$tree"
    libraries="$(library_packages "$tree/usr")"
    cat >"$tree/DEBIAN/control" <<CONTROL
Package: grader
Version: $VERSION
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The grader project} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: gcc, libc6-dev, uthash-dev, libicu$(pkg-config --modversion icu-uc | cut -d . -f 1), $libraries
Recommends: libjs-codemirror
Section: education
Priority: optional
Description: sandboxed judge for C solutions to interview problems
 It compiles a solution, runs it under seccomp against generated tests, and
 says why it is wrong. It grades one file or a whole class, at a terminal or
 in CI.
CONTROL
    dpkg-deb --root-owner-group -Zgzip -z6 --build "$tree" "$scratch/package" >/dev/null
    publish "$1" "grader_${VERSION}_$architecture.deb"
}

publish() {
    mkdir -p "$1"
    mv "$scratch/package" "$1/$2"
    echo "$1/$2"
}

case "$1" in
install)
    install_into "$2"
    echo "Installed $2/bin/grader"
    ;;
uninstall) uninstall_from "$2" ;;
dist) make_dist "$2" ;;
deb) make_deb "$2" ;;
esac
