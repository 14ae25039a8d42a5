import re
import subprocess
import sys
from pathlib import Path

import pytest

from fracas.kernel.registry import find_game, game_names
from fracas.server.studio import reference

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")), ROOT / "examples" / "README.md"]


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md", "docs/python.md", "docs/lab.md"])
def test_the_python_examples_run(page):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        assert subprocess.check_output([sys.executable, "-X", "utf8", "-c", example])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_section_find_its_heading(page):
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [(file, at) for file, at in links if at not in anchors(page.parent / (file or page.name))] == []


@pytest.mark.parametrize("game", game_names())
def test_the_reference_is_what_make_types_writes(game):
    assert (ROOT / "docs" / "reference" / f"{game}.md").read_text(encoding="utf-8") == reference.page(
        find_game(game)
    )
