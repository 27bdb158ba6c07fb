//! The hands that the rival may hold, and how likely its moves make each.

use cardrules_cards::CardSet;
use cardrules_rules::pasur::JACKS;

use crate::pasur::kinds::{KINDS, kind_of};
use crate::pasur::other_seats::odds_of;
use crate::pasur::rule_bot::Outlook;
use crate::pasur::situation::{Past, Situation};

/// A jack on the opening table goes under the stock, so jacks lie there more than other cards.
const BURIED_JACK: f32 = 4.0;

/// Keeps an offset off 0 and 1, where rounding could lose a pick or add one.
const OFFSET_MARGIN: f64 = 1e-6;

/// One hand stands for all that hold the same kinds, and has the lowest unseen cards of each.
#[derive(Clone, Copy)]
pub struct Guess {
    pub hand: CardSet,
    pub weight: f32,
}

/// Every hand that the rival may hold.
pub fn guesses(situation: &Situation) -> Vec<Guess> {
    let (board, unseen, mut all) = (&situation.seen.board, situation.seen.unseen(), Vec::new());
    let rival = board.rules.seat_after(board.turn());
    let held = board.hand_size(rival);
    let kinds: Vec<_> =
        KINDS.iter().map(|&kind| kind & unseen).filter(|kind| !kind.is_empty()).collect();
    add_hands(Guess { hand: CardSet::EMPTY, weight: 1.0 }, held, &kinds, &mut all);
    for guess in &mut all {
        let jacks = ((unseen - guess.hand) & JACKS).len();
        guess.weight *= 1.0 + BURIED_JACK * jacks as f32 / (unseen.len() - held) as f32;
    }
    let mut played = CardSet::EMPTY;
    for then in situation.this_deal().iter().rev().filter(|then| then.board.turn() == rival) {
        played |= CardSet::of(then.made.card);
        let hands: Vec<_> = all.iter().map(|guess| guess.hand | played).collect();
        for (guess, chance) in all.iter_mut().zip(chances(then, &hands)) {
            guess.weight *= chance;
        }
    }
    all
}

/// Adds every way to give `start` some `wanted` cards more, weighted by the hands it stands for.
fn add_hands(start: Guess, wanted: usize, kinds: &[CardSet], all: &mut Vec<Guess>) {
    if wanted == 0 {
        return all.push(start);
    }
    for (at, alike) in kinds.iter().enumerate() {
        let mut guess = start;
        for (taken, card) in alike.iter().take(wanted).enumerate() {
            guess.hand |= CardSet::of(card);
            guess.weight *= (alike.len() - taken) as f32 / (taken + 1) as f32;
            add_hands(guess, wanted - taken - 1, &kinds[at + 1..], all);
        }
    }
}

/// For each of `hands`, the chance that a player who held it would have moved as was done `then`.
fn chances(then: &Past, hands: &[CardSet]) -> Vec<f32> {
    let outlook = Outlook::of(&then.board);
    let all_cards = hands.iter().fold(CardSet::EMPTY, |all, &hand| all | hand);
    // Holding a card changes the others' merits very little, so each is worked out only once.
    let mut merits = [f32::NEG_INFINITY; KINDS.len()];
    outlook.for_each_option(all_cards, |option| {
        let merit = &mut merits[kind_of(option.made.card)];
        *merit = merit.max(outlook.merit(&option, CardSet::EMPTY));
    });
    let merit_made = outlook.merit_of(then.made, CardSet::EMPTY);
    // For each kind, the odds of playing each kind and of the move made, if that one is the best.
    let odds = merits.map(|best| merits.map(|merit| odds_of(best - merit)));
    let odds_made = merits.map(|best| odds_of(best - merit_made));
    let chance = |hand: &CardSet| {
        let kinds = || hand.iter().map(kind_of);
        let best = kinds().max_by(|&one, &other| merits[one].total_cmp(&merits[other]));
        best.map_or(1.0, |best| odds_made[best] / kinds().map(|kind| odds[best][kind]).sum::<f32>())
    };
    hands.iter().map(chance).collect()
}

/// At most `count` of `all`, spaced evenly by weight from `offset` in [0, 1). Weights sum to 1.
pub fn thinned(all: &[Guess], count: usize, offset: f32) -> Vec<Guess> {
    let total: f64 = all.iter().map(|guess| f64::from(guess.weight)).sum();
    if all.len() <= count {
        let scaled = |guess: &Guess| Guess { weight: guess.weight / total as f32, ..*guess };
        return all.iter().map(scaled).collect();
    }
    let mut reached = f64::from(offset).clamp(OFFSET_MARGIN, 1.0 - OFFSET_MARGIN);
    let scale = count as f64 / total;
    let picked = all.iter().filter_map(|guess| {
        reached += f64::from(guess.weight) * scale;
        if reached < 1.0 {
            return None;
        }
        let times = reached as u32;
        reached -= f64::from(times);
        Some(Guess { weight: times as f32 / count as f32, ..*guess })
    });
    picked.collect()
}
