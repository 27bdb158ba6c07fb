"""Which catalogues serve a language tag."""

import pytest

from cardrules import describe
from cardrules._text.tags import serving


@pytest.mark.parametrize(
    ("tag", "names", "closest_last"),
    [
        ("zh-Hant-TW", "zh_Hant_TW zh_TW zh_Hant zh zh_Hans", "zh zh_Hant zh_TW zh_Hant_TW"),
        ("zh-TW", "zh_Hant zh zh_CN", "zh zh_Hant"),
        ("zh-Hant", "zh_Hant zh_TW zh_HK zh", "zh zh_TW zh_Hant"),
        ("zh-HK", "zh_HK zh_Hant zh_TW zh", "zh zh_TW zh_Hant zh_HK"),
        ("zh-Hans-TW", "zh_Hans zh_TW zh", "zh zh_Hans"),
        ("ZH_sg.GBK", "zh-CN zh_TW zh", "zh zh-CN"),
        ("zh", "zh_TW zh", "zh"),
        ("sr-Latn-RS", "sr@latin sr_RS sr sr_Cyrl", "sr sr_RS sr@latin"),
        ("sr_RS.UTF-8@latin", "sr_Latn sr", "sr sr_Latn"),
        ("de_DE.ISO-8859-15@euro", "de_DE de_AT de", "de de_DE"),
        ("de-CH-1996-u-co-phonebk", "de_CH de", "de de_CH"),
        ("C.UTF-8", "en fa", "en"),
        ("../zh", "zh .hidden", ""),
        ("", "en .hidden", ""),
    ],
)
def test_the_closest_catalogue_has_the_last_word(tag, names, closest_last):
    assert serving(tag, names.split()) == closest_last.split()


def test_a_systems_locale_is_a_language():
    assert describe("As", "fa_IR.UTF-8") == "آس پیک"


@pytest.mark.parametrize("name", ["zh_Hant.po", "zh_TW.po", "ZH.po"])
def test_traditional_chinese_is_found_under_each_name(name, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDRULES_LOCALE", str(tmp_path))
    (tmp_path / name).write_text('msgid "card.suit.d"\nmsgstr "方塊"', encoding="utf-8")
    assert describe("Ad As", "zh-Hant-TW") == "方塊A 黑桃A"
