"""Programs depend on these names. Add to the lists, but never take from them."""

import importlib

import pytest

PUBLIC = {
    "cardrules": """
        Card CardRulesError Comparison Deck DeckDefinition DeckExhausted Event FisherYates Game
        IllegalMove InsertionShuffle InvalidCards InvalidRecord Move Pairing Picked Pledge Position
        Rank Reason Review ReviewedMove RoundResult SearchLimit Shuffler Simulation Solution
        Standing
        Suit TableRules Tournament Turn Verdict Verified View bots compare describe doudizhu engine
        envs events guandan hints hokm joker json_schema list_games load_game load_view new_game
        observe
        parse_cards pasur reference review sample_games select shelem simulate testing to_json
        tournament unseen verify
    """,
    "cardrules.bots": """
        Bot Caretaker PolicyBot RandomBot RuleBot SearchBot for_level
    """,
    "cardrules.doudizhu": """
        CardsPlayed ClumpedShuffle DoublesShown Event Factors Game HandShown Kind KittyShown
        LandlordChosen Move Options Pattern Play RoundResult Rules TABLES TableRules View WildShown
        beats check_play deal legal_plays normalize parse patterns solve sort_key to_notation
    """,
    "cardrules.engine": """
        CardOrder CommonEvent CommonFields CommonOptions Deal Effort Encoder Episodes Event
        FixedDeal Game GameSpec Layout Lot Move MoveLister Observer Picked Pile Refusal Round
        RoundResult Seed Sentence Solution Start TableRules Turn Value View accepted add_sentences
        between check_by_replay checks declare_fields encoding flag held_card held_cards keywords_of
        listed
        one_card_moves one_of option or_none packets read_cards read_limits refusal_for
        register_game round_of round_to_solve search_by_playouts tricks value without
    """,
    "cardrules.engine.checks": """
        UNFIT require require_by_seat require_distinct require_seats
    """,
    "cardrules.engine.encoding": """
        CARDS Field amounts card_flags card_order from_seat place_of seat_flags turn_numbers which
    """,
    "cardrules.engine.tricks": """
        Trick cards_by_seat playable require_following trick_line voids winner
    """,
    "cardrules.envs": """
        encode from_rlcard_action gymnasium_env pettingzoo_env to_rlcard_action vector_env
    """,
    "cardrules.events": """
        Abandoned CardsDealt Event MatchEnded Moved Resigned RoundEnded RoundStarted
    """,
    "cardrules.guandan": """
        CardGiven Event Game Gift LevelSet Move Options PartnerLeads Pattern Play RoundResult
        SeatOut TableRules TributeResisted View beats check_play legal_plays parse patterns
        sort_key to_notation
    """,
    "cardrules.hokm": """
        CardOffered Event Game HakemDrawn Move Options RedealCalled RoundResult StockDrawn
        TableRules TrickWon View check_play legal_cards solve sort_key trick_winner
    """,
    "cardrules.joker": """
        CardDrawn Draw Event Game Move NoOpeningPairs Options PairDiscarded RoundResult TableRules
        View WentOut sort_key
    """,
    "cardrules.pasur": """
        Claimed Event Game JackSurMade LeftoversTaken Move Options RoundResult SurMade TableDealt
        TableRules Tally View capture_options check_capture solve sort_key
    """,
    "cardrules.reference": """
        FisherYates beats capture_options guandan legal_cards legal_plays patterns
    """,
    "cardrules.shelem": """
        Event Game HakemChosen Move Options RoundResult TableRules TrickWon TrumpNamed View
        WidowTaken sort_key
    """,
    "cardrules.testing": """
        check_game
    """,
}


@pytest.mark.parametrize(("name", "members"), PUBLIC.items(), ids=PUBLIC)
def test_public_names(name, members):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == members.split()
    assert all(getattr(module, member) is not None for member in module.__all__)


def test_the_environments_classes_can_be_imported_but_are_not_starred():
    pytest.importorskip("pettingzoo")
    from cardrules import envs
    from cardrules.envs import CardEnv, OneSeatEnv, VectorEnv

    assert type(envs.vector_env("hokm", 1)) is VectorEnv
    assert type(envs.gymnasium_env("hokm")) is OneSeatEnv
    assert type(envs.pettingzoo_env("hokm")) is CardEnv
    assert not {"CardEnv", "OneSeatEnv", "VectorEnv"} & set(envs.__all__)
