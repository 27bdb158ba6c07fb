"""The WebAssembly module beside Python. `make test-wasm` builds it and runs this."""

import functools
import gzip
import http.server
import json
import random
import re
import subprocess
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardrules
from cardrules import Verdict, select, to_json
from pages import ROOT, blocks
from support import texts
from wasm import cases

HERE, PACKAGE = Path(__file__).parent, ROOT / "dist-wasm"
CHECKS = 100_000
LOAD = f"""
import {{ readFileSync }} from "node:fs";
import {{ doudizhu, guandan, hokm, init, pasur }} from "{(PACKAGE / "cardrules.js").as_uri()}";
const bytes = readFileSync(new URL("{(PACKAGE / "cardrules.wasm").as_uri()}"));
"""


def node(*arguments, typed="", folder=None):
    done = subprocess.run(
        ["node", *arguments], input=typed, capture_output=True, encoding="utf-8", cwd=folder
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def answers(calls):
    lines = "\n".join(map(json.dumps, calls))
    return [json.loads(line) for line in node(HERE / "answer.mjs", typed=lines).split("\n")[:-1]]


def in_python(game, name, arguments, keywords, wants_options):
    try:
        answer = getattr(getattr(cardrules, game), name)(*arguments, **keywords)
    except (ValueError, TypeError):
        return {"thrown": "Error"}
    if name == "patterns":
        return [{"kind": pattern.kind, "weight": pattern.weight} for pattern in answer]
    if isinstance(answer, Verdict):
        fields = {name: getattr(answer, name) for name in ("ok", "reason", "move", "details")}
        options = {"options": answer.options} if wants_options else {}
        answer = {**fields, "key": answer._sentence.key, **options}
    return json.loads(to_json(answer))


def test_every_check_answers_as_python_does():
    calls = cases.checks(CHECKS)
    # A wild hand's leads are thousands, so only some of those lists are compared.
    wants = [
        not (call[3].get("wild") or "level" in call[3]) or place % 50 == 0
        for place, call in enumerate(calls)
    ]
    sent = [
        [game, re.sub("_(.)", lambda m: m[1].upper(), name), [*given, keywords], wanted]
        for (game, name, given, keywords), wanted in zip(calls, wants, strict=True)
    ]
    reasons = set()
    for call, wanted, answer in zip(calls, wants, answers(sent), strict=True):
        assert answer == in_python(*call, wanted), call
        reasons.add(answer.get("reason") if isinstance(answer, dict) else None)
    declared = re.search(r"type Reason =(.*?);", (PACKAGE / "cardrules.d.ts").read_text(), re.S)
    assert reasons == {None, *re.findall(r"\w+", declared[1])}


def test_select_answers_as_python_does_from_a_views_json():
    rng, calls, wanted = random.Random(1), [], []
    for view in cases.views_in_play(1500):
        sent, chosen = view.to_dict(max_moves=0), []
        state = {
            "doudizhu": lambda v: [v["to_beat"], {"rules": v["rules"]["rules"], "wild": v["wild"]}],
            "guandan": lambda v: [v["to_beat"], {"level": v["level"]}],
            "hokm": lambda v: [v["trick"], {"players": v["rules"]["players"]}],
            "pasur": lambda v: [v["table"]],
        }[view.game](sent)
        while True:
            picked = select(view, chosen)
            calls.append([view.game, "select", [sent["hand"], texts(chosen), *state]])
            wanted.append(picked.to_dict())
            if not picked.addable:
                break
            chosen.append(rng.choice(picked.addable))
    assert len(calls) > 3000
    for call, answer, expected in zip(calls, answers(calls), wanted, strict=True):
        assert answer == expected, call


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("doudizhu.patterns()", "cards"),
        ("doudizhu.patterns(7)", "cards must be text"),
        ("doudizhu.patterns(new Set(['7h']))", "cards must be text"),
        ("doudizhu.patterns('3'.repeat(5000))", "limited to 4,096"),
        ("doudizhu.patterns('3'.repeat(5e6))", "too long"),
        (r"doudizhu.patterns('\ud800')", "cannot read"),
        ("doudizhu.patterns('33', { wilds: '3' })", "unknown field `wilds`"),
        ("doudizhu.patterns('33', { rules: 'poker' })", "choose from open"),
        ("doudizhu.patterns('33', { wild: 'LJ' })", "joker cannot be wild"),
        ("doudizhu.legalPlays('33', () => {})", "function"),
        (f"doudizhu.legalPlays('{'3456789TJQKA2' * 4}', null, {{ wild: '34' }})", "too many"),
        ("doudizhu.select('3c 3d', '3h')", "3h is not among"),
        ("pasur.select('3c', '3c 3c', '')", "3c is chosen twice"),
        ("guandan.patterns('7h')", "level"),
        ("guandan.patterns('7h', { level: 'BJ' })", "joker cannot be the level"),
        ("guandan.legalPlays('7h 7h 7h', null, { level: '7' })", "three times"),
        ("hokm.checkPlay('2h', '2h', [], NaN)", "number"),
        ("hokm.trickWinner([[9, '2h']], 'h')", "seat must be"),
        ("(list => (list.push(list), hokm.legalCards(list)))([])", "circular"),
    ],
)
def test_bad_input_is_an_ordinary_error_and_the_module_goes_on(call, cause):
    program = f"""{LOAD}
await init(bytes);
try {{ {call} }} catch (error) {{ console.log(error.name, error.message) }}
console.log(doudizhu.beats("4444", "22"));
"""
    shown = node("--input-type=module", typed=program)
    assert re.match(r"(Type|Range)?Error ", shown) and cause in shown and shown.endswith("true\n")


