//! Cards as JavaScript gives them, and as it gets them back.

use std::error::Error;

use cardrules_cards::text::{self, ReadError};
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::held;
use serde::{Deserialize, Serialize};

/// An error here is thrown in JavaScript.
pub type Answer<T> = Result<T, Box<dyn Error>>;

/// As in Python.
const MAX_ITEMS: usize = 1024;

#[derive(Deserialize)]
#[serde(untagged, expecting = "cards must be text, or an array with the text of each card")]
pub enum Cards {
    Text(String),
    Each(Vec<String>),
}

impl Default for Cards {
    fn default() -> Self {
        Self::Each(Vec::new())
    }
}

pub fn limited<T>(items: &[T]) -> Result<&[T], ReadError> {
    if items.len() > MAX_ITEMS {
        Err(ReadError::TooManyItems { limit: MAX_ITEMS })
    } else {
        Ok(items)
    }
}

impl Cards {
    /// Cards that all have their suits, or are jokers.
    pub fn read(&self) -> Result<Vec<Card>, ReadError> {
        let mut cards = Vec::new();
        match self {
            Self::Text(all) => text::scan_faces(all, |face| cards.push(Card::bare(face)))?,
            Self::Each(items) => {
                for item in limited(items)? {
                    cards.push(Card::bare(text::scan_one(item)?.face()?));
                }
            }
        }
        Ok(cards)
    }

    /// The same for Hokm and Pasur, whose players need no advice about DouDizhu's jokers.
    pub fn read_in_game(&self) -> Result<Vec<Card>, ReadError> {
        self.read().map_err(ReadError::without_joker_advice)
    }
}

/// A hand or a table: different cards, in the order given.
pub struct Pile {
    pub cards: Vec<Card>,
    pub faces: CardSet,
}

impl Pile {
    pub fn of(cards: Vec<Card>) -> Result<Self, ReadError> {
        let faces = cardrules_cards::distinct_faces(cards.iter().copied());
        Ok(Self { faces: faces.map_err(ReadError::Twice)?, cards })
    }

    pub fn without_jokers(given: &Cards, game: &str) -> Result<Self, ReadError> {
        let cards = given.read_in_game()?;
        Ok(Self { faces: held::plain_faces(cards.iter().copied(), game)?, cards })
    }

    pub fn iter(&self) -> impl Iterator<Item = Face> {
        self.cards.iter().map(|card| card.face)
    }

    /// The texts of those that are among `faces`.
    pub fn among(&self, faces: CardSet) -> Vec<String> {
        self.iter().filter(|&face| faces.contains(face)).map(|face| face.to_string()).collect()
    }

    /// The cards that a player has chosen from it.
    pub fn chosen(&self, given: &Cards) -> Answer<CardSet> {
        let mut chosen = CardSet::EMPTY;
        for Card { face, .. } in given.read()? {
            if !self.faces.contains(face) {
                return Err(
                    format!("{face} is not among the cards that this seat can choose").into()
                );
            }
            if chosen.contains(face) {
                return Err(format!("{face} is chosen twice").into());
            }
            chosen |= CardSet::of(face);
        }
        Ok(chosen)
    }

    /// What `select` answers, from every legal move and the cards that it uses.
    pub fn pick_among<Move>(
        &self,
        chosen: CardSet,
        legal: impl IntoIterator<Item = (Move, CardSet)>,
    ) -> Picked<Move> {
        let (mut moves, mut wanted) = (Vec::new(), CardSet::EMPTY);
        for (each, cards) in legal {
            if cards == chosen {
                moves.push(each);
            } else if (chosen - cards).is_empty() {
                wanted |= cards - chosen;
            }
        }
        Picked { moves, addable: self.among(wanted) }
    }
}

#[derive(Serialize)]
pub struct Picked<Move> {
    pub moves: Vec<Move>,
    pub addable: Vec<String>,
}
