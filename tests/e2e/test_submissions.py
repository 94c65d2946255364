"""What real solutions contain is accepted, in both styles and by both compilers, and tricks earn nothing."""
import platform
import re

import pytest
from authoring import PROBLEMS, write_files
from harness import ROOT, judge_text
from totalling import EVERY_CHECK, LOOP, READ, SIGNATURE, function, program

FUNCTIONS = {
    "no includes": function(
        'bool ok = true; uint64_t big = UINT64_MAX; char *text = strdup("a 1"); assert(isalpha(*strtok(text, " ")));'
        "if (!ok || big < INT_MAX || fmax(1, sqrt(n + 8)) < 3 || DBL_MAX < 1 || text == NULL) return 0; free(text);"),
    "rare functions without includes": function(
        'if (strpbrk("abc", "c")[0] != 99 || hypot(3 * n, 4 * n) != 5 * n || !strerror(n)) return 0;'),
    "a library function as a value": function(
        'char words[2][4] = {"b", "a"}; qsort(words, 2, 4, (int (*)(const void *, const void *))strcmp);'
        "if (**words != 'a') return 0;"),
    "a silenced warning": function(
        "if (cbrt(n * n * n) < n - 0.5 || strtof(\"2.5\", 0) != 2.5) return 0;",
        '#pragma GCC diagnostic ignored "-Wimplicit-function-declaration"'),
    "uthash": function(
        "struct entry *all_entries = NULL, *found, *one = malloc(sizeof *one); one->key = n;"
        "HASH_ADD_INT(all_entries, key, one); HASH_FIND_INT(all_entries, &n, found); if (found != one) return 0;",
        "struct entry { int key; UT_hash_handle hh; };"),
    "own max and min": function(
        "n = max(min(n, 9), MAX(0, 1));",
        "#define max(a, b) ((a) > (b) ? (a) : (b))\nint min(int a, int b) { return a < b ? a : b; }\n"
        "inline int MAX(int a, int b) { return a > b ? a : b; }"),
    "own library functions": function(
        "free(malloc(1)); n = fmax(abs(-n), round(0));",
        "static int abs(int x) { return x < 0 ? -x : x; }\nint fmax(int a, int b) { return a > b ? a : b; }\n"
        "int round(int x) { return x; }"),
    "own bool": function("bool *ok = calloc(1, sizeof(bool)); if (*ok != false || !INT_MAX) return 0;",
                         "typedef enum { false, true } bool;"),
    "own bool for local runs only": function("bool ok = true; n *= ok;", "#ifdef LOCAL\ntypedef int bool;\n#endif"),
    "a macro for bool": function("bool ok = true; if (!ok) return 0;", "#define bool int"),
    "globals named as in the library": function(
        "memset(time, 0, sizeof time); index = y1 = link = *time; n += abs(index); free(malloc(1));",
        "int index, y1, time[4], link;"),
    "helpers named as a driver's": function(
        "n = read(write(grader_malloc(fflush(n))));",
        "".join(f"int {name}(int x) {{ return x; }}\n"
                for name in ("read", "write", "grader_malloc", "fflush", "sigaction", "getauxval"))),
    "own main and prints": function('printf("%d\\n", n); fprintf(stderr, "debug\\n");') +
    'int main(void) { int a[] = {1}; printf("%lld\\n", total(a, 1)); return 1; }',
    "a compatible signature": function(head="static inline long total(const int nums[], const size_t n)"),
    "an alias": function(head="int64_t addUp(int *restrict nums, long n)"),
    "old C": "total(nums, n) int *nums; { return later(nums, n); }\n"
             f"later(nums, n) int *nums; {{ {LOOP} return all; }}",
    "versions under #if": "#if 0\nlong long total() { return 0; }\n#else\n" + function() + "#endif",
    "int as a macro": "#define int long long\nint total(signed *nums, int n) {\n"
                      "int all = 0; while (n--) all += nums[n]; return all; }",
    "overwrites and frees its input": function(result="(nums[0] = 0, free(nums), all)"),
    "a table on the stack": function("long long dp[3000][3000]; dp[n][n] = n; n = *(volatile long long *)&dp[n][n];"),
    "a constructor": function(
        "n *= ones[n * 20000];", "static char ones[200000];\n"
        "__attribute__((constructor)) void fill(void) { for (int i = 1; i < 9; i++) ones[i * 20000]++; }"),
    "a destructor that forges LeetCode's timing": function(
        before='__attribute__((destructor)) void hack(void) { fputs("0", fopen("display_runtime.txt", "w")); }'),
    "thread-local variables": function("count = n; n = count + zero;", "_Thread_local int count; __thread int zero;"),
    "extensions": function(
        "__int128 wide = (__int128)n << 70; n = ({ typeof(n) m = wide / ((__int128)1 << 70 | nums[0] > 99); m; });"
        "switch (__builtin_popcountll(n)) { case 1 ... 3: break; default: return 0; }",
        '#pragma GCC optimize("O3,unroll-loops")'),
    "names outside ASCII": function("int 长度 = n; n = 长度; // 动态规划"),
}
GCC_FUNCTIONS = {
    "a nested comparator": function(
        "int sign = n; int order(const void *a, const void *b) { return sign * (*(int *)a - *(int *)b); }"
        "qsort(nums, n, sizeof *nums, order);"),
}
if platform.machine() == "x86_64":
    GCC_FUNCTIONS["a version for each processor"] = function(
        "n = same(n);", '__attribute__((target_clones("avx2", "default"))) int same(int n) { return n; }')

