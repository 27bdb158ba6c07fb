//! The objects of the `Play` class, which a plain table shares, and lists of them.

use cardrules_rules::doudizhu::{
    self, Allowances, Counts, Declared, LARGEST_HAND, MOST_PLAYS_LISTED, PLAY_NUMBERS, Play, Sink,
    Target, ToBeat, Wild, rank_at,
};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::card::deck;
use crate::python::{InvalidCards, Lazy, Object, untracked};

/// An object for each play's number. Unlike `OnceLock`, this cell starts as zeros, so the array
/// takes no room in the file, and no memory until it is used.
pub type ByPlay = [PyOnceLock<Py<PyAny>>; PLAY_NUMBERS];

/// The one `Play` object of each table entry that has a single reading, made on first use.
/// It serves only a table with no wild rank.
static SHARED: ByPlay = [const { PyOnceLock::new() }; PLAY_NUMBERS];

/// The object for a legal play.
#[inline(always)]
pub fn play_object(
    py: Python<'_>,
    play: Play,
    rules: Allowances,
    wild: Wild,
) -> PyResult<Object<'_>> {
    if wild.is_none() { plain_object(py, play, rules) } else { new_object(py, play, rules, wild) }
}

#[inline(always)]
fn plain_object(py: Python<'_>, play: Play, rules: Allowances) -> PyResult<Object<'_>> {
    let shared = &SHARED[doudizhu::number_of(play)];
    match shared.get(py) {
        Some(object) => Ok(object.bind(py).clone()),
        None => first_object(py, play, rules, shared),
    }
}

#[cold]
fn first_object<'py>(
    py: Python<'py>,
    play: Play,
    rules: Allowances,
    shared: &PyOnceLock<Py<PyAny>>,
) -> PyResult<Object<'py>> {
    let object = new_object(py, play, rules, Wild::NONE)?;
    if !doudizhu::readings(play.cards, Allowances::OPEN).are_several() {
        // If another thread came first, its object is as good.
        let _ = shared.set(py, object.clone().unbind());
    }
    Ok(object)
}

#[inline(never)]
fn new_object(py: Python<'_>, play: Play, rules: Allowances, wild: Wild) -> PyResult<Object<'_>> {
    Ok(untracked(Bound::new(py, PyPlay::of(play, wild, Origin::Read(rules)))?).into_any())
}

/// Gathers the objects of a plain table's plays.
struct PlainObjects<'py> {
    py: Python<'py>,
    rules: Allowances,
    objects: Vec<Object<'py>>,
    error: Option<PyErr>,
}

impl PlainObjects<'_> {
    /// For a play that has no shared object yet, or never will since it has several readings.
    #[cold]
    fn add_unshared(&mut self, play: Play) {
        match plain_object(self.py, play, self.rules) {
            Ok(object) => self.objects.push(object),
            Err(error) => self.error = Some(error),
        }
    }
}

impl Sink for PlainObjects<'_> {
    #[inline(always)]
    fn one(&mut self, play: Play) {
        match SHARED[doudizhu::number_of(play)].get(self.py) {
            Some(object) => self.objects.push(object.bind(self.py).clone()),
            None => self.add_unshared(play),
        }
    }
}

/// Most real hands have fewer plays; a whole deck leads about 95,000.
const USUAL_PLAYS: usize = 128;

pub type Plays = SmallVec<[Play; USUAL_PLAYS]>;

/// Gathers plays until there are too many.
struct Gatherer<'a>(&'a mut Plays);

impl Sink for Gatherer<'_> {
    #[inline(always)]
    fn one(&mut self, play: Play) {
        self.0.push(play);
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.0.len() > MOST_PLAYS_LISTED
    }
}

/// Adds every legal play of `hand` to `plays`.
#[inline(always)]
pub fn gather_plays(
    hand: Counts,
    to_beat: ToBeat,
    rules: Allowances,
    wild: Wild,
    plays: &mut Plays,
) -> PyResult<()> {
    let mut gatherer = Gatherer(plays);
    to_beat.plays(hand, rules, wild, &mut gatherer);
    if gatherer.is_done() { Err(too_many_plays(hand)) } else { Ok(()) }
}

