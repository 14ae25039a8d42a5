"""A pack of format 1 is read with today's names, from a folder, in a save, in the Studio and in the lab."""

import fracas
from fracas.kernel.registry import find_game
from fracas.lab.cells import find_cells
from fracas.packs.loader import restore_pack
from tests.server.designer import Designer
from tests.serving import Server

OLD_SHIPS = {
    "abilities": "id,effect,Aftermath\nhook,damage(2),heal(1)\n",
    "ships": "id,abilities\nbig,hook\n",
    "text": "id,en\nabilities.hook,Hook\nability.aftermath,Later: {effect}\n",
}


def mod(folder, game, tables):
    (folder / "pack.toml").write_text(f'format = 1\nextends = "{game}"\n')
    for name, text in tables.items():
        (folder / f"{name}.csv").write_text(text)
    return fracas.load_pack(folder)


def test_ships_abilities_are_skills_and_events_say_what_they_said(tmp_path):
    match = fracas.start("ships", 0, mod(tmp_path, "ships", OLD_SHIPS), {"first": "big", "second": "big"})
    hook = next(each for each in match.game.codex(match.pack, "en").abilities if each.id == "hook")
    assert (hook.name, hook.text) == ("Hook", "Deal 2 damage. Later: restore 1 HP to the target")
    events = match.commit(0, [fracas.Command("use", 0), fracas.Command("target", 1)])
    assert [each.cause.table for each in events if each.type in ("damage", "heal")] == ["abilities"] * 2
    assert [*map(str, find_cells(match.pack, "abilities.hook.aftermath#1"))] == ["skills.hook.after#1"]


def test_partys_helpless_is_stunned_but_a_status_of_that_name_keeps_it(tmp_path):
    statuses = 'id,modifiers\nhelpless,"if(self.helpless > 1, add( helpless, 1))"\n'
    pack = mod(tmp_path, "party", {"statuses": statuses, "text": "id,en\nstats.helpless,Dazed\n"})
    assert pack.rows("statuses")["helpless"]["modifiers"] == "if(self.helpless > 1, add( stunned, 1))"
    assert pack.rows("text")["stats.stunned"]["en"] == "Dazed"


def test_an_enemys_abilities_are_passives_in_a_save_too():
    pack = fracas.load_pack("dungeon")
    saved = pack.to_json()
    for enemy in saved["tables"]["enemies"]:
        enemy["abilities"] = enemy.pop("passives")
    assert restore_pack(saved).digest == pack.digest


def test_dungeons_sentence_for_a_gain_is_still_told(tmp_path):
    pack = mod(tmp_path, "dungeon", {"text": "id,en\nphrase.gain,pocket {amount} {resource}\n"})
    assert "Pocket 1 " in str(find_game("dungeon").codex(pack, "en"))


def test_the_studio_edits_such_files_where_they_are(tmp_path):
    folder = tmp_path / "old"
    folder.mkdir()
    mod(folder, "ships", OLD_SHIPS)
    with Server(tmp_path, arguments=["--pack", folder]) as server:
        designer = Designer(server)
        (pack,) = designer.ask("GET", "/packs")
        designer.edit(pack, "skills", "hook", after="heal(3)")
        designer.edit(pack, "text", "skills.hook", en="Grapnel")
    assert (folder / "abilities.csv").read_text() == 'id,effect,Aftermath\nhook,damage(2),"heal(3)"\n'
    assert "abilities.hook,Grapnel\n" in (folder / "text.csv").read_text()
    assert not (folder / "skills.csv").exists()
