//! What the seat to move knows, and what the bots make of it. A choice comes back as its place among
//! the `choices`.

use cardrules_agents::guided::Wanted;
use cardrules_agents::hokm::{CardPlay, HokmEpisode, Known, Move, RuleBot, beginner};
use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::{History, Seating, Seen};
use cardrules_rules::tricks::Turn;
use pyo3::prelude::*;

use super::scoring::HokmScoring;
use crate::encoding::{Encoded, Features};
use crate::hokm::read_trump;
use crate::piles::{Pile, faces_in_order, faces_of};
use crate::python::Object;
use crate::search::Effort;
use crate::view::{count_in_view, unfit};

/// What the seat to move knows during card play. `played` is every seat's cards, in order.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct HokmSeen {
    history: History,
    hand: CardSet,
    discards: CardSet,
}

#[pymethods]
impl HokmSeen {
    #[new]
    #[pyo3(signature = (*, players, hakem, trump, scoring, hand, discards, played))]
    fn new(
        players: &Object<'_>,
        hakem: &Object<'_>,
        trump: &Object<'_>,
        scoring: &HokmScoring,
        hand: &Pile<'_>,
        discards: &Pile<'_>,
        played: Vec<Object<'_>>,
    ) -> PyResult<Self> {
        let seating =
            Seating::new(count_in_view(players)?, count_in_view(hakem)?).ok_or_else(unfit)?;
        let history =
            History::replay(seating, read_trump(trump)?, scoring.0, &faces_in_order(&played)?)
                .ok_or_else(unfit)?;
        let known = Self { history, hand: faces_of(hand)?, discards: faces_of(discards)? };
        if !known.seen().is_consistent() {
            return Err(unfit());
        }
        Ok(known)
    }

    /// The rule bot's choice among some legal cards.
    fn choose_card(&self, choices: Vec<Object<'_>>) -> PyResult<usize> {
        let choices = self.read_legal(&choices)?;
        let bot = RuleBot::of(self.history.table.trump);
        let chosen = bot.choose_among(&self.seen(), choices.iter().copied().collect());
        choices.iter().position(|&card| Some(card) == chosen).ok_or_else(unfit)
    }

    /// The beginner's choice among some legal cards.
    fn beginner(&self, choices: Vec<Object<'_>>) -> PyResult<usize> {
        let choices = self.read_legal(&choices)?;
        let chosen = beginner::choose_card(&self.history.table, &choices);
        choices.iter().position(|&card| Some(card) == chosen).ok_or_else(unfit)
    }

    /// The rows that a batch would give for this position and these `choices`.
    fn encode(&self, choices: Vec<Object<'_>>, features: Features) -> PyResult<Encoded> {
        let turns = self
            .history
            .plays
            .iter()
            .map(|play| Turn { seat: play.table.turn as u8, card: play.card });
        let known = Known::Playing { seen: self.seen(), history: &turns.collect::<Vec<_>>() };
        let moves = self.read_legal(&choices)?.into_iter().map(Move::Play).collect();
        features.encode::<HokmEpisode>(&known, moves)
    }

    /// The places of some legal cards, from the rule bot's first choice to its last.
    fn order_cards(&self, choices: Vec<Object<'_>>) -> PyResult<Vec<usize>> {
        let choices = self.read_legal(&choices)?;
        let bot = RuleBot::of(self.history.table.trump);
        let ordered = bot.order(&self.seen(), choices.iter().copied().collect());
        let place_of = |card: &Face| choices.iter().position(|choice| choice == card);
        Ok(ordered.iter().filter_map(place_of).collect())
    }

    /// The search's value for each of some legal cards.
    fn estimate_cards(
        &self,
        py: Python<'_>,
        choices: Vec<Object<'_>>,
        effort: Effort,
    ) -> PyResult<Vec<f64>> {
        let choices = self.read_legal(&choices)?;
        let viewpoint = CardPlay::new(self.seen(), &self.history).ok_or_else(unfit)?;
        let wanted = effort.wanted(Wanted::Points);
        effort.spend(py, |effort, poll| viewpoint.estimate(&choices, wanted, effort, poll))
    }
}

impl HokmSeen {
    fn seen(&self) -> Seen<'_> {
        let table = &self.history.table;
        Seen { table, seat: table.turn, hand: self.hand, discards: self.discards }
    }

    fn read_legal(&self, choices: &[Object<'_>]) -> PyResult<Vec<Face>> {
        let (choices, legal) = (faces_in_order(choices)?, self.seen().legal());
        if choices.is_empty() || !choices.iter().all(|&card| legal.contains(card)) {
            return Err(unfit());
        }
        Ok(choices)
    }
}
