//! One table of a batch, which always waits for a learner's move.

use std::cmp::Ordering;

use cardrules_cards::Face;
use cardrules_cards::shuffle::{Key, Words};
use cardrules_rules::MOST_SEATS;

use super::bot::Bot;
use super::encoding::Encoding;
use super::episode::Episode;
use crate::search::{Halt, QuickRandom};

pub const MOST_TABLES: usize = 1 << 16;
/// After this many rounds in a row that the bots play alone, no learner will ever move.
const MOST_REDEALS: u32 = 1000;
/// A lead with wild cards may list tens of thousands of moves. A table keeps room for only these.
const KEPT_ROOM_FOR_MOVES: usize = 512;

/// Who plays a seat.
#[derive(Clone, Copy)]
pub enum Sitter {
    Learner,
    Bot(Bot),
    /// A bot of the caller's. The table waits for it as for a learner, but lists all its moves.
    Guest,
}

#[derive(Clone, Copy)]
pub enum Reward {
    Score,
    /// A seat's score less the mean of its rivals'.
    Margin,
    /// 1 for outscoring every rival, 0 for a tie with the best, and else -1.
    Win,
}

/// What all the tables of a batch share.
pub struct House<E: Episode> {
    pub dealer: E::Dealer,
    pub encoding: Encoding<E>,
    pub sitters: [Sitter; MOST_SEATS],
    pub skips_forced: bool,
    pub reward: Reward,
}

/// Why a table cannot come to a learner's turn.
#[derive(Clone, Copy, Debug)]
pub enum Stuck {
    /// A fixed deal always ends before it.
    NoLearnerMoves,
    SavedTableDoesNotFit,
    Interrupted,
}

impl From<Halt> for Stuck {
    fn from(_: Halt) -> Self {
        Self::Interrupted
    }
}

/// All that is needed to set a table up again.
#[derive(Clone)]
pub struct Progress {
    /// What the chance of the episode in play comes from, with the table's number and this count.
    pub key: Key,
    pub episodes_before: u64,
    /// Its cards as `Episode::fixed` takes them, if they were given. Else there are none.
    pub given_deal: Vec<Face>,
    /// The learners' choices in it.
    pub choices: Vec<u32>,
}

pub struct Table<E: Episode> {
    number: usize,
    pub progress: Progress,
    random: QuickRandom,
    pub episode: E,
    /// Those that the learner is shown.
    pub moves: Vec<E::Move>,
    pub is_cropped: bool,
    /// How many rounds were dealt again since this was last cleared.
    pub redeals: u32,
    has_moved: [bool; MOST_SEATS],
}

impl<E: Episode> Table<E> {
    /// The table at `progress`, or at the next episode in which a learner moves.
    pub fn resume(house: &House<E>, number: usize, progress: Progress) -> Result<Self, Stuck> {
        let Progress { key, episodes_before, given_deal, choices } = progress;
        let mut random = stream(&key, number, episodes_before);
        let fixed = || E::fixed(&house.dealer, &given_deal).ok_or(Stuck::SavedTableDoesNotFit);
        let own_dealer = (!given_deal.is_empty()).then(fixed).transpose()?;
        let mut table = Self {
            number,
            progress: Progress { key, episodes_before, given_deal, choices: Vec::new() },
            episode: E::deal(own_dealer.as_ref().unwrap_or(&house.dealer), &mut random),
            random,
            moves: Vec::new(),
            is_cropped: false,
            redeals: 0,
            has_moved: [false; MOST_SEATS],
        };
        if !table.play_to_a_learner(house) {
            if own_dealer.is_some() {
                return Err(Stuck::NoLearnerMoves);
            }
            table.redeals += 1;
            table.deal_next(house, &key)?;
        }
        for choice in choices {
            if choice as usize >= table.moves.len() || !table.choose(house, choice as usize) {
                return Err(Stuck::SavedTableDoesNotFit);
            }
        }
        Ok(table)
    }

    pub fn deal_next(&mut self, house: &House<E>, key: &Key) -> Result<(), Stuck> {
        self.progress.key = *key;
        self.progress.given_deal.clear();
        self.progress.choices.clear();
        self.has_moved = [false; MOST_SEATS];
        for _ in 0..MOST_REDEALS {
            self.progress.episodes_before = self.progress.episodes_before.wrapping_add(1);
            self.random = stream(key, self.number, self.progress.episodes_before);
            self.episode = E::deal(&house.dealer, &mut self.random);
            if self.play_to_a_learner(house) {
                return Ok(());
            }
            self.redeals += 1;
        }
        Err(Stuck::NoLearnerMoves)
    }

    /// Makes the shown move at `choice`, and tells whether the round goes on.
    #[inline]
    pub fn choose(&mut self, house: &House<E>, choice: usize) -> bool {
        if let Some(seat) = self.episode.to_move() {
            self.has_moved[seat] = true;
        }
        self.progress.choices.push(choice as u32);
        self.episode.play(self.moves[choice]);
        self.play_to_a_learner(house)
    }

    /// Tells whether a learner's turn came before the round's end.
    #[inline]
    fn play_to_a_learner(&mut self, house: &House<E>) -> bool {
        self.moves.clear();
        while let Some(seat) = self.episode.to_move() {
            self.episode.list_moves(&mut self.moves);
            let is_skipped = house.skips_forced && self.has_moved[seat];
            let made = match (house.sitters[seat], &self.moves[..]) {
                (Sitter::Bot(_) | Sitter::Guest, &[forced]) => forced,
                (Sitter::Learner, &[forced]) if is_skipped => forced,
                (Sitter::Bot(bot), moves) => bot.choose(&self.episode, moves, &mut self.random),
                (Sitter::Guest, _) => return true,
                (Sitter::Learner, _) => {
                    self.is_cropped = house.encoding.crop(&mut self.moves).is_some();
                    self.moves.shrink_to(KEPT_ROOM_FOR_MOVES);
                    return true;
                }
            };
            self.episode.play(made);
            self.moves.clear();
        }
        false
    }

    /// The place among the shown moves of the one that `bot` would make. It changes nothing.
    pub fn choice_of(&self, bot: Bot) -> usize {
        let index = self.random.clone().word().wrapping_add(self.progress.choices.len() as u64);
        let mut random = QuickRandom::new(&self.progress.key, index);
        let chosen = bot.choose(&self.episode, &self.moves, &mut random);
        self.moves.iter().position(|&shown| shown == chosen).unwrap_or(0)
    }

    /// Gives each seat its reward for a round that is over.
    pub fn pay(&self, reward: Reward, rewards: &mut [f32]) {
        let (points, seats) = (self.episode.points(), rewards.len());
        for (seat, paid) in rewards.iter_mut().enumerate() {
            let rivals = (0..seats).filter(|&other| self.episode.are_rivals(seat, other));
            let theirs = rivals.map(|rival| points[rival]);
            *paid = match reward {
                Reward::Score => points[seat] as f32,
                Reward::Margin => {
                    let count = theirs.clone().count() as f32;
                    points[seat] as f32 - theirs.map(|points| points as f32).sum::<f32>() / count
                }
                Reward::Win => match Some(points[seat]).cmp(&theirs.max()) {
                    Ordering::Greater => 1.0,
                    Ordering::Equal => 0.0,
                    Ordering::Less => -1.0,
                },
            };
        }
    }
}

/// An episode's chance, which depends neither on the batch's size nor on the thread that plays it.
fn stream(key: &Key, table: usize, episodes_before: u64) -> QuickRandom {
    QuickRandom::new(key, episodes_before.wrapping_mul(MOST_TABLES as u64) + table as u64)
}
