//! The hands that the rival may hold, and how likely its moves make each.

use cardrules_cards::CardSet;
use cardrules_rules::pasur::JACKS;

use crate::pasur::kinds::{KINDS, kind_of};
use crate::pasur::rule_bot::{Outlook, TIE};
use crate::pasur::situation::{Situation, Turn};

/// A jack on the opening table goes under the stock, so jacks lie there more than other cards.
const BURIED_JACK: f32 = 4.0;

// Before there is evidence, a rival counts as having made this many choices, strayed from the rule
// bot in this many of them, and given up this much merit in all.
const PRIOR_CHOICES: f32 = 2.0;
const PRIOR_STRAYS: f32 = 0.15;
const PRIOR_GIVEN_UP: f32 = 0.03;
/// The odds of a slight stray, for each unit of the share of choices that strayed, and their cap.
const STRAY_ODDS: f32 = 2.0;
const MOST_STRAY_ODDS: f32 = 0.9;
/// The odds of a move however poor, beside those of a slight stray.
const BLUNDER_ODDS: f32 = 0.05;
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
    let (habits, mut played) = (Habits::of(rival, situation), CardSet::EMPTY);
    for turn in situation.this_deal().iter().rev().filter(|turn| turn.board.turn() == rival) {
        played |= CardSet::of(turn.made.card);
        let hands: Vec<_> = all.iter().map(|guess| guess.hand | played).collect();
        for (guess, regret) in all.iter_mut().zip(regrets(turn, &hands)) {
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

/// For each of `hands`, the merit that a rule bot who held it would have given up in `turn`.
fn regrets(turn: &Turn, hands: &[CardSet]) -> Vec<f32> {
    let outlook = Outlook::of(&turn.board);
    let made = outlook.appraise(turn.made);
    let merits: Vec<f32> = hands.iter().map(|&hand| outlook.merit(&made, hand)).collect();
    let mut regrets = vec![0.0f32; hands.len()];
    outlook.for_each_option(hands.iter().fold(CardSet::EMPTY, |all, &hand| all | hand), |option| {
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

/// How closely a seat has kept to the rule bot's moves, in the deals that showed its cards.
struct Habits {
    /// The share of its choices that differed, and the mean merit that those gave up.
    strays: f32,
    regret: f32,
}

impl Habits {
    fn of(seat: usize, situation: &Situation) -> Self {
        let (mut choices, mut strays, mut given_up) = (PRIOR_CHOICES, PRIOR_STRAYS, PRIOR_GIVEN_UP);
        for deal in situation.finished_deals() {
            let mut hand = CardSet::EMPTY;
            for turn in deal.iter().rev().filter(|turn| turn.board.turn() == seat) {
                hand |= CardSet::of(turn.made.card);
                let regret = regrets(turn, &[hand])[0];
                if hand.len() > 1 {
                    choices += 1.0;
                }
                if regret > TIE {
                    strays += 1.0;
                }
                given_up += regret;
            }
        }
        Self { strays: strays / choices, regret: given_up / strays }
    }

    /// How likely a move with this regret is, beside the rule bot's own.
    fn odds_of(&self, regret: f32) -> f32 {
        if regret <= TIE {
            return 1.0;
        }
        let slight = (STRAY_ODDS * self.strays).min(MOST_STRAY_ODDS);
        slight * (BLUNDER_ODDS + (-regret / self.regret).exp())
    }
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
