//! Sets a hand's best split against the rivals' open hands, with no search. It knows no wild card.

use cardrules_rules::doudizhu::{Counts, Kind, LARGEST_HAND, Levels, Pattern, Position};

use crate::doudizhu::bombs::Bombs;
use crate::doudizhu::planner::Planner;
use crate::doudizhu::sides::rival_seats;

/// What the mover's rivals hold.
pub struct Rivals {
    /// A lone rival's stands twice.
    hands: [Counts; 2],
    has_bomb: bool,
    /// The fewest cards that one of them must play to go out.
    fewest_to_go: usize,
}

impl Rivals {
    #[inline]
    pub fn of(Position { hands, board, .. }: &Position) -> Self {
        let seats = rival_seats(board);
        let [one, other] = seats.map(|seat| hands[seat]);
        Self {
            hands: [one, other],
            has_bomb: Bombs::among(one).any() || Bombs::among(other).any(),
            fewest_to_go: one.len().min(other.len()) - board.spared_for(seats[0]),
        }
    }

    /// The weights from that of `pattern` up at which a rival holds the body of its kind.
    #[inline]
    fn bodies_from(&self, Pattern { kind, weight }: Pattern) -> Levels {
        let [one, other] = self.hands;
        (kind.bodies(one) | kind.bodies(other)) & Levels::starting_at(weight)
    }

    /// How many higher bodies of its kind the rivals hold.
    #[inline]
    pub fn answers_to(&self, pattern: Pattern) -> usize {
        self.bodies_from(Pattern { weight: pattern.weight + 1, ..pattern }).len()
    }

    /// Whether `hand` surely goes out from the lead. It does if each play that can be beaten, but
    /// for the last, has an entry: a bomb, or a play of its kind that beats every answer.
    #[inline]
    pub fn lose_to(&self, hand: Counts, planner: &mut Planner) -> bool {
        if self.has_bomb || hand.len() > LARGEST_HAND {
            return false;
        }
        let mut losers_less_entries = [0_i8; Kind::COUNT];
        let (mut bombs, mut losing_cards, mut shortest_loser) = (0, 0, LARGEST_HAND);
        let split = planner.split(hand);
        for play in &split {
            let kind = play.pattern.kind;
            let bodies = self.bodies_from(play.pattern);
            if kind.is_bomb() {
                bombs += 1;
            } else if bodies.is_empty() {
                losers_less_entries[kind.index()] -= 1;
            } else if bodies.highest() > play.pattern.weight {
                losers_less_entries[kind.index()] += 1;
                losing_cards += kind.size();
                shortest_loser = shortest_loser.min(kind.size());
            }
        }
        let without_entry: i8 = losers_less_entries.iter().map(|&count| count.max(0)).sum();
        // A rival must not go out by answering the losers before the last.
        without_entry <= 1 + bombs && losing_cards < self.fewest_to_go + shortest_loser
    }
}
