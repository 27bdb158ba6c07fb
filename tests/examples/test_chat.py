"""The chat bot, with a transport that keeps what is sent and a clock that the test moves."""

import ast
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

import cardrules
from cardrules import describe

FOLDER = Path(__file__).parents[2] / "examples" / "chat"
sys.path.insert(0, str(FOLDER))
from bot import Bot  # noqa: E402
from commands import Command  # noqa: E402
from storage import Storage  # noqa: E402
from styles import STYLES  # noqa: E402
from transport import Message, Unreachable  # noqa: E402

sys.path.remove(str(FOLDER))

NEW_GAME = cardrules.new_game
USERS = ["ann", "bob", "cat", "dan"]


class Sent(NamedTuple):
    to: str
    text: str
    buttons: tuple = ()


class Chat:
    """The service and the clock. Each call gives what the bot sent in answer."""

    def __init__(self, lang, path):
        self.style, self.path, self.now, self.sent = STYLES[lang], path, 0.0, []
        self.storage = Storage(path)
        self.bot = Bot(self.style, self, self.storage, lambda: self.now, turn_seconds=60)

    def to_group(self, group, text):
        self.sent.append(Sent(group, text))

    def to_user(self, user, text, buttons=()):
        assert all(len(button.data.encode()) <= 64 for button in buttons)
        self.sent.append(Sent(user, text, tuple(buttons)))

    def answers(self, call, *args):
        before = len(self.sent)
        call(*args)
        return self.sent[before:]

    def say(self, user, text, group="group", name=None):
        words = {command: word for word, command in self.style.commands.items()}
        message = Message(user, name or user.title(), words.get(text, text), group)
        return self.answers(self.bot.on_message, message)

    def press(self, user, data):
        return self.answers(self.bot.on_button, user, data)

    def wait(self, seconds):
        self.now += seconds
        return self.answers(self.bot.on_tick)

    def restart(self):
        self.storage.close()
        self.storage = Storage(self.path)
        self.bot = Bot(self.style, self, self.storage, lambda: self.now, turn_seconds=60)
        return self.answers(self.bot.on_start)

    def seat(self, count):
        for user in USERS[:count]:
            self.say(user, Command.JOIN)
        if self.game is None:
            self.say("ann", Command.START)
        return self

    @property
    def game(self):
        table = self.storage.of_group("group")
        return cardrules.load_game(table.record) if table and table.record else None

    def buttons(self, user):
        return next(sent.buttons for sent in reversed(self.sent) if sent.to == user)


@pytest.fixture
def chat_in(tmp_path, monkeypatch):
    chats = []

    def open_chat(lang, seed=1, service=Chat, **options):
        monkeypatch.setattr(cardrules, "new_game", partial(NEW_GAME, seed=seed, **options))
        chats.append(service(lang, tmp_path / f"{len(chats)}.sqlite"))
        return chats[-1]

    yield open_chat
    for chat in chats:
        chat.storage.close()


def assert_hands_are_private(game, sent, lang):
    """For messages sent within a deal. A DouDizhu kitty is public, and so is a shown hand."""
    view = game.view(None)
    public = sum(getattr(view, "shown", ()), getattr(view, "kitty", ()))
    for seat, user in enumerate(USERS[: game.players]):
        others = "\n".join(message.text for message in sent if message.to != user)
        for card in game.view(seat).hand:
            assert card in public or describe(card, lang) not in others


@pytest.mark.parametrize(("seed", "people"), [(1, 3), (2, 3), (3, 2), (4, 1)])
def test_a_chinese_group_types_a_whole_match_across_a_restart(chat_in, seed, people):
    chat = chat_in("zh", seed).seat(people)
    twin, turns = NEW_GAME("doudizhu", seed=seed, reveal_hands=True, **chat.style.options), 0
    while (game := chat.game) is not None:
        turns += 1
        if turns == 6:
            assert [sent.to for sent in chat.restart()] == ["group", USERS[game.turn]]
        assert game.view(game.turn) == twin.view(twin.turn)
        user = USERS[game.turn]
        [hint] = chat.say(user, Command.HINT)
        typed = describe(cardrules.hints(game.view(game.turn))[0], "zh", view=game.view(game.turn))
        assert hint.to == user and hint.text.startswith(typed) and not hint.buttons
        sent = chat.say(user, f"/出{typed}")
        twin.play(twin.turn, typed)
        while not twin.is_over and twin.turn >= people:
            twin.play(twin.turn, cardrules.bots.RuleBot().choose(twin.view(twin.turn)))
        if not twin.is_over:
            assert_hands_are_private(twin, sent, "zh")
    assert turns > 6 and twin.is_over
    left = [hand for hand in twin.view(None).last_round.hands if hand]
    assert len(left) == 2 and sent[-1].to == "group"
    assert all(describe([card.rank for card in hand], "zh") in sent[-1].text for hand in left)


