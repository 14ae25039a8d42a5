"""Follows docs/your-own-game.md to the letter, in the Studio. Each phrase of its numbered steps is an act."""

import re
import shlex
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.studio import Designer
from tests.serving import Server, run_fracas

PAGE = (Path(__file__).parents[2] / "docs" / "your-own-game.md").read_text("utf-8")
STEPS = re.findall(r"^\d\. (.*\n(?:\n?   .*\n)*)", PAGE, re.MULTILINE)
(COMMANDS,) = re.findall(r"```sh\n(.*?)\n```", PAGE, re.DOTALL)
PHRASES = {
    "press": r"[Pp]ress \*\*(.+?)\*\*",
    "choose": r"choose \*\*(.+?)\*\*",
    "type": r"Type `(.+?)` as the \*\*(.+?)\*\*",
    "pick": r"pick \*\*(.+?)\*\* under \*\*(.+?)\*\*",
    "open": r"Open `(\w+)`",
    "paste": r"((?:   \|.*\n)+)",
    "see": r'should see "(.+?)"',
    "wins": r"wins between (\d+)% and (\d+)%",
}
LAB_MS = 120_000


class Reader(Designer):
    def do_press(self, name):
        named = {"name": name, "exact": True}
        self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named)).click()

    def do_choose(self, option):
        self.page.get_by_role("radio", name=option).check()

    def do_type(self, text, label):
        self.page.get_by_role("textbox", name=label).fill(text)

    def do_pick(self, option, label):
        self.page.get_by_label(label).select_option(label=option)

    def do_open(self, table):
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.table(table).click()
        expect(self.page.locator(".studio-file")).to_contain_text(f" {table}.csv")
        self.path = self.folder

    def do_paste(self, table):
        header, _, *rows = (
            [cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines()
        )
        for heading in header:
            expect(
                self.page.get_by_role("columnheader", name=re.compile(rf"^{heading}\*?$"))
            ).to_be_attached()
        with self.page.expect_response(lambda response: response.request.method == "PATCH") as saved:
            self.paste("\n".join("\t".join(row) for row in (header, *rows)))
        assert [fault for fault in saved.value.json()["pack"]["faults"] if not fault["warning"]] == []

    def do_see(self, text):
        within = self.page.frame_locator("iframe") if "/lab" in self.page.url else self.page
        expect(within.get_by_text(text).first).to_be_visible(timeout=LAB_MS)

    def do_wins(self, least, most):
        said = self.page.frame_locator("iframe").get_by_text("The bot wins").inner_text(timeout=LAB_MS)
        assert int(least) <= float(re.search(r"wins ([\d.]+)%", said)[1]) <= int(most), said


def acts_in(step):
    found = [
        (each.start(), act, each.groups())
        for act, form in PHRASES.items()
        for each in re.finditer(form, step)
    ]
    assert found, step
    assert step.count("**") == sum(
        2 * {"press": 1, "choose": 1, "type": 1, "pick": 2}.get(act, 0) for _, act, _ in found
    )
    return [(act, words) for _, act, words in sorted(found)]


def test_the_tutorial_ends_with_a_game_of_ones_own(visit, tmp_path):
    with Server(tmp_path) as server:
        reader = Reader(visit(server, owner=True))
        for step in STEPS:
            for act, words in acts_in(step):
                getattr(reader, f"do_{act}")(*words)
        assert "#/match/" in reader.page.url
    for command in COMMANDS.splitlines():
        done = run_fracas(
            *(str(reader.path) if word == "FOLDER" else word for word in shlex.split(command)[1:])
        )
        assert (done.returncode, done.stderr) == (0, "")