#[cold]
fn too_many_plays(hand: Counts) -> PyErr {
    InvalidCards::new_err(format!(
        "with wild cards this hand of {} has too many plays to list: a real one has at most \
         {LARGEST_HAND} cards",
        hand.len()
    ))
}

pub fn list_plays<'py>(
    py: Python<'py>,
    hand: Counts,
    to_beat: &Target,
    rules: Allowances,
    wild: Wild,
) -> PyResult<Bound<'py, PyList>> {
    if wild.is_none() {
        let objects = Vec::with_capacity(USUAL_PLAYS);
        let mut sink = PlainObjects { py, rules, objects, error: None };
        to_beat.to_beat(wild).plays(hand, rules, wild, &mut sink);
        return sink.error.map_or_else(|| PyList::new(py, sink.objects), Err);
    }
    let mut plays = Plays::new();
    gather_plays(hand, to_beat.to_beat(wild), rules, wild, &mut plays)?;
    let list = PyList::empty(py);
    plays.iter().try_for_each(|&play| list.append(new_object(py, play, rules, wild)?))?;
    Ok(list)
}

/// Where a play's text, and what its cards stand for, come from.
pub enum Origin {
    /// They are worked out from these rules when someone asks.
    Read(Allowances),
    Restored(Box<Parts>),
}

pub struct Parts {
    /// What the text says after the cards.
    pub declared: Option<Declared>,
    /// A level for each card, the cards being taken high to low.
    pub stands_for: Vec<u8>,
}

/// Some ranks, read as one pattern: `Play("33344")`, `Play("KKKKQQQQ as four_two_pair")`,
/// `Play("4567Q as solo_chain_5 from 3", wild="Q")`.
#[pyclass(frozen, immutable_type, name = "Play", module = "cardrules.doudizhu")]
pub struct PyPlay {
    pub play: Play,
    pub wild: Wild,
    origin: Origin,
    text: Lazy<Py<PyString>>,
    ranks: Lazy<Py<PyTuple>>,
}

impl PyPlay {
    #[inline]
    pub fn of(play: Play, wild: Wild, origin: Origin) -> Self {
        Self { play, wild, origin, text: Lazy::new(), ranks: Lazy::new() }
    }

    /// What this play declares when it is given as cards.
    #[inline]
    pub fn meaning(&self) -> Declared {
        Declared::by(self.play, self.wild)
    }

    /// What its text says after the cards, which is no more than is needed.
    pub fn declared_in_text(&self) -> Option<Declared> {
        match &self.origin {
            Origin::Read(rules) => doudizhu::needed_declaration(self.play, *rules, self.wild),
            Origin::Restored(parts) => parts.declared,
        }
    }

    /// The level that each card stands for, the cards being taken high to low.
    pub fn meant_levels(&self) -> Vec<u8> {
        match &self.origin {
            Origin::Read(rules) => doudizhu::stands_for(self.play, self.wild, *rules),
            Origin::Restored(parts) => parts.stands_for.clone(),
        }
    }

    /// The normal form, with the reading if that is needed. It is made once.
    pub fn text(&self, py: Python<'_>) -> PyResult<&Py<PyString>> {
        self.text.get(|| {
            let text = doudizhu::write_play(self.play.cards, self.declared_in_text());
            Ok(PyString::new(py, &text).unbind())
        })
    }

    /// The members of `Rank`, high to low. The tuple is made once.
    pub fn rank_members(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.ranks.get(|| Ok(rank_tuple(py, self.play.cards.levels().rev())?.unbind()))
    }
}

/// The members of `Rank` for these levels.
pub fn rank_tuple(
    py: Python<'_>,
    levels: impl Iterator<Item = u8>,
) -> PyResult<Bound<'_, PyTuple>> {
    let deck = deck(py)?;
    PyTuple::new(py, levels.map(|level| deck.rank(py, rank_at(level))).collect::<Vec<_>>())
}
