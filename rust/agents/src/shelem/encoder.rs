//! Shelem's standard features. Their layout is released, and may not change.

use cardrules_cards::{CardSet, Face, Rank, Suit};
use cardrules_rules::shelem::{HAND_SIZE, SEATS, TRICK_POINTS, side_of};
use cardrules_rules::tricks::Trump;

use super::episode::{Known, ShelemEpisode};
use super::hand::above;
use crate::batch::{Encodable, Encoder, Layouts, flag_cards, layout};
use crate::seats::turns_after;
use crate::tricks::{SUITS, suit_of};

const CARDS: usize = Face::SUITED;
/// Points are counted in fives. These are the larger total, and the most that a card is worth.
const MOST_FIVES: u8 = 37;
const MOST_FIVES_OF_A_CARD: u8 = 3;

layout! {
    /// Seats and sides are counted from the observer's.
    Observation {
        hand: CARDS,
        discards: CARDS,
        unseen: CARDS,
        played: SEATS * CARDS,
        trick: CARDS,
        winning_card: CARDS,
        winning_seat: SEATS,
        lead: SUITS,
        trump: SUITS,
        voids: SEATS * SUITS,
        hakem: SEATS,
        tricks: SEATS => HAND_SIZE as u8,
        bid: 1 => 2 * MOST_FIVES,
        taken: 2 => MOST_FIVES,
        at_stake: 1 => MOST_FIVES,
    }
}

layout! {
    Move {
        card: CARDS,
        is_trump: 1,
        takes_over: 1,
        stronger_unseen: 1 => Rank::IN_SUIT as u8 - 1,
        points: 1 => MOST_FIVES_OF_A_CARD,
    }
}

layout! {
    PastMove {
        seat: SEATS,
        card: CARDS,
    }
}

fn fives(points: i32) -> u8 {
    (points / TRICK_POINTS) as u8
}

impl Encodable for ShelemEpisode {
    fn encoder(features: &str) -> Option<&'static dyn Encoder<Self>> {
        (features == "standard").then_some(&Standard)
    }
}

struct Standard;

impl Encoder<ShelemEpisode> for Standard {
    fn layouts(&self) -> Layouts {
        Layouts { observation: Observation::FIELDS, moves: Move::FIELDS, history: PastMove::FIELDS }
    }

    fn observe(&self, Known { seen, history }: &Known, row: &mut [u8]) {
        let (row, table) = (Observation::over(row), seen.table);
        let place_of = |seat| turns_after(table.turn, seat, SEATS);
        flag_cards(row.hand, seen.hand);
        flag_cards(row.discards, seen.discards);
        flag_cards(row.unseen, seen.unseen());
        for turn in *history {
            row.played[place_of(turn.seat.into()) * CARDS + turn.card.index()] = 1;
        }
        if let Some(trick) = table.trick {
            history.iter().rev().take(trick.size).for_each(|turn| row.trick[turn.card.index()] = 1);
            row.winning_card[trick.best_card.index()] = 1;
            row.winning_seat[place_of(trick.best_seat)] = 1;
            row.lead[trick.lead.index()] = 1;
        }
        if let Some(trump) = table.trump {
            row.trump[trump.index()] = 1;
        }
        for seat in 0..SEATS {
            row.tricks[place_of(seat)] = table.tricks[seat];
            row.taken[side_of(place_of(seat))] = fives(table.taken[side_of(seat)]);
            for suit in Suit::ALL {
                let is_void = !(table.voids[seat] & CardSet::suit(suit)).is_empty();
                row.voids[place_of(seat) * SUITS + suit.index()] = is_void.into();
            }
        }
        row.hakem[place_of(table.contract.hakem)] = 1;
        row.bid[0] = fives(table.contract.bid);
        row.at_stake[0] = fives(table.at_stake);
    }

    fn describe(&self, Known { seen, .. }: &Known, moves: &[Face], rows: &mut [u8]) {
        let table = seen.table;
        for (&card, row) in moves.iter().zip(rows.chunks_exact_mut(Move::WIDTH)) {
            let (row, trump) = (Move::over(row), Trump::Suit(table.trump.unwrap_or(suit_of(card))));
            row.card[card.index()] = 1;
            row.is_trump[0] = trump.cards().contains(card).into();
            row.takes_over[0] =
                table.trick.is_none_or(|trick| trump.beats(card, trick.best_card)).into();
            row.stronger_unseen[0] = (above(card) & seen.unseen()).len() as u8;
            row.points[0] = fives(table.scoring.points_of(card));
        }
    }

    fn recall(&self, Known { seen, history }: &Known, rows: &mut [u8]) {
        for (turn, row) in history.iter().rev().zip(rows.rchunks_exact_mut(PastMove::WIDTH)) {
            let row = PastMove::over(row);
            row.seat[turns_after(seen.table.turn, turn.seat.into(), SEATS)] = 1;
            row.card[turn.card.index()] = 1;
        }
    }
}
