"""Plays whole DouDizhu games in step with RLCard and OpenSpiel.

Each test imports its peer, so that a run of other tests does not wait for it.
"""

import random

from cardrules import DeckDefinition, Rank, doudizhu, envs, new_game

GAMES = 1000
RLCARD_ACTIONS = 27_472
LOW_TO_HIGH = "3456789TJQKA2"
# OpenSpiel first picks one of 51 places for the face-up card, and then deals card 0 as action 51.
OPENSPIEL_FIRST_CARD = 51
DECK = DeckDefinition.standard(2).cards


def with_suits(*piles):
    """Cards for piles of ranks that together make a deck."""
    left = {rank: [card for card in DECK if card.rank is rank] for rank in Rank}
    return [[left[rank].pop() for rank in pile] for pile in piles]


def rlcard_text(move):
    return doudizhu.to_notation(move.cards, "rlcard") or "pass"


def test_rlcard_offers_the_same_moves():
    from rlcard.games.doudizhu.game import DoudizhuGame

    rng, theirs = random.Random(1), DoudizhuGame()
    theirs.np_random.seed(1)
    for _ in range(GAMES):
        state, seat = theirs.init_game()
        hands = [theirs.get_state(player)["current_hand"] for player in range(3)]
        landlord, *peasants = with_suits(*(doudizhu.parse(hand, "rlcard") for hand in hands))
        deal = {"hands": [landlord[3:], *peasants], "kitty": landlord[:3]}
        ours = new_game("doudizhu", rules="rlcard", landlord=0, deal=deal)
        while not theirs.is_over():
            legal = {rlcard_text(move): move for move in ours.legal_moves()}
            assert (seat, sorted(state["actions"])) == (ours.to_move, sorted(legal))
            text = rng.choice(sorted(legal))
            ours.play(seat, legal[text])
            state, seat = theirs.step(text)
        assert theirs.winner_id in ours.winners


def test_rlcard_has_the_same_action_ids():
    from rlcard.games.doudizhu.utils import ID_2_ACTION

    texts = [rlcard_text(envs.from_rlcard_action(action)) for action in range(RLCARD_ACTIONS)]
    assert texts == ID_2_ACTION


def openspiel_rank(card):
    jokers = {52: Rank.LITTLE_JOKER, 53: Rank.BIG_JOKER}
    return jokers[card] if card in jokers else Rank(LOW_TO_HIGH[card % len(LOW_TO_HIGH)])


def openspiel_text(state, action):
    text = state.action_to_string(action).lower()
    if text == "pass" or text.startswith("bid"):
        return text
    return doudizhu.normalize(text.replace("(bwj)", "LJ").replace("(cj)", "BJ").replace("-", ""))


def omitted_by_openspiel(play, hand):
    """Its known fault: it misses a chain whose lowest rank is held four times."""
    if "chain" not in play.pattern.kind:
        return False
    lowest = Rank(LOW_TO_HIGH[play.pattern.weight])
    return sum(card.rank is lowest for card in hand) == 4


def test_openspiel_offers_the_same_moves_and_scores():
    import pyspiel

    rng, rules = random.Random(1), pyspiel.load_game("dou_dizhu")
    for _ in range(GAMES):
        state = rules.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        dealt = [action - OPENSPIEL_FIRST_CARD for action in state.history()[1:]]
        piles = [dealt[0::3], dealt[1::3], dealt[2::3], sorted(set(range(54)) - set(dealt))]
        *hands, kitty = with_suits(*([openspiel_rank(card) for card in pile] for pile in piles))
        deal, first = {"hands": hands, "kitty": kitty}, state.current_player()
        ours = new_game("doudizhu", rules="openspiel", first=first, deal=deal)
        while not state.is_terminal():
            view = ours.view(state.current_player())
            theirs = {openspiel_text(state, action): action for action in state.legal_actions()}
            mine = {str(move).partition(" as ")[0]: move for move in view.legal_moves}
            for text in mine.keys() - theirs:
                assert omitted_by_openspiel(mine[text].play, view.hand), text
            for text in theirs.keys() - mine:
                assert view.to_beat.pattern.kind == "rocket"
                assert doudizhu.Play(text).pattern.kind == "bomb"
            # Cards with two readings are two actions there, which their text does not tell apart.
            both = [text for text in sorted(mine.keys() & theirs) if not is_ambiguous(mine[text])]
            text = rng.choice(both)
            ours.play(view.seat, mine[text])
            state.apply_action(theirs[text])
        assert tuple(state.returns()) == ours.scores


def is_ambiguous(move):
    return len(doudizhu.patterns(move.cards, rules="openspiel")) > 1
