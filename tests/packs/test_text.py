from fracas.kernel.pack import Pack
from fracas.packs.text import Words


def pack(*rows):
    columns = ("id", "en", "zh-Hans", "zh-Hant")
    return Pack("tiny", "", {"text": [dict(zip(columns, row, strict=True)) for row in rows]})


def test_chinese_falls_back_to_the_other_chinese_and_then_to_english():
    words = Words(pack(("a", "Sword", "剑", None), ("b", "Lance", None, None)), "zh-Hant")
    assert (words.get("a"), words.get("b"), words.get("c")) == ("剑", "Lance", None)


def test_english_falls_back_to_any_language():
    assert Words(pack(("a", None, None, "劍")), "en").get("a") == "劍"


def test_a_name_falls_back_to_the_id():
    words = Words(pack(("weapons.sword", "Sword", None, None)), "en")
    assert (words.name("weapons", "sword"), words.name("weapons", "axe")) == ("Sword", "axe")


def test_the_pack_wins_over_the_defaults_language_by_language(tmp_path):
    defaults = tmp_path / "text.csv"
    defaults.write_text("id,en,zh-Hans,zh-Hant\nhit,Hit,命中,命中\n", encoding="utf-8")
    mod = pack(("hit", "Wham", None, None))
    assert [Words(mod, language, defaults).get("hit") for language in ("en", "zh-Hans")] == ["Wham", "命中"]


def test_placeholders_are_filled_once_and_reach_nothing():
    words = Words(pack(("line", "{key} {n} {n.__class__} {other} {", None, None)), "en")
    assert words.say("line", key="{n}", n=3) == "{n} 3 {n.__class__} {other} {"