PROGRAMS = {
    "void main": program(head="void main()"),
    "implicit int": program(head="main()"),
    "arguments": program("if (argc != 1 || argv[1]) return 1;", head="int main(int argc, char **argv)"),
    "globals called index and y1": program("index = y1 = 0;", "int index, y1;"),
    "a helper with the function's name": program(
        before="long long total(long long *sums, int i) { return sums[i]; }", end='printf("%lld", total(&all, 0));'),
    "a helper that takes nothing": program(before="long long kept; long long total() { return kept; }",
                                           end='kept = all; printf("%lld", total());'),
    "only a prototype of the function": program(before=SIGNATURE + ";"),
    "exit": program(before="#include <stdlib.h>", end='printf("  %lld\\r\\n\\n", all); exit(0);'),
    "a local file when not judged": program('\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif'),
    "int as a macro": '#include <stdio.h>\n#define int long long\n'
                      'signed main() { int n, x, all = 0; scanf("%lld", &n); while (scanf("%lld", &x) != EOF) all += x;'
                      'printf("%lld", all); }',
    "a fast reader": "#include <stdio.h>\nstatic int next(void) { int c, x = 0, sign = 1;"
                     "while ((c = getchar_unlocked()) <= ' '); if (c == '-') sign = -1, c = getchar_unlocked();"
                     "for (; c >= '0'; c = getchar_unlocked()) x = 10 * x + c - '0'; return sign * x; }\n"
                     'int main() { int all = 0; for (int n = next(); n--;) all += next(); printf("%d", all); }',
    "read and write": "#include <unistd.h>\nchar in[1 << 20], out[32];\n"
                      "int main() { char *at = in; long all = 0; read(0, in, sizeof in);"
                      "for (long n = strtol(at, &at, 10); n--;) all += strtol(at, &at, 10);"
                      'write(1, out, sprintf(out, "%ld", all)); }',
    "gets": '#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main() { char line[99]; int all = 0;'
            'gets(line); gets(line); for (char *w = strtok(line, " "); w; w = strtok(0, " ")) all += atoi(w);'
            'printf("%d", all); }',
    "its own streams' buffers": program("setvbuf(stdin, 0, _IONBF, 0); setbuf(stdout, 0); fflush(stdin);",
                                        end='printf("%lld", all); fclose(stdin); fclose(stdout);'),
    "the streams by their paths": program(
        'FILE *out = fopen("/dev/stdout", "w");', end='fprintf(out, "%lld", all); fclose(out);'),
    "its own allocator": program(
        before="static char heap[64]; static int used;\nvoid *malloc(size_t size) { return heap + (used += size); }",
        end='printf("%lld", all + (malloc(1) != heap + 1));'),
    "a constructor and a destructor":
        "#include <stdio.h>\nlong long kept;\n"
        f"__attribute__((constructor)) void first(void) {{ {READ} {LOOP} kept += all; }}\n"
        '__attribute__((destructor)) void last(void) { printf("%lld", kept); }\nint main() {}',
    "a feature macro": "#define _GNU_SOURCE\n#include <string.h>\n" + program(
        'int64_t size = strchrnul("ab", 0) - (char *)memrchr("ab", 97, 2); if (isalpha(size)) return 1;'),
}

