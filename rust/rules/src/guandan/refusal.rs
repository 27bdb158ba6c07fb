//! Why a play is refused in Guandan.

use cardrules_cards::Rank;

use super::play::Readings;
use super::{Cards, Declared, Play};
use crate::refusal::{CardRefusal, Reason, Refusal};
use crate::sentence::{Sentence, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuandanRefusal {
    Cards(CardRefusal),
    Lacking(Cards),
    LackingRanks(Vec<Rank>),
    InvalidPattern {
        cards: Cards,
        declared: Option<Declared>,
    },
    /// `to_beat` is empty if its suits were not given.
    DoesNotBeat {
        cards: Cards,
        to_beat: Cards,
    },
    Ambiguous {
        cards: Cards,
        readings: Readings,
    },
}

impl GuandanRefusal {
    /// The plays to choose from, if the cards were ambiguous.
    pub fn meanings(&self) -> Option<impl Iterator<Item = Play>> {
        let &Self::Ambiguous { cards, ref readings } = self else { return None };
        Some(readings.iter().map(move |&pattern| Play { cards, pattern }))
    }
}

impl Refusal for GuandanRefusal {
    fn reason(&self) -> Reason {
        match self {
            Self::Cards(refusal) => refusal.reason(),
            Self::Lacking(_) | Self::LackingRanks(_) => Reason::NotInHand,
            Self::InvalidPattern { .. } => Reason::InvalidPattern,
            Self::DoesNotBeat { .. } => Reason::DoesNotBeat,
            Self::Ambiguous { .. } => Reason::AmbiguousPattern,
        }
    }

    fn sentence(&self) -> Sentence {
        match *self {
            Self::Cards(ref refusal) => refusal.sentence(),
            Self::Lacking(cards) => Sentence::new("guandan.lacking").with("cards", cards),
            Self::LackingRanks(ref ranks) => Sentence::new("guandan.lacking")
                .with("cards", Value::list(ranks.iter().map(|rank| rank.name()))),
            Self::InvalidPattern { cards, declared: None } => {
                Sentence::new("guandan.invalid_pattern").with("cards", cards)
            }
            Self::InvalidPattern { cards, declared: Some(declared) } => {
                Sentence::new("guandan.invalid_pattern.declared")
                    .with("cards", cards)
                    .with("kind", declared.to_string())
            }
            Self::DoesNotBeat { cards, to_beat } if to_beat.is_empty() => {
                Sentence::new("guandan.does_not_beat.ranks").with("cards", cards)
            }
            Self::DoesNotBeat { cards, to_beat } => {
                Sentence::new("guandan.does_not_beat").with("cards", cards).with("to_beat", to_beat)
            }
            Self::Ambiguous { cards, ref readings } => {
                let kinds = Value::list(readings.iter().map(|pattern| pattern.kind.name()));
                Sentence::new("guandan.ambiguous_pattern").with("cards", cards).with("kinds", kinds)
            }
        }
    }
}

impl From<CardRefusal> for GuandanRefusal {
    #[inline]
    fn from(refusal: CardRefusal) -> Self {
        Self::Cards(refusal)
    }
}

impl From<Cards> for Value {
    fn from(cards: Cards) -> Self {
        Self::list(cards.iter())
    }
}
