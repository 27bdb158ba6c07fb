//! What Python can do with a `Play`: build one from cards, show it, and take it from a hand.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cardrules_cards::text::Token;
use cardrules_rules::doudizhu::{
    self, BombGrade, Counts, Declared, GivenCards, Kind, LARGEST_HAND, Play, Selection, Target,
    Wild, level_of, rank_at,
};
use cardrules_rules::refusal::Refusal;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use smallvec::SmallVec;

use super::input::{Counted, Given, held, read_counts, read_each, token_object};
use super::pattern::{PyPattern, pattern_object};
use super::play::{Origin, Parts, PyPlay, play_object, rank_tuple};
use super::rules::read_rules;
use super::wild::read_wild;
use crate::card::{PyCard, deck};
use crate::python::{InvalidCards, Lazy, Object, native, pydantic_schema};
use crate::reading::require_ordered;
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
    #[pyo3(signature = (cards, *, rules=None, wild=None), text_signature = "(cards, *, rules='open', wild=None)")]
    fn new<'py>(
        cards: &Object<'py>,
        rules: Option<&Object<'py>>,
        wild: Option<&Object<'py>>,
    ) -> PyResult<Bound<'py, Self>> {
        let (py, rules, wild) = (cards.py(), read_rules(rules)?, read_wild(wild)?);
        let Counted { counts, declared, .. } = read_counts(cards, wild)?;
        let selection = Selection::of(counts, declared);
        // Cards are a play if a hand of just those cards may lead them.
        let (all, lead) = (GivenCards::without_ids(&selection), Target::default());
        match doudizhu::check_play(all, all, &lead, rules, wild) {
            Ok(play) => Ok(play_object(py, play, rules, wild)?.cast_into()?),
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

    /// The rank that each of `ranks` stands for. Only a wild card's can differ from its own.
    #[getter]
    fn stands_for<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        rank_tuple(py, self.meant_levels().into_iter())
    }

    /// "soft", "hard", "mixed" or "pure" if the kind is "bomb", and else `None`.
    #[getter]
    pub fn bomb(&self) -> Option<&'static str> {
        let is_bomb = self.play.pattern.kind == Kind::BOMB;
        is_bomb.then(|| BombGrade::of(self.play.cards, self.wild).sort.name())
    }

    /// The wild ranks that the cards were read under, high to low.
    #[getter(wild)]
    fn wild_ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        if self.wild.is_none() {
            return Ok(PyTuple::empty(py));
        }
        rank_tuple(py, self.wild.ranks().levels().rev())
    }

    /// The kind and weight that the cards are read as.
    #[getter]
    fn pattern<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        pattern_object(py, self.play.pattern)
    }

    /// What its text says after "as", such as "trio_pair from 4". `None` if it needs no such words.
    #[getter]
    fn reading(&self) -> Option<String> {
        self.declared_in_text().map(|declared| declared.to_string())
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
        require_ordered(hand, "the hand")?;
        let taking = take_from(hand, self.play.cards)?;
        PyTuple::new(hand.py(), taking.cards.iter().map(|taken| taken.place))
    }

    /// `text`, `ranks`, `kind` and `weight`, ready for JSON.
    ///
    /// A play that was read under wild ranks also has `stands_for` and `bomb`.
    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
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
        if !self.wild.is_none() {
            let meant = self.meant_levels().into_iter().map(|level| deck.rank_text(rank_at(level)));
            fields.set_item(intern!(py, "stands_for"), PyList::new(py, meant)?)?;
            fields.set_item(intern!(py, "bomb"), self.bomb())?;
        }
        Ok(fields)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.play == other.play && self.wild == other.wild
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.play)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<&Py<PyString>> {
        self.text(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let text = self.text(py)?;
        if self.wild.is_none() {
            return Ok(format!("Play('{text}')"));
        }
        Ok(format!("Play('{text}', wild='{}')", names_of(self.wild.ranks().levels().rev())))
    }

    #[classmethod]
    #[pyo3(signature = (hint, handler, /))]
    fn __get_pydantic_core_schema__<'py>(
        _class: &Bound<'py, PyType>,
        hint: &Object<'py>,
        handler: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        pydantic_schema(hint, handler)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (restore, declared) = (native(py, "restore_play")?, self.declared_in_text());
        let (cards, pattern) = (self.play.cards.to_string(), self.pattern(py)?);
        if self.wild.is_none() {
            return (restore, (cards, pattern, declared.is_some())).into_pyobject(py);
        }
        let names_weight = declared.is_some_and(|declared| declared.weight().is_some());
        let wild = self.wild.ranks().to_string();
        let stands_for = names_of(self.meant_levels().into_iter());
        let arguments = (cards, pattern, declared.is_some(), names_weight, wild, stands_for);
        (restore, arguments).into_pyobject(py)
    }
}

fn names_of(levels: impl Iterator<Item = u8>) -> String {
    levels.map(|level| rank_at(level).name()).collect()
}

/// A play from its parts, with no rule consulted: for pickles and the reference.
///
/// Its text ends in " as KIND" if `names_kind`, and in " as KIND from RANK" if `names_weight`.
/// `stands_for` has a rank for each of the cards, which are taken high to low.
#[pyfunction]
#[pyo3(signature = (cards, pattern, names_kind, names_weight=false, wild=None, stands_for=None))]
pub fn restore_play(
    cards: &Object<'_>,
    pattern: &PyPattern,
    names_kind: bool,
    names_weight: bool,
    wild: Option<&Object<'_>>,
    stands_for: Option<&Object<'_>>,
) -> PyResult<PyPlay> {
    let play = Play { cards: read_counts(cards, Wild::NONE)?.counts, pattern: pattern.0 };
    let declared = if names_weight {
        Some(Declared::exactly(play.pattern))
    } else {
        names_kind.then_some(Declared::highest(play.pattern.kind))
    };
    let mut levels = Vec::new();
    match stands_for {
        Some(ranks) => _ = read_each(ranks, |given| levels.push(level_of(given.token().rank)))?,
        None => levels.extend(play.cards.levels().rev()),
    }
    if levels.len() != play.cards.len() {
        return Err(InvalidCards::new_err("stands_for needs one rank for each card"));
    }
    let parts = Parts { declared, stands_for: levels };
    Ok(PyPlay::of(play, read_wild(wild)?, Origin::Restored(Box::new(parts))))
}
