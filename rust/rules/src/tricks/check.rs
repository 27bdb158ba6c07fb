//! Accepts or refuses a card played to a trick.

use cardrules_cards::{Card, CardSet, Suit};

use super::{TrickRefusal, Turn, lead_suit, legal_cards};
use crate::held::{CardIter, place_in, single_card};

/// The cards that `seat` may add to `trick`, or why it may add none.
#[inline]
pub fn playable(
    hand: CardSet,
    trick: &[Turn],
    seat: Option<u8>,
    players: usize,
) -> Result<CardSet, TrickRefusal> {
    if trick.len() >= players {
        return Err(TrickRefusal::TrickComplete);
    }
    if let Some(seat) = seat.filter(|&seat| trick.iter().any(|turn| turn.seat == seat)) {
        return Err(TrickRefusal::SeatAlreadyPlayed(seat));
    }
    Ok(legal_cards(hand, lead_suit(trick)))
}

/// The place in `hand` of the card that `named` plays, given what `playable` found.
#[inline(always)]
pub fn check_play(
    hand: impl CardIter,
    named: &[Card],
    playable: Result<CardSet, TrickRefusal>,
    lead: Option<Suit>,
    game: &str,
) -> Result<usize, TrickRefusal> {
    let card = single_card(named, game)?;
    let playable = playable?;
    let place = place_in(hand, card)?;
    match lead {
        Some(lead) if !playable.contains(card.face) => {
            Err(TrickRefusal::MustFollowSuit { card: card.face, lead })
        }
        _ => Ok(place),
    }
}
