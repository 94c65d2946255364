#!/bin/sh
# A folder under grader/ may include only itself and the folders before it in this list.
set -eu
cd "$(dirname "$0")/../grader"
order="runtime base value sandbox toolchain problem analysis judge report authoring batch store practice cli server web"
status=0
for folder in */; do
    folder="${folder%/}"
    case " $order " in *" $folder "*) ;; *) echo "grader/$folder is not in the order" && status=1 ;; esac
    allowed="$(echo "${order%%"$folder"*}$folder" | tr ' ' '|')"
    if grep -rnE '^#include "[a-z.]+/' "$folder" | grep -vE "#include \"($allowed)/"; then
        echo "grader/$folder uses a folder that comes after it" && status=1
    fi
done
exit "$status"
