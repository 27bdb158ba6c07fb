//! Takes a play's cards out of a game's own hand, which needs no checking.

use cardrules_rules::doudizhu::{Counts, LARGEST_HAND, level_of};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use super::play::PyPlay;
use crate::piles::face_of;

/// The cards that `play.take(hand)` gives, and the rest of the hand.
#[pyfunction]
pub fn split_hand<'py>(
    hand: &Bound<'py, PyTuple>,
    play: &PyPlay,
) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyTuple>)> {
    let (mut taken, mut rest) =
        (SmallVec::<[_; LARGEST_HAND]>::new(), SmallVec::<[_; LARGEST_HAND]>::new());
    let mut wanted = play.play.cards;
    for card in hand.iter_borrowed() {
        let unit = Counts::one(level_of(face_of(&card)?.rank()));
        if wanted.contains(unit) {
            wanted -= unit;
            taken.push(card);
        } else {
            rest.push(card);
        }
    }
    Ok((PyTuple::new(hand.py(), &taken)?, PyTuple::new(hand.py(), &rest)?))
}
