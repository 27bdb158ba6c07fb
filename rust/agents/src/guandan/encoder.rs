//! Guandan's standard features. Their layout is released, and may not change.

use cardrules_cards::Face;
use cardrules_rules::guandan::{HAND_SIZE, Kind, Level, Play, SEATS, WEIGHTS};

use super::{GuandanEpisode, Known};
use crate::batch::{Encodable, Encoder, Layouts, layout};
use crate::seats::turns_after;

const FACES: usize = Face::COUNT;
const COPIES: u8 = 2;

layout! {
    /// Seats are counted from the observer's.
    Observation {
        hand: FACES => COPIES,
        unseen: FACES => COPIES,
        played: SEATS * FACES => COPIES,
        to_beat: FACES => COPIES,
        to_beat_kind: Kind::COUNT,
        to_beat_weight: WEIGHTS as usize,
        played_by: SEATS,
        level: Level::COUNT,
        hand_sizes: SEATS => HAND_SIZE as u8,
        /// The place from 1 in which each seat went out.
        out: SEATS => SEATS as u8 - 1,
    }
}

layout! {
    Move {
        cards: FACES => COPIES,
        kind: Kind::COUNT,
        weight: WEIGHTS as usize,
        wilds: 1 => COPIES,
        pass: 1,
    }
}

layout! {
    PastMove {
        seat: SEATS,
        cards: FACES => COPIES,
        kind: Kind::COUNT,
        weight: WEIGHTS as usize,
        pass: 1,
    }
}

#[inline]
fn write_play(
    Play { cards, pattern }: Play,
    counts: &mut [u8],
    kind: &mut [u8],
    weight: &mut [u8],
) {
    cards.tally(counts);
    kind[pattern.kind.index()] = 1;
    weight[usize::from(pattern.weight)] = 1;
}

impl Encodable for GuandanEpisode {
    fn encoder(features: &str) -> Option<&'static dyn Encoder<Self>> {
        (features == "standard").then_some(&Standard)
    }
}

struct Standard;

impl Encoder<GuandanEpisode> for Standard {
    fn layouts(&self) -> Layouts {
        Layouts { observation: Observation::FIELDS, moves: Move::FIELDS, history: PastMove::FIELDS }
    }

    fn observe(&self, known: &Known, row: &mut [u8]) {
        let (row, table) = (Observation::over(row), known.table);
        let place_of = |seat| turns_after(table.turn, seat, SEATS);
        known.hand.tally(row.hand);
        known.unseen().tally(row.unseen);
        for seat in 0..SEATS {
            known.log.played[seat].tally(&mut row.played[place_of(seat) * FACES..]);
            row.hand_sizes[place_of(seat)] = table.hand_sizes[seat] as u8;
        }
        if let Some(pattern) = table.to_beat {
            write_play(
                Play { cards: known.log.last, pattern },
                row.to_beat,
                row.to_beat_kind,
                row.to_beat_weight,
            );
            row.played_by[place_of(table.played_by)] = 1;
        }
        row.level[known.level.score()] = 1;
        (1..).zip(table.out()).for_each(|(place, &seat)| row.out[place_of(seat.into())] = place);
    }

    fn describe(&self, known: &Known, moves: &[Option<Play>], rows: &mut [u8]) {
        let wild = known.level.wild().index();
        for (&legal, row) in moves.iter().zip(rows.chunks_exact_mut(Move::WIDTH)) {
            let row = Move::over(row);
            match legal {
                Some(play) => write_play(play, row.cards, row.kind, row.weight),
                None => row.pass[0] = 1,
            }
            row.wilds[0] = row.cards[wild];
        }
    }

    fn recall(&self, known: &Known, rows: &mut [u8]) {
        for (&(seat, made), row) in
            known.log.turns.iter().rev().zip(rows.rchunks_exact_mut(PastMove::WIDTH))
        {
            let row = PastMove::over(row);
            row.seat[turns_after(known.table.turn, seat.into(), SEATS)] = 1;
            match made {
                Some(play) => write_play(play, row.cards, row.kind, row.weight),
                None => row.pass[0] = 1,
            }
        }
    }
}
