//! The search for a plan that never gives up the lead.
//!
//! A plan splits the hand into winners, one last play, and losers that each have an entry. A rival
//! is taken to answer whenever it could, and yet to keep its best cards, so one line of play stands
//! for all.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use cardrules_rules::doudizhu::{BombFactor, Counts, Pattern, Play, SEATS, Stake};

use super::knowledge::Knowledge;
use super::leads::{Lead, Leads};

/// The searches for one move give up after they have looked at this many leads in all.
const MOST_LOOKS: usize = 30_000;

#[derive(Clone, Copy)]
pub struct Win {
    pub first: Play,
    pub points: i32,
}

/// How things stand part of the way through a plan.
#[derive(Clone, Copy)]
struct Progress {
    hand: Counts,
    /// The hand, less the last play and any cards that are to be spared.
    unplaced: Counts,
    first: Option<Play>,
    /// The loser that is kept for last.
    last: Option<Play>,
    stake: Stake,
    /// The most cards that each rival may have got rid of.
    shed: [u8; SEATS],
}

/// A search that failed, by all that bore on it. Losers and entries pair up in many ways, which
/// leave the same cards.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DeadEnd {
    unplaced: Counts,
    hand: Counts,
    last: Option<Pattern>,
    stake: i32,
    shed: [u8; SEATS],
    goal: i32,
}

/// Each search gives a certain win whose points reach `goal`, or `None` if it can prove none.
pub struct Planning<'a> {
    now: &'a Knowledge<'a>,
    leads: &'a Leads<'a>,
    looks: Cell<usize>,
    dead_ends: RefCell<BTreeSet<DeadEnd>>,
}

impl<'a> Planning<'a> {
    pub fn new(now: &'a Knowledge<'a>, leads: &'a Leads<'a>) -> Self {
        Self { now, leads, looks: Cell::new(0), dead_ends: RefCell::default() }
    }

    /// For a seat that has the lead.
    pub fn with_any_lead(&self, goal: i32) -> Option<Win> {
        self.finish(self.start(), goal)
    }

    pub fn starting_with(&self, first: &Lead, goal: i32) -> Option<Win> {
        let next = self.after(self.start(), first.play);
        if first.feeds_partner || self.is_out(next) {
            self.score(next, goal)
        } else if first.can_be_beaten() {
            let answered = self.answered(next, first)?;
            let mut entries =
                self.held(&self.leads.entries, next.hand).filter(|lead| lead.is_entry_for(first));
            entries.find_map(|entry| self.finish(self.after(answered, entry.play), goal))
        } else {
            self.finish(next, goal)
        }
    }

    fn start(&self) -> Progress {
        let (hand, stake) = (self.now.hand(), self.now.board.stake);
        Progress { hand, unplaced: hand, first: None, last: None, stake, shed: [0; SEATS] }
    }

    fn after(&self, mut progress: Progress, play: Play) -> Progress {
        progress.first.get_or_insert(play);
        progress.hand -= play.cards;
        progress.unplaced = progress.unplaced.beyond(play.cards);
        if let Some(bomb) = BombFactor::of(play, self.now.board.wild) {
            progress.stake.add_bomb(bomb);
        }
        progress
    }

    /// After the rivals have answered `loser`. `None` if one of them could go out so.
    fn answered(&self, mut progress: Progress, loser: &Lead) -> Option<Progress> {
        for rival in self.now.rivals() {
            progress.shed[rival] += loser.sheds[rival];
            let to_go = self.now.size_of(rival).saturating_sub(self.now.board.spared_for(rival));
            if usize::from(progress.shed[rival]) >= to_go {
                return None;
            }
        }
        Some(progress)
    }

    fn is_out(&self, progress: Progress) -> bool {
        self.now.board.is_out_with(progress.hand)
    }

    fn points(&self, progress: Progress) -> i32 {
        self.now.points(progress.stake, progress.shed != [0; SEATS])
    }

    fn score(&self, progress: Progress, goal: i32) -> Option<Win> {
        let win = Win { first: progress.first?, points: self.points(progress) };
        (win.points >= goal).then_some(win)
    }

