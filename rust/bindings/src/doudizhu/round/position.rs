//! The position that a Python round makes its plays on, with its outcomes and its score.

use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{Board, Choice, Outcome, Play, Position};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::arguments::{read_piles, read_seat, read_seat_count, read_spared, refused};
use super::choice::DoudizhuChoice;
use super::searchable::DoudizhuForSearch;
use super::stake::DoudizhuStake;
use crate::doudizhu::{PyPlay, PyRules, read_wild};
use crate::piles::Pile;
use crate::python::Object;
use crate::search::PyPosition;

/// How a round ended.
#[pyclass(frozen, immutable_type, get_all, module = "cardrules._native")]
pub struct DoudizhuScore {
    /// What each seat scores.
    points: Py<PyTuple>,
    /// Whether the landlord went out first.
    landlord_won: bool,
    /// How many bombs and rockets were played.
    bombs: u8,
    /// Whether it was a spring or an anti-spring.
    spring: bool,
    /// The product of every factor but the seats' own, with no cap.
    stake: i32,
}

/// A round's card play. The landlord's hand includes the kitty. The peasant of a table of two goes
/// out on holding `spared` cards or fewer.
#[pyclass(immutable_type, module = "cardrules._native")]
pub struct DoudizhuPosition(Position);

#[pymethods]
impl DoudizhuPosition {
    #[new]
    #[pyo3(signature = (hands, *, landlord, stake, rules, wild=None, spared=0))]
    fn new(
        hands: Vec<Pile<'_>>,
        landlord: i64,
        stake: &DoudizhuStake,
        rules: &PyRules,
        wild: Option<&Object<'_>>,
        spared: i64,
    ) -> PyResult<Self> {
        let seats = read_seat_count(hands.len())?;
        let landlord = read_seat(landlord, "landlord", seats)?;
        let board = Board {
            wild: read_wild(wild)?,
            spared: read_spared(spared, seats)?,
            ..Board::opening(seats, landlord, rules.0, stake.0)
        };
        Ok(Self(Position::new(read_piles(&hands)?, board)))
    }

    /// `moves[play]` for each legal play of the seat to move, then `passing` unless it leads.
    #[pyo3(signature = (moves, passing, /))]
    fn legal_moves<'py>(
        &self,
        moves: &Bound<'py, PyDict>,
        passing: &Object<'py>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        legal_moves_in(&self.0, moves, passing)
    }

    /// What the seat to move has to choose from. It holds no other seat's cards.
    fn choice(&self) -> DoudizhuChoice {
        choice_in(&self.0)
    }

    /// A copy for a search, which gives its moves as `legal_moves` does.
    #[pyo3(signature = (moves, passing, to_beat, /))]
    fn for_search(
        &self,
        moves: Py<PyDict>,
        passing: &Object<'_>,
        to_beat: Option<&PyPlay>,
    ) -> PyPosition {
        let last_cards = to_beat.map(|object| object.play.cards).unwrap_or_default();
        let game = DoudizhuForSearch {
            position: self.0,
            last_cards,
            moves,
            passing: passing.clone().unbind(),
        };
        PyPosition::new(game, passing)
    }

    /// Makes a move that has been judged legal. `None` passes.
    ///
    /// It gives the next seat, and whether that one leads.
    #[pyo3(signature = (play, /))]
    fn play(&mut self, play: Option<&PyPlay>) -> PyResult<(Option<usize>, bool)> {
        let position = &mut self.0;
        let turn = play.map(|object| object.play);
        if position.to_move().is_none() {
            return Err(refused("the round is over"));
        }
        match turn {
            None if position.board.is_lead() => {
                return Err(refused("the seat that leads may not pass"));
            }
            Some(Play { cards, .. })
                if !position.hand().contains(cards) || !position.board.mover_could_hold(cards) =>
            {
                return Err(refused("the seat to move does not hold those cards"));
            }
            _ => {}
        }
        let lead_returned = matches!(position.play_unchecked(turn), Outcome::LeadReturned);
        Ok((position.to_move(), lead_returned))
    }

    /// The score of a round that is over.
    fn score(&self, py: Python<'_>) -> PyResult<DoudizhuScore> {
        let score = self.0.score().ok_or_else(|| refused("the round is not over"))?;
        Ok(DoudizhuScore {
            points: PyTuple::new(py, &score.points[..self.0.seats()])?.unbind(),
            landlord_won: score.landlord_won,
            bombs: score.bombs,
            spring: score.spring,
            stake: score.stake,
        })
    }

    /// How many bombs and rockets have been played.
    #[getter]
    fn bombs(&self) -> u8 {
        self.0.board.stake.bombs
    }

    /// A position that goes on independently of this one.
    fn __copy__(&self) -> Self {
        Self(self.0)
    }
}

fn choice_in(position: &Position) -> DoudizhuChoice {
    let Board { to_beat, rules, wild, .. } = position.board;
    DoudizhuChoice(Choice { hand: position.hand(), to_beat, rules, wild })
}

#[inline]
pub fn legal_moves_in<'py>(
    position: &Position,
    moves: &Bound<'py, PyDict>,
    passing: &Object<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    if position.to_move().is_none() {
        return Ok(PyTuple::empty(moves.py()));
    }
    // Most turns are like this, and need no list.
    if !position.board.is_lead() && position.board.wild.is_none() && position.count_plays() == 0 {
        return PyTuple::new(moves.py(), [passing]);
    }
    choice_in(position).all_moves(moves, passing)
}
