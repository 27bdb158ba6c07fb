//! DouDizhu's standard features. Their layout is released, and may not change.

use cardrules_rules::doudizhu::{Kind, LARGEST_HAND, LEVELS, SEATS, SUITED, Turn, deck_for};

use super::douzero::Douzero;
use super::episode::DoudizhuEpisode;
use super::known::Known;
use super::pile::{PILE, write_pile};
use crate::batch::{Encodable, Encoder, Layouts, layout};
use crate::seats::turns_after;

const RANKS: usize = LEVELS as usize;
/// A count of bombs is told by as many flags, up to this.
const MOST_BOMBS: usize = 8;

layout! {
    /// Seats are counted from the observer's.
    Observation {
        hand: PILE,
        /// The cards in the other hands, and with two players those left undealt.
        unseen: PILE,
        /// For the next seat and the one after: an open hand, or what must be left of the kitty.
        known: 2 * PILE,
        kitty: PILE,
        played: SEATS * PILE,
        to_beat: PILE,
        to_beat_kind: Kind::COUNT,
        to_beat_weight: RANKS,
        played_by: SEATS,
        landlord: SEATS,
        hand_sizes: SEATS * LARGEST_HAND,
        /// Whether the landlord has made a second play, and whether a peasant has made one.
        spring_broken: 2,
        bombs: MOST_BOMBS,
        wild: SUITED.len(),
        /// How many cards a peasant may be left with.
        spared: 1 => LARGEST_HAND as u8,
        /// The bid times every factor so far that counts for all the seats.
        stake: 1 => u8::MAX,
    }
}

layout! {
    Move {
        cards: PILE,
        kind: Kind::COUNT,
        weight: RANKS,
        pass: 1,
    }
}

layout! {
    PastMove {
        seat: SEATS,
        cards: PILE,
        kind: Kind::COUNT,
        weight: RANKS,
        pass: 1,
    }
}

#[inline]
fn write_move(turn: Turn, row: Move) {
    let Some(play) = turn else { return row.pass.fill(1) };
    write_pile(row.cards, play.cards);
    row.kind[play.pattern.kind.index()] = 1;
    row.weight[usize::from(play.pattern.weight)] = 1;
}

impl Encodable for DoudizhuEpisode {
    fn encoder(features: &str) -> Option<&'static dyn Encoder<Self>> {
        match features {
            "standard" => Some(&Standard),
            "douzero" => Some(&Douzero),
            _ => None,
        }
    }
}

struct Standard;

impl Encoder<DoudizhuEpisode> for Standard {
    fn layouts(&self) -> Layouts {
        Layouts { observation: Observation::FIELDS, moves: Move::FIELDS, history: PastMove::FIELDS }
    }

    fn observe(&self, Known { seen, history, .. }: &Known, row: &mut [u8]) {
        let (row, board) = (Observation::over(row), &seen.board);
        let place_of = |seat| turns_after(seen.seat, seat, board.seats);
        let mut unseen = deck_for(board.seats).beyond(seen.hand);
        for seat in 0..board.seats {
            let place = place_of(seat);
            unseen = unseen.beyond(board.played[seat]);
            write_pile(&mut row.played[place * PILE..], board.played[seat]);
            row.hand_sizes[place * LARGEST_HAND + seen.hand_sizes[seat] - 1] = 1;
            if place > 0 && !seen.known_in(seat).is_empty() {
                write_pile(&mut row.known[(place - 1) * PILE..], seen.known_in(seat));
            }
            let is_peasant = seat != board.landlord;
            row.spring_broken[usize::from(is_peasant)] |=
                u8::from(board.plays_made[seat] > u8::from(!is_peasant));
        }
        write_pile(row.hand, seen.hand);
        write_pile(row.unseen, unseen);
        write_pile(row.kitty, board.kitty);
        if !board.is_lead()
            && let Some(play) = history.iter().rev().flatten().next()
        {
            write_pile(row.to_beat, play.cards);
            row.to_beat_kind[play.pattern.kind.index()] = 1;
            row.to_beat_weight[usize::from(play.pattern.weight)] = 1;
            row.played_by[place_of(board.played_by)] = 1;
        }
        row.landlord[place_of(board.landlord)] = 1;
        row.bombs[..usize::from(board.stake.bombs).min(MOST_BOMBS)].fill(1);
        board.wild.levels().for_each(|level| row.wild[usize::from(level)] = 1);
        row.spared[0] = board.spared;
        row.stake[0] = board.stake.so_far.min(board.stake.cap).min(u8::MAX.into()) as u8;
    }

    fn describe(&self, _known: &Known, moves: &[Turn], rows: &mut [u8]) {
        for (&turn, row) in moves.iter().zip(rows.chunks_exact_mut(Move::WIDTH)) {
            write_move(turn, Move::over(row));
        }
    }

    fn recall(&self, Known { seen, history, .. }: &Known, rows: &mut [u8]) {
        let seats = seen.board.seats;
        let newest_first = history.iter().rev().zip(rows.rchunks_exact_mut(PastMove::WIDTH));
        for (turns_ago, (&turn, row)) in newest_first.enumerate() {
            let PastMove { seat, cards, kind, weight, pass } = PastMove::over(row);
            seat[seats - 1 - turns_ago % seats] = 1;
            write_move(turn, Move { cards, kind, weight, pass });
        }
    }
}
