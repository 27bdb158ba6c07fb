//! What the seat to move knows during the tricks, and what the bots make of it.

use cardrules_agents::shelem::tactics::Outlook;
use cardrules_agents::shelem::{CardChoice, Known, ShelemEpisode, beginner, tactics};
use cardrules_cards::{CardSet, Face};
use cardrules_rules::shelem::{Seen, Table};
use cardrules_rules::tricks::Turn;
use pyo3::prelude::*;

use super::scoring::ShelemScoring;
use crate::encoding::{Encoded, Features};
use crate::piles::{Pile, faces_in_order, faces_of};
use crate::python::Object;
use crate::search::Effort;
use crate::view::unfit;

/// What the seat to move knows, and some legal cards that it has as `choices`.
/// `played` is every seat's cards, in order.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct ShelemSeen {
    table: Table,
    history: Vec<Turn>,
    hand: CardSet,
    discards: CardSet,
    choices: Vec<Face>,
}

#[pymethods]
impl ShelemSeen {
    #[new]
    #[pyo3(signature = (scoring, *, hakem, bid, hand, discards, played, choices))]
    fn new(
        scoring: &ShelemScoring,
        hakem: &Object<'_>,
        bid: &Object<'_>,
        hand: &Pile<'_>,
        discards: &Pile<'_>,
        played: Vec<Object<'_>>,
        choices: Vec<Object<'_>>,
    ) -> PyResult<Self> {
        let mut table = Table::opening(scoring.0, scoring.read_contract(hakem, bid)?);
        let mut history = Vec::new();
        for card in faces_in_order(&played)? {
            let seat =
                table.to_move().filter(|_| table.unplayed.contains(card)).ok_or_else(unfit)?;
            history.push(Turn { seat: seat as u8, card });
            table.play_unchecked(card);
        }
        let (hand, discards, choices) =
            (faces_of(hand)?, faces_of(discards)?, faces_in_order(&choices)?);
        let seen = Seen { table: &table, hand, discards };
        let are_legal =
            !choices.is_empty() && choices.iter().all(|&card| seen.legal().contains(card));
        if !(are_legal && seen.is_consistent()) {
            return Err(unfit());
        }
        Ok(Self { table, history, hand, discards, choices })
    }

    /// The place among the choices of the rule bot's.
    fn rule_bot(&self) -> PyResult<usize> {
        self.place_of(Some(tactics::choose_card(
            &self.known().seen,
            self.choices.iter().copied().collect(),
        )))
    }

    /// The same for the beginner.
    fn beginner(&self) -> PyResult<usize> {
        self.place_of(beginner::choose_card(&self.known().seen, &self.choices))
    }

    /// The rule bot's rating of each choice.
    fn rate(&self) -> Vec<f32> {
        let Known { seen, .. } = self.known();
        let outlook = Outlook::new(&seen);
        self.choices.iter().map(|&card| outlook.rate(card)).collect()
    }

    /// The search's value for each choice.
    fn estimate(&self, py: Python<'_>, effort: Effort) -> PyResult<Vec<f64>> {
        effort.estimate(py, &CardChoice::new(&self.known(), &self.choices).ok_or_else(unfit)?)
    }

    /// The rows that a batch would give for this position.
    fn encode(&self, features: Features) -> PyResult<Encoded> {
        features.encode::<ShelemEpisode>(&self.known(), self.choices.clone())
    }
}

impl ShelemSeen {
    fn known(&self) -> Known<'_> {
        let seen = Seen { table: &self.table, hand: self.hand, discards: self.discards };
        Known { seen, history: &self.history }
    }

    fn place_of(&self, chosen: Option<Face>) -> PyResult<usize> {
        self.choices.iter().position(|&card| Some(card) == chosen).ok_or_else(unfit)
    }
}