def test_a_persian_group_presses_through_a_whole_match_across_a_restart(chat_in):
    chat, presses = chat_in("fa", scores=[4] * 4).seat(2), 0
    while (stored := chat.game) is not None:
        game = stored
        user, view = USERS[game.turn], game.view(game.turn)
        buttons = chat.buttons(user)
        assert [button.label for button in buttons] == [
            describe(move, "fa", view=view) for move in view.legal_moves
        ]
        presses += 1
        if presses == 30:
            chat.restart()
        sent = chat.press(user, buttons[-1].data)
        assert sent[0].to == "group" and buttons[-1].label in sent[0].text
        if presses < 12:
            assert_hands_are_private(chat.game, sent, "fa")
    assert presses > 30
    game.play(game.turn, view.legal_moves[-1])
    while not game.is_over:
        game.play(game.turn, cardrules.bots.RuleBot().choose(game.view(game.turn)))
    names = ["Ann", "Bob", *chat.style.robots[:2]]
    assert sent[0].text.endswith(describe(game.events(None)[-1], "fa", names=names))


def test_old_foreign_and_broken_buttons_change_nothing(chat_in):
    chat = chat_in("fa").seat(4)
    user = USERS[chat.game.turn]
    old = chat.buttons(user)[0].data
    other = next(name for name in USERS if name != user)
    for presser, data in [(other, old), ("eve", old), (user, ""), (user, "1:0:x"), (user, "1:x:y")]:
        assert [sent.to for sent in chat.press(presser, data)] == [presser]
    assert chat.game.version == 0
    chat.press(user, old)
    stale = describe(chat.game.check(0, "x", version=0), "fa")
    assert chat.press(user, old) == [Sent(user, stale)] and chat.game.version == 1

    # The next match has the same cards, and so would take the same move at the same version.
    chat.say(user, Command.RESIGN)
    chat.seat(4)
    assert [sent.to for sent in chat.press(user, old)] == [user] and chat.game.version == 0


@pytest.mark.parametrize("lang", STYLES)
def test_talk_gets_no_answer_in_the_group_but_a_reason_in_private(chat_in, lang):
    chat = chat_in(lang)
    assert not chat.say("ann", "大家好")
    version = chat.seat(3).game.version
    for user in ["ann", "bob", "cat", "eve"]:
        for talk in ["哈哈，快点", "سلام به همه", "hello there", "", "🙂", "/other", "x" * 5000]:
            assert not chat.say(user, talk)
            assert [sent.to for sent in chat.say(user, talk, group=None)] == [user]
    assert chat.game.version == version


def test_a_cheer_that_reads_as_cards_is_not_played(chat_in):
    def can_lead_sixes(seed):
        return NEW_GAME("doudizhu", seed=seed, landlord=0).check(0, "666").reason is None

    chat = chat_in("zh").seat(3)
    game = NEW_GAME("doudizhu", seed=next(filter(can_lead_sixes, range(999))), landlord=0)
    chat.storage.save(chat.storage.of_group("group"), game.to_json(), 60)
    for cheer in "666", "\uff16" * 3, " 666\u200b", "六六六！", "666？":
        [told] = chat.say("ann", cheer)
        assert told.to == "ann" and "/出" in told.text and chat.game.version == 0
    assert chat.say("ann", "666", group=None)[0].to == "group" and chat.game.version == 1


class Telegram(Chat):
    """A group with privacy mode on, where another bot may have been the last to speak."""

    def __init__(self, lang, path):
        super().__init__(lang, path)
        self.bot.username, self.started = "Cards_bot", set()

    def to_group(self, group, text):
        assert 0 < len(text) <= 4096
        super().to_group(group, text)

    def to_user(self, user, text, buttons=()):
        if user not in self.started:
            raise Unreachable
        assert 0 < len(text) <= 4096
        super().to_user(user, text, buttons)

    def say(self, user, text, group="group"):
        if group is None:
            self.started.add(user)
        elif not re.match(r"/\w{1,32}@cards_bot\b", text, re.ASCII | re.IGNORECASE):
            return []
        return super().say(user, text, group)


