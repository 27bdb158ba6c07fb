//! What both networks are told of a hand, a play and the board.

use cardrules_rules::doudizhu::{
    Board, Counts, Kind, LARGEST_HAND, LEVELS, Levels, MOST_OF_A_RANK, Pattern, SEATS,
};

use crate::doudizhu::planner::Planner;
use crate::net::Flags;
use crate::seats::turns_after;

pub const LEVEL_COUNT: usize = LEVELS as usize;
/// The landlord, the peasant after it and the one before it; and with two players, either seat.
pub const ROLES: usize = 5;
/// Each role may lead, or answer the next seat, or answer the seat before.
pub const SITUATIONS: usize = ROLES * SEATS;
pub const FAMILIES: usize = Family::FourWithKickers as usize + 1;
/// A level that is held has from one card to four, and one that is played from keeps up to three.
pub const LEVEL_FILLINGS: usize = MOST_OF_A_RANK as usize;

/// Burdens are told in steps of this size, from the lightest on.
const BURDEN_STEP: i32 = 40;
const LIGHTEST_BURDEN: i32 = -360;
const BURDEN_STEPS: usize = 32;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const SPARED_COUNTS: usize = 5;
const PLAY_COUNTS: usize = 10;
const WEAK_PLAY_COUNTS: usize = 8;
const STRONG_PLAY_COUNTS: usize = 4;
const WEAK_SOLO_COUNTS: usize = 5;
const WEAK_PAIR_COUNTS: usize = 4;
const BOMB_COUNTS: usize = 4;

pub fn role(board: &Board) -> usize {
    let after_landlord = turns_after(board.landlord, board.mover, board.seats);
    if board.seats == SEATS { after_landlord } else { SEATS + after_landlord }
}

pub fn situation(board: &Board) -> usize {
    let answered = turns_after(board.mover, board.played_by, board.seats);
    role(board) * SEATS + if board.is_lead() { 0 } else { answered }
}

/// Kinds that play alike, whatever their length.
enum Family {
    Rocket,
    Bomb,
    Solo,
    Straight,
    Pair,
    RunOfPairs,
    Trio,
    TrioWithSolo,
    TrioWithPair,
    Plane,
    FourWithKickers,
}

/// The number of the kind's `Family`.
pub fn family(kind: Kind) -> usize {
    let shape = kind.shape();
    let family = match (shape.width, shape.length, shape.kicker_width) {
        _ if kind == Kind::ROCKET => Family::Rocket,
        _ if kind == Kind::BOMB => Family::Bomb,
        (1, 1, _) => Family::Solo,
        (1, ..) => Family::Straight,
        (2, 1, _) => Family::Pair,
        (2, ..) => Family::RunOfPairs,
        (3, 1, 0) => Family::Trio,
        (3, 1, 1) => Family::TrioWithSolo,
        (3, 1, _) => Family::TrioWithPair,
        (3, ..) => Family::Plane,
        _ => Family::FourWithKickers,
    };
    family as usize
}

/// Which levels have one, two, three and four cards.
#[inline]
pub fn describe_cards(cards: Counts, flags: &mut Flags) {
    let place = |level: u8| usize::from(level) * LEVEL_FILLINGS + usize::from(cards.get(level)) - 1;
    flags.any_of(LEVEL_COUNT * LEVEL_FILLINGS, cards.at_least(1).map(place));
}

/// The seat's part and what it must beat.
pub fn describe_board(board: &Board, flags: &mut Flags) {
    let to_beat = board.to_beat.readings.iter().next();
    flags.one_of(SITUATIONS, situation(board));
    flags.any_of(FAMILIES, to_beat.map(|pattern| family(pattern.kind)));
    flags.any_of(LEVEL_COUNT, to_beat.map(|pattern| pattern.weight.into()));
    flags.one_of(SPARED_COUNTS, board.spared.into());
}

/// The cards that the rivals have, or may have.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    pub hands: [Counts; 2],
    /// No rival can make a longer play.
    pub longest: usize,
}

impl Threats {
    /// At how many weights the rivals could beat `pattern` in kind.
    #[inline]
    pub fn answers_to(&self, pattern: Pattern) -> usize {
        if pattern.kind.size() > self.longest {
            return 0;
        }
        let [one, other] = self.hands.map(|hand| pattern.kind.bodies(hand));
        ((one | other) & Levels::starting_at(pattern.weight + 1)).len()
    }
}

/// How a hand stands if it is played as the planner would split it.
#[derive(Default)]
pub struct Outlook {
    pub burden: i32,
    cards: usize,
    plays: usize,
    bombs: usize,
    /// The solos, pairs and longer plays that a rival could beat without a bomb.
    weak_solos: usize,
    weak_pairs: usize,
    weak_longer: usize,
}

impl Outlook {
    #[inline]
    pub fn of(hand: Counts, spared: usize, threats: &Threats, planner: &mut Planner) -> Self {
        let to_go = hand.len().saturating_sub(spared);
        let hand = planner.plain_hand(hand, Default::default(), spared).cards;
        let mut outlook = Self { burden: planner.burden(hand), cards: to_go, ..Self::default() };
        for play in planner.split(hand) {
            outlook.plays += 1;
            let is_weak = usize::from(threats.answers_to(play.pattern) > 0);
            match play.pattern.kind {
                Kind::BOMB | Kind::ROCKET => outlook.bombs += 1,
                Kind::SOLO => outlook.weak_solos += is_weak,
                Kind::PAIR => outlook.weak_pairs += is_weak,
                _ => outlook.weak_longer += is_weak,
            }
        }
        outlook
    }

    pub fn weak_plays(&self) -> usize {
        self.weak_solos + self.weak_pairs + self.weak_longer
    }

    #[inline]
    pub fn describe(&self, flags: &mut Flags) {
        let strong_plays = self.plays - self.weak_plays();
        flags.one_of(LARGEST_HAND + 1, self.cards);
        flags.one_of(BURDEN_STEPS, ((self.burden - LIGHTEST_BURDEN).max(0) / BURDEN_STEP) as usize);
        flags.one_of(PLAY_COUNTS, self.plays);
        flags.combination_of(
            [WEAK_PLAY_COUNTS, STRONG_PLAY_COUNTS],
            [self.weak_plays(), strong_plays],
        );
        flags.combination_of(
            [WEAK_SOLO_COUNTS, WEAK_PAIR_COUNTS],
            [self.weak_solos, self.weak_pairs],
        );
        flags.one_of(BOMB_COUNTS, self.bombs);
    }
}
