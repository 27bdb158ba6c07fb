"""What a release promises to keep, as JSON. Only public names are used."""

import hashlib
import inspect
import json
import pkgutil
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path

import cardrules
from cardrules import doudizhu, envs, joker

HOME = Path(__file__).parent
RECORDS = HOME / "records"

# A later release may add events and fields, so a record's story has only these.
TOLD_EVENTS = set(
    """
    round_started cards_dealt moved round_ended resigned abandoned match_ended cards_played
    hand_shown wild_shown landlord_chosen kitty_shown hakem_drawn redeal_called trick_won
    card_offered stock_drawn table_dealt sur_made jack_sur_made claimed leftovers_taken card_drawn
    pair_discarded went_out hakem_chosen widow_taken trump_named level_set tribute_resisted
    card_given seat_out partner_leads
    """.split()
)
TOLD_FIELDS = "type version seat first cards card kitty rank taken discarded stake scores".split()
MOVES_PLAYED_ON = 150
SEEDS = [0, 7, -(2**70), "seed", b"seed"]
STEPS = 60


def kept(name):
    return json.loads((HOME / f"{name}.json").read_text(encoding="utf-8"))


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def pick(count, step):
    """A choice that depends on no generator."""
    return int(digest(step), 16) % count


def spaced(cards):
    return " ".join(map(str, cards))


def story(game, left_out=()):
    """A digest of all that each seat and a spectator were told."""
    told = []
    for seat in [*range(game.players), None]:
        for event in game.events(seat):
            if event.type in TOLD_EVENTS and event.type not in left_out:
                data = event.to_dict()
                told.append([*map(data.get, TOLD_FIELDS), str(getattr(event, "move", ""))])
    return digest(told)


def sequel(game):
    """A digest of the match played on, so of its later deals too. Chance may pick the suits."""
    for step in range(MOVES_PLAYED_ON):
        if not game.is_over:
            moves = sorted(map(str, game.legal_moves()))
            game.play(game.turn, moves[pick(len(moves), step)])
    return story(game, left_out=["cards_played"])


def shown_by(game):
    return {
        "version": game.version,
        "scores": list(game.scores),
        "winners": list(game.winners),
        "hands": [spaced(game.view(seat).hand) for seat in range(game.players)],
        "story": story(game),
        "sequel": sequel(game.copy()),
    }


def orders_of(shuffler):
    make = {
        "FisherYates": cardrules.FisherYates,
        "InsertionShuffle": cardrules.InsertionShuffle,
        "ClumpedShuffle": doudizhu.ClumpedShuffle,
        "NoOpeningPairs": lambda seed: joker.NoOpeningPairs(4, seed=seed),
    }[shuffler]
    orders = []
    for stream in map(make, SEEDS):
        cards = list(cardrules.DeckDefinition.standard(jokers=2).cards)
        for _ in range(3):
            stream.shuffle(cards)
            orders.append(spaced(cards))
    return digest(orders)


def matches_of(game, options):
    return digest([sequel(cardrules.new_game(game, seed=seed, **options)) for seed in SEEDS])


def numbers_in(array):
    """Logarithms differ between platforms in their last digits."""
    places = array.ravel().nonzero()[0]
    thousandths = (array.ravel()[places].astype(float) * 1000).round()
    return [array.dtype.name, array.shape, places.tolist(), thousandths.tolist()]


def lengths_in(layout):
    return ", ".join(f"{name} {part.stop - part.start}" for name, part in layout.items())


def batch_of(game, options):
    env = envs.vector_env(game, 4, seed=1, **options)
    obs, _ = env.reset()
    seen = []
    for step in range(STEPS):
        offsets = obs.get("offsets")
        counts = obs["action_mask"].sum(axis=1) if offsets is None else offsets[1:] - offsets[:-1]
        obs, rewards, ended, *_ = env.step([pick(count, step) for count in counts.tolist()])
        arrays = [*(obs[name] for name in sorted(obs)), rewards, ended, env.state()]
        seen.append(digest([numbers_in(array) for array in arrays]))
    layouts = env.observation_layout, env.move_layout, env.history_layout
    return {"layouts": list(map(lengths_in, layouts)), "arrays": digest(seen)}


def pettingzoo_of(game, options):
    env = envs.pettingzoo_env(game, **options)
    env.reset(seed=1)
    seen = []
    for step, _ in enumerate(env.agent_iter(STEPS)):
        obs, reward, terminated, *_ = env.last()
        seen.append([numbers_in(obs["observation"]), numbers_in(obs["action_mask"]), reward])
        actions = sorted(env.legal_actions)
        env.step(None if terminated else actions[pick(len(actions), step)])
    return {"layout": lengths_in(env.observation_layout), "arrays": digest(seen)}


def public_paths(module="cardrules"):
    for name in pkgutil.resolve_name(module).__all__:
        path = f"{module}.{name}"
        if inspect.ismodule(pkgutil.resolve_name(path)):
            yield from public_paths(path)
        else:
            yield path


def parameters_of(function):
    """In the manner of a signature. A default that is no literal is written `...`."""
    words = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        is_literal = each.default is None or type(each.default) in (bool, int, float, str, tuple)
        default = "" if each.default is each.empty else f"={each.default!r}"
        if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL) and each.name != "self":
            words.append(each.name + (default if is_literal or not default else "=..."))
    return words


def signatures_of(path):
    """A function's parameters, or those of a class and its members. An attribute has `None`."""
    thing = pkgutil.resolve_name(path)
    if not inspect.isclass(thing):
        return {"": parameters_of(thing) if inspect.isroutine(thing) else None}
    owners = [base for base in thing.__mro__ if base.__module__.startswith("cardrules")]
    names = {name for owner in owners for name in [*vars(owner), *inspect.get_annotations(owner)]}
    names.update(each.name for each in (fields(thing) if is_dataclass(thing) else ()))
    members = {name: getattr(thing, name, None) for name in sorted(names) if name[0] != "_"}
    found = {
        name: parameters_of(member) if inspect.isroutine(member) else None
        for name, member in members.items()
    }
    if not issubclass(thing, Enum | Exception | dict):
        constructor = parameters_of(thing)
        if issubclass(thing, cardrules.Game) and hasattr(thing, "spec"):
            # A game's class also takes the keywords of its `TableRules`.
            constructor += [word for word in parameters_of(thing.spec.options) if word != "*"]
        # A class with a private parameter is built by the package alone.
        if not any(word.startswith("_") for word in constructor):
            found[""] = constructor
    return found
