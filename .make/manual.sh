#!/bin/sh
# manual.sh GRADER: copies the manual's source, with the line @COMMANDS@ replaced by the help of every command.
set -eu
grader="$1"

commands() {
    "$grader" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\{1,\}\( [a-z]\{1,\}\)\{0,1\}\)\( .*\)\{0,1\}$/\1/p'
}

help_to_scdoc() {
    awk '
        function escaped(text) { gsub(/[*_\\]/, "\\\\&", text); return text }
        NR == 1 { sub(/^[^:]*: /, ""); summary = toupper(substr($0, 1, 1)) substr($0, 2) "." }
        sub(/^Usage: /, "") { print "## " $0 "\n\n" escaped(summary) }
        /^Examples:/ { in_examples = 1; print "\n```"; next }
        in_examples { gsub(/\\/, "&&"); print; next }
        match($0, /^  --[a-z-]+( [A-Z][^ ]*)? */) {
            print "\n*" $1 "*" ($2 ~ /^[A-Z]/ ? " _" $2 "_" : "")
            $0 = " " substr($0, RLENGTH + 1)
        }
        sub(/^ +/, "") && $0 != "" { print "\t" escaped($0) }
        END { print "```\n" }'
}

while IFS= read -r line; do
    if [ "$line" = @COMMANDS@ ]; then
        # shellcheck disable=SC2086 # a command may be two words
        commands | while read -r command; do "$grader" $command --help | help_to_scdoc; done
    else
        printf '%s\n' "$line"
    fi
done
