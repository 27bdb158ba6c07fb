//! Why a move is refused: a stable reason, and a sentence that names the cards at fault.

use std::fmt;

use crate::doudizhu::{Counts, Kind, Readings};
use cardrules_cards::text::ReadError;
use cardrules_cards::{Card, CardSet, Face, Suit, distinct_faces};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoCard,
    InvalidCard(Box<ReadError>),
    SeveralCards(CardSet),
    Duplicate(Face),
    AlsoOnTable(Face),
    TrickComplete,
    SeatAlreadyPlayed(u8),
    NotInHand(CardSet),
    RanksNotInHand { wanted: Counts, hand: Counts },
    NotOnTable(CardSet),
    MustFollowSuit { card: Face, lead: Suit },
    MustCapture(Face),
    InvalidCapture { card: Face, selection: CardSet },
    InvalidPattern { cards: Counts, kind: Option<Kind> },
    DoesNotBeat { cards: Counts, other: Counts },
    Ambiguous { cards: Counts, readings: Readings },
}

impl Refusal {
    /// The reasons that rule checks give, as Python's `Reason` spells them.
    pub const REASONS: [&str; 13] = [
        "no_card",
        "invalid_card",
        "duplicate_card",
        "trick_complete",
        "seat_already_played",
        "not_in_hand",
        "not_on_table",
        "must_follow_suit",
        "must_capture",
        "invalid_capture",
        "invalid_pattern",
        "does_not_beat",
        "ambiguous_pattern",
    ];

    /// This refusal's place in `REASONS`.
    pub fn reason(&self) -> usize {
        match self {
            Self::NoCard => 0,
            Self::InvalidCard(_) | Self::SeveralCards(_) => 1,
            Self::Duplicate(_) | Self::AlsoOnTable(_) => 2,
            Self::TrickComplete => 3,
            Self::SeatAlreadyPlayed(_) => 4,
            Self::NotInHand(_) | Self::RanksNotInHand { .. } => 5,
            Self::NotOnTable(_) => 6,
            Self::MustFollowSuit { .. } => 7,
            Self::MustCapture(_) => 8,
            Self::InvalidCapture { .. } => 9,
            Self::InvalidPattern { .. } => 10,
            Self::DoesNotBeat { .. } => 11,
            Self::Ambiguous { .. } => 12,
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Twice(face) => Self::Duplicate(face),
            other => Self::InvalidCard(Box::new(other)),
        }
    }
}

/// The faces of cards in a game with no jokers and one of each card.
#[inline]
pub fn plain_faces(cards: &[Card], game: &'static str) -> Result<CardSet, ReadError> {
    match distinct_faces(cards) {
        Ok(faces) if (faces & CardSet::JOKERS).is_empty() => Ok(faces),
        other => Err(match cards.iter().find(|card| card.face.suit().is_none()) {
            Some(joker) => ReadError::Joker { face: joker.face, game },
            None => ReadError::Twice(other.err().unwrap_or_default()),
        }),
    }
}

/// The one card that a move in such a game plays.
#[inline]
pub fn single_card(named: &[Card], game: &'static str) -> Result<Card, Refusal> {
    let faces = plain_faces(named, game)?;
    match named {
        [] => Err(Refusal::NoCard),
        [card] => Ok(*card),
        _ => Err(Refusal::SeveralCards(faces)),
    }
}

/// The faces in `named` that name no card of `held`.
#[inline]
pub fn missing(named: &[Card], held: &[Card]) -> CardSet {
    let absent = named.iter().filter(|card| !held.iter().any(|&other| card.names(other)));
    absent.map(|card| card.face).collect()
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = |cards: &CardSet| if cards.len() == 1 { "is" } else { "are" };
        match self {
            Self::NoCard => f.write_str("No card was chosen."),
            Self::InvalidCard(error) => write!(f, "Invalid cards: {error}."),
            Self::SeveralCards(cards) => write!(f, "Play one card, not {cards}."),
            Self::Duplicate(face) => write!(f, "{face} is named twice."),
            Self::AlsoOnTable(face) => write!(f, "{face} is already on the table."),
            Self::TrickComplete => f.write_str("Every seat has played to this trick."),
            Self::SeatAlreadyPlayed(seat) => {
                write!(f, "Seat {seat} has already played to this trick.")
            }
            Self::NotInHand(cards) => write!(f, "{cards} {} not in the hand.", verb(cards)),
            Self::RanksNotInHand { wanted, hand } => match wanted.beyond(*hand) {
                lacking if lacking == *wanted => write!(f, "The hand holds no {wanted}."),
                lacking => write!(f, "The hand lacks {lacking} to play {wanted}."),
            },
            Self::NotOnTable(cards) => write!(f, "{cards} {} not on the table.", verb(cards)),
            Self::MustFollowSuit { card, lead } => {
                write!(f, "{card} cannot be played while the hand can follow {}.", lead.name())
            }
            Self::MustCapture(card) => write!(f, "{card} can capture, so it must."),
            Self::InvalidCapture { card, selection } => {
                let rule = crate::pasur::capture_rule(*card);
                write!(f, "{card} cannot capture {selection}: {rule}.")
            }
            Self::InvalidPattern { cards, kind } => {
                let what = kind.map_or("pattern", Kind::name);
                write!(f, "{cards} is no {what} under these rules.")
            }
            Self::DoesNotBeat { cards, other } => write!(f, "{cards} does not beat {other}."),
            Self::Ambiguous { cards, readings } => {
                let names: Vec<_> = readings.iter().map(|pattern| pattern.kind.name()).collect();
                write!(f, "{cards} has several readings: add \"as {}\".", names.join("\" or \"as "))
            }
        }
    }
}
