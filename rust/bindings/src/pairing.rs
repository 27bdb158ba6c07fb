//! What `NoOpeningPairs` counts as a pair, and how many hands it deals to.

use cardrules_cards::{Face, Suit};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::python::{Object, int_between, unknown_name, wrong_type};

const FEWEST_PLAYERS: i64 = 2;
const MOST_PLAYERS: i64 = 8;

#[derive(Clone, Copy)]
pub struct Pairing {
    pub players: usize,
    /// Any two cards of a rank pair, not only those of one color.
    by_rank: bool,
}

impl Pairing {
    pub fn read(players: &Object<'_>, pairs: Option<&Object<'_>>) -> PyResult<Self> {
        let players = int_between(players, "players", FEWEST_PLAYERS, MOST_PLAYERS)? as usize;
        let pairing = Self { players, by_rank: pairs.map_or(Ok(false), is_by_rank)? };
        if pairing.by_rank && players < Suit::ALL.len() {
            return Err(pairing.too_few_hands(Suit::ALL.len()));
        }
        Ok(pairing)
    }

    /// A number that two cards share only if they pair.
    pub fn group(self, face: Face) -> u8 {
        let black_group = face.rank().index() as u8 * 2;
        let is_red = face.suit().is_some_and(Suit::is_red);
        if is_red && !self.by_rank { black_group + 1 } else { black_group }
    }

    /// The value of the `pairs` argument.
    pub fn name(self) -> &'static str {
        if self.by_rank { "rank" } else { "color" }
    }

    /// The error for a group of `size` cards, which is more than there are hands.
    pub fn too_few_hands(self, size: usize) -> PyErr {
        let Self { players, by_rank } = self;
        let group = if by_rank { "a rank" } else { "a rank and color" };
        PyValueError::new_err(format!(
            "{players} hands cannot hold {size} cards of {group} without a pair: \
             it takes {size} players"
        ))
    }
}

fn is_by_rank(pairs: &Object<'_>) -> PyResult<bool> {
    let name = pairs.cast::<PyString>().map_err(|_| wrong_type("pairs must be text", pairs))?;
    match name.to_str() {
        Ok("rank") => Ok(true),
        Ok("color") => Ok(false),
        _ => Err(unknown_name("pairs", name, &["color", "rank"])),
    }
}
