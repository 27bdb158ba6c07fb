//! What the course of a round has told every seat, beyond the cards that are gone.

use cardrules_rules::MOST_SEATS;
use cardrules_rules::doudizhu::{
    Board, Counts, Kind, Outcome, Pattern, Position, SEATS, Seen, Turn,
};

use super::kinds::{SORTS, Sort};

/// How the hands came to be as they are.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// Whether the deal kept ranks together.
    pub is_clumped: bool,
    /// Whether the landlord won a bidding, and so has a better hand than most.
    pub was_bid: bool,
}

/// What one seat has done.
#[derive(Clone, Copy, Default)]
pub struct Conduct {
    /// For each sort of play, the lowest weight of a rival's on which it has passed.
    pub lowest_passed: [Option<u8>; SORTS],
    pub lowest_solo_left_to_partner: Option<u8>,
    /// The latest first.
    pub last_plays: [Option<Pattern>; 2],
    pub last_lead: Option<Pattern>,
    /// The level of the last solo that it beat with another.
    pub last_solo_beaten: Option<u8>,
    pub highest_kicker: Option<u8>,
}

#[derive(Clone, Copy, Default)]
pub struct Story {
    pub origin: Origin,
    pub conduct: [Conduct; SEATS],
}

impl Story {
    pub fn before_the_first_lead(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Takes note of the move that the mover at `board` makes.
    #[inline]
    pub fn record(&mut self, board: &Board, turn: Turn) {
        let (conduct, on_table) =
            (&mut self.conduct[board.mover], board.to_beat.readings.iter().next());
        match (turn, on_table) {
            (Some(play), _) => {
                conduct.last_plays = [Some(play.pattern), conduct.last_plays[0]];
                let kickers = board.wild.naturals_in(play.cards).beyond(play.pattern.body());
                conduct.highest_kicker = conduct.highest_kicker.max(kickers.at_least(1).last());
                match on_table {
                    None => conduct.last_lead = Some(play.pattern),
                    Some(beaten) if play.pattern.kind == Kind::SOLO => {
                        conduct.last_solo_beaten = Some(beaten.weight);
                    }
                    Some(_) => {}
                }
            }
            (None, Some(Pattern { kind, weight })) => {
                let lowest = if !board.is_with_mover(board.played_by) {
                    &mut conduct.lowest_passed[Sort::of(kind) as usize]
                } else if kind == Kind::SOLO {
                    &mut conduct.lowest_solo_left_to_partner
                } else {
                    return;
                };
                *lowest = Some(lowest.map_or(weight, |earlier| earlier.min(weight)));
            }
            (None, None) => {}
        }
    }
}

/// A position that keeps its story.
#[derive(Clone, Copy)]
pub struct Round {
    pub position: Position,
    pub story: Story,
}

/// All that the seat to move knows.
#[derive(Clone, Copy)]
pub struct Sight {
    pub seen: Seen,
    pub story: Story,
}

impl Sight {
    /// The networks have never met an open hand. The guesses make use of one instead.
    #[must_use]
    pub fn with_hands_closed(&self) -> Self {
        Self { seen: Seen { shown: [Counts::NONE; SEATS], ..self.seen }, ..*self }
    }
}

impl cardrules_rules::Position for Round {
    type Move = Turn;
    type Outcome = Outcome;

    fn seats(&self) -> usize {
        self.position.seats()
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn for_each_move(&self, each: impl FnMut(Turn)) {
        self.position.for_each_move(each);
    }

    #[inline]
    fn play_unchecked(&mut self, turn: Turn) -> Outcome {
        self.story.record(&self.position.board, turn);
        self.position.play_unchecked(turn)
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }
}