    /// Those of `leads` that `cards` hold, or none once `MOST_LOOKS` are spent.
    fn held<'b>(&self, leads: &'b [Lead], cards: Counts) -> impl Iterator<Item = &'b Lead> {
        self.looks.set(self.looks.get() + leads.len());
        let leads = if self.looks.get() > MOST_LOOKS { &[] } else { leads };
        leads.iter().filter(move |lead| cards.contains(lead.play.cards))
    }

    /// The seat has the lead, and has placed none of the cards in its hand.
    fn finish(&self, progress: Progress, goal: i32) -> Option<Win> {
        if self.is_out(progress) {
            return self.score(progress, goal);
        }
        if self.now.may_feed_partner()
            && let Some(win) = self.feed_partner(progress, goal)
        {
            return Some(win);
        }
        if self.now.has_too_many_losers(progress.hand) {
            return None;
        }
        self.run_out(progress, goal)
    }

    /// Plays some bombs, and then a play that the partner goes out on.
    fn feed_partner(&self, progress: Progress, goal: i32) -> Option<Win> {
        let feed = self.held(&self.leads.all, progress.hand).find(|lead| lead.feeds_partner)?;
        self.score(self.after(progress, feed.play), goal).or_else(|| {
            self.held(&self.leads.all, progress.hand)
                .filter(|lead| lead.play.pattern.kind.is_bomb() && !lead.can_be_beaten())
                .find_map(|bomb| self.feed_partner(self.after(progress, bomb.play), goal))
        })
    }

    /// Places the lowest card first, so that no split of the hand is tried in two orders.
    fn run_out(&self, progress: Progress, goal: i32) -> Option<Win> {
        let Progress { hand, unplaced, last, stake, .. } = progress;
        if self.is_out(progress) {
            return self.score(progress, goal);
        }
        if self.points(Progress { stake: self.now.highest_stake(hand, stake), ..progress }) < goal {
            return None;
        }
        let Some(lowest) = unplaced.at_least(1).next() else {
            return self.score(self.after(progress, last?), goal);
        };
        let mut with_lowest = self.held(self.leads.with_lowest(lowest), unplaced);
        let by_a_play = with_lowest.find_map(|lead| self.place(progress, lead, goal));
        let kept = (hand - unplaced).len() - last.map_or(0, |play| play.cards.len());
        if by_a_play.is_some() || kept == self.now.board.spared_for(self.now.board.mover) {
            return by_a_play;
        }
        self.run_out(Progress { unplaced: unplaced - Counts::one(lowest), ..progress }, goal)
    }

    fn run_out_once(&self, progress: Progress, goal: i32) -> Option<Win> {
        let Progress { unplaced, hand, last, stake, shed, .. } = progress;
        let last = last.map(|play| play.pattern);
        let here = DeadEnd { unplaced, hand, last, stake: stake.so_far, shed, goal };
        if self.dead_ends.borrow().contains(&here) {
            return None;
        }
        let win = self.run_out(progress, goal);
        if win.is_none() {
            self.dead_ends.borrow_mut().insert(here);
        }
        win
    }

    /// Tries `lead` in each part that it could have in the plan.
    fn place(&self, progress: Progress, lead: &Lead, goal: i32) -> Option<Win> {
        let rest = progress.unplaced - lead.play.cards;
        let exchange = |loser: &Lead, entry: &Lead| {
            let led = self.after(progress, loser.play);
            if self.is_out(led) {
                return self.score(led, goal);
            }
            self.run_out_once(self.after(self.answered(led, loser)?, entry.play), goal)
        };
        if !lead.can_be_beaten() {
            let as_a_winner = self.run_out(self.after(progress, lead.play), goal);
            if as_a_winner.is_some() || !lead.is_entry {
                return as_a_winner;
            }
            let losers = self.held(&self.leads.all, rest).filter(|other| other.can_be_beaten());
            return losers
                .filter(|loser| lead.is_entry_for(loser))
                .find_map(|loser| exchange(loser, lead));
        }
        let kept_for_last = Progress { unplaced: rest, last: Some(lead.play), ..progress };
        if progress.last.is_none()
            && let Some(win) = self.run_out(kept_for_last, goal)
        {
            return Some(win);
        }
        let entries = self.held(&self.leads.entries, rest);
        entries.filter(|entry| entry.is_entry_for(lead)).find_map(|entry| exchange(lead, entry))
    }
}
