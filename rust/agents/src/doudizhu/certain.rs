//! Wins that are certain whatever the hidden cards are.
//!
//! The seat must go out, or let its partner go out, without a rival ever leading. A rival may hold
//! any cards that fit what the seat knows. The partner is trusted to pass until it can go out.

mod knowledge;
mod leads;
mod plan;
mod prospects;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::iter::successors;

use cardrules_rules::doudizhu::{Play, Seen, Turn};

use knowledge::Knowledge;
use leads::{Lead, Leads};
use plan::{Planning, Win};

/// Every win scores at least this.
const ANY_WIN: i32 = 0;

/// The move of a certain win for the seat to move, at the highest stake that is as certain.
pub fn certain_win(seen: &Seen) -> Option<Turn> {
    let now = Knowledge::of(seen)?;
    let by_passing = now.points_by_passing();
    let goal = by_passing.unwrap_or(ANY_WIN);
    let play = if now.is_hopeless() { None } else { best_play(&now, goal) };
    if play.is_some() { Some(play) } else { by_passing.map(|_| None) }
}

/// The play that is sure of the most points, if they reach `goal`.
fn best_play(now: &Knowledge, goal: i32) -> Option<Play> {
    let leads = Leads::of(now);
    let planning = Planning::new(now, &leads);
    if now.board.is_lead() {
        // There are many leads, and one search covers them all.
        let win = richest(goal, |goal| planning.with_any_lead(goal))?;
        let mut firsts = natural_order(&leads, now).into_iter();
        let as_rich = firsts.find_map(|first| planning.starting_with(first, win.points));
        return Some(as_rich.unwrap_or(win).first);
    }
    let mut best: Option<Win> = None;
    for first in natural_order(&leads, now) {
        let goal = best.map_or(goal, |win| win.points + 1);
        best = richest(goal, |goal| planning.starting_with(first, goal)).or(best);
    }
    best.map(|win| win.first)
}

/// Raises the goal for as long as `search` reaches it.
fn richest(goal: i32, search: impl Fn(i32) -> Option<Win>) -> Option<Win> {
    successors(search(goal), |win| search(win.points + 1)).last()
}

fn natural_order<'a>(leads: &'a Leads, now: &Knowledge) -> Vec<&'a Lead> {
    let mut firsts: Vec<&Lead> = leads.legal_now().collect();
    firsts.sort_by_cached_key(|first| Reluctance::of(first, now));
    firsts
}

/// Of plays that win as much, a person makes the least by these fields, in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Reluctance {
    leaves_cards: bool,
    leaves_partner_in: bool,
    can_be_beaten: bool,
    is_bomb: bool,
    wilds_spent: usize,
    ranks_left: usize,
    size: Reverse<usize>,
    weight: u8,
}

impl Reluctance {
    fn of(lead: &Lead, now: &Knowledge) -> Self {
        let Play { cards, pattern } = lead.play;
        let left = now.hand() - cards;
        Self {
            leaves_cards: !now.board.is_out_with(left),
            leaves_partner_in: !lead.feeds_partner,
            can_be_beaten: lead.can_be_beaten(),
            is_bomb: pattern.kind.is_bomb(),
            wilds_spent: now.board.wild.wilds_in(cards).len(),
            ranks_left: left.at_least(1).len(),
            size: Reverse(cards.len()),
            weight: pattern.weight,
        }
    }
}
