//! A club player's Hokm: count the cards, cash the masters, and never overtake the partner.
//!
//! A master is a card that no unseen card of its suit beats. To ruff is to trump another suit.

use std::sync::LazyLock;

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::{OpenTrick, Seen, Trump};

use super::calls::{CALLS, place_of_call};
use super::sure_tricks::{certain_wins, tricks_needed};
use super::trump_model;

/// A card's worth is its strength in its suit, from 0 to 12, and this much more for a trump.
const TRUMP_WORTH: i32 = 13;
/// The two-player draw keeps the top three cards of a suit, and every trump.
const LEAST_WORTH_KEPT: i32 = 10;
/// With this many trumps, it leads a master trump to draw the rivals' trumps.
const TRUMPS_TO_DRAW: usize = 4;
/// What each card of a suit's length weighs against a card's worth, in choosing a low lead.
const LEAD_LENGTH_WEIGHT: i32 = 2;
/// What throwing a master away costs beyond its worth.
const MASTER_LOSS: i32 = 9;

/// A place for every bit of a `CardSet`, so that looking up one of its cards needs no bounds check.
const TABLE_SIZE: usize = u64::BITS as usize;

/// The rule bot for one trump. It never sees another seat's cards.
pub struct RuleBot {
    trump: Trump,
    worth: [i32; TABLE_SIZE],
    /// For each card, the cards of its suit that beat it.
    stronger: [CardSet; TABLE_SIZE],
}

impl RuleBot {
    /// The place of the most promising of `calls`, for the Hakem of a full table who holds `hand`.
    pub fn choose_trump(hand: CardSet, calls: &[Trump]) -> Option<usize> {
        let points = |place: usize| trump_model::points(hand, calls[place], MOST_SEATS);
        (0..calls.len()).min_by(|&one, &other| points(other).total_cmp(&points(one)))
    }

    /// The one bot for `trump`, which spares working out its tables at every move.
    pub fn of(trump: Trump) -> &'static Self {
        static BOTS: LazyLock<[RuleBot; CALLS.len()]> = LazyLock::new(|| CALLS.map(RuleBot::new));
        &BOTS[place_of_call(trump)]
    }

    pub fn new(trump: Trump) -> Self {
        let mut worth = [0; TABLE_SIZE];
        let mut stronger = [CardSet::EMPTY; TABLE_SIZE];
        for card in CardSet::WITHOUT_JOKERS.iter() {
            let bonus = if trump.cards().contains(card) { TRUMP_WORTH } else { 0 };
            worth[card.index()] = i32::from(trump.strength(card)) + bonus;
            stronger[card.index()] =
                suit_of(card).iter().filter(|&other| trump.beats(other, card)).collect();
        }
        Self { trump, worth, stronger }
    }

    pub fn trump(&self) -> Trump {
        self.trump
    }

    /// The place of the cheapest of `choices` to discard before the two-player draw.
    pub fn choose_discard(&self, choices: &[CardSet]) -> Option<usize> {
        let loss = |cards: CardSet| cards.iter().map(|card| self.worth(card)).sum::<i32>();
        (0..choices.len()).min_by_key(|&place| loss(choices[place]))
    }

    /// Whether to keep a card that the two-player draw offers.
    #[inline]
    pub fn keeps(&self, offered: Face) -> bool {
        self.worth(offered) >= LEAST_WORTH_KEPT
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
        let turn = Turn { bot: self, seen, unseen: seen.unseen(), trumps: self.trump.cards() };
        let best_of = |cards| match seen.table.trick {
            None => turn.lead(cards),
            Some(trick) => turn.follow(cards, trick),
        };
        let certain = certain_wins(self, seen, choices);
        if certain.is_empty() || turn.partner_takes_the_last_trick_needed() {
            best_of(choices)
        } else {
            best_of(certain)
        }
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

    /// The cards of its own suit that beat `card`.
    #[inline]
    pub(super) fn stronger_than(&self, card: Face) -> CardSet {
        self.stronger[card.index()]
    }

    #[inline]
    fn worth(&self, card: Face) -> i32 {
        self.worth[card.index()]
    }

    pub(super) fn lowest(&self, cards: CardSet) -> Option<Face> {
        cards.iter().min_by_key(|&card| self.worth(card))
    }

    pub(super) fn highest(&self, cards: CardSet) -> Option<Face> {
        cards.iter().min_by_key(|&card| -self.worth(card))
    }
}

/// All the cards of the suit of `card`.
#[inline]
fn suit_of(card: Face) -> CardSet {
    card.suit().map_or(CardSet::EMPTY, CardSet::suit)
}

/// The bot's reasoning about one card to play.
struct Turn<'a> {
    bot: &'a RuleBot,
    seen: &'a Seen<'a>,
    unseen: CardSet,
    trumps: CardSet,
}

/// What the seats that have yet to play to a trick may do.
#[derive(Default)]
struct StillToPlay {
    rival: bool,
    ruffing_rival: bool,
    partner: bool,
}

