"""The workflow's check that no wheel is missing."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "scripts" / "count_wheels.py"


@pytest.mark.parametrize(
    ("tags", "platform", "fault"),
    [
        (["cp314-cp314-win_amd64", "cp314-cp314t-win_amd64"], "", ""),
        (["cp314-cp314t-win_amd64"], "", "but found ['cp314t']"),
        (["cp314-cp314-linux_x86_64", "cp314-cp314t-linux_x86_64"], "musllinux", "is not for"),
    ],
)
def test_a_missing_wheel_or_one_for_another_platform_fails(tmp_path, tags, platform, fault):
    for tag in tags:
        (tmp_path / f"cardrules-1.0-{tag}.whl").touch()
    command = [sys.executable, SCRIPT, tmp_path, "3.14 3.14t", platform]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, fault in done.stderr) == (1 if fault else 0, True)
