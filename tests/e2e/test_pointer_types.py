"""Lists, trees, design problems and results in place, from problem.json to the report."""
import json

import pytest
from authoring import output_of, refusal, write_files
from harness import grader, judge_text
from pointer_problems import CACHE, DROP_ODD, GRAFT, ORDERED, PILE, PROBLEMS, SQUEEZE, integer, nodes, write_problem


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("problems")
    for name, problem in PROBLEMS.items():
        write_problem(root / name, *problem)
    return root


def edited(source, before, after):
    assert before in source
    return source.replace(before, after)


def run(problem, source, text, *options):
    done = grader("run", problem, "-", "--input", text, "--format", "json", *options, stdin=source)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("problem, space", [("drop-odd", "O(1)"), ("loops", "O(1)"), ("ordered", "O(n)")])
def test_a_right_solution_gets_every_check(folder, problem, space):
    report = judge_text(folder / problem, PROBLEMS[problem][1])
    assert (report["verdict"], report["complexity"]["time"], report["complexity"]["space"]) == ("AC", "O(n)", space)
    assert {"sweep", "sanitizers"} <= set(report["checks"])


def size_of(value):
    return sum(item is not None for item in value)


CHILDREN_ONLY = """bool ordered(struct TreeNode *n) {
    return !n || ((!n->left || n->left->val < n->val) && (!n->right || n->right->val > n->val) &&
                  ordered(n->left) && ordered(n->right));
}"""


@pytest.mark.parametrize("problem, source, name, least", [
    ("drop-odd", edited(DROP_ODD, "free(node); }", "free(node); if (last->next) last = last->next; }"), "head", 2),
    ("drop-odd", edited(DROP_ODD, "node->val % 2", "node->val % 2 && node->val < 95"), "head", 1),
    ("ordered", CHILDREN_ONLY, "root", 3),
    ("ordered", edited(ORDERED, "LLONG_MAX", "INT_MAX"), "root", 1),
    ("cache", edited(CACHE, "    renew(c, i, key, value);\n    return value;", "    return value;"), "calls", 5),
    ("cache", edited(CACHE, "if (i == c->count)", "if (i == c->count || key > 900)"), "calls", 2),
    ("pile", edited(PILE, "p->letters -= strlen(p->words[--p->count])", "p->count--"), "calls", 4),
], ids=["skips-a-node", "large-value", "children-only", "int-max", "get-does-not-renew", "large-key", "stale-sum"])
def test_a_wrong_solution_shrinks_to_the_fewest_nodes_or_calls(folder, problem, source, name, least):
    report = judge_text(folder / problem, source)
    found = report["counterexample"]
    assert report["verdict"] == "WA" and size_of(found["input"][name]) == least <= 5, found
    assert run(folder / problem, source, found["input_text"], "--quick")["verdict"] == "WA"


def test_the_first_wrong_reply_is_named(folder):
    result = run(folder / "cache", edited(CACHE, "return -1", "return 0"), '["Cache","put","get"] [[1],[1,5],[2]]')
    assert "call 2, get(2), returned 0 instead of -1" in result["message"]


@pytest.mark.parametrize("body, words", [
    ("head->next->next = head; return head;", "has a cycle"),
    ("free(head->next); return head;", "to a node that was freed"),
    ("free(head); return head;", "to a node that was freed"),
    ("struct ListNode local = {2, NULL}; head->next = &local; return head;", "to a local variable"),
    ("head->next = malloc(sizeof *head); head->next->val = 4; return head;", "never set"),
    ("head->next = (void *)0x1234; return head;", "wild pointer"),
])
def test_a_bad_pointer_in_a_list_is_named(folder, body, words):
    source = "struct ListNode *dropOdd(struct ListNode *head) { %s }" % body
    result = run(folder / "drop-odd", source, "[2,4]", "--quick")
    assert result["verdict"] == "RE" and words in result["message"]


@pytest.mark.parametrize("source, words", [
    (edited(GRAFT, "root->left = root->right = NULL", "root->left = NULL, root->right = root"), "has a cycle"),
    (edited(GRAFT, "root->left = root->right = NULL", "root->left = NULL"), "never set"),
], ids=["cycle", "unset"])
def test_a_bad_pointer_in_a_tree_is_named(folder, source, words):
    report = judge_text(folder / "graft", source)
    assert report["verdict"] == "RE" and words in report["failure"]["message"]
    assert report["counterexample"]["input"]["root"] == []


