#!/bin/sh
# A folder under grader/ may include only itself and the folders before it in the table in docs/architecture.md.
set -eu
cd "$(dirname "$0")/../grader"
# shellcheck disable=SC2016 # the backticks are Markdown's
order="$(sed -n 's/^| `\([a-z_/]*\)\/` |.*/\1/p' ../docs/architecture.md)"
status=0
for folder in $(find . -name '*.[ch]' -not -path '*/template/*' | sed 's,^\./,,; s,/[^/]*$,,' | sort -u); do
    echo "$order" | grep -qx "$folder" || { echo "grader/$folder is not in docs/architecture.md" && status=1; }
    allowed="$(echo "$order" | sed "\\,^$folder\$,q" | paste -sd '|')"
    if grep -sHnE '^#include "[a-z_.]+/' "$folder"/*.[ch] | grep -vE "#include \"($allowed)/[a-z_0-9]+\\.h\""; then
        echo "grader/$folder uses a folder that comes after it" && status=1
    fi
done
exit "$status"
