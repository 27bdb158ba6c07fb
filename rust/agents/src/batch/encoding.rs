//! Turns what a seat knows into rows of bytes, for a batch and for a single view alike.

use super::episode::Episode;
use super::layout::{Layouts, width};

/// Room for a move and the pass.
pub const LEAST_PAD: usize = 2;

/// One set of features. Every row that it is given is all zeros.
pub trait Encoder<E: Episode>: Sync {
    fn layouts(&self) -> Layouts;

    fn observe(&self, known: &E::Known<'_>, row: &mut [u8]);

    /// A row for each move. There may be more rows than moves.
    fn describe(&self, known: &E::Known<'_>, moves: &[E::Move], rows: &mut [u8]);

    /// A row for each of the latest moves, the newest last.
    fn recall(&self, known: &E::Known<'_>, rows: &mut [u8]);
}

/// An episode whose encoders can be asked for by name.
pub trait Encodable: Episode {
    fn encoder(features: &str) -> Option<&'static dyn Encoder<Self>>;
}

/// The features, and the shape that they are given in.
pub struct Encoding<E: Episode> {
    pub encoder: &'static dyn Encoder<E>,
    /// How many past moves are shown.
    pub history: usize,
    /// How many rows the moves take, if that is fixed. It is at least `LEAST_PAD`.
    pub pad: Option<usize>,
}

/// The bytes of one seat's arrays, or how many there are.
#[derive(Clone, Copy, Default)]
pub struct Rows<T> {
    pub observation: T,
    pub moves: T,
    pub history: T,
}

impl<E: Episode> Encoding<E> {
    /// Cuts a list that does not fit to the moves that are needed most, in their order, and gives
    /// the places that those had. Among equals, it keeps the last move and then the first ones.
    pub fn crop(&self, moves: &mut Vec<E::Move>) -> Option<Vec<usize>> {
        let pad = self.pad.filter(|&pad| moves.len() > pad)?;
        let mut places: Vec<usize> = (0..moves.len()).collect();
        places.sort_by_cached_key(|&place| {
            let before = place.checked_sub(1).map(|before| moves[before]);
            (E::need(moves[place], before), place != moves.len() - 1)
        });
        places.truncate(pad);
        places.sort_unstable();
        *moves = places.iter().map(|&place| moves[place]).collect();
        Some(places)
    }

    /// The bytes in an observation, in one move's row, and in the whole history.
    pub fn widths(&self) -> Rows<usize> {
        let Layouts { observation, moves, history } = self.encoder.layouts();
        Rows {
            observation: width(observation),
            moves: width(moves),
            history: self.history * width(history),
        }
    }

    /// Writes over whatever `rows` held.
    #[inline]
    pub fn write(&self, known: &E::Known<'_>, moves: &[E::Move], rows: Rows<&mut [u8]>) {
        rows.observation.fill(0);
        self.encoder.observe(known, rows.observation);
        rows.moves.fill(0);
        self.encoder.describe(known, moves, rows.moves);
        if self.history > 0 {
            rows.history.fill(0);
            self.encoder.recall(known, rows.history);
        }
    }
}