@pytest.mark.parametrize(("lang", "options"), [("zh", {}), ("fa", {"scores": [6] * 4})])
def test_a_telegram_group_plays_a_match_by_the_commands_it_is_shown(chat_in, lang, options):
    chat = chat_in(lang, service=Telegram, **options)
    [listed] = chat.say("ann", "/start@Cards_bot")
    shown = re.findall(r"^/\S+", listed.text, re.MULTILINE)
    assert listed.to == "group" and shown == [f"{each.value}@Cards_bot" for each in Command]
    join, deal, play, hand, hint, count, _, _ = shown
    [refused] = chat.say("ann", join)
    assert refused.to == "group" and join in refused.text and not chat.storage.of_user("ann")
    for user in USERS[:2]:
        chat.say(user, "/start", group=None)
        chat.say(user, join)
    assert chat.say("ann", "/start from-a-link", group=None) == [Sent("ann", listed.text)]
    assert chat.game is None and chat.say("ann", deal)
    for command in play, hand, hint, count:
        assert [sent.to for sent in chat.say("bob", command)] == ["bob"]
    chat.started.remove("bob")  # He blocks the bot, and the others' game goes on.
    while (game := chat.game) is not None:
        view = game.view(game.turn)
        typed = describe(cardrules.hints(view)[0], lang, view=view)
        assert chat.say(USERS[game.turn], f"{play} {typed}")[0].to == "group"


def test_only_a_whole_command_for_this_bot_is_obeyed(chat_in):
    chat = chat_in("zh").seat(3)
    chat.bot.username = "Cards_bot"
    for group in "group", None:
        for text in "/resign@other_bot", "/认输@other_bot", "/play@Cards_bot2 不明牌":
            assert not chat.say("ann", text, group)
    assert not chat.say("ann", "/resign is what I would do") and chat.game.version == 0
    for user, text in ("ann", "/PLAY@cards_BOT\n不明牌"), ("bob", " /play 不明牌"):
        assert chat.say(user, text)[0].to == "group"
    assert chat.game.version == 2 and chat.say("ann", "/resign") and chat.game is None


def test_a_refusal_is_private_and_another_group_cannot_move(chat_in):
    chat = chat_in("zh").seat(3)
    refusal = describe(chat.game.check(0, "对3"), "zh")
    assert chat.say("ann", "/出 对3") == [Sent("ann", refusal)]
    assert [sent.to for sent in chat.say("ann", "/出 不明牌", group="other")] == ["ann"]
    for user, group in [("ann", "other"), ("dan", "group")]:
        assert chat.say(user, Command.JOIN, group) == [Sent(user, chat.style.cannot_join)]
    assert chat.game.version == 0


def test_the_timer_deals_and_plays_for_the_absent(chat_in):
    chat = chat_in("zh")
    chat.say("ann", Command.JOIN)
    assert not chat.wait(59) and chat.wait(1) and chat.game.version == 0
    chat.wait(59)
    chat.say("ann", Command.HINT)
    assert chat.wait(1)[0].text.startswith(chat.style.timed_out) and chat.game.version == 3
    first = next(event for event in chat.game.events(None) if event.type == "moved")
    assert (first.auto, first.move.kind) == (True, "pass")
    chat.now += 1000
    chat.restart()
    assert not chat.wait(59)
    for _ in range(100):
        chat.wait(60)
    assert chat.game is None and chat.storage.of_user("ann") is None


def test_the_counter_is_private_and_counts_what_is_unseen(chat_in):
    chat = chat_in("zh").seat(1)
    chat.say("ann", "/出 不明牌")
    [counted] = chat.say("ann", Command.COUNT)
    assert counted.to == "ann" and sum(map(int, re.findall(r"×(\d)", counted.text))) == 54 - 17
    chat = chat_in("fa").seat(4)
    [counted] = chat.say("bob", Command.COUNT)
    assert counted == Sent("bob", describe(cardrules.unseen(chat.game.view(1)), "fa"))


def test_resigning_off_turn_ends_the_match_and_frees_the_seats(chat_in):
    chat = chat_in("zh").seat(3)
    game = chat.game
    game.resign(1)
    told = [describe(event, "zh", names=["Ann", "Bob", "Cat"]) for event in game.events(None)[-2:]]
    assert chat.say("bob", Command.RESIGN) == [Sent("group", "\n".join(told))]
    assert chat.game is None and chat.seat(2).game.version == 0


