"""An edit of a CSV file changes the bytes of its own cells alone."""

import pytest

from fracas.packs.editing.changes import RowChange
from fracas.packs.editing.errors import CannotEdit
from tests.packs.test_editing import edit, weapons

DAMAGE = RowChange("sword", {"damage": "7"})


@pytest.mark.parametrize(
    "note",
    [
        "Огненный шар".encode("cp1251"),
        "Größe der Äxte".encode("cp850"),
        "Épée légère".encode("mac-roman"),
        # The second of Shift-JIS's two codes for this sign.
        "敵にダメージを与える".encode("cp932") + b"\x87\x90",
        b'"needless quotes"',
        b"  chance(30%, damage(8))  ",
    ],
)
def test_the_other_cells_keep_their_bytes_however_they_were_read(game, copy, note):
    before = b"id,note,damage\r\nlance,%s,5\nsword,%s,3\r\n" % (note, note)
    assert edit(game, copy(weapons=before), DAMAGE) == before.replace(b",3\r", b",7\r")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_new_rows_and_columns_follow_the_file(game, copy, encoding, newline):
    def saved(text):
        return text.replace("\n", newline).encode(encoding)

    folder = copy(weapons=saved('id\tdamage\tnote\nlance\t5\t"长\n🗡"\nsword\t3\naxe\t1\t'))
    changes = (
        RowChange("sword", {"hit": "5%"}),
        RowChange("axe", remove=True),
        RowChange("弓", {"damage": "2"}),
    )
    after = 'id\tdamage\tnote\thit\nlance\t5\t"长\n🗡"\t\nsword\t3\t\t5%\n弓\t2\t\t\n'
    assert edit(game, folder, *changes) == saved(after)


def test_text_is_written_in_the_files_encoding(game, copy):
    text = "id,damage,note\nsword,3,Огненный меч\nlance,5,\n"
    after = edit(game, copy(weapons=text.encode("cp1251")), RowChange("lance", {"note": "Копьё"}))
    assert after.decode("cp1251") == text.replace("5,", "5,Копьё")


def test_the_first_text_beyond_ascii_makes_the_file_utf8(game, copy):
    folder = copy(weapons="id,damage,note\nsword,3,\nlance,5,\n")
    assert edit(game, folder, RowChange("lance", {"note": "é"})).startswith(b"\xef\xbb\xbfid,")
    assert weapons(folder)["lance"]["note"] == "é"


def test_text_that_the_encoding_lacks_is_refused_with_what_to_do(game, copy):
    before = "id,damage,note\nsword,3,Огненный меч\nlance,5,\n".encode("cp1251")
    folder = copy(weapons=before)
    with pytest.raises(CannotEdit, match=r'has no "剑".*save it as "CSV UTF-8"'):
        edit(game, folder, RowChange("lance", {"note": "剑"}))
    assert (folder / "weapons.csv").read_bytes() == before


def test_an_edit_that_would_change_how_the_rest_is_read_is_refused(game, copy):
    folder = copy(weapons="id,damage,note\nsword,3,Большой огненный меч\nlance,5,ж\n".encode("cp1251"))
    with pytest.raises(CannotEdit, match=r'another encoding.*save it as "CSV UTF-8"'):
        edit(game, folder, RowChange("sword", {"note": "sharp"}))
