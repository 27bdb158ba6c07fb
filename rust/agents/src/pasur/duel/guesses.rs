//! The hands that the rival may hold, and how likely its moves make each.

use crate::pasur::policy::{Outlook, TIE};
use crate::pasur::seen::{Seen, Turn};
use crate::pasur::threat::{KINDS, kind_of};
use cardrules_cards::{CardSet, Rank};

/// A jack on the opening table goes under the stock, so jacks lie there more than other cards.
const BURIED_JACK: f32 = 4.0;

/// One hand stands for all that hold the same kinds, and has the lowest unseen cards of each.
#[derive(Clone, Copy)]
pub struct Guess {
    pub hand: CardSet,
    pub weight: f32,
}

/// Every hand that the rival may hold.
pub fn guesses(seen: &Seen) -> Vec<Guess> {
    let (rival, unseen, mut all) = (seen.position.turn ^ 1, seen.unseen(), Vec::new());
    let held = seen.position.hands[usize::from(rival)].len();
    let kinds: Vec<_> = KINDS.iter().map(|&it| it & unseen).filter(|it| !it.is_empty()).collect();
    add_hands(Guess { hand: CardSet::EMPTY, weight: 1.0 }, held, &kinds, &mut all);
    for guess in &mut all {
        let jacks = ((unseen - guess.hand) & CardSet::rank(Rank::JACK)).len();
        guess.weight *= 1.0 + BURIED_JACK * jacks as f32 / (unseen.len() - held) as f32;
    }
    let (habits, mut played) = (Habits::of(rival, seen), CardSet::EMPTY);
    for turn in seen.this_deal().iter().rev().filter(|turn| turn.position.turn == rival) {
        played |= CardSet::of(turn.made.card);
        let hands: Vec<_> = all.iter().map(|guess| guess.hand | played).collect();
        for (guess, regret) in all.iter_mut().zip(regrets(turn, seen, &hands)) {
            guess.weight *= habits.odds_of(regret);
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

/// For each of `hands`, the merit that a club player who held it would have given up in `turn`.
fn regrets(turn: &Turn, seen: &Seen, hands: &[CardSet]) -> Vec<f32> {
    let outlook = Outlook::of(&turn.position, &seen.setting, turn.unplayed);
    let made = outlook.appraise(turn.made);
    let merits: Vec<f32> = hands.iter().map(|&hand| outlook.merit(&made, hand)).collect();
    let mut regrets = vec![0.0f32; hands.len()];
    outlook.for_each_option(hands.iter().fold(CardSet::EMPTY, |all, &it| all | it), |option| {
        let kind = kind_of(option.made.card);
        // Of two equal moves, it would have made the first.
        let tie = if kind < kind_of(turn.made.card) { 2.0 * TIE } else { 0.0 };
        for ((&hand, merit), regret) in hands.iter().zip(&merits).zip(&mut regrets) {
            if !(hand & KINDS[kind]).is_empty() {
                *regret = regret.max(outlook.merit(&option, hand) - merit + tie);
            }
        }
    });
    regrets
}

/// How closely a seat has kept to the club player's moves, in the deals that showed its cards.
struct Habits {
    /// The share of its choices that differed, and the mean merit that those gave up.
    strays: f32,
    regret: f32,
}

impl Habits {
    fn of(seat: u8, seen: &Seen) -> Self {
        // Before there is evidence, it strays seldom and not far.
        let (mut choices, mut strays, mut given_up) = (2.0, 0.15, 0.03);
        for deal in seen.past.chunks_exact(8) {
            let mut hand = CardSet::EMPTY;
            for turn in deal.iter().rev().filter(|turn| turn.position.turn == seat) {
                hand |= CardSet::of(turn.made.card);
                let regret = regrets(turn, seen, &[hand])[0];
                choices += f32::from(hand.len() > 1);
                strays += f32::from(regret > TIE);
                given_up += regret;
            }
        }
        Self { strays: strays / choices, regret: given_up / strays }
    }

    /// How likely a move with this regret is, beside the club player's own.
    fn odds_of(&self, regret: f32) -> f32 {
        let stray = || (2.0 * self.strays).min(0.9) * (0.05 + (-regret / self.regret).exp());
        if regret > TIE { stray() } else { 1.0 }
    }
}

/// At most `count` of `all`, spaced evenly by weight from `offset` in [0, 1). Weights sum to 1.
pub fn thinned(all: &[Guess], count: usize, offset: f32) -> Vec<Guess> {
    let total: f64 = all.iter().map(|it| f64::from(it.weight)).sum();
    if all.len() <= count {
        return all.iter().map(|it| Guess { weight: it.weight / total as f32, ..*it }).collect();
    }
    // Kept off the ends, where rounding could lose a pick or add one.
    let (mut reached, scale) = (f64::from(offset).clamp(1e-6, 1.0 - 1e-6), count as f64 / total);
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