def test_a_use_after_free_is_diagnosed(folder):
    source = edited(DROP_ODD, "last->next = node->next; free(node);", "free(node); last->next = node->next;")
    diagnosis = judge_text(folder / "drop-odd", source)["diagnosis"]
    assert (diagnosis["kind"], diagnosis["line"]) == ("use-after-free", 5)


def test_the_order_of_addresses_says_nothing_of_a_cycle(folder):
    source = """bool loops(struct ListNode *n) {
        for (; n && n->next; n = n->next) if (n->next <= n) return true;
        return false; }"""
    assert judge_text(folder / "loops", source, "--quick")["verdict"] == "WA"


@pytest.mark.parametrize("before", [
    "struct ListNode { int val; struct ListNode *next; };",
    "typedef struct ListNode { struct ListNode *next; char mine[9]; long long val; } ListNode;",
    "#if 0\nstruct ListNode { int val; struct ListNode *next; };\n#endif",
    "#define NODE(tag) struct tag { int val; struct tag *next; }\nNODE(ListNode);",
])
def test_a_file_may_define_the_struct(folder, before):
    assert run(folder / "drop-odd", before + "\n" + DROP_ODD, "[-1,-2,3,4]", "--quick")["got"] == "2\n-2 4"


def test_only_the_returned_length_counts_in_place(folder):
    assert run(folder / "squeeze", SQUEEZE, "[1,1,2]", "--quick")["got"] == "2\n1 2"
    result = run(folder / "squeeze", edited(SQUEEZE, "return kept", "return kept + 1"), "[1,2]", "--quick")
    assert result["verdict"] == "RE" and "greater than the array's" in result["message"]
    assert "must be in ascending order" in refusal("run", folder / "squeeze", "-", "--input", "[2,1]", stdin=SQUEEZE)


def starter(problem, style, tmp_path):
    output_of("new", problem, tmp_path / f"{style}.c", "--style", style)
    return (tmp_path / f"{style}.c").read_text()


TEXT = {"name": "s", "type": "string", "length": [0, 3], "alphabet": "ab"}


@pytest.mark.parametrize("parameter, c_type, stub, body", [
    (nodes("x", "tree", 9), "struct TreeNode *f(struct TreeNode *x", "return NULL;", "return x;"),
    (nodes("x", "list[]", 3, nodes=[0, 3]), "struct ListNode **f(struct ListNode **x, int xSize", "return NULL;",
     "*returnSize = xSize; return x;"),
    ({"name": "x", "type": "unsigned", "values": [0, 2**32 - 1]}, "uint32_t f(uint32_t x", "return 0;", "return x;"),
])
def test_the_stdin_starter_reads_and_prints_what_the_function_gets_and_gives(tmp_path, parameter, c_type, stub, body):
    sizes = ", int *returnSize" if "[]" in parameter["type"] else ""
    problem = write_problem(tmp_path / "echo", {"function": "f", "parameters": [parameter, TEXT],
                                                "result": {"type": parameter["type"]}},
                            f"{c_type}, char *s{sizes}) {{ {body} }}")
    source = starter(problem, "stdin", tmp_path).replace(stub, body, 1)
    report = judge_text(problem, source, "--quick")
    assert (report["verdict"], report["style"], report["compiler_output"]) == ("AC", "stdin", "")


def test_the_starters_of_a_design_compile_and_make_each_call(folder, tmp_path):
    calls = '["Pile","push","topIs","mean","pop"] [[],["ab"],["b"],[],[]]'
    for style in ("function", "stdin"):
        result = run(folder / "pile", starter(folder / "pile", style, tmp_path), calls, "--quick")
        assert (result["style"], result["compiler_output"]) == (style, "")
        assert "call 3, mean(), returned 0" in result["message"]


