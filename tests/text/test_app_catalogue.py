"""An app's catalogue, written by hand or by gettext's tools, is read rightly or refused."""

import os
import re
import shutil
import subprocess

import pytest

from cardrules import describe
from cardrules._text.catalogue import own_catalogue
from cardrules._text.languages import catalogue_for
from cardrules.events import Resigned
from sources import PACKAGE

OWN = PACKAGE / "_text" / "locale"
RUSSIAN_RULE = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
TWO_FORMS = 'msgid "Seat"\nmsgid_plural "Seats"\nmsgstr[0] "one"\nmsgstr[1] "few {number}"\n'
THREE_FORMS = TWO_FORMS + 'msgstr[2] "many {number}"\n'


def header(rule="n != 1", forms=2):
    plural = f"Plural-Forms: nplurals={forms}; plural={rule};"
    return f'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n{plural}\\n"\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDRULES_LOCALE", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)


def run(tool, *arguments):
    if shutil.which(tool) is None:
        pytest.skip("needs gettext's tools")
    done = subprocess.run([tool, *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr


def seats(language, *numbers):
    events = [Resigned(1, seat=number - 1) for number in numbers]
    return [describe(event, language).removesuffix(" resigned.") for event in events]


@pytest.mark.parametrize("language", ["en", "zh", "fa"])
def test_msgfmt_passes_our_own_catalogues_and_reads_them_as_we_do(language):
    run("msgfmt", "-c", "-o", "xx.mo", OWN / f"{language}.po")
    assert catalogue_for("xx").items() >= own_catalogue(language).items()


def test_a_language_is_started_with_msginit():
    run("msginit", "--no-translator", "-l", "de_DE.UTF-8", "-i", OWN / "en.po", "-o", "de.po")
    assert catalogue_for("de") == catalogue_for("en")


@pytest.mark.parametrize(
    "command",
    ["msgmerge --update --previous de.po", "msgattrib --set-obsolete -o de.po de.po --ignore-file"],
)
def test_the_keys_that_are_gone_can_be_retired(command):
    pairs = {"suit.h": "Herz", "event.resignd": "Aus!", "zzzzzz": "Alt"}
    write("de.po", header() + "".join(f'msgid "{k}"\nmsgstr "{v}"\n' for k, v in pairs.items()))
    run(*command.split(), OWN / "en.po")
    assert catalogue_for("de") == {**catalogue_for("en"), "suit.h": "Herz"}


@pytest.mark.parametrize(
    ("command", "word"),
    [
        ("msgcat --escape", "红心"),
        ("msgconv --escape -t ISO-8859-1", "Grün"),
        ("msgconv -t GB18030", "红心"),
        ("msgconv -t GB18030", "一"),  # These bytes are also UTF-8.
        ("msgconv -t BIG5", "許功蓋"),  # Each ends in the byte of a backslash.
        ("msgconv -t ISO-8859-1", "Grün"),
    ],
)
def test_escapes_and_charsets_are_read_from_a_po_and_from_its_mo(command, word):
    write("source", f'{header()}msgid "suit.h"\nmsgstr "{word}"\n')
    run(*command.split(), "-o", "xx.po", "source")
    run("msgfmt", "-o", "compiled.mo", "xx.po")
    assert describe("h", "xx") == describe("h", "compiled") == word


def test_an_escaped_backslash_starts_no_octal_escape():
    write("de.po", r'msgid "suit.h"' + "\n" + r'msgstr "\\101\101\042"')
    assert describe("h", "de") == '\\101A"'


def test_a_number_chooses_the_plural_form():
    write("ru.po", header(RUSSIAN_RULE, 3) + THREE_FORMS)
    write("de.po", TWO_FORMS)
    assert seats("ru", 0, 1, 2, 21) == ["many 0", "one", "few 2", "one"]
    assert seats("de", 0, 1, 2) == ["few 0", "one", "few 2"]
    run("msgfmt", "-o", "uk.mo", "ru.po")
    assert seats("uk", 0, 1, 2, 21) == seats("ru", 0, 1, 2, 21)


def test_with_no_number_a_plural_entry_is_its_singular():
    write("de.po", 'msgid "suit.h"\nmsgid_plural "h"\nmsgstr[0] "Herz"\nmsgstr[1] "Herzen"')
    assert describe("h", "de") == "Herz"


def test_a_po_comes_before_its_mo_and_may_have_any_comment():
    write("de.mo", "stale")
    write("de.po", '#Karten\r\nmsgid "suit.h"\r\n#msgstr "Rot"\r\n  msgstr "Herz" \r\n#~ "!"\r\n')
    assert describe("h", "de") == "Herz"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "event.resignd"\nmsgstr "x"', "no such key, and the nearest is 'event.resigned'"),
        ('msgctxt "menu"\nmsgid "Seat"\nmsgstr "x"', "Seat: it has no msgctxt 'menu'"),
        ('msgid "Seat"\nmsgstr "x"\n' * 2, "Seat: it is given twice"),
        ('msgid "direction"\nmsgstr "RTL"', "direction: give ltr or rtl"),
        ('msgid "Seat"\nmsgstr Platz"', "line 2"),
        ('msgid "Seat"\nmsgstr "a\\fb"', "line 2"),
        ('msgid "Seat"\nmsgtsr "x"', "line 2"),
        ('msgid "Seat"\nmsgid "seat"\nmsgstr "x"', "line 2"),
        ('msgid "Seat"\nmsgstr "x"\nmsgstr "y"', "out of place"),
        (TWO_FORMS + 'msgstr[2] "many', "line 5"),
        (TWO_FORMS.replace("number", "count"), "use the parameters"),
        (THREE_FORMS, "3 forms do not fit"),
        (header(RUSSIAN_RULE, 3) + TWO_FORMS, "2 forms do not fit"),
        (header("EXPRESSION") + TWO_FORMS, "Plural-Forms is wrong"),
        (header("1/n") + TWO_FORMS, "Plural-Forms is wrong"),
    ],
)
def test_a_mistake_is_named(text, cause):
    write("de.po", text)
    with pytest.raises(ValueError, match=rf"de\.po, .*{re.escape(cause)}"):
        describe("As", "de")


@pytest.mark.parametrize("length", [0, 10, 200])
def test_a_broken_mo_is_named(length):
    run("msgfmt", "-o", "de.mo", OWN / "zh.po")
    os.truncate("de.mo", length)
    with pytest.raises(ValueError, match=r"de\.mo, not a \.mo file"):
        describe("As", "de")
