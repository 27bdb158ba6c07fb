//! Why a play is refused in DouDizhu.

use super::counts::Counts;
use super::declaration::Declared;
use super::level::rank_at;
use super::readings::Readings;
use crate::refusal::{CardRefusal, Reason, Refusal};
use crate::sentence::{Sentence, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DoudizhuRefusal {
    Cards(CardRefusal),
    RanksNotInHand { cards: Counts, hand: Counts },
    InvalidPattern { cards: Counts, declared: Option<Declared> },
    DoesNotBeat { cards: Counts, to_beat: Counts },
    Ambiguous { cards: Counts, readings: Readings },
}

impl Refusal for DoudizhuRefusal {
    fn reason(&self) -> Reason {
        match self {
            Self::Cards(refusal) => refusal.reason(),
            Self::RanksNotInHand { .. } => Reason::NotInHand,
            Self::InvalidPattern { .. } => Reason::InvalidPattern,
            Self::DoesNotBeat { .. } => Reason::DoesNotBeat,
            Self::Ambiguous { .. } => Reason::AmbiguousPattern,
        }
    }

    fn sentence(&self) -> Sentence {
        match *self {
            Self::Cards(ref refusal) => match refusal.sentence() {
                // Nobody needs to type a suit here.
                sentence if sentence.key == "invalid_card.word" => {
                    Sentence { key: "invalid_card.word.ranks", ..sentence }
                }
                sentence => sentence,
            },
            Self::RanksNotInHand { cards, hand } => {
                let missing = cards.beyond(hand);
                let key =
                    if missing == cards { "not_in_hand.ranks" } else { "not_in_hand.some_ranks" };
                Sentence::new(key).with("cards", cards).with("missing", missing)
            }
            Self::InvalidPattern { cards, declared: None } => {
                Sentence::new("invalid_pattern").with("cards", cards)
            }
            Self::InvalidPattern { cards, declared: Some(declared) }
                if declared.allows_nothing() =>
            {
                Sentence::new("invalid_pattern.not_as_said").with("cards", cards)
            }
            Self::InvalidPattern { cards, declared: Some(declared) } => {
                Sentence::new("invalid_pattern.declared")
                    .with("cards", cards)
                    .with("kind", declared.to_string())
            }
            Self::DoesNotBeat { cards, to_beat } => {
                Sentence::new("does_not_beat").with("cards", cards).with("to_beat", to_beat)
            }
            Self::Ambiguous { cards, readings } => {
                let kinds = Value::list(readings.iter().map(|pattern| pattern.kind.name()));
                Sentence::new("ambiguous_pattern").with("cards", cards).with("kinds", kinds)
            }
        }
    }
}

impl From<CardRefusal> for DoudizhuRefusal {
    #[inline]
    fn from(refusal: CardRefusal) -> Self {
        Self::Cards(refusal)
    }
}

/// The ranks, high to low.
impl From<Counts> for Value {
    fn from(cards: Counts) -> Self {
        Self::list(cards.levels().rev().map(|level| rank_at(level).name()))
    }
}
