//! What Python can do with a `Play`: build one from cards, show it, and take it from a hand.

use cardrules_cards::text::Token;
use cardrules_rules::doudizhu::{
    self, Counts, GivenCards, Kind, LARGEST_HAND, Play, Selection, Target, level_of, rank_at,
};
use cardrules_rules::refusal::Refusal;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use smallvec::SmallVec;

use super::input::{Counted, Given, held, read_counts, read_each, token_object};
use super::pattern::{PyPattern, pattern_object};
use super::play::{PyPlay, play_object};
use super::rules::read_rules;
use crate::card::{PyCard, deck};
use crate::python::{InvalidCards, Lazy, Object, native};
use crate::sentence::sentence_object;

/// A card of a hand that a play takes.
struct Taken<'py> {
    place: usize,
    token: Token,
    /// The caller's own object, if the card came as a `Card`.
    own_card: Option<Bound<'py, PyCard>>,
}

/// The cards that a play takes from a hand.
struct Taking<'py> {
    cards: Vec<Taken<'py>>,
    hand_has_suits: bool,
}

/// The first cards of `hand` that make up `cards`.
fn take_from<'py>(hand: &Object<'py>, cards: Counts) -> PyResult<Taking<'py>> {
    let (mut wanted, mut place) = (cards, 0);
    let mut taken = Vec::with_capacity(wanted.len());
    let selection = read_each(hand, |given| {
        let token = given.token();
        let unit = Counts::one(level_of(token.rank));
        if wanted.contains(unit) {
            wanted -= unit;
            let own_card = if let Given::Card(card) = given { Some(card.clone()) } else { None };
            taken.push(Taken { place, token, own_card });
        }
        place += 1;
    })?;
    held(&selection)?;
    if !wanted.is_empty() {
        return Err(InvalidCards::new_err(format!("the hand lacks {wanted} to play {cards}")));
    }
    Ok(Taking { cards: taken, hand_has_suits: selection.has_suits() })
}

fn kind_text(py: Python<'_>, kind: Kind) -> PyResult<&'static Py<PyString>> {
    static TEXTS: Lazy<Vec<Py<PyString>>> = Lazy::new();
    let texts = TEXTS
        .get(|| Ok(Kind::all().map(|kind| PyString::new(py, kind.name()).unbind()).collect()))?;
    Ok(&texts[kind.index()])
}

#[pymethods]
impl PyPlay {
    #[new]
    #[pyo3(signature = (cards, *, rules=None), text_signature = "(cards, *, rules='open')")]
    fn new<'py>(cards: &Object<'py>, rules: Option<&Object<'py>>) -> PyResult<Bound<'py, Self>> {
        let (py, rules) = (cards.py(), read_rules(rules)?);
        let Counted { counts, kind } = read_counts(cards)?;
        let selection = Selection::of(counts, kind);
        // Cards are a play if a hand of just those cards may lead them.
        let (all, lead) = (GivenCards::without_ids(&selection), Target::default());
        match doudizhu::check_play(all, all, &lead, rules) {
            Ok(play) => Ok(play_object(py, play, rules)?.cast_into()?),
            Err(refusal) => {
                let message = sentence_object(py, refusal.sentence())?.str()?;
                Err(InvalidCards::new_err(message.unbind()))
            }
        }
    }

    /// The rank of each card, high to low.
    #[getter]
    fn ranks(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.rank_members(py)
    }

    /// The kind and weight that the cards are read as.
    #[getter]
    fn pattern<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        pattern_object(py, self.play.pattern)
    }

    /// The first cards of `hand` that make this play, in the hand's order.
    ///
    /// They are cards if the hand has suits, and ranks if it has none.
    fn take<'py>(&self, hand: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Taking { cards, hand_has_suits } = take_from(hand, self.play.cards)?;
        let objects = cards.into_iter().map(|taken| match taken.own_card {
            Some(card) => Ok(card.into_any()),
            None => token_object(hand.py(), taken.token, hand_has_suits),
        });
        PyTuple::new(hand.py(), objects.collect::<PyResult<Vec<_>>>()?)
    }

    /// The positions in `hand` of the cards that `take` gives.
    fn indices<'py>(&self, hand: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let taking = take_from(hand, self.play.cards)?;
        PyTuple::new(hand.py(), taking.cards.iter().map(|taken| taken.place))
    }

    /// `text`, `ranks`, `kind` and `weight`, ready for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let Play { cards, pattern } = self.play;
        let (deck, mut ranks) = (deck(py)?, SmallVec::<[_; LARGEST_HAND]>::new());
        for level in cards.at_least(1) {
            for _ in 0..cards.get(level) {
                ranks.push(deck.rank_text(rank_at(level)));
            }
        }
        let fields = PyDict::new(py);
        fields.set_item(intern!(py, "text"), self.text(py)?)?;
        fields.set_item(intern!(py, "ranks"), PyList::new(py, ranks.iter().rev().copied())?)?;
        fields.set_item(intern!(py, "kind"), kind_text(py, pattern.kind)?)?;
        fields.set_item(intern!(py, "weight"), pattern.weight)?;
        Ok(fields)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.play == other.play
    }

    fn __hash__(&self) -> usize {
        self.play.pattern.kind.index() * doudizhu::SLOTS + doudizhu::slot(self.play.cards)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<&Py<PyString>> {
        self.text(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Play('{}')", self.text(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.play.cards.to_string(), self.pattern(py)?, self.names_kind);
        (native(py, "restore_play")?, arguments).into_pyobject(py)
    }
}

/// A play from its parts, with no rule consulted: for pickles and the reference.
#[pyfunction]
pub fn restore_play(cards: &Object<'_>, pattern: &PyPattern, names_kind: bool) -> PyResult<PyPlay> {
    Ok(PyPlay::of(Play { cards: read_counts(cards)?.counts, pattern: pattern.0 }, names_kind))
}
