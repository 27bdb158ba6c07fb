//! Hokm's rule bot and search for Python. A choice comes back as its place among the `choices`.

use cardrules_agents::hokm::{CardPlay, HokmEpisode, Known, Move, RuleBot, trump_model};
use cardrules_cards::{CardSet, Face};
use cardrules_rules::hokm::{History, Seating, Seen, Trump, Turn};
use pyo3::prelude::*;

use super::HokmScoring;
use crate::encoding::{Encoded, Features};
use crate::hokm::read_trump;
use crate::piles::{Pile, face_of, faces_of};
use crate::python::Object;
use crate::search::{Effort, unfit};

/// Of cards that are as good as each other, a person plays the weakest.
const BEHIND_A_WEAKER_EQUAL: f64 = 1e-10;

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
        let seating = Seating::new(read_number(players)?, read_number(hakem)?).ok_or_else(unfit)?;
        let history =
            History::replay(seating, read_trump(trump)?, scoring.0, &read_faces(&played)?)
                .ok_or_else(unfit)?;
        let known = Self { history, hand: faces_of(hand)?, discards: faces_of(discards)? };
        if !known.seen().is_consistent() {
            return Err(unfit());
        }
        Ok(known)
    }

    /// The rule bot's choice among some legal cards.
    fn choose_card(&self, choices: Vec<Object<'_>>) -> PyResult<usize> {
        let choices = self.read_choices(&choices)?;
        let bot = RuleBot::of(self.history.table.trump);
        let chosen = bot.choose_among(&self.seen(), choices.iter().copied().collect());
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
        let moves = self.read_choices(&choices)?.into_iter().map(Move::Play).collect();
        features.encode::<HokmEpisode>(&known, moves)
    }

    /// The places of some legal cards, from the rule bot's first choice to its last.
    fn order_cards(&self, choices: Vec<Object<'_>>) -> PyResult<Vec<usize>> {
        let choices = self.read_choices(&choices)?;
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
        let choices = self.read_choices(&choices)?;
        let viewpoint = CardPlay::new(self.seen(), &self.history).ok_or_else(unfit)?;
        let stand_ins: Vec<Face> =
            choices.iter().map(|&card| viewpoint.stand_in_for(card)).collect();
        let weighed: Vec<Face> = CardSet::from_iter(stand_ins.iter().copied()).iter().collect();
        let values = effort.judge(py, &viewpoint, &weighed, true)?;
        let value_of = |(card, stand_in): (&Face, &Face)| {
            let value = values[weighed.partition_point(|other| other.index() < stand_in.index())];
            if card == stand_in { value } else { value - BEHIND_A_WEAKER_EQUAL }
        };
        Ok(choices.iter().zip(&stand_ins).map(value_of).collect())
    }
}

impl HokmSeen {
    fn seen(&self) -> Seen<'_> {
        let table = &self.history.table;
        Seen { table, seat: table.turn, hand: self.hand, discards: self.discards }
    }

    fn read_choices(&self, choices: &[Object<'_>]) -> PyResult<Vec<Face>> {
        let (choices, legal) = (read_faces(choices)?, self.seen().legal());
        if choices.is_empty() || !choices.iter().all(|&card| legal.contains(card)) {
            return Err(unfit());
        }
        Ok(choices)
    }
}

/// The points that the rule bot expects of each call, for a Hakem who holds `hand`.
#[pyfunction]
#[pyo3(signature = (choices, *, hand, players))]
pub fn hokm_rate_calls(
    choices: Vec<Object<'_>>,
    hand: &Pile<'_>,
    players: &Object<'_>,
) -> PyResult<Vec<f32>> {
    let (hand, players) = (faces_of(hand)?, read_number(players)?);
    Ok(read_calls(&choices)?
        .into_iter()
        .map(|call| trump_model::points(hand, call, players))
        .collect())
}

/// The points that the rule bot expects of a redeal, at a table with these calls.
#[pyfunction]
#[pyo3(signature = (choices, *, players))]
pub fn hokm_rate_redeal(choices: Vec<Object<'_>>, players: &Object<'_>) -> PyResult<f32> {
    Ok(trump_model::points_after_a_redeal(&read_calls(&choices)?, read_number(players)?))
}

/// The rule bot's discard before the two-player draw.
#[pyfunction]
#[pyo3(signature = (choices, *, trump))]
pub fn hokm_choose_discard(choices: Vec<Pile<'_>>, trump: &Object<'_>) -> PyResult<usize> {
    let choices = choices.iter().map(faces_of).collect::<PyResult<Vec<_>>>()?;
    RuleBot::of(read_trump(trump)?).choose_discard(&choices).ok_or_else(unfit)
}

/// Whether the rule bot keeps the card that the two-player draw offers.
#[pyfunction]
#[pyo3(signature = (offered, *, trump))]
pub fn hokm_keeps(offered: &Object<'_>, trump: &Object<'_>) -> PyResult<bool> {
    Ok(RuleBot::of(read_trump(trump)?).keeps(face_of(offered)?))
}

/// The rows that a batch would give for a Hakem who holds `hand`, and has these calls.
#[pyfunction]
#[pyo3(signature = (choices, features, *, hand, players))]
pub fn hokm_encode_calls(
    choices: Vec<Object<'_>>,
    features: Features,
    hand: &Pile<'_>,
    players: &Object<'_>,
) -> PyResult<Encoded> {
    let (hand, seating) =
        (faces_of(hand)?, Seating::new(read_number(players)?, 0).ok_or_else(unfit)?);
    if !(hand - seating.deck()).is_empty() {
        return Err(unfit());
    }
    let moves = read_calls(&choices)?.into_iter().map(Move::Call).collect();
    features.encode::<HokmEpisode>(&Known::Naming { hand, seating }, moves)
}

/// A seat or a count. A negative or huge one is a view that does not fit, not an overflow.
fn read_number(number: &Object<'_>) -> PyResult<usize> {
    number.extract().map_err(|_| unfit())
}

fn read_faces(cards: &[Object<'_>]) -> PyResult<Vec<Face>> {
    cards.iter().map(face_of).collect()
}

fn read_calls(calls: &[Object<'_>]) -> PyResult<Vec<Trump>> {
    calls.iter().map(read_trump).collect()
}
