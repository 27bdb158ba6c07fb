//! Reads Python's Pasur rules and moves by their attributes.

use cardrules_rules::pasur::{Move, Options, RoundRules};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::piles::{Pile, face_of, faces_of};
use crate::view::unfit;

/// Read from the attributes of Python's `pasur.TableRules`.
#[derive(FromPyObject)]
pub struct TableRules {
    players: u8,
    sur_points: u8,
    sur_limit: Option<i64>,
    cancel_surs: bool,
    jack_sur: u8,
    last_deal_surs: bool,
}

impl TableRules {
    /// The rules of a round that the seats begin on `scores`.
    pub fn for_round(self, scores: &[i64]) -> PyResult<RoundRules> {
        let Self { players, sur_points, sur_limit, cancel_surs, jack_sur, last_deal_surs } = self;
        Options { players, sur_points, sur_limit, cancel_surs, jack_sur, last_deal_surs }
            .for_round(scores)
            .ok_or_else(|| PyValueError::new_err("Pasur takes 2 to 4 players, each with a score"))
    }
}

/// Read from the attributes of Python's `pasur.Move`.
#[derive(FromPyObject)]
pub struct GivenMove<'py> {
    cards: Pile<'py>,
    captured: Pile<'py>,
}

pub fn read_moves(moves: &[GivenMove<'_>]) -> PyResult<Vec<Move>> {
    let read = |given: &GivenMove| {
        if given.cards.len() != 1 {
            return Err(unfit());
        }
        Ok(Move { card: face_of(&given.cards.get_item(0)?)?, captured: faces_of(&given.captured)? })
    };
    moves.iter().map(read).collect()
}
