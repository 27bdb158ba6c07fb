"""The shufflers: their orders, copies and fairness."""

import array
import collections
import copy
import itertools
import os
import pickle
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import FisherYates, InsertionShuffle, Shuffler, reference
from support import data, run_python

MAKERS = [FisherYates, InsertionShuffle, FisherYates.dotnet, reference.FisherYates]


def order(shuffler, length=10):
    items = list(range(length))
    shuffler.shuffle(items)
    return items


@pytest.mark.parametrize("kind", [FisherYates, reference.FisherYates])
@pytest.mark.parametrize("case", data("dotnet-shuffles.json"), ids=lambda case: case["seed"])
def test_dotnet_mode_matches_csharp(kind, case):
    shuffler = kind.dotnet(case["seed"])
    assert order(shuffler) == case["first_call_on_0_to_9"]
    assert order(shuffler, 52) == case["second_call_on_0_to_51"]


@given(
    st.integers() | st.integers(-(2**300), 2**300) | st.text() | st.binary() | st.just("\ud800"),
    st.lists(st.integers(0, 300), max_size=4),
)
def test_rust_and_the_reference_give_the_same_orders(seed, lengths):
    native, plain = FisherYates(seed), reference.FisherYates(seed)
    for length in [54, *lengths]:
        assert order(native, length) == order(plain, length)
    assert native.calls == plain.calls == len(lengths) + 1


@given(st.integers(-(2**31), 2**31 - 1))
def test_both_dotnet_modes_agree(seed):
    assert order(FisherYates.dotnet(seed), 200) == order(reference.FisherYates.dotnet(seed), 200)


def test_seeds_of_different_types_differ():
    seeds = [7, "7", b"7", -7, 0, "", b"", 10**5000, None]
    assert len({tuple(order(FisherYates(seed), 54)) for seed in seeds}) == len(seeds)
    assert order(FisherYates(np.int64(7))) == order(FisherYates(7))


@pytest.mark.parametrize("make", MAKERS)
def test_copies_keep_their_place_and_repr_keeps_the_secret(make):
    shuffler = make(123456789)
    first = order(shuffler, 54)
    copies = [copy.copy(shuffler), copy.deepcopy(shuffler), pickle.loads(pickle.dumps(shuffler))]
    second = order(shuffler, 54)
    assert first != second
    for other in copies:
        assert (other.calls, order(other, 54)) == (1, second)
    assert "123456789" not in repr(shuffler)
    assert isinstance(shuffler, Shuffler)


@pytest.mark.parametrize("make", MAKERS[:3])
@pytest.mark.parametrize(
    "build",
    [
        bytearray,
        collections.deque,
        collections.UserList,
        np.array,
        lambda items: array.array("i", items),
    ],
)
def test_any_mutable_sequence_gets_the_same_order(make, build):
    items = build(range(60))
    make(5).shuffle(items)
    assert list(items) == order(make(5), 60)


@pytest.mark.parametrize(
    "items",
    [(1, 2), "ab", {0: 1, 1: 2}, {1, 2}, None, np.eye(3), np.zeros(3, dtype="i4,i4")],
    ids=type,
)
def test_what_cannot_be_shuffled_is_refused_and_uses_no_draw(items):
    shuffler = FisherYates(1)
    with pytest.raises(TypeError):
        shuffler.shuffle(items)
    assert order(shuffler) == order(FisherYates(1))


class Tensor:
    """As in PyTorch, an item is a view of its place."""

    def __init__(self, numbers):
        self.numbers = numbers

    def __len__(self):
        return len(self.numbers)

    def __getitem__(self, place):
        return self.numbers[place, ...]

    def __setitem__(self, place, item):
        self.numbers[place] = item


@pytest.mark.parametrize("make", [FisherYates, InsertionShuffle, reference.FisherYates])
def test_a_sequence_of_views_loses_no_item(make):
    ctypes = pytest.importorskip("ctypes")

    class Point(ctypes.Structure):
        _fields_ = (("x", ctypes.c_int),)

    order, tensor = list(range(10)), Tensor(np.arange(10))
    points = (Point * 10)(*map(Point, order))
    for items in order, tensor, points:
        make(1).shuffle(items)
    assert tensor.numbers.tolist() == [point.x for point in points] == order != sorted(order)


def test_bad_seeds():
    for seed in 1.5, [1], True:
        with pytest.raises(TypeError, match="seed"):
            FisherYates(seed)
    for seed in 2**31, -(2**31) - 1, 10**5000:
        with pytest.raises(ValueError, match="2147483647"):
            FisherYates.dotnet(seed)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("make", ["FisherYates", "InsertionShuffle", "reference.FisherYates"])
@pytest.mark.parametrize(("seed", "distinct"), [(None, 3), (1, 1)])
def test_only_an_unseeded_shuffler_changes_course_at_a_fork(make, seed, distinct):
    lines = run_python(f"""
import os, cardrules
shuffler, items = cardrules.{make}({seed}), list(range(54))
shuffler.shuffle(items)
for child in range(2):
    if os.fork() == 0:
        break
    os.wait()
shuffler.shuffle(items)
print(items)
""").splitlines()
    assert (len(lines), len(set(lines))) == (3, distinct)


def looks_uniform(shuffler):
    """Chi-squared and each cell within five deviations, for small orders and a deck's places."""

    def fits(counts, cells, freedom, scale=1):
        expected = sum(counts.values()) / len(cells)
        terms = [scale * (counts[cell] - expected) ** 2 / expected for cell in cells]
        return abs(sum(terms) - freedom) < 5 * (2 * freedom) ** 0.5 and max(terms) < 5**2

    orders = collections.Counter(tuple(order(shuffler, 5)) for _ in range(24_000))
    places = collections.Counter(
        place for _ in range(6000) for place in enumerate(order(shuffler, 54))
    )
    return fits(orders, list(itertools.permutations(range(5))), 119) and fits(
        places, list(itertools.product(range(54), repeat=2)), 53**2, 53 / 54
    )


class Biased(random.Random):
    def __init__(self, bound):
        super().__init__(1)
        self.bound = bound

    def shuffle(self, items):
        for last in range(len(items) - 1, 0, -1):
            other = self.randrange(self.bound(last, len(items)))
            items[last], items[other] = items[other], items[last]


@pytest.mark.parametrize("make", MAKERS[:3])
def test_shuffles_are_uniform(make):
    assert looks_uniform(make(2))


@pytest.mark.parametrize(
    "bound",
    [lambda last, size: size, lambda last, size: last, lambda last, size: min(last + 1, 52)],
    ids=["any place", "never stays", "forgets the jokers"],
)
def test_the_uniformity_test_fails_biased_shuffles(bound):
    assert not looks_uniform(Biased(bound))
