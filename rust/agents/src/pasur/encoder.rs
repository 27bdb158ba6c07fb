//! Pasur's standard features. Their layout is released, and may not change.

use cardrules_cards::{CardSet, Face};
use cardrules_rules::MOST_SEATS;
use cardrules_rules::pasur::{self, CLUBS, HAND_SIZE, JACKS, MOST_SIDES, points_in};

use super::episode::{Known, PasurEpisode};
use crate::batch::{Encodable, Encoder, Layouts, flag_cards, layout};
use crate::seats::turns_after;

const CARDS: usize = Face::SUITED;
/// Two players are dealt to six times.
const MOST_DEALS: usize = 6;
/// A capture takes two cards or more.
const MOST_CAPTURES: u8 = CARDS as u8 / 2;

layout! {
    /// Seats and sides are counted from the observer's.
    Observation {
        hand: CARDS,
        table: CARDS,
        unseen: CARDS,
        captured: MOST_SIDES * CARDS,
        last_capture: MOST_SEATS,
        deals_left: MOST_DEALS,
        /// Whether each side could make a sur with its next card.
        may_sur: MOST_SIDES,
        hand_sizes: MOST_SEATS => HAND_SIZE as u8,
        clubs: MOST_SIDES => CLUBS.len() as u8,
        surs: MOST_SIDES => MOST_CAPTURES,
        jack_surs: MOST_SIDES => JACKS.len() as u8,
    }
}

layout! {
    Move {
        card: CARDS,
        captured: CARDS,
        sur: 1,
        /// These two count what the move takes, its own card included.
        points: 1 => points_in(CardSet::WITHOUT_JOKERS) as u8,
        clubs: 1 => CLUBS.len() as u8,
    }
}

layout! {
    PastMove {
        seat: MOST_SEATS,
        card: CARDS,
        captured: CARDS,
    }
}

impl Encodable for PasurEpisode {
    fn encoder(features: &str) -> Option<&'static dyn Encoder<Self>> {
        (features == "standard").then_some(&Standard)
    }
}

struct Standard;

impl Encoder<PasurEpisode> for Standard {
    fn layouts(&self) -> Layouts {
        Layouts { observation: Observation::FIELDS, moves: Move::FIELDS, history: PastMove::FIELDS }
    }

    fn observe(&self, Known { seen, .. }: &Known, row: &mut [u8]) {
        let (row, board) = (Observation::over(row), &seen.board);
        let place_of = |seat| turns_after(board.turn(), seat, board.rules.seats());
        flag_cards(row.hand, seen.hand);
        flag_cards(row.table, board.table);
        flag_cards(row.unseen, seen.unseen());
        for seat in 0..board.rules.seats() {
            let (place, side) = (place_of(seat), board.rules.side_of(seat));
            row.hand_sizes[place] = board.hand_size(seat) as u8;
            // The first seats from the observer's on are one of each side.
            if place < board.rules.sides() {
                flag_cards(&mut row.captured[place * CARDS..], board.taken(side));
                row.may_sur[place] = board.sur_worth(seat).is_some().into();
                row.clubs[place] = board.clubs(side);
                row.surs[place] = board.surs(side);
                row.jack_surs[place] = board.jack_surs(side);
            }
        }
        if let Some(seat) = board.last_capture() {
            row.last_capture[place_of(seat)] = 1;
        }
        row.deals_left[board.deals_left()] = 1;
    }

    fn describe(&self, known: &Known, moves: &[pasur::Move], rows: &mut [u8]) {
        for (&legal, row) in moves.iter().zip(rows.chunks_exact_mut(Move::WIDTH)) {
            let row = Move::over(row);
            row.card[legal.card.index()] = 1;
            if !legal.captured.is_empty() {
                let taken = legal.captured | CardSet::of(legal.card);
                flag_cards(row.captured, legal.captured);
                row.sur[0] = known.seen.board.sur_points_of(legal).is_some().into();
                row.points[0] = points_in(taken) as u8;
                row.clubs[0] = (taken & CLUBS).len() as u8;
            }
        }
    }

    fn recall(&self, Known { seen, history }: &Known, rows: &mut [u8]) {
        let seats = seen.board.rules.seats();
        let newest_first = history.iter().rev().zip(rows.rchunks_exact_mut(PastMove::WIDTH));
        for (turns_ago, (made, row)) in newest_first.enumerate() {
            let row = PastMove::over(row);
            row.seat[seats - 1 - turns_ago % seats] = 1;
            row.card[made.card.index()] = 1;
            flag_cards(row.captured, made.captured);
        }
    }
}
