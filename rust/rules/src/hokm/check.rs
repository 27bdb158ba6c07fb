//! Accepts or refuses a card played to a trick of Hokm.

use cardrules_cards::{Card, CardSet, Suit};

use super::refusal::HokmRefusal;
use crate::held::{CardIter, place_in, single_card};
use crate::tricks::{Turn, lead_suit, legal_cards};

/// The game's name in messages.
pub const NAME: &str = "Hokm";

/// The cards that `seat` may add to `trick`, or why it may add none.
#[inline]
pub fn playable(
    hand: CardSet,
    trick: &[Turn],
    seat: Option<u8>,
    players: usize,
) -> Result<CardSet, HokmRefusal> {
    if trick.len() >= players {
        return Err(HokmRefusal::TrickComplete);
    }
    if let Some(seat) = seat.filter(|&seat| trick.iter().any(|turn| turn.seat == seat)) {
        return Err(HokmRefusal::SeatAlreadyPlayed(seat));
    }
    Ok(legal_cards(hand, lead_suit(trick)))
}

/// The place in `hand` of the card that `named` plays, given what `playable` found.
#[inline(always)]
pub fn check_play(
    hand: impl CardIter,
    named: &[Card],
    playable: Result<CardSet, HokmRefusal>,
    lead: Option<Suit>,
) -> Result<usize, HokmRefusal> {
    let card = single_card(named, NAME)?;
    let playable = playable?;
    let place = place_in(hand, card)?;
    match lead {
        Some(lead) if !playable.contains(card.face) => {
            Err(HokmRefusal::MustFollowSuit { card: card.face, lead })
        }
        _ => Ok(place),
    }
}
