"""The catalogues that a game from another package adds."""

import pytest

from cardrules.engine import add_sentences


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "whist.won"\nmsgstr "{oops}"', "zh.po, whist.won: use the parameters of"),
        ('msgid "whist.wan"\nmsgstr "赢"', "zh.po, whist.wan: en.po has no such key"),
    ],
)
def test_a_translation_that_does_not_fit_the_english_is_refused(
    tmp_path, monkeypatch, entry, fault
):
    monkeypatch.setattr("cardrules._text.languages.ADDED", {})
    (tmp_path / "en.po").write_text('msgid "whist.won"\nmsgstr "{seat:Seat} wins."', "utf-8")
    (tmp_path / "zh.po").write_text(entry, "utf-8")
    with pytest.raises(ValueError, match=fault):
        add_sentences(tmp_path)
