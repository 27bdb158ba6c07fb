//! The shuffler classes, each with one stream of chance that goes on from call to call.

use std::sync::{Mutex, MutexGuard, PoisonError};

use cardrules_cards::shuffle::{
    DotnetRandom, Stream, Words, clumped_order, insertion_order, no_pairs_order,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyList, PyTuple};

use crate::card::card_of;
use crate::pairing::Pairing;
use crate::python::{Object, int_between};
use crate::seed::{forks, seed_key, system_key};
use crate::sequence::{permute_list, snapshot, write_back};

#[derive(Clone, Copy)]
enum Method {
    FisherYates,
    Insertion,
    NoPairs(Pairing),
    Clumped,
}

struct State {
    stream: Stream,
    /// Stands in for the stream in the mode that matches C#.
    dotnet: Option<Box<DotnetRandom>>,
    calls: u64,
    /// For an unseeded shuffler, `forks()` as it was when the key was drawn.
    keyed_at: Option<u64>,
}

/// A `State` as pickles hold it: the generator's bytes, the calls, and whether it had no seed.
#[derive(FromPyObject, IntoPyObject)]
struct Saved(Vec<u8>, u64, bool);

impl State {
    fn saved(&self) -> Saved {
        let place = match &self.dotnet {
            Some(dotnet) => dotnet.save(),
            None => self.stream.save(),
        };
        Saved(place, self.calls, self.keyed_at.is_some())
    }

    #[inline]
    fn fisher_yates<T>(&mut self, items: &mut [T]) {
        match &mut self.dotnet {
            None => self.stream.shuffle(items),
            Some(dotnet) => dotnet.shuffle(items),
        }
        self.calls = self.calls.wrapping_add(1);
    }
}

/// What the shufflers share: one stream that goes on from call to call.
#[pyclass(frozen, subclass, module = "cardrules._native")]
pub struct SeededShuffler {
    method: Method,
    /// Never held while Python code runs, so no callback can deadlock on it.
    state: Mutex<State>,
}

impl SeededShuffler {
    fn start(method: Method, seed: Option<&Object<'_>>) -> PyResult<PyClassInitializer<Self>> {
        let keyed_at = seed.is_none().then(forks);
        let state =
            State { stream: Stream::new(seed_key(seed)?), dotnet: None, calls: 0, keyed_at };
        Ok(Self { method, state: Mutex::new(state) }.into())
    }

    /// An unseeded shuffler takes a new key after a fork, so that processes deal differently.
    #[inline]
    fn state(&self) -> PyResult<MutexGuard<'_, State>> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let forks = forks();
        if state.keyed_at.is_some_and(|keyed_at| keyed_at != forks) {
            (state.stream, state.keyed_at) = (Stream::new(system_key()?), Some(forks));
        }
        Ok(state)
    }

    /// Which of `items` goes in each place.
    fn order_for(&self, items: &[Object<'_>]) -> PyResult<Vec<usize>> {
        let (mut state, order) = match self.method {
            Method::FisherYates => {
                let mut order: Vec<usize> = (0..items.len()).collect();
                self.state()?.fisher_yates(&mut order);
                return Ok(order);
            }
            Method::Insertion => {
                let mut state = self.state()?;
                let order = insertion_order(items.len(), &mut state.stream);
                (state, order)
            }
            Method::NoPairs(pairing) => {
                let group = |item| Ok(pairing.group(card_of(item)?.get().0.face));
                let groups: Vec<u8> = items.iter().map(group).collect::<PyResult<_>>()?;
                let mut state = self.state()?;
                let order = no_pairs_order(&groups, pairing.players, &mut state.stream);
                (state, order.map_err(|group| pairing.too_few_hands(group.size))?)
            }
            Method::Clumped => {
                let hands = ClumpedShuffle::hands_for(items.len())?;
                let rank = |item| Ok(card_of(item)?.get().0.face.rank());
                let ranks: Vec<_> = items.iter().map(rank).collect::<PyResult<_>>()?;
                let mut state = self.state()?;
                let order = clumped_order(&ranks, hands, &mut state.stream);
                (state, order)
            }
        };
        state.calls = state.calls.wrapping_add(1);
        Ok(order)
    }
}

#[pymethods]
impl SeededShuffler {
    /// Shuffles a mutable sequence in place.
    #[pyo3(signature = (items, /))]
    fn shuffle(&self, items: &Object<'_>) -> PyResult<()> {
        if let (Method::FisherYates, Ok(list)) = (self.method, items.cast_exact::<PyList>()) {
            // Locked inside the list's section: waiting for that with the lock held could deadlock.
            return permute_list(list, |slots| {
                self.state().map(|mut state| state.fisher_yates(slots))
            });
        }
        let taken = snapshot(items)?;
        write_back(items, &taken, &self.order_for(&taken)?)
    }

    /// How many shuffles this instance has made.
    #[getter]
    fn calls(&self) -> PyResult<u64> {
        Ok(self.state()?.calls)
    }

