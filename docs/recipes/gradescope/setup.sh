#!/bin/bash
# Gradescope runs this once, when it builds the image. Beside it lie the grader's tarball and the file `seed`.
set -euo pipefail
root="${AUTOGRADER:-/autograder}"
export PATH="$root/grader/bin:$PATH" XDG_CACHE_HOME="$root/cache"
cd "$root/source"

if ! command -v grader; then
    command -v make || { apt-get update && apt-get install -y make; }
    mkdir grader
    tar -xzf grader-*.tar.gz -C grader --strip-components 1
    make -C grader deps install PREFIX="$root/grader"
fi

GRADER_SEED="$(tr -dc 0-9 <seed)"
export GRADER_SEED
grader warm jump tiles
