"""The arrays that networks are trained on: PettingZoo's layouts, the batch and `encode`."""

import hashlib

import cardrules

from .chooser import Chooser
from .matches import RARE_MOVES, table_options

MOST_STEPS = 150
TABLES_IN_A_BATCH = 4
BATCH_STEPS = 80
ENCODE_EVERY = 20
# Logarithms differ between platforms in their last digits.
PARTS_OF_ONE = 1000


def summary(array):
    """The type and shape, and a digest of the numbers that are not 0 with their places."""
    numbers = array.ravel()
    places = numbers.nonzero()[0]
    rounded = (numbers[places].astype("f8") * PARTS_OF_ONE).round()
    content = places.astype("<i8").tobytes() + rounded.astype("<f8").tobytes()
    return f"{array.dtype.name} {array.shape} {hashlib.sha256(content).hexdigest()[:16]}"


def box_summary(box):
    return f"from {summary(box.low)} to {summary(box.high)}"


def run_layout(log, seed, game, options):
    env = cardrules.envs.pettingzoo_env(game, **table_options(game, options, seed))
    space = env.observation_space("player_0")
    log.text("layout", f"{env.metadata['name']} {env.possible_agents} {env.observation_layout}")
    log.text("layout", f"{env.action_space('player_0').n} {box_summary(space['observation'])}")
    log.text("layout", f"state {box_summary(env.state_space)}")
    play_episode(log, env, seed)


def play_episode(log, env, seed):
    chooser = Chooser("layout", seed)
    env.reset(seed=seed)
    for agent in env.agent_iter(MOST_STEPS):
        seen, reward, terminated, truncated, _ = env.last()
        log.text("rewards", f"{agent} {float(reward)} {terminated} {truncated}")
        log.text("observations", f"{agent} {summary(seen['observation'])}")
        log.text("masks", summary(seen["action_mask"]))
        if chooser.one_in(8):
            log.text("observations", f"state {summary(env.state())}")
        if terminated:
            env.step(None)
            continue
        actions = sorted(env.legal_actions)
        rare = [action for action in actions if env.legal_actions[action].kind in RARE_MOVES]
        action = chooser.pick(rare or actions)
        log.text("masks", f"{action} is {env.legal_actions[action]}")
        env.step(action)


def note_arrays(log, aspect, obs, names):
    for name in names:
        log.text(aspect, f"{name} {summary(obs[name])}")


def arrays_of(layout):
    """The names of the arrays that `obs` has under these options."""
    if layout.get("features") == "douzero":
        return ["seat", "offsets", "x_batch", "z_batch", "x_no_action", "z"]
    names = ["seat", "observation", "moves", "action_mask" if "pad" in layout else "offsets"]
    return [*names, "history"] if "history" in layout else names


def move_counts(obs, layout):
    if "pad" in layout:
        return obs["action_mask"].sum(axis=1).tolist()
    return (obs["offsets"][1:] - obs["offsets"][:-1]).tolist()


def run_batch(log, seed, game, options):
    chooser = Chooser("batch", seed)
    options = table_options(game, options, seed)
    layout = {name: options[name] for name in ("features", "history", "pad") if name in options}
    env = cardrules.envs.vector_env(
        game, TABLES_IN_A_BATCH, seed=seed, threads=1 + seed % 2, **options
    )
    log.text("layout", f"{env.num_envs} {env.players} {env.observation_layout}")
    log.text("layout", f"{env.move_layout} {env.history_layout}")
    obs, _ = env.reset()
    if seed % 2:
        obs, _ = env.reset()
    for step in range(BATCH_STEPS):
        note_arrays(log, "observations", obs, arrays_of(layout))
        if step % ENCODE_EVERY == ENCODE_EVERY // 2:
            log.text("observations", f"state {summary(env.state())}")
            note_encoded(log, env.game(chooser.below(env.num_envs)), layout)
        choices = [chooser.below(count) for count in move_counts(obs, layout)]
        obs, *outcome, info = env.step(choices)
        log.text("rewards", f"{choices} {[summary(array) for array in outcome]}")
        log.value("rewards", "info", (info["cropped"], info["redealt"]))
    choices = env.bot_choices("rule")
    log.text("layout", f"a bot's choices {choices.dtype.name} {choices.shape}")
    env.close()


def note_encoded(log, game, layout):
    view = game.view(game.turn)
    log.text("encode", f"{view.seat} may play {', '.join(map(str, view.legal_moves))}")
    if view.phase != "play":
        return
    note_arrays(log, "encode", cardrules.envs.encode([view, view], **layout), arrays_of(layout))
    if not layout:
        policy = cardrules.bots.PolicyBot(lambda obs: list(range(len(obs["moves"]))))
        log.text("encode", f"a policy that likes late moves plays {policy.choose(view)}")


def run_one_seat(log, seed, game, options):
    """Bots play the other seats, so the numbers are free."""
    env = cardrules.envs.gymnasium_env(game, **table_options(game, options, seed))
    log.text("layout", f"{env.action_space.n} {env.observation_layout} {env.move_layout}")
    for name in "observation", "moves":
        log.text("layout", f"{name} {box_summary(env.observation_space[name])}")
    env.reset(seed=seed)
    seen, reward, terminated, truncated, info = env.step(0)
    arrays = [seen["observation"], seen["moves"], info["action_mask"], env.action_masks()]
    log.text("layout", f"{[(array.dtype.name, array.shape) for array in arrays]}")
    flags = reward, terminated, truncated, info["was_masked"], info["cropped"]
    log.text("layout", f"{[type(flag).__name__ for flag in flags]}")
