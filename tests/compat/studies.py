"""The solvers, `simulate` and the PettingZoo environments."""

import cardrules
from cardrules import doudizhu, pasur

from .checks import bare
from .chooser import FACES, JOKERS, Chooser
from .tables import clumped_deck, live_options, start_game

SIMULATED_ROUNDS = 300
MOST_STEPS = 400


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
