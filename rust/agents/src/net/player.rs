//! Plays a game by its networks.

use cardrules_rules::Position;

use super::flags::{Choice, Flags};
use super::networks::{Networks, PolicyPass, Worth, run_policy, run_value};
use crate::search::QuickRandom;
use crate::seats::turns_after;

/// Other players agree with the policy on what is plain, but not on every close choice.
const TEMPERATURE_OF_ANY_PLAYER: f32 = 2.5;
/// The share of their moves that may be anything at all.
const SHARE_OF_WHIMS: f32 = 0.2;

pub type MoveOf<G> = <<G as Learned>::Position as Position>::Move;

/// A game that the networks can learn. A value of it holds whatever speeds its descriptions up.
pub trait Learned: Default + Send {
    type Position: Position<Move: PartialEq + Send + Sync> + Copy + Send;
    type Seen<'a>;

    fn seen_by_mover(position: &Self::Position) -> Self::Seen<'_>;

    /// Adds the legal moves that are worth telling apart.
    fn list_moves(&mut self, seen: &Self::Seen<'_>, moves: &mut Vec<MoveOf<Self>>);

    fn describe_choice(
        &mut self,
        seen: &Self::Seen<'_>,
        moves: &[MoveOf<Self>],
        choice: &mut Choice,
    );

    fn describe_position(&mut self, position: &Self::Position, flags: &mut Flags);

    /// The points that `seat` stands to win or lose so far.
    fn stake(position: &Self::Position, seat: usize) -> f32;

    /// What a round that is over was worth to `seat`.
    fn result(position: &Self::Position, seat: usize) -> Worth;

    /// Whether the value network knows positions like this. A playout goes on until it does.
    fn can_be_judged(_position: &Self::Position) -> bool {
        true
    }

    /// The value network's `estimate`, brought within what the table's scoring allows.
    fn within_reach(_position: &Self::Position, _seat: usize, estimate: Worth) -> Worth {
        estimate
    }

    /// The start of a round to train on, at one of the tables that the networks serve.
    fn deal_for_training(random: &mut QuickRandom) -> Self::Position;
}

/// How a player weighs winning against points.
#[derive(Clone, Copy)]
pub struct Taste {
    /// From 0 to 1. The rest goes to the win.
    pub share_of_points: f32,
}

impl Taste {
    pub const BALANCED: Self = Self { share_of_points: 0.4 };

    /// One number for `worth`, where `stake` points were at stake before the move.
    #[inline]
    pub fn of(self, worth: Worth, stake: f32) -> f32 {
        worth.win + self.share_of_points * (worth.points / stake - worth.win)
    }
}

pub struct Player<'a, G: Learned> {
    networks: &'a Networks,
    game: G,
    moves: Vec<MoveOf<G>>,
    choice: Choice,
    pass: PolicyPass,
    chances: Vec<f32>,
    flags: Flags,
}

impl<'a, G: Learned> Player<'a, G> {
    pub fn new(networks: &'a Networks) -> Self {
        Self {
            networks,
            game: G::default(),
            moves: Vec::new(),
            choice: Choice::default(),
            pass: PolicyPass::default(),
            chances: Vec::new(),
            flags: Flags::default(),
        }
    }

    /// Lists the mover's moves, and tells whether it has a choice.
    fn list_moves(&mut self, seen: &G::Seen<'_>) -> bool {
        self.moves.clear();
        self.game.list_moves(seen, &mut self.moves);
        self.moves.len() > 1
    }

    fn score_moves(&mut self, seen: &G::Seen<'_>) {
        self.choice.clear();
        self.game.describe_choice(seen, &self.moves, &mut self.choice);
        run_policy(&self.networks.policy, &self.choice, &mut self.pass);
    }

    /// The move that the policy likes best.
    pub fn choose(&mut self, seen: &G::Seen<'_>) -> MoveOf<G> {
        if !self.list_moves(seen) {
            return self.moves[0];
        }
        self.score_moves(seen);
        self.moves[self.pass.best()]
    }

    /// The moves worth telling apart, each with the chance that the policy gives it.
    pub fn chances(
        &mut self,
        seen: &G::Seen<'_>,
        temperature: f32,
    ) -> impl ExactSizeIterator<Item = (MoveOf<G>, f32)> {
        if self.list_moves(seen) {
            self.score_moves(seen);
            self.pass.chances(temperature, &mut self.chances);
        } else {
            self.chances.clear();
            self.chances.push(1.0);
        }
        self.moves.iter().copied().zip(self.chances.iter().copied())
    }

    /// The chance that some player, of whatever style, makes the move `made` on what it has `seen`.
    pub fn likelihood(&mut self, seen: &G::Seen<'_>, made: MoveOf<G>) -> f32 {
        let mut chances = self.chances(seen, TEMPERATURE_OF_ANY_PLAYER);
        let by_whim = 1.0 / chances.len() as f32;
        let by_policy =
            chances.find(|&(listed, _)| listed == made).map_or(0.0, |(_, chance)| chance);
        by_policy + SHARE_OF_WHIMS * (by_whim - by_policy)
    }

    /// What `position` is worth to `seat`, if each mover plays by the policy on what it can see.
    ///
    /// The value network is asked after each of the `stops`, which are rising counts of choices, and
    /// its answers are averaged. An early answer is steady, and a late one is sound.
    pub fn play_out(&mut self, mut position: G::Position, seat: usize, stops: &[usize]) -> Worth {
        let (mut total, mut choices) = (Worth::default(), 0);
        for &stop in stops {
            let mover = self.play_on(&mut position, stop - choices);
            choices = stop;
            total = total
                + match mover {
                    Some(mover) => self.judge(&position, mover, seat),
                    None => G::result(&position, seat),
                };
        }
        Worth { win: total.win / stops.len() as f32, points: total.points / stops.len() as f32 }
    }

    /// Makes that many `choices` and the forced moves around them. Gives the seat that chooses next.
    fn play_on(&mut self, position: &mut G::Position, mut choices: usize) -> Option<usize> {
        loop {
            let mover = position.to_move()?;
            let made = {
                let seen = G::seen_by_mover(position);
                if !self.list_moves(&seen) {
                    self.moves[0]
                } else if choices == 0 && G::can_be_judged(position) {
                    return Some(mover);
                } else {
                    choices = choices.saturating_sub(1);
                    self.score_moves(&seen);
                    self.moves[self.pass.best()]
                }
            };
            position.play_unchecked(made);
        }
    }

    fn judge(&mut self, position: &G::Position, mover: usize, seat: usize) -> Worth {
        self.flags.clear();
        self.game.describe_position(position, &mut self.flags);
        let turns = turns_after(mover, seat, position.seats());
        let worth =
            run_value(&self.networks.value, &self.flags).worth(turns, G::stake(position, seat));
        G::within_reach(position, seat, Worth { win: worth.win.clamp(-1.0, 1.0), ..worth })
    }
}
