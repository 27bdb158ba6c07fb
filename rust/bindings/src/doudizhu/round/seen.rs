//! What the seat to move knows, read from a view's parts, and what the bots make of it.

use cardrules_agents::doudizhu::learned::Origin;
use cardrules_agents::doudizhu::{CardPlay, DoudizhuEpisode, Known, beginner, hints, rule_bot};
use cardrules_agents::guided::Wanted;
use cardrules_rules::doudizhu::{Board, Play, SEATS, Seen, ToBeat, Turn};
use pyo3::prelude::*;

use super::arguments::{read_pile, read_piles, read_seat_count, read_spared};
use super::stake::DoudizhuStake;
use crate::doudizhu::{PyPlay, PyRules, read_wild};
use crate::encoding::{Encoded, Features};
use crate::piles::Pile;
use crate::python::Object;
use crate::search::Effort;
use crate::view::{number_in_view, seat_in_view, unfit};

/// A `Play`, or `None` for a pass.
type GivenTurn<'py> = Option<Bound<'py, PyPlay>>;

fn read_turn(turn: &GivenTurn<'_>) -> Turn {
    turn.as_ref().map(|object| object.get().play)
}

/// What the seat to move knows during the card play. A move is given as its `Play`, or as `None`
/// for a pass. `history` runs from the landlord's first lead. `shown` has, by seat, the cards of
/// each open hand.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuSeen {
    seen: Seen,
    history: Vec<Turn>,
    origin: Origin,
}

#[pymethods]
impl DoudizhuSeen {
    #[new]
    #[pyo3(signature = (
        *, seat, hand, hand_sizes, landlord, kitty, played, to_beat, played_by, history, stake,
        rules, wild=None, spared=0, shown=Vec::new(), clumped=false, was_bid=false
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn new(
        seat: i64,
        hand: &Pile<'_>,
        hand_sizes: Vec<i64>,
        landlord: i64,
        kitty: &Pile<'_>,
        played: Vec<Pile<'_>>,
        to_beat: Option<&PyPlay>,
        played_by: Option<i64>,
        history: Vec<GivenTurn<'_>>,
        stake: &DoudizhuStake,
        rules: &PyRules,
        wild: Option<&Object<'_>>,
        spared: i64,
        shown: Vec<Pile<'_>>,
        clumped: bool,
        was_bid: bool,
    ) -> PyResult<Self> {
        let seats = read_seat_count(hand_sizes.len())?;
        if played.len() != seats || shown.len() > seats || to_beat.is_some() != played_by.is_some()
        {
            return Err(unfit());
        }
        let mut board = Board {
            wild: read_wild(wild)?,
            spared: read_spared(spared, seats)?,
            kitty: read_pile(kitty)?,
            mover: seat_in_view(seat, seats)?,
            to_beat: to_beat
                .map(|object| ToBeat::play(object.play, object.wild))
                .unwrap_or_default(),
            played_by: seat_in_view(played_by.unwrap_or(seat), seats)?,
            played: read_piles(&played)?,
            ..Board::opening(seats, seat_in_view(landlord, seats)?, rules.0, stake.0)
        };
        let history: Vec<Turn> = history.iter().map(read_turn).collect();
        let mut mover = board.landlord;
        for turn in &history {
            if turn.is_some() {
                board.plays_made[mover] = board.plays_made[mover].saturating_add(1);
            }
            mover = board.after(mover);
        }
        let mut sizes = [0; SEATS];
        for (size, given) in sizes.iter_mut().zip(hand_sizes) {
            *size = number_in_view(given)?;
        }
        let seen = Seen {
            seat: board.mover,
            hand: read_pile(hand)?,
            hand_sizes: sizes,
            shown: read_piles(&shown)?,
            board,
        };
        if seen.is_possible() {
            Ok(Self { seen, history, origin: Origin { is_clumped: clumped, was_bid } })
        } else {
            Err(unfit())
        }
    }

    /// The rule bot's choice among `moves`. It may pass even if they leave the pass out.
    fn rule_bot<'py>(&self, moves: Vec<GivenTurn<'py>>) -> PyResult<GivenTurn<'py>> {
        self.choice_of(rule_bot::choose_among, moves)
    }

    /// The beginner's choice among `moves`, which may be a pass.
    fn beginner<'py>(&self, moves: Vec<GivenTurn<'py>>) -> PyResult<GivenTurn<'py>> {
        self.choice_of(beginner::choose_among, moves)
    }

    /// The places of `moves`, in the order that a hint button should offer them.
    fn hint_order(&self, moves: Vec<GivenTurn<'_>>) -> PyResult<Vec<usize>> {
        let turns: Vec<Turn> = moves.iter().map(read_turn).collect();
        if !turns.iter().flatten().all(|play| self.seen.hand.contains(play.cards)) {
            return Err(unfit());
        }
        Ok(hints::order(&self.seen, &turns))
    }

    /// The rows that a batch would give for this position and these `moves`.
    fn encode(&self, moves: Vec<GivenTurn<'_>>, features: Features) -> PyResult<Encoded> {
        self.known().sight().ok_or_else(unfit)?;
        features.encode::<DoudizhuEpisode>(&self.known(), self.read_legal(&moves)?)
    }

    /// The value of each of `moves`: points, or from about -1 for a sure loss to 1 for a sure win.
    fn search(
        &self,
        py: Python<'_>,
        moves: Vec<GivenTurn<'_>>,
        effort: Effort,
    ) -> PyResult<Vec<f64>> {
        let turns = self.read_legal(&moves)?;
        let wanted = effort.wanted(match effort.in_points {
            false => Wanted::Wins,
            true if effort.focus.is_empty() => Wanted::Points,
            true => Wanted::PointsInTheEnd,
        });
        effort.spend_if_fit(py, |effort, poll| {
            CardPlay::estimate(&self.known(), &turns, wanted, effort, poll)
        })
    }
}

impl DoudizhuSeen {
    fn known(&self) -> Known<'_> {
        Known { seen: self.seen, history: &self.history, origin: self.origin }
    }

    fn choice_of<'py>(
        &self,
        bot: fn(&Seen, &[Play]) -> Turn,
        moves: Vec<GivenTurn<'py>>,
    ) -> PyResult<GivenTurn<'py>> {
        let plays: Vec<Play> = moves.iter().filter_map(read_turn).collect();
        if !plays.iter().all(|play| self.seen.hand.contains(play.cards)) {
            return Err(unfit());
        }
        let chosen = bot(&self.seen, &plays);
        Ok(moves.into_iter().find(|turn| read_turn(turn) == chosen).flatten())
    }

    /// `moves`, if there are some and all are legal.
    fn read_legal(&self, moves: &[GivenTurn<'_>]) -> PyResult<Vec<Turn>> {
        let Seen { hand, board, .. } = self.seen;
        let turns: Vec<Turn> = moves.iter().map(read_turn).collect();
        let is_legal = |turn: &Turn| match *turn {
            Some(play) => hand.contains(play.cards) && board.to_beat.allows(play, board.wild),
            None => !board.is_lead(),
        };
        if turns.is_empty() || !turns.iter().all(is_legal) {
            return Err(unfit());
        }
        Ok(turns)
    }
}
