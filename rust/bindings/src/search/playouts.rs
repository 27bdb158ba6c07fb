//! Random rounds in bulk.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};

use cardrules_agents::search::{self, Halt, Poll, QuickRandom, RandomRound, Scoreboard, Step};
use cardrules_cards::shuffle::Key;
use cardrules_cards::{Card, Face};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::detached::detached_calling;
use crate::card::tuple_of;
use crate::piles::faces_in_order;
use crate::python::Object;
use crate::view::unfit;

/// A `RandomRound` of any game. The call is for many rounds, so each is still inlined.
trait Rounds: Any + Send + Sync {
    fn seats(&self) -> usize;

    fn simulate(
        &self,
        key: &Key,
        first_round: u64,
        threads: usize,
        board: Scoreboard,
        poll: Poll,
    ) -> Result<u64, Halt>;

    fn trace(&self, random: &mut QuickRandom, report: &mut dyn FnMut(Step));
}

impl<R: RandomRound + Send + 'static> Rounds for R {
    fn seats(&self) -> usize {
        RandomRound::seats(self)
    }

    fn simulate(
        &self,
        key: &Key,
        first_round: u64,
        threads: usize,
        board: Scoreboard,
        poll: Poll,
    ) -> Result<u64, Halt> {
        search::simulate(self, key, first_round, threads, board, poll)
    }

    fn trace(&self, random: &mut QuickRandom, report: &mut dyn FnMut(Step)) {
        self.play(random, report);
    }
}

/// A game and its options, from which rounds can be played at random.
#[pyclass(frozen, module = "cardrules._native")]
pub struct Playouts(Box<dyn Rounds>);

impl Playouts {
    pub fn of(round: impl RandomRound + Send + 'static) -> Self {
        Self(Box::new(round))
    }

    /// What `of` was given, for a batch that is dealt in the same way.
    pub fn dealer<R: Clone + 'static>(&self) -> PyResult<R> {
        let round: &dyn Any = &*self.0;
        round.downcast_ref().cloned().ok_or_else(unfit)
    }
}

#[pymethods]
impl Playouts {
    /// How many scores a round gives.
    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }
}

/// A fixed deal: each seat's cards, and then any other piles.
pub fn read_deal<const N: usize>(deal: Option<Vec<Object<'_>>>) -> PyResult<Option<[Face; N]>> {
    let Some(cards) = deal else { return Ok(None) };
    faces_in_order(&cards)?.try_into().map(Some).map_err(|_| unfit())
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
            playouts.0.simulate(&key, first_round, threads, board, poll)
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
    traced(py, |report| playouts.0.trace(&mut QuickRandom::new(&key, round), report))
}
