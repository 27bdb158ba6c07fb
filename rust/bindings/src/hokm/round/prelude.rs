//! What the bots make of the trump call and the two-player draw, which come before the card play.

use cardrules_agents::hokm::{HokmEpisode, Known, Move, RuleBot, beginner, trump_model};
use cardrules_rules::hokm::Seating;
use cardrules_rules::tricks::Trump;
use pyo3::prelude::*;

use crate::encoding::{Encoded, Features};
use crate::hokm::read_trump;
use crate::piles::{Pile, face_of, faces_of};
use crate::python::Object;
use crate::view::{count_in_view, unfit};

/// The points that the rule bot expects of each call, for a Hakem who holds `hand`.
#[pyfunction]
#[pyo3(signature = (choices, *, hand, players))]
pub fn hokm_rate_calls(
    choices: Vec<Object<'_>>,
    hand: &Pile<'_>,
    players: &Object<'_>,
) -> PyResult<Vec<f32>> {
    let (hand, players) = (faces_of(hand)?, count_in_view(players)?);
    Ok(read_calls(&choices)?
        .into_iter()
        .map(|call| trump_model::points(hand, call, players))
        .collect())
}

/// The points that the rule bot expects of a redeal, at a table with these calls.
#[pyfunction]
#[pyo3(signature = (choices, *, players))]
pub fn hokm_rate_redeal(choices: Vec<Object<'_>>, players: &Object<'_>) -> PyResult<f32> {
    Ok(trump_model::points_after_a_redeal(&read_calls(&choices)?, count_in_view(players)?))
}

/// The place of the call that a beginner who holds `hand` makes.
#[pyfunction]
#[pyo3(signature = (choices, *, hand))]
pub fn hokm_longest_suit(choices: Vec<Object<'_>>, hand: &Pile<'_>) -> PyResult<usize> {
    beginner::choose_trump(faces_of(hand)?, &read_calls(&choices)?).ok_or_else(unfit)
}

/// The rule bot's discard before the two-player draw.
#[pyfunction]
#[pyo3(signature = (choices, *, trump))]
pub fn hokm_choose_discard(choices: Vec<Pile<'_>>, trump: &Object<'_>) -> PyResult<usize> {
    let choices = choices.iter().map(faces_of).collect::<PyResult<Vec<_>>>()?;
    RuleBot::of(read_trump(trump)?).choose_discard(&choices).ok_or_else(unfit)
}

/// Whether the rule bot keeps the card that the two-player draw offers.
#[pyfunction]
#[pyo3(signature = (offered, *, trump))]
pub fn hokm_keeps(offered: &Object<'_>, trump: &Object<'_>) -> PyResult<bool> {
    Ok(RuleBot::of(read_trump(trump)?).keeps(face_of(offered)?))
}

/// The rows that a batch would give for a Hakem who holds `hand`, and has these calls.
#[pyfunction]
#[pyo3(signature = (choices, features, *, hand, players))]
pub fn hokm_encode_calls(
    choices: Vec<Object<'_>>,
    features: Features,
    hand: &Pile<'_>,
    players: &Object<'_>,
) -> PyResult<Encoded> {
    let (hand, seating) =
        (faces_of(hand)?, Seating::new(count_in_view(players)?, 0).ok_or_else(unfit)?);
    if !(hand - seating.deck()).is_empty() {
        return Err(unfit());
    }
    let moves = read_calls(&choices)?.into_iter().map(Move::Call).collect();
    features.encode::<HokmEpisode>(&Known::Naming { hand, seating }, moves)
}

fn read_calls(calls: &[Object<'_>]) -> PyResult<Vec<Trump>> {
    calls.iter().map(read_trump).collect()
}
