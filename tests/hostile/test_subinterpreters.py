"""One interpreter in a process may have the package, and any other is told why it cannot."""

import pytest

from support import run_python

USE = """
try:
    from cardrules import doudizhu
    print(doudizhu.check_play("33", "4").message, flush=True)
except ImportError as error:
    print(error, flush=True)
"""
IN_SUBINTERPRETER = f"import _testcapi; _testcapi.run_in_subinterp({USE!r})\n"
WORKS = "The hand holds no 4."
REFUSED = (
    "cardrules can be imported only once in a process, and another interpreter has imported it:"
    " give each subinterpreter that needs it a process"
)


@pytest.mark.parametrize(
    ("program", "shown"),
    [
        (IN_SUBINTERPRETER * 2 + USE, [WORKS, REFUSED, REFUSED]),
        (USE + IN_SUBINTERPRETER + USE, [WORKS, REFUSED, WORKS]),
        ("import cardrules\n" + IN_SUBINTERPRETER + USE, [REFUSED, WORKS]),
    ],
    ids=["subinterpreter first", "main first", "main first and unused"],
)
def test_the_first_interpreter_keeps_the_package(program, shown):
    pytest.importorskip("_testcapi")
    assert run_python(program).splitlines() == shown
