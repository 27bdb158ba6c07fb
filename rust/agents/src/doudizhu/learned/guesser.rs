//! Guesses the hidden cards from all that a seat has seen.
//!
//! It deals the next seat its share of the unseen cards a level at a time, from the top. The rest go
//! to the seat after that, or to no hand. A network says how much likelier each number of cards is
//! than a fair deal would make it, so every guess fits the hand sizes.

use cardrules_rules::doudizhu::{
    Counts, Kind, LARGEST_HAND, Levels, MOST_OF_A_RANK, SEATS, Seen, counted_readings,
};

use super::choice::Reading;
use super::kinds::{LEVEL_COUNT, Sort};
use super::outlook::describe_cards;
use super::story::{Round, Sight};
use crate::doudizhu::planner::Planner;
use crate::net::{Flags, NO_OR_YES, Shape, Stack, run_stack};
use crate::search::QuickRandom;

/// A hand has from none to four cards of a level.
pub const COUNTS: usize = MOST_OF_A_RANK as usize + 1;
/// It has a score for each count of each level.
pub const SHAPE: Shape = Shape { flags: 2146, widths: &[128, 64], scores: LEVEL_COUNT * COUNTS };

/// It keeps the odds within a float's range.
const LARGEST_SCORE: f32 = 20.0;
/// A guess that `has_a_bluff` is kept with this chance, and else dealt again.
const CHANCE_OF_A_BLUFF: f32 = 0.04;
/// A hand with no more cards than this is nearly out.
pub const SHORT_HAND: usize = 5;

pub struct Guesser<'a> {
    network: &'a Stack,
    sight: Sight,
    situation: Flags,
    unseen: Counts,
    /// How many of the unseen cards the next seat holds.
    share: usize,
    // What it worked out last, which training learns from.
    pub(super) flags: Flags,
    pub(super) values: Vec<f32>,
}

impl<'a> Guesser<'a> {
    /// `sight` is the mover's, and is possible.
    pub fn new(network: &'a Stack, sight: &Sight, planner: &mut Planner) -> Self {
        let (seen, mut situation) = (&sight.seen, Flags::default());
        Reading::of(&sight.with_hands_closed()).describe_situation(planner, &mut situation);
        let next = seen.board.after(seen.seat);
        Self {
            network,
            sight: *sight,
            situation,
            unseen: seen.unseen().unwrap_or_default(),
            share: seen.hand_sizes[next] - seen.known_in(next).len(),
            flags: Flags::default(),
            values: Vec::new(),
        }
    }

    pub fn guess(&mut self, random: &mut QuickRandom) -> Round {
        loop {
            let round = self.deal(random);
            if !has_a_bluff(&round) || random.fraction() < CHANCE_OF_A_BLUFF {
                return round;
            }
        }
    }

    fn deal(&mut self, random: &mut QuickRandom) -> Round {
        let (mut levels, mut taken) = (self.unseen.at_least(1), Counts::NONE);
        while let Some(level) = levels.pop_highest() {
            taken += Levels::run(level, 1).times(random.draw(&self.chances(level, taken)) as u8);
        }
        let (Sight { seen, story }, mut shares) = (&self.sight, [Counts::NONE; SEATS]);
        let next = seen.board.after(seen.seat);
        shares[next] = taken;
        if seen.board.seats == SEATS {
            shares[seen.board.after(next)] = self.unseen - taken;
        }
        Round { position: seen.with_unseen(shares), story: *story }
    }

    /// The chance of each count of `level`, if the next seat has `taken` of the higher unseen cards.
    pub fn chances(&mut self, level: u8, taken: Counts) -> [f32; COUNTS] {
        let (here, wanted) = (usize::from(self.unseen.get(level)), self.share - taken.len());
        let below = self.unseen.without(Levels::starting_at(level)).len();
        let mut odds: [f32; COUNTS] = std::array::from_fn(|count| {
            wanted.checked_sub(count).map_or(0.0, |rest| ways(here, count) * ways(below, rest))
        });
        self.describe(level, taken);
        run_stack(self.network, &self.flags, &mut self.values);
        let scores = &self.values[self.values.len() - SHAPE.scores..];
        let scores: [f32; COUNTS] = scores.as_chunks().0[usize::from(level)];
        for (odds, score) in odds.iter_mut().zip(scores) {
            *odds *= score.clamp(-LARGEST_SCORE, LARGEST_SCORE).exp();
        }
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    fn describe(&mut self, level: u8, taken: Counts) {
        let (Sight { seen, story }, flags) = (&self.sight, &mut self.flags);
        let Seen { board, .. } = seen;
        let (here, open) =
            (self.unseen.get(level), self.unseen.without(Levels::starting_at(level + 1)));
        let wanted = self.share - taken.len();
        flags.copy_from(&self.situation);
        flags.one_of(LEVEL_COUNT, level.into());
        flags.combination_of(
            [COUNTS, NO_OR_YES],
            [here.into(), board.wild.levels().contains(level).into()],
        );
        let next = board.after(seen.seat);
        for (seat, has, lacks) in [
            (next, taken, wanted),
            (board.after(next), self.unseen - open - taken, open.len() - wanted),
        ] {
            let (conduct, played) = (&story.conduct[seat], board.played[seat].get(level));
            describe_cards(has, flags);
            flags.one_of(LARGEST_HAND + 1, lacks);
            flags.combination_of([COUNTS, COUNTS], [played.into(), here.into()]);
            // The last few cards are often one play, and most of all after a bomb.
            let (size, has_bombed) = (
                seen.hand_sizes[seat],
                conduct.last_plays[0].is_some_and(|play| play.kind.is_bomb()),
            );
            flags.only_if((1..=SHORT_HAND).contains(&size), |flags| {
                flags.combination_of(
                    [NO_OR_YES, SHORT_HAND, NO_OR_YES, SHORT_HAND],
                    [has_bombed.into(), size.saturating_sub(1), has.is_empty().into(), lacks],
                );
            });
            flags.flag(seen.known_in(seat).get(level) > 0);
            let last_solo = conduct.last_plays[0].filter(|play| play.kind == Kind::SOLO);
            let passed = [Sort::Solo, Sort::Pair, Sort::Trio]
                .map(|sort| conduct.lowest_passed[sort as usize]);
            let played_lately = [
                conduct.last_solo_beaten,
                last_solo.map(|solo| solo.weight),
                conduct.highest_kicker,
            ];
            for mark in passed.into_iter().chain(played_lately) {
                flags.any_of(NO_OR_YES, mark.map(|mark| usize::from(level > mark)));
            }
        }
    }
}

/// Whether a short hand has just led a bomb, and could not go out next. Players seldom do that, but
/// they lead such bombs too rarely for the network to have learnt it.
fn has_a_bluff(Round { position, story }: &Round) -> bool {
    let board = &position.board;
    let (rest, on_table) = (position.hands[board.played_by], board.to_beat.readings.iter().next());
    on_table.is_some_and(|play| play.kind.is_bomb())
        && story.conduct[board.played_by].last_lead == on_table
        && rest.len() <= SHORT_HAND
        && board.spared_for(board.played_by) == 0
        && counted_readings(rest, None, board.rules, board.wild).is_empty()
}

/// The ways to choose `chosen` of `all`.
fn ways(all: usize, chosen: usize) -> f32 {
    if chosen > all {
        return 0.0;
    }
    (0..chosen).map(|earlier| (all - earlier) as f32 / (earlier + 1) as f32).product()
}
