//! The search for a plan that never gives up the lead.
//!
//! A *winner* is a play that no rival could beat, and a *loser* is any other. A plan splits the
//! hand into winners, one last play, and losers that each have an *entry*: a winner that beats
//! every answer. A rival is taken to answer whenever it could, and yet to keep its best cards, so
//! one line of play stands for all.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use cardrules_rules::doudizhu::{BombFactor, Counts, Pattern, Play, SEATS, Sink, Stake, ToBeat};

use super::knowledge::{Arsenal, Knowledge};

const USUAL_LEADS: usize = 64;
/// Only a hand with several wild cards has more leads. Its later ones with kickers are left out.
const MOST_LEADS: usize = 1000;
/// The searches for one move give up after they have looked at this many leads in all.
const MOST_LOOKS: usize = 30_000;

/// One of the seat's plays, and what the others could do about it.
#[derive(Clone, Copy)]
pub struct Lead {
    pub play: Play,
    /// The most cards that each rival could get rid of by answering it.
    sheds: [u8; SEATS],
    /// Every answer to a lower play of its kind is lower than it. For a bomb, every answer is.
    is_entry: bool,
    pub feeds_partner: bool,
}

impl Lead {
    pub fn can_be_beaten(&self) -> bool {
        self.sheds != [0; SEATS]
    }

    fn lowest(&self) -> u8 {
        self.play.cards.at_least(1).lowest()
    }

    fn is_entry_for(&self, loser: &Lead) -> bool {
        let kind = self.play.pattern.kind;
        self.is_entry && (kind.is_bomb() || kind == loser.play.pattern.kind)
    }
}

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
    arsenals: [Arsenal; SEATS],
    /// In the order of their lowest cards.
    leads: Vec<Lead>,
    /// Those of the leads that are entries.
    entries: Vec<Lead>,
    looks: Cell<usize>,
    dead_ends: RefCell<BTreeSet<DeadEnd>>,
}

impl<'a> Planning<'a> {
    pub fn new(now: &'a Knowledge<'a>) -> Self {
        let mut arsenals = [Arsenal::default(); SEATS];
        for rival in now.rivals() {
            arsenals[rival] = now.arsenal_of(rival);
        }
        let mut planning = Self {
            now,
            arsenals,
            leads: Vec::with_capacity(USUAL_LEADS),
            entries: Vec::new(),
            looks: Cell::new(0),
            dead_ends: RefCell::default(),
        };
        ToBeat::NOTHING.plays(now.hand(), now.board.rules, now.board.wild, &mut planning);
        planning.leads.sort_by_key(Lead::lowest);
        planning
    }

    pub fn legal_now(&self) -> impl Iterator<Item = &Lead> {
        let board = self.now.board;
        self.leads.iter().filter(|lead| board.to_beat.allows(lead.play, board.wild))
    }

    pub fn lead_of(&self, play: Play) -> Lead {
        let (now, wild) = (self.now, self.now.board.wild);
        let to_beat = ToBeat::play(play, wild);
        let mut sheds = [0; SEATS];
        for rival in now.rivals() {
            let Arsenal { strongest, most_cards } = self.arsenals[rival];
            if strongest.is_some_and(|bomb| to_beat.is_beaten_by(bomb, wild))
                || !play.pattern.kind.is_bomb() && now.could_beat(rival, to_beat)
            {
                sheds[rival] = most_cards.max(play.cards.len()) as u8;
            }
        }
        let is_winner = sheds == [0; SEATS];
        Lead {
            play,
            sheds,
            is_entry: is_winner && !self.could_be_matched(play),
            feeds_partner: now.partner_goes_out_on(to_beat) && (is_winner || now.is_partner_next()),
        }
    }

    /// Whether a rival could hold a play as high as the winner `play`.
    fn could_be_matched(&self, play: Play) -> bool {
        let (now, wild) = (self.now, self.now.board.wild);
        let Pattern { kind, weight } = play.pattern;
        if kind.is_bomb() {
            let mut bombs = self.arsenals.iter().filter_map(|arsenal| arsenal.strongest);
            return bombs.any(|bomb| !ToBeat::play(bomb, wild).is_beaten_by(play, wild));
        }
        weight.checked_sub(1).is_none_or(|weight| {
            let just_below = ToBeat::play(Play { pattern: Pattern { kind, weight }, ..play }, wild);
            now.rivals().any(|rival| now.could_beat(rival, just_below))
        })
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
                self.held(&self.entries, next.hand).filter(|lead| lead.is_entry_for(first));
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

    /// Those of `leads` that `cards` hold, or none once the time is up.
    fn held<'b>(&self, leads: &'b [Lead], cards: Counts) -> impl Iterator<Item = &'b Lead> {
        self.looks.set(self.looks.get() + leads.len());
        let leads = if self.looks.get() > MOST_LOOKS { &[] } else { leads };
        leads.iter().filter(move |lead| cards.contains(lead.play.cards))
    }

    fn leads_from(&self, lowest: u8) -> &[Lead] {
        let place_of = |level| self.leads.partition_point(|lead| lead.lowest() < level);
        &self.leads[place_of(lowest)..place_of(lowest + 1)]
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
        let feed = self.held(&self.leads, progress.hand).find(|lead| lead.feeds_partner)?;
        self.score(self.after(progress, feed.play), goal).or_else(|| {
            self.held(&self.leads, progress.hand)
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
        let mut with_lowest = self.held(self.leads_from(lowest), unplaced);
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
            let losers = self.held(&self.leads, rest).filter(|other| other.can_be_beaten());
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
        let entries = self.held(&self.entries, rest);
        entries.filter(|entry| entry.is_entry_for(lead)).find_map(|entry| exchange(lead, entry))
    }
}

/// Takes the listing of the seat's leads.
impl Sink for Planning<'_> {
    fn one(&mut self, play: Play) {
        let lead = match self.leads.last() {
            // Only a bomb's cards matter to an answer.
            Some(&like) if like.play.pattern == play.pattern && !play.pattern.kind.is_bomb() => {
                Lead { play, ..like }
            }
            _ => self.lead_of(play),
        };
        self.leads.push(lead);
        if lead.is_entry {
            self.entries.push(lead);
        }
    }

    fn is_done(&self) -> bool {
        self.leads.len() >= MOST_LEADS
    }
}
