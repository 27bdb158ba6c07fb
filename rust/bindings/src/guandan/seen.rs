//! What the seat to move knows, and what the bots make of it.

use cardrules_agents::guandan::{self, GuandanEpisode, Known, Log};
use cardrules_rules::guandan::{Cards, HAND_SIZE, Level, Play, SEATS, Standing, Table, ToBeat};
use pyo3::prelude::*;

use super::input::{read_cards, read_level};
use super::play::PyPlay;
use super::standing::GuandanStanding;
use crate::encoding::{Encoded, Features};
use crate::python::Object;
use crate::search::Effort;
use crate::view::{seat_in_view, unfit};

/// How hard a hand is to get rid of. The rule bot gives away the card that leaves the least.
#[pyfunction]
pub fn guandan_burden(hand: &Object<'_>, level: &Object<'_>) -> PyResult<i32> {
    let cards =
        Some(read_cards(hand)?).filter(|cards| cards.len() <= HAND_SIZE + 1).ok_or_else(unfit)?;
    Ok(guandan::plan_for(cards, read_level(level)?).cost())
}

/// What the seat to move knows during the card play, and some legal moves that it has as
/// `choices`. `None` is a pass. `received` has the cards that each seat got in the tribute and kept.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct GuandanSeen {
    level: Level,
    standing: Standing,
    table: Table,
    hand: Cards,
    log: Log,
    received: [Cards; SEATS],
    choices: Vec<Option<Play>>,
}

type Moves<'py> = Vec<Option<Bound<'py, PyPlay>>>;

fn plays_of(moves: &Moves<'_>) -> Vec<Option<Play>> {
    moves.iter().map(|made| made.as_ref().map(|object| object.get().play)).collect()
}

/// Whether the seat to move could make a move with some of the `available` cards.
fn is_possible(made: Option<Play>, table: &Table, available: Cards) -> bool {
    let Some(Play { cards, pattern }) = made else { return table.to_beat.is_some() };
    available.contains(cards)
        && cards.len() <= table.hand_sizes[table.turn]
        && ToBeat::of(table.to_beat.map(|pattern| Play { cards, pattern })).allows(pattern)
}

#[pymethods]
impl GuandanSeen {
    #[new]
    #[pyo3(signature = (standing, *, level, leader, hand, received, history, choices))]
    fn new(
        standing: &GuandanStanding,
        level: &Object<'_>,
        leader: i64,
        hand: &Object<'_>,
        received: [Object<'_>; SEATS],
        history: Moves<'_>,
        choices: Moves<'_>,
    ) -> PyResult<Self> {
        let (mut table, mut log) = (Table::opening(seat_in_view(leader, SEATS)?), Log::new());
        for made in plays_of(&history) {
            let seat = table.to_move().filter(|_| is_possible(made, &table, log.unplayed));
            log.note(seat.ok_or_else(unfit)?, made);
            table.play_unchecked(made.map(|play| play.pattern));
        }
        let (hand, choices) = (read_cards(hand)?, plays_of(&choices));
        let (mut held, mut free) = ([Cards::EMPTY; SEATS], log.unplayed - hand);
        let mut fits = table.to_move().is_some()
            && log.unplayed.contains(hand)
            && hand.len() == table.hand_sizes[table.turn];
        for seat in (0..SEATS).filter(|&seat| seat != table.turn) {
            held[seat] = read_cards(&received[seat])? - log.played[seat];
            fits &= free.contains(held[seat]) && held[seat].len() <= table.hand_sizes[seat];
            free = free - held[seat];
        }
        if !fits
            || choices.is_empty()
            || !choices.iter().all(|&made| is_possible(made, &table, hand))
        {
            return Err(unfit());
        }
        Ok(Self {
            level: read_level(level)?,
            standing: standing.standing,
            table,
            hand,
            log,
            received: held,
            choices,
        })
    }

    /// The place among the choices of the rule bot's.
    fn rule_bot(&self) -> usize {
        guandan::rule_bot(&self.known(), &self.choices)
    }

    /// The same for the beginner.
    fn beginner(&self) -> usize {
        guandan::beginner(&self.known(), &self.choices)
    }

    /// The places of the choices, in the order of hints.
    fn hint_order(&self) -> Vec<usize> {
        guandan::hint_order(&self.known(), &self.choices)
    }

    /// The search's value for each choice.
    fn estimate(&self, py: Python<'_>, effort: Effort) -> PyResult<Vec<f64>> {
        if effort.focus.iter().any(|&place| place >= self.choices.len()) {
            return Err(unfit());
        }
        effort.spend(py, |spent, poll| {
            guandan::estimate(
                &self.known(),
                &self.choices,
                &effort.focus,
                effort.in_points,
                spent,
                poll,
            )
        })
    }

    /// The rows that a batch would give for this position.
    fn encode(&self, features: Features) -> PyResult<Encoded> {
        features.encode::<GuandanEpisode>(&self.known(), self.choices.clone())
    }
}

impl GuandanSeen {
    fn known(&self) -> Known<'_> {
        let Self { level, standing, ref table, hand, ref log, received, .. } = *self;
        Known { level, standing, table, hand, log, received }
    }
}
