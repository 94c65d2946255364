grader(1)

# NAME

grader - judge C solutions to interview problems, and say why they are wrong

# SYNOPSIS

*grader* _COMMAND_ [_OPTIONS_]

# DESCRIPTION

*grader* compiles a C file, runs it in a sandbox against generated tests, and
compares its answers with those of reference solvers. For a wrong solution it
gives the smallest failing input, or the line with the memory error.

A solution either defines the problem's function, as on LeetCode, or has a
*main* that reads standard input. _PROBLEM_ is an id from *grader list*, or a
problem's folder. Reports go to standard output, and progress and errors to
standard error.

# COMMANDS

@COMMANDS@
# VERDICTS

*AC*
	Accepted: every answer is right, with no memory error or undefined behaviour.

*WA*
	A wrong answer.

*TLE*, *MLE*, *OLE*
	Over the limit on time, memory or output.

*RE*
	A crash, a memory error or undefined behaviour.

*SV*
	A forbidden system call, which the report names.

*CE*
	It does not compile or link.

*IE*
	The grader itself failed. There is no score.

# EXIT STATUS

*0*
	Accepted; with *--min-score*, every score reaches it.

*1*
	Not accepted.

*2*
	A wrong call, or input that cannot be read.

*3*
	The grader itself failed.

# ENVIRONMENT

*GRADER_SEED*
	The default for *--seed*, which keeps a secret seed off command lines.

*GRADER_CC*
	The compiler for solutions. By default gcc, cc or clang.

*GRADER_TOKEN*
	The token for *submit*, and the owner's token for *serve*.

*GRADER_SERVER*, *GRADER_DATABASE*
	The defaults for *--server* and *--database*; the second keeps a password
	off command lines.

*GRADER_PASSWORD*
	The password for *user add* and *user reset*, in place of a generated one.

*VISUAL*, *EDITOR*
	The editor that *edit* opens in *practice*. By default vi.

*GITHUB_STEP_SUMMARY*
	The file to which *--format github* appends its summary.

*TMPDIR*
	Where solutions are built and zips unpacked.

*NO_COLOR*
	Turns colour off.

# FILES

_$XDG_CACHE_HOME/grader_, or _~/.cache/grader_
	Generated tests and the results of *grade*. It only saves time, and may be
	deleted or read-only.

_$XDG_DATA_HOME/grader_, or _~/.local/share/grader_
	The history of practice, and the server's store.

_PREFIX/lib/grader_
	The built-in problems, and the programs that *grader* starts.

# SEE ALSO

The pages under _docs/_ in the source, which the Debian package puts in
_/usr/share/doc/grader_.
