//! A beginner's tricks: it counts no cards, spends its high ones early, and overtakes its partner.

use std::cmp::Reverse;

use cardrules_cards::{Face, Rank};
use cardrules_rules::tricks::{OpenTrick, Trump};

/// One of the mover's legal `cards`, which are in the game's order.
pub fn beginners_card(
    cards: &[Face],
    trick: Option<OpenTrick>,
    trump: Trump,
    partner: Option<usize>,
) -> Option<Face> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|&card| (trump.cards().contains(card), trump.strength(card)));
    let Some(trick) = trick else {
        return cards.into_iter().min_by_key(|&card| Reverse(trump.strength(card)));
    };
    let trusts_its_partner = partner == Some(trick.best_seat)
        && usize::from(trump.strength(trick.best_card)) == Rank::IN_SUIT - 1;
    let mut winners = cards.iter().copied().filter(|&card| trump.beats(card, trick.best_card));
    match winners.next().filter(|_| !trusts_its_partner) {
        None => cards.first().copied(),
        Some(ruff) if ruff.suit() != Some(trick.lead) => Some(ruff),
        weakest => winners.next_back().or(weakest),
    }
}
