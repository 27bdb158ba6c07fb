//! Random rounds in bulk.

use std::sync::atomic::{AtomicU64, Ordering};

use arrayvec::ArrayVec;
use cardrules_agents::search::{self, QuickRandom, RandomRound, Scoreboard, Step};
use cardrules_cards::shuffle::Key;
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::doudizhu::{MOST_WILD_RANKS, deck_for, some_faces};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::detached::detached_calling;
use crate::card::tuple_of;
use crate::doudizhu::round::{DoudizhuStake, read_seat_count};
use crate::doudizhu::{PyRules, read_wild};
use crate::hokm::round::HokmScoring;
use crate::pasur::round::TableRules as PasurRules;
use crate::piles::faces_in_order;
use crate::python::Object;
use crate::view::unfit;

pub enum Game {
    Doudizhu(cardrules_agents::doudizhu::UniformRound),
    Hokm(cardrules_agents::hokm::UniformRound),
    Pasur(cardrules_agents::pasur::UniformRound),
}

/// Evaluates `$work` with `$game` as each game's own type, so that its rounds are inlined.
macro_rules! with_game {
    ($playouts:expr, $game:ident => $work:expr) => {
        match &$playouts.0 {
            Game::Doudizhu($game) => $work,
            Game::Hokm($game) => $work,
            Game::Pasur($game) => $work,
        }
    };
}

/// A game and its options. A fixed `deal` is each seat's cards, then the kitty or the table.
#[pyclass(frozen, module = "cardrules._native")]
pub struct Playouts(pub Game);

fn fixed<const N: usize>(deal: Option<Vec<Object<'_>>>) -> PyResult<Option<[Face; N]>> {
    let Some(cards) = deal else { return Ok(None) };
    faces_in_order(&cards)?.try_into().map(Some).map_err(|_| unfit())
}

/// The faces of `cards`, which must be just those of `deck`.
fn whole_deck(cards: &[Object<'_>], deck: CardSet) -> PyResult<ArrayVec<Face, { Face::COUNT }>> {
    let faces = faces_in_order(cards)?;
    if faces.len() != deck.len() || faces.iter().copied().collect::<CardSet>() != deck {
        return Err(unfit());
    }
    Ok(faces.into_iter().collect())
}

#[pymethods]
impl Playouts {
    /// How many scores a round gives.
    #[getter]
    fn seats(&self) -> usize {
        with_game!(self, game => game.seats())
    }

    /// DouDizhu with seat 0 as landlord. Of the `wild_ranks`, those that `wild` does not fix are
    /// drawn for each round.
    #[staticmethod]
    #[pyo3(signature = (*, rules, stake, players, wild_ranks, wild, kitty_bonus, clumped=false, deal))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn doudizhu(
        rules: &PyRules,
        stake: &DoudizhuStake,
        players: usize,
        wild_ranks: usize,
        wild: &Object<'_>,
        kitty_bonus: bool,
        clumped: bool,
        deal: Option<Vec<Object<'_>>>,
    ) -> PyResult<Self> {
        let (seats, wild) = (read_seat_count(players)?, read_wild(Some(wild))?);
        if !(wild.levels().len()..=MOST_WILD_RANKS).contains(&wild_ranks) {
            return Err(unfit());
        }
        Ok(Self(Game::Doudizhu(cardrules_agents::doudizhu::UniformRound {
            seats,
            rules: rules.0,
            stake: stake.0,
            has_kitty_bonus: kitty_bonus,
            is_clumped: clumped,
            wild,
            wild_ranks,
            deal: deal.map(|cards| whole_deck(&cards, some_faces(deck_for(seats)))).transpose()?,
        })))
    }

    /// Rounds of four players, with a random suit as trump.
    #[staticmethod]
    fn hokm(hakem: usize, scoring: &HokmScoring, deal: Option<Vec<Object<'_>>>) -> PyResult<Self> {
        let round = cardrules_agents::hokm::UniformRound::new(hakem, scoring.0, fixed(deal)?);
        Ok(Self(Game::Hokm(round.ok_or_else(unfit)?)))
    }

    /// Rounds of Pasur that the seats begin on `scores`.
    #[staticmethod]
    #[pyo3(signature = (*, rules, scores, first, deal))]
    fn pasur(
        rules: PasurRules,
        scores: Vec<i64>,
        first: usize,
        deal: Option<Vec<Object<'_>>>,
    ) -> PyResult<Self> {
        let rules = rules.for_round(&scores)?;
        let round = cardrules_agents::pasur::UniformRound::new(rules, first, fixed(deal)?);
        Ok(Self(Game::Pasur(round.ok_or_else(unfit)?)))
    }
}

/// The scores of `rounds` rounds from `first_round` on as 32-bit ints, and the number of moves.
/// `progress` is told the number of the round that has been reached.
#[pyfunction]
pub fn simulate<'py>(
    py: Python<'py>,
    playouts: &Playouts,
    key: Key,
    first_round: u64,
    rounds: u32,
    threads: usize,
    progress: Option<Py<PyAny>>,
) -> PyResult<(Bound<'py, PyBytes>, u64)> {
    let size = rounds as usize * size_of::<i32>() * playouts.seats();
    let done = AtomicU64::new(first_round);
    let mut moves = 0;
    let report = |py: Python<'_>| match &progress {
        Some(progress) => progress.call1(py, (done.load(Ordering::Relaxed),)).map(drop),
        None => Ok(()),
    };
    let scores = PyBytes::new_with(py, size, |scores| {
        moves = detached_calling(py, report, |poll| {
            let board = Scoreboard { scores, done: &done };
            with_game!(playouts, game => search::simulate(game, &key, first_round, threads, board, poll))
        })?;
        Ok(())
    })?;
    Ok((scores, moves))
}

/// A round's piles, and the texts of its moves.
pub type Traced<'py> = (Vec<Bound<'py, PyTuple>>, Vec<String>);

/// All that `round` reports.
pub fn traced(py: Python<'_>, round: impl FnOnce(&mut dyn FnMut(Step))) -> PyResult<Traced<'_>> {
    let (mut piles, mut moves) = (Vec::new(), Vec::new());
    round(&mut |step: Step| match step {
        Step::Pile(cards) => piles.push(tuple_of(py, cards.iter().copied().map(Card::bare))),
        Step::Move(text) => moves.push(text()),
    });
    Ok((piles.into_iter().collect::<PyResult<_>>()?, moves))
}

/// The piles and the move texts of one round of `simulate`, so that it can be replayed.
#[pyfunction]
pub fn trace<'py>(
    py: Python<'py>,
    playouts: &Playouts,
    key: Key,
    round: u64,
) -> PyResult<Traced<'py>> {
    traced(py, |report| {
        with_game!(playouts, game => game.play(&mut QuickRandom::new(&key, round), report));
    })
}
