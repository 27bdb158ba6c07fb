//! A sentence as data: a key into Python's catalogue, and the parameters of that template.

use cardrules_cards::{CardSet, Face, Suit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub key: &'static str,
    pub details: Vec<Detail>,
}

/// One named parameter of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub name: &'static str,
    pub value: Value,
}

/// A parameter's value, in a form that JSON has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(usize),
    Text(String),
    List(Vec<String>),
}

impl Sentence {
    pub fn new(key: &'static str) -> Self {
        Self { key, details: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.details.push(Detail { name, value: value.into() });
        self
    }
}

impl Value {
    pub fn list(items: impl Iterator<Item = impl ToString>) -> Self {
        Self::List(items.map(|item| item.to_string()).collect())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Face> for Value {
    fn from(card: Face) -> Self {
        Self::Text(card.to_string())
    }
}

impl From<Suit> for Value {
    fn from(suit: Suit) -> Self {
        suit.letter().into()
    }
}

impl From<CardSet> for Value {
    fn from(cards: CardSet) -> Self {
        Self::list(cards.iter())
    }
}