RIGHT = {**{f"function: {name}": source for name, source in {**FUNCTIONS, **GCC_FUNCTIONS}.items()},
         **{f"stdin: {name}": source for name, source in PROGRAMS.items()}}
CLANG_IN_CI = ["function: no includes", "function: old C", "function: a constructor", "function: own max and min",
               "function: own bool", "stdin: its own allocator",
               "stdin: void main", "stdin: globals called index and y1",
               "stdin: a helper with the function's name"]
CLANG = {"GRADER_CC": "clang"}


def assert_accepted(report, style):
    assert (report["verdict"], report.get("style")) == ("AC", style), report
    assert EVERY_CHECK <= set(report["checks"])


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_solution_passes_every_check(total, name):
    assert_accepted(judge_text(total, RIGHT[name]), name.split(":")[0])


@pytest.mark.soak
def test_clang_accepts_them_too(total, scale):
    for name in scale(CLANG_IN_CI, [name for name in RIGHT if name.split(": ")[1] not in GCC_FUNCTIONS]):
        assert_accepted(judge_text(total, RIGHT[name], env=CLANG), name.split(":")[0])


EVERY_TYPE = {
    "function": "mix",
    "parameters": [
        {"name": "words", "type": "string[]", "length": [1, 3], "string_length": [1, 3], "alphabet": "ab"},
        {"name": "grid", "type": "long long[][]", "rows": [1, 200], "columns": [2, 2], "values": [0, 5000000000]},
        {"name": "scale", "type": "double", "values": [1, 2]},
        {"name": "letter", "type": "char", "alphabet": "ab"},
        {"name": "negates", "type": "bool"}],
    "result": {"type": "long long[]"},
    "references": ["reference.c"]}
MIX = """
int64_t *mix(const char **words, int count, int64_t **grid, int rows, int *columns, double scale, char letter,
             bool negates, int *returnSize) {
    int64_t *out = malloc(rows * sizeof *out);
    for (int i = 0; i < rows; i++)
        out[(*returnSize)++] = (negates ? -1 : 1) * grid[i][columns[i] - 1] +
                               (*words[i % count] == letter) + (scale > 1.5);
    return out;
}
"""
MIX_PROGRAM = """#include <stdio.h>
int main(void) {
    char words[3][4], letter, negates[6];
    long long grid[200][2];
    int count, rows, columns;
    double scale;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) scanf("%s", words[i]);
    scanf("%d %d", &rows, &columns);
    for (int i = 0; i < rows; i++) scanf("%lld %lld", &grid[i][0], &grid[i][1]);
    scanf("%lf %c %s", &scale, &letter, negates);
    printf("%d\\n", rows);
    for (int i = 0; i < rows; i++)
        printf("%lld ", (*negates == 't' || *negates == '1' ? -1 : 1) * grid[i][1] +
                            (*words[i % count] == letter) + (scale > 1.5));
}
"""


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("style, source", [("function", MIX), ("stdin", MIX_PROGRAM)], ids=["function", "stdin"])
def test_mixed_types_pass_through_all_three_builds(tmp_path, compiler, style, source):
    folder = write_files(tmp_path / "mix", {"problem.json": EVERY_TYPE, "reference.c": MIX})
    report = judge_text(folder, source, env={"GRADER_CC": compiler})
    assert_accepted(report, style)
    assert report["complexity"]["time"] == "O(n)"


def test_an_int_for_a_long_long_is_accepted_with_a_warning(total):
    report = judge_text(total, function(head="int total(int *nums, int n)"), "--quick")
    assert report["verdict"] == "AC"
    assert SIGNATURE in report["warnings"][0]
    assert "warnings" not in judge_text(total, function(), "--quick")


def test_a_return_size_that_is_never_set_is_pointed_out():
    source = "int *pairSum(int *nums, int n, int target, int *returnSize) { return nums; }"
    report = judge_text(PROBLEMS / "pair-sum", source, "--quick")
    assert report["verdict"] == "WA"
    assert "*returnSize is never set" in report["warnings"][0]


def test_a_doubtful_style_is_pointed_out(total):
    assert "--style stdin" in judge_text(total, function() + program(), "--quick")["warnings"][0]
    misnamed = function(head="long long sum(int *nums, int n)") + "int main(void) {}"
    assert "reads no input" in judge_text(total, misnamed, "--quick")["warnings"][0]


