//! Plays a game by its networks.

use cardrules_rules::Position;

use super::flags::{Choice, Flags};
use super::networks::{Networks, PolicyPass, Worth, run_policy, run_value};
use crate::search::QuickRandom;

pub type MoveOf<G> = <<G as Learned>::Position as Position>::Move;

/// A game that the networks can learn. A value of it holds whatever speeds its descriptions up.
pub trait Learned: Default + Send {
    type Position: Position<Move: PartialEq + Send> + Copy;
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
    pub game: G,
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

    /// What `position` is worth to `seat`. Each mover plays by the policy, on what it can see, and
    /// after that many `choices` the value network judges the rest.
    pub fn play_out(
        &mut self,
        mut position: G::Position,
        seat: usize,
        mut choices: usize,
    ) -> Worth {
        while let Some(mover) = position.to_move() {
            let made = {
                let seen = G::seen_by_mover(&position);
                if !self.list_moves(&seen) {
                    self.moves[0]
                } else if choices == 0 {
                    return self.judge(&position, mover, seat);
                } else {
                    choices -= 1;
                    self.score_moves(&seen);
                    self.moves[self.pass.best()]
                }
            };
            position.play(made);
        }
        G::result(&position, seat)
    }

    fn judge(&mut self, position: &G::Position, mover: usize, seat: usize) -> Worth {
        self.flags.clear();
        self.game.describe_position(position, &mut self.flags);
        let turns = (seat + position.seats() - mover) % position.seats();
        let worth =
            run_value(&self.networks.value, &self.flags).worth(turns, G::stake(position, seat));
        Worth { win: worth.win.clamp(-1.0, 1.0), ..worth }
    }
}
