"""A simulation's scores have rows, and still do all that the `memoryview` of 0.1 did."""

import gc
import hashlib
import io
import struct
import weakref

import numpy as np
import pytest

from cardrules import simulate

RESULT = simulate("doudizhu", 5, seed=1)


def test_a_row_is_a_rounds_scores():
    scores = RESULT.scores
    rows = [tuple(row) for row in scores.tolist()]
    assert [scores[0], scores[-1], scores[np.int64(2)]] == [rows[0], rows[4], rows[2]]
    assert (list(scores), list(reversed(scores)), list(scores[::2])) == (
        rows,
        rows[::-1],
        rows[::2],
    )
    for round in 5, -6, 10**30:
        with pytest.raises(IndexError, match="only 5 rounds"):
            scores[round]


def released_while_lent(scores):
    with scores as held:
        array = np.asarray(held)
    with pytest.raises(ValueError, match="released"):
        scores.tolist()
    return array.tolist()


def assign(scores):
    with pytest.raises(TypeError, match="read-only"):
        scores[0, 0] = 1


@pytest.mark.parametrize(
    "use",
    [
        lambda scores: (scores.shape, scores.strides, scores.format, scores.nbytes, scores.obj),
        lambda scores: (scores[0, 1], scores[-1, -1], scores[1:4:2].tolist(), len(scores)),
        lambda scores: (bytes(scores), bytearray(scores), scores.tobytes("F"), scores.hex()),
        lambda scores: (memoryview(scores).tolist(), scores.cast("B").cast("i").tolist()),
        lambda scores: (np.asarray(scores).tolist(), np.asarray(scores).flags.writeable),
        lambda scores: (np.array(scores).dtype, np.frombuffer(scores, np.int32).tolist()),
        lambda scores: (np.sum(scores, axis=0).tolist(), np.asarray(scores[::-2]).tolist()),
        lambda scores: (hashlib.sha256(scores).digest(), io.BytesIO().write(scores)),
        lambda scores: struct.unpack_from("3i", scores),
        lambda scores: (scores == RESULT.scores, memoryview(scores) == scores, scores != b"x"),
        lambda scores: (scores == simulate("doudizhu", 5, seed=2).scores, scores == 1),
        lambda scores: (isinstance(scores, memoryview), weakref.ref(scores)() is scores),
        released_while_lent,
        assign,
    ],
)
def test_it_does_what_a_memoryview_does(use):
    assert use(RESULT.scores) == use(memoryview(bytes(RESULT.scores)).cast("i", (5, 3)))


def test_an_array_outlives_the_simulation_that_it_wraps():
    array = np.asarray(simulate("doudizhu", 5, seed=1).scores)
    gc.collect()
    assert array.tolist() == RESULT.scores.tolist()
