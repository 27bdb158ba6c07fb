//! Whole rounds that are played in Rust, for `simulate` and the batch.

use arrayvec::ArrayVec;
use cardrules_agents::doudizhu::{DoudizhuEpisode, UniformRound};
use cardrules_cards::{CardSet, Face};
use cardrules_rules::doudizhu::{MOST_WILD_RANKS, deck_for, some_faces};
use pyo3::prelude::*;

use super::arguments::read_seat_count;
use super::stake::DoudizhuStake;
use crate::batch::{Batch, Setting};
use crate::doudizhu::{PyRules, read_wild};
use crate::piles::faces_in_order;
use crate::python::Object;
use crate::search::Playouts;
use crate::view::unfit;

/// The faces of `cards`, which must be just those of `deck`.
fn whole_deck(cards: &[Object<'_>], deck: CardSet) -> PyResult<ArrayVec<Face, { Face::COUNT }>> {
    let faces = faces_in_order(cards)?;
    if faces.len() != deck.len() || faces.iter().copied().collect::<CardSet>() != deck {
        return Err(unfit());
    }
    Ok(faces.into_iter().collect())
}

/// DouDizhu with seat 0 as landlord. Of the `wild_ranks`, those that `wild` does not fix are
/// drawn for each round.
#[pyfunction]
#[pyo3(signature = (*, rules, stake, players, wild_ranks, wild, kitty_bonus, clumped=false, deal))]
#[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
pub fn doudizhu_playouts(
    rules: &PyRules,
    stake: &DoudizhuStake,
    players: usize,
    wild_ranks: usize,
    wild: &Object<'_>,
    kitty_bonus: bool,
    clumped: bool,
    deal: Option<Vec<Object<'_>>>,
) -> PyResult<Playouts> {
    let (seats, wild) = (read_seat_count(players)?, read_wild(Some(wild))?);
    if !(wild.levels().len()..=MOST_WILD_RANKS).contains(&wild_ranks) {
        return Err(unfit());
    }
    Ok(Playouts::of(UniformRound {
        seats,
        rules: rules.0,
        stake: stake.0,
        has_kitty_bonus: kitty_bonus,
        is_clumped: clumped,
        wild,
        wild_ranks,
        deal: deal.map(|cards| whole_deck(&cards, some_faces(deck_for(seats)))).transpose()?,
    }))
}

/// Tables that are dealt as these `playouts` are.
#[pyfunction]
pub fn doudizhu_batch(playouts: &Playouts, setting: Setting) -> PyResult<Batch> {
    Batch::of::<DoudizhuEpisode>(playouts.dealer()?, &setting)
}