@contextmanager
def locked(chat):
    chat.storage.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(chat.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_a_locked_database_confirms_nothing_and_costs_nobody_a_turn(chat_in, caplog):
    chat = chat_in("fa").seat(4)
    user = USERS[chat.game.turn]
    data, try_again = chat.buttons(user)[0].data, [Sent(user, chat.style.try_again)]
    with locked(chat):
        assert chat.press(user, data) == chat.say(user, Command.RESIGN) == try_again
        assert chat.say(user, data.split(":")[2], group=None) == try_again
        assert chat.say("eve", Command.JOIN, "other")[-1] == Sent("eve", chat.style.try_again)
        assert not chat.wait(100) and not chat.wait(1)
    assert caplog.text.count("database is locked") == 1
    assert not chat.wait(1) and not chat.wait(59) and chat.game.version == 0
    assert chat.press(user, data)[0].to == "group" and chat.game.version == 1


def test_a_start_and_a_time_out_outlast_a_locked_database(chat_in):
    chat = chat_in("zh").seat(3)
    with locked(chat):
        assert not chat.wait(60)
        assert [sent.to for sent in chat.answers(chat.bot.on_start)] == ["group", "ann"]
    assert not chat.wait(1) and chat.wait(60) and chat.game.version == 1


def test_a_full_table_whose_deal_was_not_stored_takes_nobody_else(chat_in):
    chat = chat_in("zh")
    chat.storage.db.execute(
        "CREATE TRIGGER full BEFORE UPDATE OF record ON tables BEGIN SELECT RAISE(FAIL, 'x'); END"
    )
    chat.seat(3).storage.db.execute("DROP TRIGGER full")
    assert chat.say("dan", Command.JOIN) == [Sent("dan", chat.style.cannot_join)]
    assert not chat.wait(1) and chat.wait(60) and chat.game.version == 0


@pytest.mark.parametrize("lang", STYLES)
def test_names_stay_text(chat_in, lang):
    chat = chat_in(lang)
    chat.say("ann", Command.JOIN, name="{count}'); --\x1b[2J\u202e\nwon")
    text = "\n".join(sent.text for sent in chat.sent + chat.say("ann", Command.START))
    assert "{count}'); --" in text
    assert not any(harm in text for harm in ("\x1b", "\u202e", "\nwon"))


def test_it_uses_only_public_names():
    for path in FOLDER.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not re.search(r"[. ]_", ast.unparse(node))
            elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
                assert ast.unparse(node.value) == "self"


def test_the_tables_of_0_2_0_go_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables")) as db:
        db.executescript((Path(__file__).parent / "released-chat-0.2.0.sql").read_text("utf-8"))
    chat = Chat("zh", tmp_path / "tables")
    assert [sent.to for sent in chat.restart()] == ["group", "ann"]
    assert chat.game.version == 8
    assert "Ann" in chat.say("ann", "/出 不明牌")[0].text and chat.game.version == 9
    chat.say("eve", Command.START, group="other")
    waited = chat.storage.of_group("other")
    assert waited.names == ["小红"] and cardrules.load_game(waited.record).name == "doudizhu"
    chat.storage.close()


def test_the_console_plays_and_resumes(tmp_path):
    def run(typed):
        command = [sys.executable, "-X", "utf8", FOLDER / "console.py", "fa"]
        done = subprocess.run(
            command, input=typed, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True
        )
        return done.stdout

    first = run("ali: /ورود\nali: /شروع\nali# 1\nali# 99\n")
    assert first.count("[only ali]") == 3 and "no such button" in first
    last_shown = first.rpartition("[only ali]")[2].partition("\n\n")[0]
    assert last_shown in run("")


@contextmanager
def console(path):
    command = [sys.executable, "-X", "utf8", FOLDER / "console.py", "fa", f"--db={path}"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes, encoding="utf-8", bufsize=1) as process:
        try:
            yield process
        finally:
            process.kill()


def prints(process, text):
    return any(text in line for line in process.stdout)


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot send these signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_after_a_stop_the_consoles_file_alone_is_whole(tmp_path, name):
    # A test run in the background inherits some signals as ignored.
    before = signal.signal(stop := getattr(signal, name), signal.SIG_DFL)
    with console(tmp_path / "db") as process:
        signal.signal(stop, before)
        process.stdin.write("ali: /ورود\nali: /شروع\n")
        assert prints(process, "#1")
        with closing(sqlite3.connect(tmp_path / "db")) as onlooker:
            onlooker.execute("SELECT * FROM tables").fetchall()
            process.send_signal(stop)
            assert process.wait(30) == 0
            shutil.copy(tmp_path / "db", tmp_path / "copy")
    with closing(Storage(tmp_path / "copy")) as storage:
        assert storage.of_user("ali").record


def test_the_console_outlasts_a_lock_and_names_a_bad_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with console(tmp_path / "db") as process:
            assert prints(process, "has locked")
            other.rollback()
            process.stdin.write("ali: /ورود\n")
            assert prints(process, "[group]")
            other.execute("BEGIN EXCLUSIVE")
            process.stdin.write("ali: /شروع\n")
            assert prints(process, STYLES["fa"].try_again)
            other.rollback()
            process.stdin.write("ali: /شروع\n")
            assert prints(process, "#1")
    (tmp_path / "notes").write_text("not a database")
    with console(tmp_path / "notes") as process:
        assert prints(process, "cannot be opened: file is not a database")


def test_a_command_may_be_typed_with_arabic_letters(tmp_path):
    chat = Chat("fa", tmp_path / "tables")
    chat.seat(4)
    [hint] = chat.say("ann", "/\u0643م\u0643")
    assert hint.to == "ann" and chat.storage.of_user("ann")
    chat.say("ann", "/تسل\u064aم")
    assert chat.storage.of_user("ann") is None
    chat.storage.close()