    fn __repr__(&self) -> PyResult<String> {
        let (dotnet, calls) = self.state().map(|state| (state.dotnet.is_some(), state.calls))?;
        let name = match self.method {
            Method::FisherYates if dotnet => "FisherYates.dotnet".into(),
            Method::FisherYates => "FisherYates".into(),
            Method::Insertion => "InsertionShuffle".into(),
            Method::Clumped => "ClumpedShuffle".into(),
            Method::NoPairs(pairing) => {
                format!("NoOpeningPairs players={} pairs={}", pairing.players, pairing.name())
            }
        };
        Ok(format!("<{name} calls={calls}>"))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        let saved = this.get().state()?.saved();
        let mut build = this.get_type().into_any();
        if let Method::NoPairs(pairing) = this.get().method {
            let options = [("pairs", pairing.name())].into_py_dict(py)?;
            let partial = py.import("functools")?.getattr("partial")?;
            build = partial.call((build, pairing.players), Some(&options))?;
        }
        (build, (), saved).into_pyobject(py)
    }

    #[pyo3(signature = (saved, /))]
    fn __setstate__(&self, saved: Saved) -> PyResult<()> {
        let Saved(place, calls, unseeded) = saved;
        let mut state = self.state()?;
        match (Stream::restore(&place), DotnetRandom::restore(&place)) {
            (Some(stream), _) => (state.stream, state.dotnet) = (stream, None),
            (_, Some(dotnet)) => state.dotnet = Some(Box::new(dotnet)),
            _ => return Err(PyValueError::new_err("not the saved state of a shuffler")),
        }
        (state.calls, state.keyed_at) = (calls, unseeded.then(forks));
        Ok(())
    }
}

/// An unbiased backward Fisher-Yates shuffle on ChaCha12.
///
/// A seed (int, str or bytes) gives the same orders everywhere. `None` takes a key from the system.
#[pyclass(frozen, extends = SeededShuffler, module = "cardrules")]
pub struct FisherYates;

#[pymethods]
impl FisherYates {
    #[new]
    #[pyo3(signature = (seed=None))]
    fn new(seed: Option<&Object<'_>>) -> PyResult<PyClassInitializer<Self>> {
        Ok(SeededShuffler::start(Method::FisherYates, seed)?.add_subclass(Self))
    }

    /// The orders C# gives with `new Random(seed)` and `Next(i + 1)`. Easy to predict.
    #[staticmethod]
    fn dotnet<'py>(seed: &Object<'py>) -> PyResult<Bound<'py, Self>> {
        let number = int_between(seed, "a C# seed", i32::MIN.into(), i32::MAX.into())?;
        let shuffler = Bound::new(seed.py(), Self::new(Some(seed))?)?;
        shuffler.as_super().get().state()?.dotnet =
            Some(Box::new(DotnetRandom::new(number as i32)));
        Ok(shuffler)
    }
}

/// Inserts each item at a random place in a new list, then moves the first item again.
#[pyclass(frozen, extends = SeededShuffler, module = "cardrules")]
pub struct InsertionShuffle;

#[pymethods]
impl InsertionShuffle {
    #[new]
    #[pyo3(signature = (seed=None))]
    fn new(seed: Option<&Object<'_>>) -> PyResult<PyClassInitializer<Self>> {
        Ok(SeededShuffler::start(Method::Insertion, seed)?.add_subclass(Self))
    }
}

/// Orders cards so that a round-robin deal to `players` hands gives none of them a pair.
#[pyclass(frozen, extends = SeededShuffler, module = "cardrules.joker")]
pub struct NoOpeningPairs;

#[pymethods]
impl NoOpeningPairs {
    #[new]
    #[pyo3(
        signature = (players, *, pairs=None, seed=None),
        text_signature = "(players, *, pairs='color', seed=None)"
    )]
    fn new(
        players: &Object<'_>,
        pairs: Option<&Object<'_>>,
        seed: Option<&Object<'_>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let pairing = Pairing::read(players, pairs)?;
        Ok(SeededShuffler::start(Method::NoPairs(pairing), seed)?.add_subclass(Self))
    }
}

/// Orders DouDizhu's cards as "no shuffle" rooms do: ranks stay together, so bombs are common.
///
/// It takes the 54 cards for three hands, or the 46 for two, and expects a round-robin deal.
#[pyclass(frozen, extends = SeededShuffler, module = "cardrules.doudizhu")]
pub struct ClumpedShuffle;

impl ClumpedShuffle {
    fn hands_for(cards: usize) -> PyResult<usize> {
        match cards {
            54 => Ok(3),
            46 => Ok(2),
            _ => Err(PyValueError::new_err(format!(
                "ClumpedShuffle takes DouDizhu's 54 cards, or the 46 of two players, not {cards}"
            ))),
        }
    }
}

#[pymethods]
impl ClumpedShuffle {
    #[new]
    #[pyo3(signature = (seed=None))]
    fn new(seed: Option<&Object<'_>>) -> PyResult<PyClassInitializer<Self>> {
        Ok(SeededShuffler::start(Method::Clumped, seed)?.add_subclass(Self))
    }
}
