"""Races, leaks and limits, at sizes that are quick. `make soak` runs the long versions."""

import gc
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardrules import Deck, DeckDefinition, FisherYates, InsertionShuffle, doudizhu, hokm, pasur
from games import TABLES, play_on, start
from support import DECK, run_python


@pytest.fixture
def threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(8) as pool:
        yield pool
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("make", [FisherYates, InsertionShuffle, FisherYates.dotnet])
def test_racing_shuffles_each_get_their_own_part_of_the_stream(threads, make):
    def order(shuffler):
        items = list(range(54))
        shuffler.shuffle(items)
        return items

    shared, alone = make(1), make(1)
    assert sorted(threads.map(order, [shared] * 4000)) == sorted(map(order, [alone] * 4000))
    assert shared.calls == 4000


def test_racing_shuffles_of_one_list_lose_nothing(threads):
    items = list(range(200))
    list(
        threads.map(lambda seed: [FisherYates(seed).shuffle(items) for _ in range(300)], range(16))
    )
    assert sorted(items) == list(range(200))


def test_racing_draws_give_each_card_once(threads):
    deck = Deck(DeckDefinition(DECK * 100))
    assert sorted(threads.map(lambda _: deck.draw().id, range(5400))) == list(range(5400))


def test_many_threads_use_the_package_for_the_first_time_at_once():
    shown = run_python("""
import sys, threading, cardrules
sys.setswitchinterval(1e-6)
gate, seen = threading.Barrier(16), []
def first_use(number):
    calls = [
        lambda: cardrules.doudizhu.patterns("KKKKQQQQ")[0].kind,
        lambda: len(cardrules.doudizhu.legal_plays("333444555666 77 88 99 LJ BJ")),
        lambda: cardrules.hokm.check_play("2h", "3h").reason,
        lambda: str(cardrules.new_game("doudizhu", seed=1).legal_moves()),
    ]
    gate.wait()
    results = {at % 4: calls[at % 4]() for at in range(number, number + 4)}
    seen.append(tuple(sorted(results.items())))
threads = [threading.Thread(target=first_use, args=[number]) for number in range(16)]
[thread.start() for thread in threads], [thread.join() for thread in threads]
print(len(seen), len(set(seen)), getattr(sys, "_is_gil_enabled", lambda: None)())
""")
    assert shown.startswith("16 1")
    assert "t" not in getattr(sys, "abiflags", "") or shown.endswith("False\n")


def test_checks_and_games_leak_no_objects():
    hand = Deck(DeckDefinition.standard()).draw_many(13)

    def work():
        for _ in range(2000):
            doudizhu.check_play(hand, "3 4", "5").to_dict()
            doudizhu.check_play(hand, "zz").to_dict()
            hokm.check_play(hand, hand[0], [(0, "2h")]).to_dict()
            pasur.check_capture("7h", hand, hand[3:4]).to_dict()
        for table in TABLES:
            play_on(start(table, 1)).events(0)
        gc.collect()
        return sys.getallocatedblocks(), sys.getrefcount(hand[0])

    (blocks, references), (later_blocks, later_references) = [work() for _ in range(3)][1:]
    assert later_blocks - blocks < 200 and later_references == references


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
def test_each_limit_refuses_under_a_cap_on_memory():
    shown = run_python("""
import itertools, resource
from cardrules import *
text, cards, game = "♠" * 2 * 10**8, ["3h"] * 10**7, new_game("hokm", first=0)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 150 * 2**20,) * 2)
for call in [
    lambda: doudizhu.patterns(text),
    lambda: game.play(0, text),
    lambda: hokm.legal_cards(cards),
    lambda: pasur.capture_options("7h", itertools.repeat("3h")),
    lambda: DeckDefinition(cards),
    lambda: load_game(text),
    lambda: simulate("hokm", 10**9),
]:
    try:
        call()
    except (ValueError, MemoryError) as error:
        print(error)
""").splitlines()
    causes = [
        "4,096",
        "4,096",
        "1,024",
        "1,024",
        "1,000,000",
        "128 MiB",
        "no memory for the scores",
    ]
    assert [cause in line for cause, line in zip(causes, shown, strict=True)] == [True] * 7


def test_a_second_import_is_refused_and_leaves_the_first_at_work():
    shown = run_python("""
import sys
from cardrules import Card, Rank
Card("7h")
for name in [name for name in sys.modules if name.startswith("cardrules")]:
    del sys.modules[name]
try:
    import cardrules
except ImportError as error:
    print(error, Card("7h").rank is Rank.SEVEN)
""")
    assert "removed from sys.modules" in shown and shown.endswith("True\n")


def test_a_list_may_be_read_while_it_is_shuffled(threads):
    items = [[number] for number in range(200)]

    def shuffle_or_read(seed):
        for _ in range(300):
            if seed % 2:
                FisherYates(seed).shuffle(items)
            else:
                assert all(0 <= number < 200 for [number] in items)

    list(threads.map(shuffle_or_read, range(8)))
    assert sorted(items) == [[number] for number in range(200)]


def test_text_that_is_too_long_is_not_even_encoded():
    text = "王" * 100_000
    size = sys.getsizeof(text)
    assert not doudizhu.check_play("33", text) and not hokm.check_play("3h", text)
    assert sys.getsizeof(text) == size
