"""A pin is one release's folder of signatures and digests. This reads, checks and writes one."""

import json
from functools import cached_property
from pathlib import Path

from . import (
    checks,
    commands,
    games,
    learning,
    matches,
    outside,
    records,
    refusals,
    schemas,
    studies,
    surface,
    wild,
    words,
)
from .cases import planned_cases
from .transcript import DIGEST_DIGITS, Transcript, Vocabulary

HOME = Path(__file__).parent
ABSENT = "-" * DIGEST_DIGITS
MOST_SEEDS_REPORTED = 5

RUNNERS = {
    "games": games.run_game,
    "records": records.run_record,
    "doudizhu_checks": checks.run_doudizhu_checks,
    "hokm_checks": checks.run_hokm_checks,
    "pasur_checks": checks.run_pasur_checks,
    "cards": checks.run_cards,
    "shufflers": checks.run_shuffler,
    "bad_options": checks.run_bad_options,
    "doudizhu_solver": studies.run_doudizhu_solver,
    "pasur_solver": studies.run_pasur_solver,
    "simulations": studies.run_simulation,
    "environments": studies.run_environment,
    "commands": commands.run_commands,
    # These need 0.2.0 or later.
    "matches": matches.run_match,
    "named_tables": matches.run_named_table,
    "logs": matches.run_log,
    "stored_matches": records.run_stored_match,
    "fair_deals": records.run_fair_deal,
    "game_details": refusals.run_game_details,
    "check_details": refusals.run_check_details,
    "wild_checks": wild.run_wild_checks,
    "notations": checks.run_notations,
    "clumped": checks.run_clumped_shuffle,
    "card_words": words.run_card_words,
    "play_words": words.run_play_words,
    "wild_solver": wild.run_wild_solver,
    "match_solver": studies.run_match_solver,
    "table_simulations": studies.run_table_simulation,
    "reports": studies.run_reports,
    "layouts": learning.run_layout,
    "batches": learning.run_batch,
    "one_seat": learning.run_one_seat,
    "outside_game": outside.run_outside_game,
    "outside_layout": outside.run_outside_layout,
    "command_files": commands.run_with_files,
}
# The module that a runner needs from an extra.
NEEDED = {
    "environments": "pettingzoo",
    "layouts": "pettingzoo",
    "outside_layout": "pettingzoo",
    "batches": "numpy",
    "one_seat": "gymnasium",
}


def transcribe(vocabulary, case, seed, arguments):
    log = Transcript(vocabulary)
    runner, _ = case.split("/")
    try:
        RUNNERS[runner](log, seed, **arguments)
    except Exception as error:
        error.add_note(f"in the case {case}, seed {seed}")
        raise
    return log


class Pin:
    def __init__(self, folder):
        self.release = folder.name
        self.names = read(folder / "names.json")
        self.commands = read(folder / "commands.json")
        self.games = read(folder / "games.json")
        self.shapes = read(folder / "shapes.json")
        self.cases = read(folder / "cases.json")
        self.schemas = read_if_there(folder / "schemas.json")
        self.environments = read_if_there(folder / "environments.json")

    @cached_property
    def vocabulary(self):
        return Vocabulary(self.names, self.shapes)

    def transcript(self, case, seed):
        return transcribe(self.vocabulary, case, seed, self.cases[case]["arguments"])

    def differences(self, case):
        """For each seed that this build plays differently, the aspects that differ."""
        stored = self.cases[case]
        columns = {aspect: digests.split() for aspect, digests in stored["digests"].items()}
        found = {}
        for place, seed in enumerate(range(*stored["seeds"])):
            now = self.transcript(case, seed).digests()
            then = {aspect: column[place] for aspect, column in columns.items()}
            aspects = sorted(now.keys() | then.keys())
            if changed := [key for key in aspects if now.get(key, ABSENT) != then.get(key, ABSENT)]:
                found[seed] = changed
        return found

    def report(self, case, differences):
        seeds = list(differences)[:MOST_SEEDS_REPORTED]
        return "\n".join(
            [
                f"{case} differs from release {self.release} for {len(differences)} seeds.",
                *(f"  seed {seed}: {', '.join(differences[seed])}" for seed in seeds),
                "Run this under each build, and diff the outputs:",
                f"  python -m tests.compat show {self.release} {case} {seeds[0]}",
            ]
        )


def all_pins():
    return [Pin(path.parent) for path in sorted(HOME.glob("*/cases.json"))]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def read_if_there(path):
    return read(path) if path.exists() else {}


def write_pin(folder):
    """Pins the build that is imported, which must be the release itself."""
    if folder.exists():
        raise FileExistsError(f"{folder} exists, and a pin is never regenerated")
    names, shapes = surface.describe_names(), {}
    vocabulary = Vocabulary(names, shapes, learning=True)
    cases = {}
    for plan in planned_cases():
        case = f"{plan.runner}/{plan.name}"
        if case in cases:
            raise ValueError(f"two cases are named {case}")
        # The runner is given just what it will later read from the file.
        arguments = json.loads(json.dumps(plan.arguments))
        rows = [transcribe(vocabulary, case, seed, arguments).digests() for seed in plan.seeds]
        aspects = sorted({aspect for row in rows for aspect in row})
        cases[case] = {
            "arguments": plan.arguments,
            "seeds": [plan.seeds.start, plan.seeds.stop],
            "digests": {key: " ".join(row.get(key, ABSENT) for row in rows) for key in aspects},
        }
    files = {
        "names": names,
        "commands": surface.describe_commands(),
        "games": surface.own_games(),
        "environments": surface.describe_environments(),
        "schemas": schemas.describe_schemas(),
        "shapes": shapes,
        "cases": cases,
    }
    folder.mkdir()
    for name, entries in files.items():
        lines = [f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in entries.items()]
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
