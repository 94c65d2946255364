"""The manual's links lead somewhere, and its commands and options exist."""
import re

import pytest

from harness import ROOT, grader

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE_BLOCK = re.compile(r"^ *```.*?^ *```$", re.M | re.S)


def links(page):
    """Each link within the tree, as a file and an anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", CODE_BLOCK.sub("", page.read_text()))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", CODE_BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    assert [(file, anchor) for file, anchor in links(page)
            if not file.exists() or anchor and anchor not in anchors(file)] == []


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_the_commands_shown_take_the_options_shown():
    shown = {}
    for page in PAGES:
        code = "\n".join(re.findall(r"```.*?```|`[^`]*`", page.read_text(), re.S)).replace("\\\n", "")
        for command, rest in re.findall(r"(?:^ *|`|build/)grader ((?:problem |assignment )?[a-z]+)\b([^`#\n]*)",
                                        code, re.M):
            shown.setdefault(command, set()).update(re.findall(r"--[a-z][a-z-]*", rest))
    assert "--gradebook" in shown["grade"]
    for command, options in shown.items():
        usage = grader(*command.split(), "--help")
        assert usage.returncode == 0, command
        assert options <= {"--help", *re.findall(r"^  (--[a-z-]+)", usage.stdout, re.M)}, command
