//! Which positions and moves are alike, so that the solver looks at only one of them.

use cardrules_rules::doudizhu::{Counts, Kind, Levels, Pattern, Play, Position, Readings, SEATS};

const SEAT_BITS: u32 = 2;
const SEATS_SHIFT: u32 = 48;
const GRADE_SHIFT: u32 = 54;
/// Marks a key whose levels are those of the position.
const AS_DEALT: u64 = 1 << 62;
/// No count uses this bit of a level's field, so a link can be marked there.
const LINK_MARK: u8 = 8;

/// All of a position that bears on who wins it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key {
    pub hands: [Counts; SEATS],
    /// The readings to beat, then the seats and the grade of a bomb. Its top bit is free.
    pub state: u64,
}

impl Key {
    /// Without wild cards only the order of the levels matters, and which are linked in a chain.
    /// So the levels that nobody holds are closed up.
    #[inline]
    pub fn of(position: &Position) -> Self {
        let Position { hands, board, .. } = position;
        let played_by = if board.is_lead() { 0 } else { board.played_by };
        let seats = ((board.mover | played_by << SEAT_BITS | board.landlord << (2 * SEAT_BITS))
            as u64)
            << SEATS_SHIFT;
        let readings = board.to_beat.readings;
        if !board.wild.is_none() || readings.are_several() {
            let grade = board.to_beat.grade.bits() << GRADE_SHIFT;
            return Self { hands: *hands, state: readings.bits() | seats | grade | AS_DEALT };
        }
        let held = Counts(hands[0].0 | hands[1].0 | hands[2].0).at_least(1);
        let links =
            hands[..board.seats].iter().fold(Levels::default(), |all, &hand| all | links_in(hand));
        let marked = [hands[0] + links.times(LINK_MARK), hands[1], hands[2]];
        let mut closed_up = [Counts::NONE; SEATS];
        for level in held {
            for (closed, hand) in closed_up.iter_mut().zip(marked) {
                closed.0 = closed.0 * Counts::one(1).0 + u64::from(hand.get(level));
            }
        }
        let to_beat = readings.only().map_or(Readings::NONE, |Pattern { kind, weight }| {
            let levels_above = (held & Levels::starting_at(weight + 1)).len();
            Readings::one(Pattern { kind, weight: levels_above as u8 })
        });
        Self { hands: closed_up, state: to_beat.bits() | seats }
    }
}

/// The levels that are in a chain or the rocket of `hand` together with the level above.
#[inline]
fn links_in(hand: Counts) -> Levels {
    let mut links = Kind::ROCKET.bodies(hand).0;
    for shortest in [Kind::SOLO.after(1), Kind::PAIR.after(1), Kind::TRIO.after(1)] {
        let starts = shortest.bodies(hand).0;
        for step in 0..shortest.shape().length - 1 {
            links |= starts * Counts::one(step).0;
        }
    }
    Levels(links)
}

/// A hand's solos and pairs that are in no chain. For a seat with no partner, the higher of two
/// can do all that the lower can.
pub struct Loose {
    solos: Levels,
    pairs: Levels,
}

impl Loose {
    /// The mover's, or none where that does not hold or no play has kickers.
    #[inline]
    pub fn of(position: &Position) -> Self {
        let (board, hand) = (&position.board, position.hand());
        let has_partner = board.seats == SEATS && board.mover != board.landlord;
        if has_partner || !board.wild.is_none() || hand.at_least(3).is_empty() {
            return Self { solos: Levels::default(), pairs: Levels::default() };
        }
        let links = links_in(hand).0;
        let hand = hand.without(Levels(links | (links * Counts::one(1).0)));
        Self {
            solos: hand.at_least(1) - hand.at_least(2),
            pairs: hand.at_least(2) - hand.at_least(3),
        }
    }

    /// Whether `play` carries off a loose solo or pair, and leaves a lower one.
    #[inline]
    pub fn is_wasted_by(&self, play: Play) -> bool {
        let skips_one = |loose: Levels, taken: Levels| {
            let (taken, left) = (loose & taken, loose - taken);
            !taken.is_empty() && !left.is_empty() && left.lowest() < taken.highest()
        };
        match play.pattern.kind.shape().kicker_width {
            0 => false,
            1 => skips_one(self.solos, play.cards.at_least(1)),
            _ => skips_one(self.pairs, play.cards.at_least(2)),
        }
    }
}
