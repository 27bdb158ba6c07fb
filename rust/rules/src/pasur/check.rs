//! Accepts or refuses a capture in Pasur.

use cardrules_cards::{Card, CardSet, Face, Rank};

use super::capture::{can_capture, for_each_capture};
use super::refusal::PasurRefusal;
use crate::held::{CardIter, missing, plain_faces, single_card};
use crate::refusal::{CardRefusal, Refusal};

/// The game's name in messages.
pub const NAME: &str = "Pasur";

/// The cards on the table, and their faces.
#[derive(Clone, Copy)]
pub struct TableCards<Cards> {
    pub cards: Cards,
    pub faces: CardSet,
}

/// The card that `named` plays, if it can be played on a table of these faces.
#[inline]
pub fn played_card(named: &[Card], table: CardSet) -> Result<Face, PasurRefusal> {
    let card = single_card(named, NAME)?.face;
    if table.contains(card) { Err(PasurRefusal::AlreadyOnTable(card)) } else { Ok(card) }
}

/// The faces that `card` captures by `selection`. Either may already have been refused.
#[inline(always)]
pub fn check_capture(
    card: Result<Face, PasurRefusal>,
    table: TableCards<impl CardIter>,
    selection: Result<&[Card], CardRefusal>,
) -> Result<CardSet, PasurRefusal> {
    let selection = match selection {
        Ok(selection) => selection,
        Err(refusal) => return Err(first_refusal(card, refusal)),
    };
    let selected = match plain_faces(selection.iter().copied(), NAME) {
        Ok(selected) => selected,
        Err(error) => return Err(first_refusal(card, error.into())),
    };
    let card = card?;
    if selected.contains(card) {
        return Err(CardRefusal::NamedTwice(card).into());
    }
    // A card with no id means whichever has its face, so only ids need a search.
    let has_ids = selection.iter().any(|card| card.id().is_some());
    let absent = if has_ids { missing(selection, table.cards) } else { selected - table.faces };
    if !absent.is_empty() {
        return Err(PasurRefusal::NotOnTable(absent));
    }
    if selected.is_empty() {
        let must_capture = can_capture(card, table.faces);
        return if must_capture { Err(PasurRefusal::MustCapture(card)) } else { Ok(selected) };
    }
    // The same search that lists the options, on no more cards than it needs to find this one.
    let pool = if card.rank() == Rank::JACK { table.faces } else { selected };
    let mut listed = false;
    for_each_capture(card, pool, |option| listed |= option == selected);
    if listed {
        Ok(selected)
    } else {
        Err(PasurRefusal::InvalidCapture { card, selection: selected })
    }
}

/// When the card is at fault as well as the selection, the reason that is listed first is given.
fn first_refusal(card: Result<Face, PasurRefusal>, of_selection: CardRefusal) -> PasurRefusal {
    match card {
        Err(of_card) if of_card.reason() <= of_selection.reason() => of_card,
        _ => of_selection.into(),
    }
}