def test_it_loads_from_each_source_with_no_text_encoder():
    program = f"""{LOAD}
const module = new WebAssembly.Module(bytes), response = new Response(bytes);
try {{ hokm.legalCards("2h") }} catch (error) {{ console.log(error.message) }}
delete globalThis.TextEncoder, delete globalThis.TextDecoder;
const instance = new WebAssembly.Instance(module);
for (const source of [response, module, instance, WebAssembly.instantiate(bytes)]) {{
  await init(source);
  console.log(doudizhu.normalize("王炸"));
}}
"""
    first, *rest = node("--input-type=module", typed=program).splitlines()
    assert "init" in first and rest == ["BJ-LJ"] * 4


def test_it_is_small():
    assert len(gzip.compress((PACKAGE / "cardrules.wasm").read_bytes())) <= 250_000


def test_the_manuals_program_runs_and_its_types_hold(tmp_path):
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules" / "cardrules").symlink_to(PACKAGE)
    [program] = blocks(ROOT / "docs" / "device.md", "js")
    (tmp_path / "manual.mjs").write_text(program, encoding="utf-8")
    assert node("manual.mjs", folder=tmp_path).splitlines() == re.findall(r"; // (.*)", program)
    (tmp_path / "typed.mts").write_bytes((HERE / "typed.mts").read_bytes())
    flags = "--strict --noEmit --module nodenext --target es2022 typed.mts"
    subprocess.run(["tsc", *flags.split()], cwd=tmp_path, check=True)


def test_the_example_page_plays_by_taps(browser):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=ROOT)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/examples/device/index.html")
        expect(page.locator("#hand button")).to_have_count(12)
        for card in "4c", "5d", "6h", "7s", "Qh":
            page.click(f"#hand [value='{card}']")
        readings = [f"4c 5d 6h 7s Qh as solo_chain_5 from {rank}" for rank in "34"]
        expect(page.locator("#moves button")).to_have_text(readings)
        expect(page.locator("#hand [value=BJ]")).to_have_class("dim")
        page.locator("#moves button").last.click()
        expect(page.locator("#hand button")).to_have_count(7)
        page.fill("#to-beat", "AA")
        page.click("#hand [value='9c']")
        expect(page.locator("#verdict")).to_contain_text("does_not_beat")
        page.fill("#to-beat", "<b>")
        expect(page.locator("#verdict")).to_contain_text('cannot read "<b>"')
        page.close()
        server.shutdown()
