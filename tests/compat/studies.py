"""The solvers, `simulate`, reviews, tournaments, and version 1 of the PettingZoo environments."""

import cardrules
from cardrules import doudizhu, pasur

from .checks import bare
from .chooser import FACES, JOKERS, Chooser
from .matches import advance, open_table, table_options
from .tables import clumped_deck, live_options, start_game

SIMULATED_ROUNDS = 300
MOST_STEPS = 400
LEVELS = ["easy", "medium", "hard", "expert"]


def run_doudizhu_solver(log, seed, rules):
    chooser = Chooser("doudizhu solver", seed)
    cards = clumped_deck(chooser) if seed % 2 else chooser.shuffled(FACES + JOKERS)
    seats = chooser.between(2, 3)
    hands = [bare(cards[10 * seat :][: chooser.between(1, 7)]) for seat in range(seats)]
    options = {"rules": rules, "landlord": chooser.below(seats)}
    if chooser.one_in(2):
        options["to_beat"] = str(chooser.pick(doudizhu.legal_plays(cards[30:34], rules=rules)))
        options["played_by"] = chooser.pick([None, chooser.between(1, seats - 1)])
    solution = doudizhu.solve(hands, **options)
    log.value("solutions", f"{hands} {options}", solution)
    log.json("solutions", "doudizhu solution", solution.to_dict())


def run_pasur_solver(log, seed, options):
    chooser = Chooser("pasur solver", seed)
    game = start_game("pasur", options, seed)
    for _ in range(chooser.between(26, 47)):
        game.play(game.to_move, chooser.pick(game.legal_moves()))
    solution = pasur.solve(game)
    log.value("solutions", f"version {game.version}", solution)
    log.json("solutions", "pasur solution", solution.to_dict())


def run_simulation(log, seed, game, options):
    options = live_options(game, options, seed)
    result = cardrules.simulate(game, SIMULATED_ROUNDS, seed=seed, threads=1 + seed % 2, **options)
    scores = result.scores
    log.value("moves", "rounds and moves", (result.rounds, result.moves))
    log.value("scores", "buffer", (scores.format, scores.shape, scores.readonly, scores.tolist()))


def run_environment(log, seed, game, options):
    chooser = Chooser("environment", seed)
    env = cardrules.envs.pettingzoo_env(game, **live_options(game, options, seed))
    log.text("layout", f"{env.metadata['name']} {env.possible_agents} {env.observation_layout}")
    space = env.observation_space("player_0")
    bounds = space["observation"].low.tolist(), space["observation"].high.tolist()
    log.text("layout", f"{env.action_space('player_0').n} {space['action_mask'].shape} {bounds}")
    env.reset(seed=seed)
    if seed % 2:
        env.reset()
    for agent in env.agent_iter(MOST_STEPS):
        seen, reward, terminated, truncated, _ = env.last()
        log.text("rewards", f"{agent} {float(reward)} {terminated} {truncated}")
        note_observation(log, agent, seen)
        if chooser.one_in(5):
            other = chooser.pick(env.agents)
            note_observation(log, other, env.observe(other))
        actions = seen["action_mask"].nonzero()[0].tolist()
        log.text("masks", ", ".join(f"{action} {env.legal_actions[action]}" for action in actions))
        env.step(None if terminated else chooser.pick(actions))


def note_observation(log, agent, seen):
    numbers, mask = seen["observation"], seen["action_mask"]
    places = numbers.nonzero()[0]
    filled = dict(zip(places.tolist(), numbers[places].tolist(), strict=True))
    log.text("observations", f"{agent} {numbers.dtype.name} {numbers.shape} {filled}")
    log.text("masks", f"{agent} {mask.dtype.name} {mask.shape} {mask.nonzero()[0].tolist()}")


def run_match_solver(log, seed, game, options, moves):
    """Solves a round after a number of moves that lies within `moves`."""
    chooser = Chooser("match solver", game, seed)
    match, solve = open_table(game, options, seed), getattr(cardrules, game).solve
    for _ in range(chooser.between(*moves)):
        match.play(match.turn, chooser.pick(match.legal_moves()))
        if match.is_over:
            match.undo()
            break
    note_solutions(log, game, solve, match)


def note_solutions(log, game, solve, *position, **options):
    """Which of the best moves a solver comes to first is free."""
    solution = solve(*position, **options)
    log.value("solutions", "all moves", solution)
    log.json("solutions", f"{game} solution", solution.to_dict())
    first = solve(*position, all_moves=False, threads=2, **options)
    is_among = set(first.moves) <= set(solution.moves)
    log.value("solutions", "one move", (first.value, len(first.moves), is_among))


def run_table_simulation(log, seed, game, options):
    options = table_options(game, options, seed)
    result = cardrules.simulate(game, SIMULATED_ROUNDS, seed=seed, threads=1 + seed % 2, **options)
    log.value("moves", "rounds and moves", (result.rounds, result.moves))
    log.value("scores", "rows", (result.scores[0], result.scores[-1], list(result.scores)))


class FirstMoveBot:
    """A caller's own bot, which thinks the less of a move the later it is listed."""

    def __init__(self, seed=None):
        pass

    def choose(self, view):
        return view.legal_moves[0]

    def evaluate(self, view):
        return [(move, -float(place)) for place, move in enumerate(view.legal_moves)]


def run_reports(log, seed, game):
    """What follows from bots' choices is free, so this notes little but the shapes."""
    match = open_table(game, {}, seed)
    advance(match, Chooser("reports", seed), 12)
    review = cardrules.review(match.to_json(), bot=FirstMoveBot())
    log.keys("reviews", f"{game} review", review.to_dict())
    for move in review.moves:
        log.value("reviews", "a move", (move.number, move.round, move.seat, move.phase, move.move))

    bots = {"one": FirstMoveBot, "other": FirstMoveBot}
    result = cardrules.tournament(game, bots, deals=2, seed=seed)
    log.keys("tournaments", "tournament", result.to_dict())
    log.value("tournaments", "games", (result.deals, result.result("one", "other").games))
    log.value("tournaments", "roles", sorted({pairing.role for pairing in result.pairings}))

    view = match.view(match.turn)
    log.value("bots", "levels", [cardrules.bots.for_level(name) is not None for name in LEVELS])
    log.value("bots", "easy", cardrules.bots.for_level("easy").choose(view) in view.legal_moves)
    if game != "joker":
        samples = cardrules.sample_games(view, 2, seed=seed)
        log.value("bots", "samples", [sample.view(view.seat) == view for sample in samples])
