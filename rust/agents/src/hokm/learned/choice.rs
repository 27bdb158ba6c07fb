//! What the policy is told of a seat's choice.

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::Seen;
use cardrules_rules::tricks::Trump;

use super::position::{describe_table, seats_from_mover};
use super::ranking::{Holding, suits_in_order};
use crate::net::{Choice, Flags, NO_OR_YES};
use crate::tricks::suit_of;

/// The seat's share of this many of a suit's strongest cards is told as one pattern.
const TOP_CARDS: usize = 4;
/// Which of the other seats lack a suit.
const VOID_PATTERNS: usize = 1 << (MOST_SEATS - 1);
const WAYS_TO_PLAY: usize = Way::Ruff as usize + 1;
/// Each of those, with a trump or not.
const ACTS: usize = WAYS_TO_PLAY * NO_OR_YES;
/// Each of those, as the first to the fourth of a trick.
const SITUATIONS: usize = ACTS * MOST_SEATS;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const LENGTHS: usize = Rank::IN_SUIT + 1;
const OWN_LENGTHS: usize = 8;
const THREAT_COUNTS: usize = 10;
const UNSEEN_ABOVE_COUNTS: usize = 12;
const ROUGH_UNSEEN_ABOVE_COUNTS: usize = 6;
const UNSEEN_BELOW_COUNTS: usize = 10;
// These count the seat's other cards of a card's suit: all, those to one side of it, and its equals.
const OWN_OTHER_COUNTS: usize = 7;
const OWN_NEIGHBOUR_COUNTS: usize = 4;
const OWN_EQUAL_COUNTS: usize = 4;

enum Way {
    Lead,
    Follow,
    Discard,
    Ruff,
}

/// What the seat knows of one suit.
#[derive(Clone, Copy)]
struct Prospect {
    own: Holding,
    unseen: Holding,
    /// A bit for each of the top cards that the seat holds.
    tops: usize,
    /// A bit for each other seat, from the next on, that has failed to follow the suit.
    voids: usize,
}

impl Prospect {
    fn of(seen: &Seen, suit: Suit) -> Self {
        let table = seen.table;
        let own = Holding::of(seen.hand, suit, table.trump);
        let unseen = Holding::of(seen.unseen(), suit, table.trump);
        let strongest = Holding(own.0 | unseen.0).strengths().take(TOP_CARDS);
        let tops = strongest
            .enumerate()
            .map(|(place, strength)| (own.0 as usize >> strength & 1) << place);
        let lacks =
            |seat: usize| usize::from(!(table.voids[seat] & CardSet::suit(suit)).is_empty());
        let voids =
            seats_from_mover(table).skip(1).enumerate().map(|(place, seat)| lacks(seat) << place);
        Self { own, unseen, tops: tops.sum(), voids: voids.sum() }
    }

    fn describe(&self, flags: &mut Flags) {
        flags.one_of(OWN_LENGTHS, self.own.len());
        flags.one_of(LENGTHS, self.unseen.len());
        flags.one_of(1 << TOP_CARDS, self.tops);
        flags.one_of(VOID_PATTERNS, self.voids);
    }
}

pub fn describe(seen: &Seen, cards: &[Face], choice: &mut Choice) {
    let (table, flags) = (seen.table, &mut choice.situation);
    let prospects = Suit::ALL.map(|suit| Prospect::of(seen, suit));
    describe_table(table, flags);
    let lead = table.trick.map(|trick| trick.lead);
    let order = |suit: Suit| {
        let Prospect { own, tops, .. } = prospects[suit.index()];
        (Some(suit) != lead, own.len(), tops)
    };
    for suit in suits_in_order(table.trump, order) {
        flags.flag(Some(suit) == lead);
        prospects[suit.index()].describe(flags);
    }
    // How many unseen cards of its suit would beat the card that is winning.
    let threats_to_winner = table.trick.map(|trick| {
        let unseen = prospects[suit_of(trick.best_card).index()].unseen;
        unseen.above(table.trump.strength(trick.best_card).into())
    });
    flags.one_or_none_of(THREAT_COUNTS, threats_to_winner);
    let voids_in_trump = match table.trump {
        Trump::Suit(suit) => prospects[suit.index()].voids,
        _ => 0,
    };
    for &card in cards {
        let prospect = &prospects[suit_of(card).index()];
        choice.add_move(|flags| describe_card(seen, card, prospect, voids_in_trump, flags));
    }
}

fn describe_card(
    seen: &Seen,
    card: Face,
    prospect: &Prospect,
    voids_in_trump: usize,
    flags: &mut Flags,
) {
    let (table, trump) = (seen.table, seen.table.trump);
    let (strength, is_trump) = (u32::from(trump.strength(card)), trump.cards().contains(card));
    let way = match table.trick {
        None => Way::Lead,
        Some(trick) if suit_of(card) == trick.lead => Way::Follow,
        Some(_) if is_trump => Way::Ruff,
        Some(_) => Way::Discard,
    };
    let wins = table.trick.is_none_or(|trick| trump.beats(card, trick.best_card));
    let partner_wins =
        table.trick.is_some_and(|trick| !table.seating.are_rivals(trick.best_seat, seen.seat));
    let act = way as usize * NO_OR_YES + usize::from(is_trump);
    let situation = act * MOST_SEATS + table.trick.map_or(0, |trick| trick.size);
    let (unseen_above, own_above) = (prospect.unseen.above(strength), prospect.own.above(strength));
    let own_below = prospect.own.len() - own_above - 1;
    let own_equals =
        prospect.own.strengths().filter(|&own| prospect.unseen.above(own) == unseen_above);
    prospect.describe(flags);
    flags.combination_of(
        [SITUATIONS, NO_OR_YES, NO_OR_YES],
        [situation, wins.into(), partner_wins.into()],
    );
    flags.combination_of([SITUATIONS, ROUGH_UNSEEN_ABOVE_COUNTS], [situation, unseen_above]);
    flags.one_of(UNSEEN_ABOVE_COUNTS, unseen_above);
    flags.one_of(UNSEEN_BELOW_COUNTS, prospect.unseen.len() - unseen_above);
    flags.combination_of([OWN_NEIGHBOUR_COUNTS; 2], [own_above, own_below]);
    flags.one_of(OWN_EQUAL_COUNTS, own_equals.count() - 1);
    // The seats that lack this suit, and may still have a trump.
    flags.any_of(VOID_PATTERNS, (!is_trump).then_some(prospect.voids & !voids_in_trump));
    flags.combination_of([ACTS, OWN_OTHER_COUNTS], [act, prospect.own.len() - 1]);
    flags.one_of(LENGTHS, prospect.own.len() + prospect.unseen.len());
}
