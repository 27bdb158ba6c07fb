//! What the policy is told of a seat's choice. A number given to `Flags` is a count of places.

use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{Seen, Trump};

use super::position::{describe_table, seats_from_mover};
use super::ranking::{Holding, SUITS, suit_of, suits_in_order};
use crate::net::{Choice, Flags};

/// The seat's share of this many of a suit's strongest cards is told as one pattern.
const TOP_CARDS: usize = 4;
/// Leading, or else following, trumping or discarding.
const WAYS_TO_PLAY: usize = 4;
/// Each of those, with a trump or not, as the first to the fourth of a trick.
const SITUATIONS: usize = WAYS_TO_PLAY * 2 * 4;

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
        flags.one_of(8, self.own.len());
        flags.one_of(14, self.unseen.len());
        flags.one_of(1 << TOP_CARDS, self.tops);
        flags.one_of(8, self.voids);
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
    flags.any_of(10, threats_to_winner.map(|count| count.min(9)));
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
    let (way, size, wins) = match table.trick {
        None => (0, 0, true),
        Some(trick) => {
            let way = if suit_of(card) == trick.lead { 1 } else { 2 + usize::from(is_trump) };
            (way, trick.size, trump.beats(card, trick.best_card))
        }
    };
    let partner_wins =
        table.trick.is_some_and(|trick| !table.seating.are_rivals(trick.best_seat, seen.seat));
    let situation = (way * 2 + usize::from(is_trump)) * 4 + size;
    let (unseen_above, own_above) = (prospect.unseen.above(strength), prospect.own.above(strength));
    let own_below = prospect.own.len() - own_above - 1;
    let own_equals =
        prospect.own.strengths().filter(|&own| prospect.unseen.above(own) == unseen_above);
    prospect.describe(flags);
    flags.one_of(SITUATIONS * 4, situation * 4 + usize::from(wins) * 2 + usize::from(partner_wins));
    flags.one_of(SITUATIONS * 6, situation * 6 + unseen_above.min(5));
    flags.one_of(12, unseen_above);
    flags.one_of(10, prospect.unseen.len() - unseen_above);
    flags.one_of(4 * 4, own_above.min(3) * 4 + own_below.min(3));
    flags.one_of(SUITS, own_equals.count() - 1);
    // The seats that lack this suit, and may still have a trump.
    flags.any_of(8, (!is_trump).then_some(prospect.voids & !voids_in_trump));
    flags.one_of(
        WAYS_TO_PLAY * 2 * 7,
        (way * 2 + usize::from(is_trump)) * 7 + prospect.own.len().min(7) - 1,
    );
    flags.one_of(14, prospect.own.len() + prospect.unseen.len());
}
