"""Gathers the results, and prints the speed table at the end of the run."""

import pytest

from report import Report

REPORT = Report()


@pytest.fixture
def record():
    return REPORT.results.append


@pytest.fixture
def note():
    return REPORT.notes.append


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    for line in REPORT.lines():
        terminalreporter.write_line(line)