def test_a_validator_and_a_generator_know_calls(tmp_path):
    description, _ = PROBLEMS["cache"]
    problem = write_problem(tmp_path / "cache", {**description, "validator": "v.c", "generator": "g.c",
                                                 "typed_tests": False, "groups": [
                                                     {"name": "shown", "weight": 0}, {"name": "all", "weight": 100}]},
                            CACHE)
    write_files(problem, {
        "v.c": 'const char *validate(int room, long long **calls, int callsSize, int *callsColSize) {\n'
               '    return calls[0][0] == 1 ? NULL : "the first call must be put"; }',
        "g.c": '#include <generator.h>\nvoid generate(void) { begin_test("all", "one"); put_int(3); put_count(2);\n'
               '    put_call(1, (long long[]){7, 8}, 2); put_call(0, (long long[]){7}, 1); }'})
    output_of("tests", problem, "--out", tmp_path / "out")
    answer, calls = (path.read_text() for path in sorted(tmp_path.glob("out/all*")))
    assert (calls, answer) == ("3\n2\nput 7 8\nget 7\n", "null\nnull\n8\n")
    assert "must be put" in refusal("explain", problem, "--input", '["Cache","get"] [[1],[1]]')


@pytest.mark.parametrize("changes, words", [
    ({"parameters": [nodes("a", "int[]", distinct=True)]}, "too few for 300 items"),
    ({"parameters": [nodes("a", "tree", cycle="pos")]}, '"cycle" does not apply to the type tree'),
    ({"parameters": [{**integer("k", 0, 9), "index_of": "a"}]}, "must name a parameter that has a length"),
    ({"result": {"in_place": "head", "returns_length": True}}, "applies only to an array"),
    ({"class": "Pile"}, 'leave out "function"'),
    ({"methods": []}, 'need a "class"'),
])
def test_a_faulty_description_is_explained(tmp_path, changes, words):
    description = {**PROBLEMS["drop-odd"][0], "examples": [], **changes}
    assert words in refusal("show", write_problem(tmp_path / "bad", description, DROP_ODD))


@pytest.mark.parametrize("problem, source, words", [
    ("cache", edited(CACHE, "cacheFree", "cacheDrop"), "does not define cacheFree"),
    ("cache", edited(CACHE, "cacheGet(Cache *c, ", "cacheGet(Cache *c, int z, "), "signature of cacheGet on line 8"),
    ("drop-odd", "struct ListNode { int data; struct ListNode *next; };\n" + edited(DROP_ODD, "->val", "->data"),
     "own struct lacks a member"),
], ids=["missing-method", "wrong-method", "other-members"])
def test_the_part_that_does_not_fit_is_named(folder, problem, source, words):
    result = run(folder / problem, source, PROBLEMS[problem][0]["examples"][0]["input"])
    assert result["verdict"] == "CE" and words in result["message"]


def test_a_wrong_tree_is_drawn_beside_the_right_one(folder):
    source = edited(GRAFT, "if (val < root->val)", "if (val != root->val)")
    text = grader("run", folder / "graft", "-", "--input", "[4], 7", "--quick", stdin=source).stdout
    assert "\n".join(line[12:] for line in text[text.index("  drawn"):].splitlines()[:10]) == (
        "root:\n  4\nexpected:\n  4\n   \\\n    7\ngot:\n    4\n   /\n  7")


def test_a_finding_of_the_sanitizers_shows_its_answer_as_a_literal_and_draws_it(folder):
    source = edited(DROP_ODD, "return before.next;", "if (before.next) ((volatile char *)before.next)[16];\n"
                                                     "return before.next;")
    text = grader("judge", folder / "drop-odd", "-", stdin=source).stdout
    assert "Failed under the sanitizers" in text and "expected  [0]\n" in text and "0 -> NULL" in text, text


@pytest.mark.parametrize("definition", ["", "struct ListNode { long val; void *next; };",
                                        "#define NODE(tag) struct tag { int val; void *next; }\nNODE(ListNode);"])
def test_a_solution_to_any_problem_may_borrow_a_node(definition):
    source = """%s
        bool canJump(int *nums, int n) {
            struct ListNode reach = {.val = 0, .next = NULL};
            for (int i = 0; i < n && i <= reach.val; i++)
                if (i + nums[i] > reach.val) reach.val = i + nums[i];
            return reach.val >= n - 1;
        }""" % definition
    assert judge_text("jump", source)["verdict"] == "AC"
