#!/bin/bash
# The action's inputs arrive in the environment, never in the text of a command, so a file's name cannot be run.
set -euo pipefail
read -ra problems <<<"${PROBLEM_NAMES//$'\n'/ }"
read -ra options <<<"${MORE_OPTIONS//$'\n'/ }"
reports="$(mktemp -d "$RUNNER_TEMP/reports.XXXXXX")"
options+=(--feedback "$FEEDBACK" --min-score "$MIN_SCORE" --format github --report "json=$reports/report.json"
    --report "junit=$reports/junit.xml" --report "html=$reports/report.html" --report "classroom=$reports/result.json")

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
    for field in score max-score; do
        echo "$field=$(grep -m 1 "^[[:space:]]*\"$field\":" "$reports/result.json" | tr -dc 0-9)" >>"$GITHUB_OUTPUT"
    done
fi
exit "$status"
