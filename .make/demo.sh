#!/bin/sh
# Judges a few samples, and fails unless each gets the verdict of its folder.
set -eu
grader="$1"

show() {
    problem="${2%%/*}"
    wanted="$(basename "$(dirname "$2")")"
    printf '\n== %s\n$ %s judge %s submissions/%s\n\n' "$1" "$grader" "$problem" "$2"
    "$grader" judge "$problem" "submissions/$2" --report "csv=$result" || [ $? = 1 ]
    grep -q ",$problem,$wanted," "$result" || { echo "That should have been $wanted." >&2 && exit 1; }
}

result="$(mktemp)"
trap 'rm -f "$result"' EXIT
show "Winning Tiles, by the interval DP" tiles/AC/one_row.c
show "Winning Tiles, always taking the larger end" tiles/WA/greedy.c
show "Jump Game, with a memo that is never written" jump/TLE/memo_never_written.c
show "Jump Game, by the bottom-up table" jump/AC/bottom_up.c
show "Jump Game, with right answers but a stray read" jump/RE/reads_past_the_input.c
show "Jump Game, in O(1) space" jump/AC/scan.c

cat <<END

== Your turn
  $grader show tiles              the statement
  $grader new tiles mine.c        a starter to fill in
  $grader judge tiles mine.c      the verdict
  $grader practice tiles          a timed interview
END
