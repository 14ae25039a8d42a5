import pytest

from fracas.kernel.errors import CellError
from fracas.packs.kinds import Color, Flag, Id, ListOf, Number, OneOf, Share, Text, Whole, Word, halfwidth


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Text(), "你好，世界", "你好，世界"),
        (Word(), "crossed-swords", "crossed-swords"),
        (Id(), "2.0", "2"),
        (Id(), "007", "007"),
        (Id(), "火球２", "火球2"),
        (Whole(0, 99), "１２", 12),
        (Whole(0, 99), "12.0", 12),
        (Whole(), "1,234,567", 1234567),
        (Whole(), "1\u00a0200", 1200),
        (Number(), "−2.50", -2.5),
        (Number(), "3.0", 3),
        (Number(), "0,125", 0.125),
        (Number(), "1.234,5", 1234.5),
        (Number(), "1,234.5", 1234.5),
        (Number(), "1E-04", 0.0001),
        (Number(), "0.30000000000000004", 0.3),
        (Share(), "85%", 0.85),
        (Share(), "0.85", 0.85),
        (Share(), "12,5 %", 0.125),
        (Share(), "７％", 0.07),
        (Share(), "1", 1),
        (Share(0, 5), "1.5", 1.5),
        (Flag(), "是", True),
        (Flag(), "FALSE", False),
        (OneOf("round_end"), "Round End", "round_end"),
        (Color(), "#AA00ff", "#aa00ff"),
        (ListOf(Word()), "a b,c; d、e，f", list("abcdef")),
        (ListOf(Whole()), "［1，5］", [1, 5]),
    ],
)
def test_a_cell_parses_and_its_value_formats_back(kind, text, value):
    assert repr(kind.parse(text)) == repr(value)
    assert repr(kind.parse(kind.format(value))) == repr(value)


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (Id(), "big ship", "has a space in it"),
        (Id(), "1.5", 'has "." in it'),
        (Whole(1, 9), "10", "from 1 to 9"),
        (Whole(), "2.5", "not a whole number"),
        (Whole(), "100%", "is a percentage"),
        (Number(), "0.33333", "round it to 0.3333"),
        (Number(), "1,250", "can be read two ways"),
        (Number(), "nan", "not a number"),
        (Number(), "inf", "not a number"),
        (Number(), "1e999", "out of range"),
        (Number(), "1_0", "not a number"),
        (Share(), "30", 'did you mean "30%"?'),
        (Share(0, 100), "30", 'did you mean "30%"?'),
        (Share(), "120%", "from 0% to 100%"),
        (Flag(), "maybe", "neither yes nor no"),
        (OneOf("page", "lord"), "lrod", 'did you mean "lord"?'),
        (Color(), "red", "not a colour"),
        (ListOf(Whole()), "[1,,5]", "an item is missing"),
        (ListOf(Whole(), most=2), "1 2 3", "the most is 2"),
    ],
)
def test_a_bad_cell_is_told_what_to_do(kind, text, message):
    with pytest.raises(CellError) as caught:
        kind.parse(text)
    assert message in str(caught.value)


def test_a_list_underlines_its_bad_item():
    with pytest.raises(CellError) as caught:
        ListOf(Whole()).parse("1, two, 3")
    assert caught.value.span == (3, 6)


def test_halfwidth_keeps_every_character_in_its_place():
    assert halfwidth("伤害（３０％，x）；　【１】") == "伤害(30%,x); [1]"
