//! What a hand may play now, asked in ways that need no list of all its plays.

use super::counts::{Counts, Levels};
use super::moves::Sink;
use super::pattern::Pattern;
use super::play::Play;
use super::rules::Allowances;
use super::to_beat::ToBeat;
use super::wild::{Wild, all_readings, fits};

/// With wild cards a hand larger than any that is dealt can have many millions of plays.
pub const MOST_PLAYS_LISTED: usize = 500_000;

/// A hand that is to lead or to answer. Its player knows all of this.
#[derive(Clone, Copy)]
pub struct Choice {
    pub hand: Counts,
    pub to_beat: ToBeat,
    pub rules: Allowances,
    pub wild: Wild,
}

impl Choice {
    #[inline(always)]
    pub fn plays(&self, sink: &mut impl Sink) {
        self.to_beat.plays(self.hand, self.rules, self.wild, sink);
    }

    pub fn has_more_plays_than(&self, most: usize) -> bool {
        let mut counter = CountingTo { count: 0, most };
        self.plays(&mut counter);
        counter.is_done()
    }

    /// The legal plays of exactly `cards`, which the hand holds, in the order of its whole list.
    pub fn plays_of(&self, cards: Counts) -> Vec<Play> {
        let mut exact = Exactly { cards, plays: Vec::new() };
        Self { hand: cards, ..*self }.plays(&mut exact);
        exact.plays
    }

    /// The levels of which one more card can join `chosen`, as a part or the whole of a legal play.
    pub fn addable(&self, chosen: Counts) -> Levels {
        let spare = self.hand.beyond(chosen).at_least(1);
        let naturals = self.wild.naturals_in(chosen);
        let mut joining = Joining { chosen, naturals, not_yet: spare };
        self.plays(&mut joining);
        spare - joining.not_yet
    }

    /// What to offer when `cards` are refused as ambiguous between these `readings`.
    pub fn ways_to_mean(
        &self,
        cards: Counts,
        readings: impl Iterator<Item = Pattern>,
    ) -> Vec<Play> {
        let Self { to_beat, rules, wild, .. } = *self;
        let mut patterns: Vec<_> = if wild.is_mixed(cards) {
            all_readings(cards, rules, wild)
        } else {
            readings.collect()
        };
        patterns.sort();
        let plays = patterns.into_iter().map(|pattern| Play { cards, pattern });
        plays.filter(|&play| to_beat.allows(play, wild)).collect()
    }
}

struct CountingTo {
    count: usize,
    most: usize,
}

impl Sink for CountingTo {
    fn one(&mut self, _: Play) {
        self.count += 1;
    }

    fn is_done(&self) -> bool {
        self.count > self.most
    }
}

struct Exactly {
    cards: Counts,
    plays: Vec<Play>,
}

impl Sink for Exactly {
    fn one(&mut self, play: Play) {
        if play.cards == self.cards {
            self.plays.push(play);
        }
    }

    fn wants(&self, pattern: Pattern) -> bool {
        pattern.kind.size() == self.cards.len()
    }
}

struct Joining {
    chosen: Counts,
    /// Those of the chosen cards that are not wild.
    naturals: Counts,
    /// The levels that no play so far has added to them.
    not_yet: Levels,
}

impl Sink for Joining {
    fn one(&mut self, play: Play) {
        if play.cards.contains(self.chosen) {
            self.not_yet = self.not_yet - (play.cards - self.chosen).at_least(1);
        }
    }

    fn is_done(&self) -> bool {
        self.not_yet.is_empty()
    }

    fn wants(&self, pattern: Pattern) -> bool {
        pattern.kind.size() > self.chosen.len() && fits(self.naturals, pattern, Allowances::OPEN)
    }
}
