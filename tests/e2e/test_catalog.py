"""Finding and listing problems."""
import json
import shutil

from authoring import PROBLEMS, output_of, refusal, write_files


def listed(*options, **how):
    return json.loads(output_of("list", "--format", "json", *options, **how))["problems"]


def variant(folder, **keys):
    return write_files(folder, {"problem.json": {"extends": "jump", **keys}, "statement.md": "Mine."})


def test_topics_are_listed_and_inherited(tmp_path):
    variant(tmp_path / "inherits")
    variant(tmp_path / "own", title="Own", topics=["stack", "two-pointers"])
    variant(tmp_path / "none", topics=None)
    topics = {problem["id"]: problem.get("topics") for problem in listed("--problems", tmp_path)}
    assert (topics["inherits"], topics["own"], topics["none"]) == (["dp", "greedy"], ["stack", "two-pointers"], None)
    lines = output_of("list", "--problems", tmp_path).splitlines()
    own = next(line for line in lines if line.startswith("own "))
    assert own[lines[0].index("topics"):] == "stack, two-pointers"


def test_a_topic_is_a_plain_word(tmp_path):
    for topic in ("Two Words", "<b>", "x" * 33):
        assert '"topics"[1] must be' in refusal("show", variant(tmp_path / "odd", topics=["dp", topic]))


def test_an_id_is_found_among_others_that_start_alike(tmp_path):
    for name in ("a", "pair", "pair-sum", "z"):
        variant(tmp_path / name, title=f"Title of {name}.")
    for name in ("a", "pair", "pair-sum", "z"):
        assert f"Title of {name}." in output_of("show", name, "--problems", tmp_path)
    shutil.copytree(PROBLEMS / "grid-walk", tmp_path / "jump")
    assert "Cheapest Walk" in output_of("show", "jump", "--problems", tmp_path)
    assert 'did you mean "tiles"?' in refusal("show", "tile", "--problems", tmp_path)
    assert "no folder or zip" in refusal("show", "../problems/tiles", cwd=tmp_path)