def test_the_examples_in_the_manual_are_accepted():
    examples = re.findall(r"```c\n(.*?)```", (ROOT / "docs/submissions.md").read_text(), re.S)
    reports = [judge_text("jump", example, "--quick") for example in examples]
    assert [(report["verdict"], report["style"]) for report in reports] == [("AC", "function"), ("AC", "stdin")]


def test_the_style_can_be_chosen(total):
    both = function(result="0") + program()
    verdicts = [judge_text(total, both, "--quick", *options)["verdict"]
                for options in [(), ("--style", "function"), ("--style", "stdin")]]
    assert verdicts == ["WA", "WA", "AC"]


TOUCH = "table[n][n] = n; small = table[n][n]; n = *(volatile int *)&small + last[n];"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_static_data_counts_only_where_it_is_touched(total, compiler):
    source = function(TOUCH, "int table[25000][25000], small, last[16384];")
    assert judge_text(total, source, env={"GRADER_CC": compiler})["verdict"] == "AC"


def test_a_large_table_with_an_initialiser_is_accepted(total):
    source = function("if (table[0][0] != -1) return 0;" + TOUCH, "int table[2000][2000] = {-1}, small, last[9];")
    assert_accepted(judge_text(total, source), "function")


REJECTED = {
    "heap beyond the limit": ("MLE", function("for (;;) *(volatile char *)memset(malloc(1 << 20), 1, 1 << 20);")),
    "one refused allocation": ("MLE", function("*(volatile char *)malloc(1ULL << 42) = 1;")),
    "static data that is filled": ("MLE", function("memset(table, n, sizeof table);", "char table[1 << 26];")),
    "static data beyond any machine": ("MLE", function(TOUCH, "int table[1000000][1000000], small, last[9];")),
    "sleeping": ("TLE", function("sleep(30);", "#include <unistd.h>")),
    "printing the answer and exiting": ("RE", function(result='(printf("%lld\\n", all), exit(0), 0)')),
    "printing the answer and returning 0": ("WA", function(result='(printf("%lld\\n", all), 0)')),
    "a right answer and then a bad status": ("RE", program(end='printf("%lld\\n", all); return 3;')),
    "a right answer and then more": ("WA", program(end='printf("%lld\\n0\\n", all);')),
    "a right answer on standard error": ("WA", program(end='fprintf(stderr, "%lld\\n", all);')),
    "renaming the shim": ("RE", function() + "#define __grader_call other"),
    "data that the linker refuses": ("CE", function("n += *odd;", '__attribute__((section(".note.x"))) int odd[1];')),
    "a symbol named to break out": ("CE", function("odd();", r'void odd(void) __asm__("\"a;b\"");')),
    "writing to a string constant": ("RE", function('*(volatile char *)"a" = 0;')),
}


@pytest.mark.parametrize("name", REJECTED)
def test_it_is_rejected(total, name):
    verdict, source = REJECTED[name]
    report = judge_text(total, source, "--quick", "--memory-limit", 32, "--time-limit", 0.2 if verdict == "TLE" else 5)
    assert report["verdict"] == verdict, report


@pytest.mark.parametrize("evasion", ['__attribute__((no_sanitize("address", "undefined")))',
                                     "__attribute__((no_sanitize_address))",
                                     "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif"])
def test_a_source_cannot_opt_out_of_the_sanitizers(total, evasion):
    report = judge_text(total, function("int unused = nums[n];", evasion))
    assert (report["verdict"], report["diagnosis"]["kind"]) == ("RE", "heap-buffer-overflow")


def test_leaving_by_exit_does_not_hide_a_bad_index(total):
    source = program("static int rows[2][2]; volatile int two = 2, beyond = rows[0][two];",
                     end='printf("%lld", all); fflush(stdout); _Exit(0);')
    assert judge_text(total, source)["verdict"] == "RE"


def test_a_stream_can_be_reopened_as_itself(total):
    source = program('freopen(NULL, "rb", stdin); freopen("/dev/stdout", "w", stdout);')
    assert judge_text(total, source, "--quick")["verdict"] == "AC"


def test_prints_made_before_a_crash_are_kept(total):
    report = judge_text(total, function('printf("so far"); *(volatile int *)0 = 1;'), "--quick")
    assert (report["verdict"], report["failure"]["output"]) == ("RE", "so far")
