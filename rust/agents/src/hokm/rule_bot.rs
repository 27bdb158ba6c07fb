//! The rule bot, a club player: its call, its draw and its cards.

use std::sync::LazyLock;

use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::Seen;
use cardrules_rules::tricks::Trump;

use super::calls::{CALLS, place_of_call};
use super::strengths::Strengths;
use super::tactics::Tactics;
use super::trump_model;

/// The two-player draw keeps the top three cards of a suit, and every trump.
const LEAST_WORTH_KEPT: i32 = 10;

/// The rule bot for one trump. It never sees another seat's cards.
pub struct RuleBot {
    pub(super) strengths: Strengths,
}

impl RuleBot {
    /// The place of the most promising of `calls`, for a Hakem who holds `hand`.
    pub fn choose_trump(hand: CardSet, calls: &[Trump], players: usize) -> Option<usize> {
        let points = |place: usize| trump_model::points(hand, calls[place], players);
        (0..calls.len()).min_by(|&one, &other| points(other).total_cmp(&points(one)))
    }

    /// The one bot for `trump`, which spares working out its tables at every move.
    pub fn of(trump: Trump) -> &'static Self {
        static BOTS: LazyLock<[RuleBot; CALLS.len()]> =
            LazyLock::new(|| CALLS.map(|call| RuleBot { strengths: Strengths::new(call) }));
        &BOTS[place_of_call(trump)]
    }

    pub fn trump(&self) -> Trump {
        self.strengths.trump
    }

    /// The place of the cheapest of `choices` to discard before the two-player draw.
    pub fn choose_discard(&self, choices: &[CardSet]) -> Option<usize> {
        let loss =
            |cards: CardSet| cards.iter().map(|card| self.strengths.worth(card)).sum::<i32>();
        (0..choices.len()).min_by_key(|&place| loss(choices[place]))
    }

    /// Whether to keep a card that the two-player draw offers.
    #[inline]
    pub fn keeps(&self, offered: Face) -> bool {
        self.strengths.worth(offered) >= LEAST_WORTH_KEPT
    }

    /// The card to play, for a seat that is to move.
    #[inline]
    pub fn choose_card(&self, seen: &Seen) -> Face {
        self.choose_among(seen, seen.legal()).expect("the seat to move has a legal card")
    }

    /// The best of `choices`, which are legal cards. `None` if there are none.
    #[inline]
    pub fn choose_among(&self, seen: &Seen, choices: CardSet) -> Option<Face> {
        let first = choices.first()?;
        if choices == CardSet::of(first) {
            return Some(first);
        }
        Tactics::new(&self.strengths, seen).best_of(choices)
    }

    /// `choices`, which are legal cards, from the best to the worst.
    pub fn order(&self, seen: &Seen, mut choices: CardSet) -> Vec<Face> {
        let mut ordered = Vec::new();
        while let Some(best) = self.choose_among(seen, choices) {
            ordered.push(best);
            choices -= CardSet::of(best);
        }
        ordered
    }
}

#[cfg(test)]
mod tests {
    use cardrules_cards::Suit;
    use cardrules_cards::text::scan_one;
    use cardrules_rules::hokm::{History, Scoring, Seating};

    use super::*;

    const CLUBS: Trump = Trump::Suit(Suit::CLUBS);

    fn face(text: &str) -> Face {
        scan_one(text).unwrap().face().unwrap()
    }

    fn cards(text: &str) -> CardSet {
        text.split_whitespace().map(face).collect()
    }

    fn choice(played: &str, hand: &str) -> String {
        let played: Vec<Face> = played.split_whitespace().map(face).collect();
        let table = &History::replay(Seating::new(4, 0).unwrap(), CLUBS, Scoring::USUAL, &played)
            .unwrap()
            .table;
        let seen = Seen { table, seat: table.turn, hand: cards(hand), discards: CardSet::EMPTY };
        RuleBot::of(CLUBS).choose_card(&seen).to_string()
    }

    #[test]
    fn it_names_its_long_suit_or_naras_with_low_cards() {
        let calls = [Trump::Suit(Suit::DIAMONDS), CLUBS, Trump::Naras];
        assert_eq!(RuleBot::choose_trump(cards("Ac 9c 5c Kd 7h"), &calls, 4), Some(1));
        assert_eq!(RuleBot::choose_trump(cards("2c 2d 2h 3s 3h"), &calls, 4), Some(2));
    }

    #[test]
    fn in_the_draw_it_holds_on_to_trumps_and_honours() {
        let bot = RuleBot::of(CLUBS);
        assert_eq!(bot.choose_discard(&["2c 3h", "9d 3h", "Ad 3h"].map(cards)), Some(1));
        assert_eq!(["2c", "Qh", "Jh"].map(|card| bot.keeps(face(card))), [true, true, false]);
    }

    #[test]
    fn it_cashes_a_master_wins_cheaply_and_leaves_its_partners_trick_alone() {
        assert_eq!(choice("", "2c 5d Ah 3h"), "Ah");
        assert_eq!(choice("5h 6h 9h", "2h Th Ah"), "Th");
        assert_eq!(choice("5h 9h 6h", "2h Th Ah"), "2h");
        assert_eq!(choice("Ah", "2c Kc 3d"), "2c");
    }
}
