//! What the positions of trick-taking games share, in a Python round and behind `Position`.

use cardrules_cards::{Card, CardSet};
use cardrules_rules::tricks::{Outcome, TrickPosition, check_play, for_each_in_order, legal_cards};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use crate::piles::{Pile, bare_cards_of, face_of, faces_of};
use crate::python::Object;
use crate::search::{AnyPosition, PyPosition, Refused, Searchable};

/// The items of `moves` for the legal cards. It has one for each face of the standard deck.
pub fn legal_moves<'py>(
    position: &impl TrickPosition,
    moves: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyTuple>> {
    let items = moves.as_slice();
    if items.len() < CardSet::WITHOUT_JOKERS.len() {
        return Err(PyValueError::new_err("moves must have an item for each of the 52 cards"));
    }
    let mut legal = SmallVec::<[&Object<'py>; 32]>::new();
    for_each_in_order(playable(position), |card| legal.push(&items[card.index()]));
    PyTuple::new(moves.py(), legal.iter().copied())
}

fn playable(position: &impl TrickPosition) -> CardSet {
    let hand = position.to_move().map_or(CardSet::EMPTY, |_| position.hand_to_move());
    legal_cards(hand, position.lead())
}

/// Plays a card that was judged legal. It gives the next seat, and any trick's winner.
pub fn play<P: TrickPosition>(
    position: &mut P,
    card: &Object<'_>,
) -> PyResult<(Option<usize>, Option<usize>)> {
    let face = face_of(card)?;
    refuse_jokers::<P>(CardSet::of(face))?;
    if position.to_move().is_none() {
        return Err(PyValueError::new_err("the round is over"));
    }
    let Outcome { to_move, trick_winner } = position.play_unchecked(face);
    Ok((to_move, trick_winner))
}

pub fn read_pile<P: TrickPosition>(cards: &Pile<'_>) -> PyResult<CardSet> {
    refuse_jokers::<P>(faces_of(cards)?)
}

#[inline]
fn refuse_jokers<P: TrickPosition>(cards: CardSet) -> PyResult<CardSet> {
    if (cards & CardSet::JOKERS).is_empty() {
        Ok(cards)
    } else {
        Err(PyValueError::new_err(format!("{} has no jokers", P::NAME)))
    }
}

/// A copy for a search, which gives its moves as `legal_moves` does.
pub fn for_search(
    position: impl TrickPosition + Send + Sync + 'static,
    moves: &Bound<'_, PyTuple>,
) -> PyResult<PyPosition> {
    let game = ForSearch { position, moves: moves.clone().unbind() };
    Ok(PyPosition::new(game, &moves.get_item(0)?))
}

struct ForSearch<P> {
    position: P,
    moves: Py<PyTuple>,
}

impl<P: TrickPosition + Send + Sync + 'static> Searchable for ForSearch<P> {
    fn position(&self) -> &dyn AnyPosition {
        &self.position
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        legal_moves(&self.position, self.moves.bind(py))
    }

    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>> {
        let (py, position) = (given.py(), &mut self.position);
        if !given.getattr(intern!(py, "kind"))?.eq(intern!(py, "play"))? {
            return Ok(Err(Refused::not_card_play()));
        }
        let named = bare_cards_of(&given.getattr(intern!(py, "cards"))?)?;
        let hand = position.hand_to_move().iter().map(Card::bare);
        let judged = check_play(hand, &named, Ok(playable(position)), position.lead(), P::NAME);
        Ok(judged.map_err(Refused::by).map(|_| {
            position.play_unchecked(named[0].face);
        }))
    }

    fn copy(&self, py: Python<'_>) -> Box<dyn Searchable> {
        Box::new(Self { position: self.position.clone(), moves: self.moves.clone_ref(py) })
    }
}
