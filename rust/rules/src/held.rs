//! Whether the cards that a move names are well formed and held.

use cardrules_cards::text::ReadError;
use cardrules_cards::{Card, CardSet, Face, distinct_faces};

use crate::refusal::CardRefusal;

/// Cards that can be gone through more than once, so that a caller need not copy them to a slice.
pub trait CardIter: Iterator<Item = Card> + Clone {}

impl<T: Iterator<Item = Card> + Clone> CardIter for T {}

/// The faces of `cards` in a game that has no jokers.
#[inline(always)]
pub fn plain_faces(cards: impl CardIter, game: &str) -> Result<CardSet, ReadError> {
    faces_without(cards, CardSet::JOKERS, game)
}

/// The faces of `cards`, unless one stands twice or is among the jokers that `game` lacks.
#[inline(always)]
fn faces_without(cards: impl CardIter, lacked: CardSet, game: &str) -> Result<CardSet, ReadError> {
    match distinct_faces(cards.clone()) {
        Ok(faces) if (faces & lacked).is_empty() => Ok(faces),
        other => Err(fault_in(cards, lacked, game, other.err())),
    }
}

/// A joker is reported before a card that stands twice.
#[cold]
fn fault_in(
    mut cards: impl CardIter,
    lacked: CardSet,
    game: &str,
    twice: Option<Face>,
) -> ReadError {
    match cards.find(|card| lacked.contains(card.face)) {
        Some(joker) => ReadError::Joker { face: joker.face, game: game.to_owned() },
        None => ReadError::Twice(twice.unwrap_or_default()),
    }
}

/// The one card that a move plays, in a game that has no jokers.
#[inline(always)]
pub fn single_card(named: &[Card], game: &str) -> Result<Card, CardRefusal> {
    only_card(named, plain_faces(named.iter().copied(), game)?)
}

#[inline]
fn only_card(named: &[Card], faces: CardSet) -> Result<Card, CardRefusal> {
    match named {
        [] => Err(CardRefusal::NoCard),
        [card] => Ok(*card),
        _ => Err(CardRefusal::Several(faces)),
    }
}

/// The place in `hand` of the card that `named` means.
#[inline]
pub fn place_in(mut hand: impl CardIter, named: Card) -> Result<usize, CardRefusal> {
    let place = hand.position(|held| named.names(held));
    place.ok_or_else(|| CardRefusal::NotInHand(CardSet::of(named.face)))
}

/// The faces in `named` that mean no card of `held`.
#[inline]
pub fn missing(named: &[Card], held: impl CardIter) -> CardSet {
    let absent = named.iter().filter(|card| !held.clone().any(|other| card.names(other)));
    absent.map(|card| card.face).collect()
}

/// A joker that the hand holds is plainly part of the game.
fn jokers_not_in(hand: impl CardIter) -> CardSet {
    CardSet::JOKERS - hand.map(|card| card.face).collect()
}

/// The places in `hand` of one or more `named` cards, lowest first.
pub fn check_held(
    hand: impl CardIter,
    named: &[Card],
    game: &str,
) -> Result<Vec<usize>, CardRefusal> {
    if named.is_empty() {
        return Err(CardRefusal::NoCard);
    }
    let unheld = jokers_not_in(hand.clone());
    if let Some(joker) = named.iter().find(|card| unheld.contains(card.face)) {
        return Err(ReadError::Joker { face: joker.face, game: game.to_owned() }.into());
    }
    let (mut places, mut by_ids) = (Vec::new(), named.to_vec());
    // A card with an id means just one copy, so it has the first choice.
    by_ids.sort_by_key(|card| card.id().is_none());
    for card in by_ids {
        let mut copies = hand.clone().enumerate().filter(|&(_, held)| card.names(held));
        places.extend(copies.find(|(place, _)| !places.contains(place)).map(|(place, _)| place));
    }
    if places.len() < named.len() {
        distinct_faces(named.iter().copied()).map_err(ReadError::Twice)?;
        return Err(CardRefusal::NotInHand(missing(named, hand)));
    }
    places.sort_unstable();
    Ok(places)
}

/// The place in `hand` of exactly one `named` card.
pub fn check_one_held(
    hand: impl CardIter,
    named: &[Card],
    game: &str,
) -> Result<usize, CardRefusal> {
    let faces = faces_without(named.iter().copied(), jokers_not_in(hand.clone()), game)?;
    place_in(hand, only_card(named, faces)?)
}
