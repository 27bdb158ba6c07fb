//! DouZero's features (arXiv 2106.06135, tables 4 and 5), so that its networks run unchanged.
//! They are for three players and no wild rank.

use cardrules_rules::doudizhu::{Counts, HAND_SIZE, LARGEST_HAND, SEATS, Turn};

use super::episode::DoudizhuEpisode;
use super::known::Known;
use super::pile::{PILE, write_pile};
use crate::batch::{Encoder, Layouts, layout};

/// One flag for each number of bombs, from none.
const BOMB_COUNTS: usize = 15;
const RECENT_MOVES: usize = 15;

layout! {
    Observation {
        /// A `Peasant`, or a `Landlord` and then zeros.
        x_no_action: Peasant::WIDTH,
        /// The latest moves, the newest last.
        z: RECENT_MOVES * PILE,
    }
}

layout! {
    /// "Up" is the peasant who plays before the landlord, and "down" the one who plays after.
    Landlord {
        hand: PILE,
        others: PILE,
        to_beat: PILE,
        played_up: PILE,
        played_down: PILE,
        size_up: HAND_SIZE,
        size_down: HAND_SIZE,
        bombs: BOMB_COUNTS,
    }
}

layout! {
    Peasant {
        hand: PILE,
        others: PILE,
        played_landlord: PILE,
        played_partner: PILE,
        to_beat: PILE,
        last_of_landlord: PILE,
        last_of_partner: PILE,
        size_landlord: LARGEST_HAND,
        size_partner: HAND_SIZE,
        bombs: BOMB_COUNTS,
    }
}

layout! {
    Move {
        /// A `Peasant` and the move's cards, or a `Landlord`, the move's cards and then zeros.
        x_batch: Peasant::WIDTH + PILE,
    }
}

fn cards_of(turn: &Turn) -> Counts {
    turn.map_or(Counts::NONE, |play| play.cards)
}

/// The cards of a seat's latest move. A pass has none.
fn last_of(Known { seen, history, .. }: &Known, seat: usize) -> Counts {
    let moves_since = (seen.seat + SEATS - 1 - seat) % SEATS;
    history.iter().rev().nth(moves_since).map_or(Counts::NONE, cards_of)
}

fn to_beat(known: &Known) -> Counts {
    let board = &known.seen.board;
    if board.is_lead() { Counts::NONE } else { last_of(known, board.played_by) }
}

fn in_other_hands(Known { seen, .. }: &Known) -> Counts {
    seen.board.played.into_iter().fold(Counts::DECK.beyond(seen.hand), Counts::beyond)
}

/// Sets the flag at `place`, or the last one for a view that no real deal leads to.
fn flag(flags: &mut [u8], place: usize) {
    flags[place.min(flags.len() - 1)] = 1;
}

fn write_landlord(known: &Known, row: Landlord) {
    let (seen, board) = (&known.seen, &known.seen.board);
    let down = board.after(seen.seat);
    let up = board.after(down);
    write_pile(row.hand, seen.hand);
    write_pile(row.others, in_other_hands(known));
    write_pile(row.to_beat, to_beat(known));
    write_pile(row.played_up, board.played[up]);
    write_pile(row.played_down, board.played[down]);
    flag(row.size_up, seen.hand_sizes[up] - 1);
    flag(row.size_down, seen.hand_sizes[down] - 1);
    flag(row.bombs, board.stake.bombs.into());
}

fn write_peasant(known: &Known, row: Peasant) {
    let (seen, board) = (&known.seen, &known.seen.board);
    let (landlord, next) = (board.landlord, board.after(seen.seat));
    let partner = if next == landlord { board.after(landlord) } else { next };
    write_pile(row.hand, seen.hand);
    write_pile(row.others, in_other_hands(known));
    write_pile(row.played_landlord, board.played[landlord]);
    write_pile(row.played_partner, board.played[partner]);
    write_pile(row.to_beat, to_beat(known));
    write_pile(row.last_of_landlord, last_of(known, landlord));
    write_pile(row.last_of_partner, last_of(known, partner));
    flag(row.size_landlord, seen.hand_sizes[landlord] - 1);
    flag(row.size_partner, seen.hand_sizes[partner] - 1);
    flag(row.bombs, board.stake.bombs.into());
}

/// Writes what the seat sees at the start of `row`, and tells how many bytes that took.
fn write_seat(known: &Known, row: &mut [u8]) -> usize {
    if known.seen.seat == known.seen.board.landlord {
        write_landlord(known, Landlord::over(row));
        Landlord::WIDTH
    } else {
        write_peasant(known, Peasant::over(row));
        Peasant::WIDTH
    }
}

pub struct Douzero;

impl Encoder<DoudizhuEpisode> for Douzero {
    fn layouts(&self) -> Layouts {
        Layouts { observation: Observation::FIELDS, moves: Move::FIELDS, history: &[] }
    }

    fn observe(&self, known: &Known, row: &mut [u8]) {
        let Observation { x_no_action, z } = Observation::over(row);
        write_seat(known, x_no_action);
        for (turn, pile) in known.history.iter().rev().zip(z.rchunks_exact_mut(PILE)) {
            write_pile(pile, cards_of(turn));
        }
    }

    fn describe(&self, known: &Known, moves: &[Turn], rows: &mut [u8]) {
        let mut seat = [0; Peasant::WIDTH];
        let width = write_seat(known, &mut seat);
        for (turn, row) in moves.iter().zip(rows.chunks_exact_mut(Move::WIDTH)) {
            let Move { x_batch } = Move::over(row);
            x_batch[..width].copy_from_slice(&seat[..width]);
            write_pile(&mut x_batch[width..], cards_of(turn));
        }
    }

    /// The history is in `z`.
    fn recall(&self, _known: &Known, _rows: &mut [u8]) {}
}
