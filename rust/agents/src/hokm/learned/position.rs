//! What the value network is told of a position, with every card known.

use cardrules_cards::CardSet;
use cardrules_rules::MOST_SEATS;
use cardrules_rules::hokm::{Position, Table};
use cardrules_rules::tricks::Trump;

use super::ranking::{Holding, suits_in_order, winning_card};
use crate::net::Flags;
use crate::seats::turns_after;
use crate::tricks::suit_of;

/// Only this many of a suit's strongest cards are placed. The rest count as length.
const TOP_CARDS: usize = 7;
const FEWEST_PLAYERS: usize = 2;
/// Two players, three or four.
const TABLES: usize = MOST_SEATS - FEWEST_PLAYERS + 1;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const LENGTHS: usize = 7;
const TRUMP_LENGTHS: usize = 8;
const TRICK_COUNTS: usize = 9;
const ROUGH_TRICK_COUNTS: usize = 8;

/// The seats from the mover on.
pub fn seats_from_mover(table: &Table) -> impl Iterator<Item = usize> {
    let (mover, players) = (table.turn, table.seating.players());
    (mover..players).chain(0..mover)
}

/// The kind of table, the tricks taken, and who is winning the open one.
pub fn describe_table(table: &Table, flags: &mut Flags) {
    let (seating, mover) = (table.seating, table.turn);
    let players = seating.players();
    let turns_to = |seat| turns_after(mover, seat, players);
    flags.flag(!matches!(table.trump, Trump::Suit(_)));
    flags.combination_of(
        [TABLES, MOST_SEATS],
        [players - FEWEST_PLAYERS, turns_to(seating.hakem())],
    );
    let size = table.trick.map_or(0, |trick| trick.size);
    let winner = table.trick.map_or(0, |trick| turns_to(trick.best_seat));
    flags
        .combination_of([TABLES, MOST_SEATS, MOST_SEATS], [players - FEWEST_PLAYERS, size, winner]);
    let taken = |turns: usize| {
        usize::from(table.tricks.of_side(seating, seating.side((mover + turns) % players)))
    };
    flags.one_of(TRICK_COUNTS, taken(0));
    flags.one_of(TRICK_COUNTS, taken(1));
    flags.one_or_none_of(TRICK_COUNTS, (players == 3).then(|| taken(2)));
    flags.combination_of([ROUGH_TRICK_COUNTS; 2], [taken(0), taken(1)]);
    let is_ruffed = table.trick.is_some_and(|trick| suit_of(trick.best_card) != trick.lead);
    flags.flag(is_ruffed);
}

pub fn describe(position: &Position, flags: &mut Flags) {
    let (table, trump) = (&position.table, position.table.trump);
    describe_table(table, flags);
    let held = position.hands.into_iter().fold(CardSet::EMPTY, |all, hand| all | hand);
    let lead = table.trick.map(|trick| trick.lead);
    let own = position.hands[table.turn];
    let order = |suit| (Some(suit) != lead, Holding::of(own, suit, trump).len());
    for suit in suits_in_order(trump, order) {
        let holding = |cards| Holding::of(cards, suit, trump);
        let counting = holding(held | winning_card(table));
        let places = |cards: Holding| {
            cards
                .strengths()
                .map(move |strength| counting.above(strength))
                .take_while(|&place| place < TOP_CARDS)
        };
        flags.flag(Some(suit) == lead);
        flags.any_of(TOP_CARDS, places(holding(winning_card(table))));
        let mut seats = seats_from_mover(table);
        for _ in 0..MOST_SEATS {
            let cards = seats.next().map(|seat| holding(position.hands[seat]));
            flags.any_of(TOP_CARDS, places(cards.unwrap_or_default()));
            flags.one_or_none_of(LENGTHS, cards.map(Holding::len));
        }
    }
    // Which side has the longest trumps tells most about a round.
    let longest_trumps = |of_rivals: bool| {
        let seats = seats_from_mover(table);
        let side = seats.filter(|&seat| table.seating.are_rivals(seat, table.turn) == of_rivals);
        side.map(|seat| (position.hands[seat] & trump.cards()).len()).max().unwrap_or(0)
    };
    flags.combination_of([TRUMP_LENGTHS; 2], [longest_trumps(false), longest_trumps(true)]);
}
