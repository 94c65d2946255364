#!/bin/bash
# Installs the grader from the checkout that holds this action, unless the runner has one, and warms its cache.
set -euo pipefail
source_folder="$(dirname "$0")/../.."

if ! command -v grader >/dev/null; then
    make --no-print-directory -C "$source_folder" deps install PREFIX="$RUNNER_TEMP/grader"
    echo "$RUNNER_TEMP/grader/bin" >>"$GITHUB_PATH"
    PATH="$RUNNER_TEMP/grader/bin:$PATH"
fi

read -ra problems <<<"${PROBLEM_NAMES//$'\n'/ }"
if [ "${#problems[@]}" -gt 0 ]; then
    read -ra options <<<"${MORE_OPTIONS//$'\n'/ }"
    grader warm "${options[@]}" -- "${problems[@]}"
fi
