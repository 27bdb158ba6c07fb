//! The checks that ask only whether a hand holds some cards, for any game's round.

use cardrules_rules::held;
use cardrules_rules::refusal::CardRefusal;
use cardrules_rules::sentence::{Sentence, Value};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::explanation::{CheckedState, is_legal};
use crate::input::{Cards, Gaps, Named, read_move};
use crate::python::Object;
use crate::verdict::Verdict;

/// These checks know no game's moves, so they keep nothing and list no options.
struct AnyHand;

impl CheckedState for AnyHand {
    type Refusal = CardRefusal;

    fn options<'py>(
        &self,
        py: Python<'py>,
        _: Option<&CardRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        Ok(PyTuple::empty(py))
    }

    fn acceptance(&self, accepted: &Object<'_>) -> PyResult<Sentence> {
        match accepted.cast::<PyTuple>() {
            Ok(cards) => Ok(Sentence::new("legal.held").with("cards", Value::list(cards.iter()))),
            Err(_) => is_legal(accepted),
        }
    }
}

/// Whether `hand` holds all of `cards`. The move is the hand's own cards, in the hand's order.
///
/// A joker that the hand does not hold is refused as a card that `game` lacks.
#[pyfunction]
pub fn check_held<'py>(
    hand: &Object<'py>,
    cards: &Object<'py>,
    game: &str,
) -> PyResult<Bound<'py, Verdict>> {
    let (holding, mut named) = (Cards::read(hand, Gaps::Refused)?, Named::new());
    let readable = read_move(cards, &mut named)?;
    let outcome = match readable.and_then(|()| held::check_held(holding.values(), &named, game)) {
        Ok(places) => {
            let own_cards = places.iter().map(|&place| &holding.objects()[place]);
            Ok(PyTuple::new(hand.py(), own_cards)?.into_any())
        }
        Err(refusal) => Err(refusal),
    };
    Verdict::of_check(hand.py(), outcome, AnyHand)
}

/// As `check_held`, for exactly one card. The move is the hand's own card.
#[pyfunction]
pub fn check_one_held<'py>(
    hand: &Object<'py>,
    cards: &Object<'py>,
    game: &str,
) -> PyResult<Bound<'py, Verdict>> {
    let (holding, mut named) = (Cards::read(hand, Gaps::Refused)?, Named::new());
    let readable = read_move(cards, &mut named)?;
    let place = readable.and_then(|()| held::check_one_held(holding.values(), &named, game));
    let outcome = place.map(|place| holding.objects()[place].clone());
    Verdict::of_check(hand.py(), outcome, AnyHand)
}