impl Turn<'_> {
    fn lead(&self, choices: CardSet) -> Option<Face> {
        let (bot, seating) = (self.bot, self.seen.table.seating);
        let (trumps, plain) = (choices & self.trumps, choices - self.trumps);
        let mut safe = plain;
        let mut rivals_may_hold_trumps = false;
        for rival in (0..seating.players()).filter(|&seat| self.is_rival(seat)) {
            safe -= self.ruffed_by(rival);
            rivals_may_hold_trumps |= self.may_hold_trumps(rival);
        }
        let draws_trumps = rivals_may_hold_trumps && trumps.len() >= TRUMPS_TO_DRAW;
        if (draws_trumps || safe.is_empty())
            && let Some(top_trump) = bot.highest(trumps)
            && self.is_master(top_trump)
        {
            return Some(top_trump);
        }
        if let Some(master) = bot.highest(self.masters(safe)) {
            return Some(master);
        }
        if let Some(partner) = seating.partner(self.seen.seat)
            && let Some(for_partner) = bot.lowest(safe & self.ruffed_by(partner))
        {
            return Some(for_partner);
        }
        // With trumps, empty a short suit to ruff it later. Without, work on the long one.
        let weight = if trumps.is_empty() { -LEAD_LENGTH_WEIGHT } else { LEAD_LENGTH_WEIGHT };
        let pool = [safe, plain, trumps].into_iter().find(|pool| !pool.is_empty())?;
        pool.iter().min_by_key(|&card| weight * self.suit_length(card) + bot.worth(card))
    }

    fn follow(&self, choices: CardSet, trick: OpenTrick) -> Option<Face> {
        let (bot, best, led) = (self.bot, trick.best_card, CardSet::suit(trick.lead));
        let later = self.still_to_play(trick);
        // Those of some cards that no later rival is expected to beat.
        let holding = |cards: CardSet| {
            let ruffs = cards & (self.trumps - led);
            if !later.rival {
                cards
            } else if later.ruffing_rival {
                ruffs
            } else {
                ruffs | self.masters(cards)
            }
        };
        if !self.is_rival(trick.best_seat) && !holding(CardSet::of(best)).is_empty() {
            return self.throw_away(choices, led);
        }
        let winners = choices & (bot.stronger[best.index()] | (self.trumps - suit_of(best)));
        if let Some(sure) = bot.lowest(holding(winners)) {
            return Some(sure);
        }
        // Second hand plays low, third hand high.
        if winners.is_empty() || later.partner || later.ruffing_rival {
            self.throw_away(choices, led)
        } else {
            bot.lowest(self.equals_of(bot.highest(winners)?, winners))
        }
    }

    /// Those of `cards` that no unseen card parts from `high`, which is the highest of them.
    fn equals_of(&self, high: Face, cards: CardSet) -> CardSet {
        let beaten_by = |card| self.bot.stronger_than(card) & self.unseen;
        (cards & suit_of(high)).iter().filter(|&card| beaten_by(card) == beaten_by(high)).collect()
    }

    /// Whether the round is won whatever this seat plays.
    fn partner_takes_the_last_trick_needed(&self) -> bool {
        let is_partners =
            |trick: OpenTrick| !self.is_rival(trick.best_seat) && !self.still_to_play(trick).rival;
        self.seen.table.trick.is_some_and(is_partners) && tricks_needed(self.seen) == 1
    }

    fn still_to_play(&self, trick: OpenTrick) -> StillToPlay {
        let seating = self.seen.table.seating;
        let mut later = StillToPlay::default();
        let mut seat = self.seen.seat;
        for _ in trick.size + 1..seating.players() {
            seat = seating.after(seat);
            if self.is_rival(seat) {
                later.rival = true;
                later.ruffing_rival |=
                    !(self.ruffed_by(seat) & CardSet::suit(trick.lead)).is_empty();
            } else {
                later.partner = true;
            }
        }
        later
    }

    /// The card that is missed least: a low one from a short suit.
    fn throw_away(&self, choices: CardSet, led: CardSet) -> Option<Face> {
        if (choices - led).is_empty() {
            return self.bot.lowest(choices);
        }
        choices.iter().min_by_key(|&card| {
            let master_loss = if self.is_master(card) { MASTER_LOSS } else { 0 };
            self.bot.worth(card) + self.suit_length(card) + master_loss
        })
    }

    fn is_master(&self, card: Face) -> bool {
        (self.bot.stronger[card.index()] & self.unseen).is_empty()
    }

    fn masters(&self, cards: CardSet) -> CardSet {
        cards.iter().filter(|&card| self.is_master(card)).collect()
    }

    fn suit_length(&self, card: Face) -> i32 {
        (self.seen.hand & suit_of(card)).len() as i32
    }

    fn is_rival(&self, seat: usize) -> bool {
        self.seen.table.seating.are_rivals(seat, self.seen.seat)
    }

    fn may_hold_trumps(&self, seat: usize) -> bool {
        !((self.unseen & self.trumps) - self.seen.table.voids[seat]).is_empty()
    }

    /// All the cards of the suits that `seat` is known to lack, if it may hold a trump.
    fn ruffed_by(&self, seat: usize) -> CardSet {
        if !self.may_hold_trumps(seat) {
            return CardSet::EMPTY;
        }
        let mut lacking = self.seen.table.voids[seat];
        for suit in Suit::ALL.map(CardSet::suit) {
            if (suit & self.unseen).is_empty() {
                lacking |= suit;
            }
        }
        lacking - self.trumps
    }
}

#[cfg(test)]
mod tests {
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
        RuleBot::new(CLUBS).choose_card(&seen).to_string()
    }

    #[test]
    fn it_names_its_long_suit_or_naras_with_low_cards() {
        let calls = [Trump::Suit(Suit::DIAMONDS), CLUBS, Trump::Naras];
        assert_eq!(RuleBot::choose_trump(cards("Ac 9c 5c Kd 7h"), &calls), Some(1));
        assert_eq!(RuleBot::choose_trump(cards("2c 2d 2h 3s 3h"), &calls), Some(2));
    }

    #[test]
    fn in_the_draw_it_holds_on_to_trumps_and_honours() {
        let bot = RuleBot::new(CLUBS);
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
