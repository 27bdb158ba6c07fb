//! Plays a game by its networks.

use cardrules_rules::{MOST_SEATS, Position};

use super::flags::{Choice, Flags};
use super::networks::{Networks, PolicyPass, Shapes, run_policy, run_stack};
use super::worth::{Taste, Worth};

pub type MoveOf<G> = <<G as Learned>::Position as Position>::Move;
/// By seat.
pub type Worths = [Worth; MOST_SEATS];

/// A game that the networks can learn. A value of it holds whatever speeds its descriptions up.
pub trait Learned: Default + Send {
    type Position: Position<Move: PartialEq + Send + Sync> + Copy + Send;
    type Seen<'a>;

    const SHAPES: Shapes;
    const TASTE: Taste;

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

    /// Which pair of the value network's scores is about `seat`.
    fn pair_of(position: &Self::Position, seat: usize) -> usize;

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
}

pub struct Player<'a, G: Learned> {
    networks: &'a Networks,
    game: G,
    chances: Vec<f32>,
    // What it worked out last, which training learns from.
    pub(super) moves: Vec<MoveOf<G>>,
    pub(super) choice: Choice,
    pub(super) pass: PolicyPass,
    pub(super) flags: Flags,
    pub(super) values: Vec<f32>,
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
            values: Vec::new(),
        }
    }

    /// Lists the mover's moves, and tells whether it has a choice.
    fn list_moves(&mut self, seen: &G::Seen<'_>) -> bool {
        self.moves.clear();
        self.game.list_moves(seen, &mut self.moves);
        self.moves.len() > 1
    }

    pub(super) fn score_moves(&mut self, seen: &G::Seen<'_>) {
        self.choice.clear();
        self.game.describe_choice(seen, &self.moves, &mut self.choice);
        run_policy(self.networks, &self.choice, &mut self.pass);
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

    /// What `position` is worth to `seat`, if each mover plays by the policy on what it can see.
    ///
    /// The value network is asked after each of the `stops`, which are rising counts of choices, and
    /// its answers are averaged. An early answer is steady, and a late one is sound.
    pub fn play_out(&mut self, mut position: G::Position, seat: usize, stops: &[usize]) -> Worth {
        let (mut total, mut choices) = (Worth::default(), 0);
        for &stop in stops {
            self.play_on(&mut position, stop - choices);
            choices = stop;
            let Worth { win, points } = self.foresee(&position)[seat];
            let worth = Worth { win: win.clamp(-1.0, 1.0), points };
            let is_over = position.to_move().is_none();
            total = total + if is_over { worth } else { G::within_reach(&position, seat, worth) };
        }
        total * (1.0 / stops.len() as f32)
    }

    /// Makes that many `choices`, and the forced moves around them.
    pub fn play_on(&mut self, position: &mut G::Position, mut choices: usize) {
        while self.make_forced_moves(position).is_some()
            && (choices > 0 || !G::can_be_judged(position))
        {
            choices = choices.saturating_sub(1);
            self.score_moves(&G::seen_by_mover(position));
            position.play_unchecked(self.moves[self.pass.best()]);
        }
    }

    /// Gives the seat that then has a choice, whose moves it has listed.
    pub(super) fn make_forced_moves(&mut self, position: &mut G::Position) -> Option<usize> {
        loop {
            let mover = position.to_move()?;
            if self.list_moves(&G::seen_by_mover(position)) {
                return Some(mover);
            }
            position.play_unchecked(self.moves[0]);
        }
    }

    /// What the value network makes of a `position` with a choice, or else the round's result.
    pub(super) fn foresee(&mut self, position: &G::Position) -> Worths {
        let mut worths = Worths::default();
        let by_seat = worths.iter_mut().take(position.seats()).enumerate();
        if position.to_move().is_none() {
            by_seat.for_each(|(seat, worth)| *worth = G::result(position, seat));
            return worths;
        }
        self.flags.clear();
        self.game.describe_position(position, &mut self.flags);
        run_stack(&self.networks.value, &self.flags, &mut self.values);
        let (pairs, _) =
            self.values[self.values.len() - self.networks.value.shape.scores..].as_chunks();
        for (seat, worth) in by_seat {
            let [win, points] = pairs[G::pair_of(position, seat)];
            *worth = Worth { win, points: points * G::stake(position, seat) };
        }
        worths
    }
}
