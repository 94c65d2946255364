#!/bin/bash
# The action's inputs arrive in the environment, never in the text of a command, so a file's name cannot be run.
set -euo pipefail
read -ra problems <<<"${PROBLEM_NAMES//$'\n'/ }"
read -ra options <<<"${MORE_OPTIONS//$'\n'/ }"
reports="$(mktemp -d "$RUNNER_TEMP/reports.XXXXXX")"
[ -z "$ASSIGNMENT" ] || options+=("--assignment=$ASSIGNMENT")
[ -z "$FEEDBACK" ] || options+=(--feedback "$FEEDBACK")
options+=(--min-score "$MIN_SCORE" --format github --report "json=$reports/report.json"
    --report "junit=$reports/junit.xml" --report "html=$reports/report.html" --report "classroom=$reports/result.json"
    --report "gradescope=$reports/results.json")

if [[ ${WORK,,} == *.c ]]; then
    command=(judge "${options[@]}" -- "${problems[@]}" "$WORK")
else
    [ "$IS_CLASS" = true ] || options+=(--student "$GITHUB_ACTOR")
    command=(grade "${options[@]}" "${problems[@]/#/--problem=}" -- "$WORK")
fi
status=0
grader "${command[@]}" || status=$?

echo "reports=$reports" >>"$GITHUB_OUTPUT"
if [ "$status" -le 1 ]; then
    # Classroom 50's figures are whole numbers, and points need not be.
    awk '/^\t"score":/ { print "score=" $2 + 0 } /^\t+"max_score":/ { most += $2 } END { print "max-score=" most + 0 }' \
        OFMT=%.12g CONVFMT=%.12g "$reports/results.json" >>"$GITHUB_OUTPUT"
fi
exit "$status"
