//! What the networks are told of a hand and the board.

use cardrules_rules::doudizhu::{
    Board, BombSort, Counts, Kind, LARGEST_HAND, Levels, MOST_OF_A_RANK, Pattern, SEATS, SUITED,
    counted_readings,
};

use super::kinds::{FAMILIES, Family, LEVEL_COUNT, ROUGH_PATTERNS, rough_pattern};
use super::story::Origin;
use crate::doudizhu::bombs::Bombs;
use crate::doudizhu::planner::{Planner, Split};
use crate::net::{Flags, NO_OR_YES};
use crate::seats::turns_after;

/// The landlord, the peasant after it and the one before it; and with two players, either seat.
pub const ROLES: usize = 5;
/// Each role may lead, or answer the next seat, or answer the seat before.
pub const SITUATIONS: usize = ROLES * SEATS;
/// A level that is held has from one card to four, and one that is played from keeps up to three.
pub const LEVEL_FILLINGS: usize = MOST_OF_A_RANK as usize;

/// Burdens are told in steps of this size, from the lightest on.
const BURDEN_STEP: i32 = 40;
const LIGHTEST_BURDEN: i32 = -360;
const BURDEN_STEPS: usize = 32;
const GAP_RELIEF_STEP: i32 = 80;
const SHORTEST_STRAIGHT: u8 = 5;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const SPARED_COUNTS: usize = 5;
const PLAY_COUNTS: usize = 10;
const ROUGH_PLAY_COUNTS: usize = 6;
const WEAK_PLAY_COUNTS: usize = 8;
const STRONG_PLAY_COUNTS: usize = 4;
const WEAK_SOLO_COUNTS: usize = 5;
const WEAK_PAIR_COUNTS: usize = 4;
const BOMB_COUNTS: usize = 4;
pub const WILD_COUNTS: usize = 7;
const GAP_RELIEFS: usize = 6;
const BOMB_SORTS: usize = BombSort::Pure as usize + 1;
const BOMB_LENGTHS: usize = 4;

pub fn role(board: &Board) -> usize {
    let after_landlord = turns_after(board.landlord, board.mover, board.seats);
    if board.seats == SEATS { after_landlord } else { SEATS + after_landlord }
}

pub fn situation(board: &Board) -> usize {
    let answered = turns_after(board.mover, board.played_by, board.seats);
    role(board) * SEATS + if board.is_lead() { 0 } else { answered }
}

/// Which levels have one, two, three and four cards.
#[inline]
pub fn describe_cards(cards: Counts, flags: &mut Flags) {
    let place = |level: u8| usize::from(level) * LEVEL_FILLINGS + usize::from(cards.get(level)) - 1;
    flags.any_of(LEVEL_COUNT * LEVEL_FILLINGS, cards.at_least(1).map(place));
}

/// The seat's part, what it must beat, and the kind of table.
pub fn describe_board(board: &Board, origin: Origin, flags: &mut Flags) {
    let to_beat = board.to_beat.readings.iter().next();
    flags.one_of(SITUATIONS, situation(board));
    flags.any_of(FAMILIES, to_beat.map(|pattern| Family::of(pattern.kind) as usize));
    flags.any_of(ROUGH_PATTERNS, to_beat.map(rough_pattern));
    flags.one_or_none_of(SPARED_COUNTS, usize::from(board.spared).checked_sub(1));
    flags.flag(origin.is_clumped);
    flags.flag(origin.was_bid);
    for landlord_wins in [false, true] {
        flags.flag(board.stake.spring_factor > 1 && board.is_spring(landlord_wins));
    }
    flags.any_of(LEVEL_COUNT, board.wild.levels().map(usize::from));
    flags.flag(board.wild.levels().len() > 1);
    let grade = to_beat.filter(|pattern| pattern.kind == Kind::BOMB).map(|_| board.to_beat.grade);
    flags.any_of(BOMB_SORTS, grade.map(|grade| grade.sort as usize));
    flags.one_or_none_of(BOMB_LENGTHS, grade.map(|grade| (grade.length - MOST_OF_A_RANK).into()));
}

/// At how many weights one of `hands` could beat `pattern` in kind, with no card taken as wild.
#[inline]
pub fn answers_to(pattern: Pattern, hands: impl IntoIterator<Item = Counts>) -> usize {
    let long_enough = hands.into_iter().filter(|hand| hand.len() >= pattern.kind.size());
    let bodies = long_enough.fold(Levels(0), |all, hand| all | pattern.kind.bodies(hand));
    (bodies & Levels::starting_at(pattern.weight + 1)).len()
}

/// How a hand stands if its natural cards are played as the planner would split them.
#[derive(Default)]
pub struct Outlook {
    pub burden: i32,
    pub split: Split,
    cards: usize,
    pub bombs: usize,
    /// The solos, pairs and longer plays that a rival could beat without a bomb.
    weak_solos: usize,
    weak_pairs: usize,
    weak_longer: usize,
    /// How many of its plays can be expected to be beaten in kind.
    pub setbacks: f32,
    /// The chance that none is, if the weakest goes last.
    pub runs_out: f32,
    pub wilds: WildUses,
}

/// What the wild cards of a hand could do.
#[derive(Default)]
pub struct WildUses {
    pub cards: usize,
    pub soft_bombs: usize,
    /// The most burden that one sheds by filling a gap in a straight.
    gap_relief: i32,
    is_one_play: bool,
}

impl Outlook {
    /// `is_safe` gives the chance that no rival can beat a pattern in kind.
    #[inline]
    pub fn of(
        hand: Counts,
        seat: usize,
        board: &Board,
        is_safe: impl Fn(Pattern) -> f32,
        planner: &mut Planner,
    ) -> Self {
        let (spared, naturals) = (board.spared_for(seat), board.wild.naturals_in(hand));
        let to_shed = planner.plain_hand(naturals, Default::default(), spared).cards;
        let mut outlook = Self {
            burden: planner.burden(to_shed),
            split: planner.split(to_shed),
            cards: hand.len().saturating_sub(spared),
            runs_out: 1.0,
            ..Self::default()
        };
        let mut weakest = 1.0_f32;
        for play in &outlook.split {
            let kind = play.pattern.kind;
            let safe = if kind.is_bomb() { 1.0 } else { is_safe(play.pattern) };
            outlook.setbacks += 1.0 - safe;
            outlook.runs_out *= safe.max(weakest);
            weakest = weakest.min(safe);
            outlook.bombs += usize::from(kind.is_bomb());
            outlook.weak_solos += usize::from(safe < 1.0 && kind == Kind::SOLO);
            outlook.weak_pairs += usize::from(safe < 1.0 && kind == Kind::PAIR);
            outlook.weak_longer += usize::from(safe < 1.0 && kind.size() > Kind::PAIR.size());
        }
        if naturals != hand {
            outlook.wilds = WildUses::of(hand, board, planner);
        }
        outlook
    }

    pub fn weak_plays(&self) -> usize {
        self.weak_solos + self.weak_pairs + self.weak_longer
    }

    #[inline]
    pub fn describe(&self, flags: &mut Flags) {
        let (plays, weak_plays) = (self.split.len(), self.weak_plays());
        flags.one_of(LARGEST_HAND + 1, self.cards);
        flags.one_of(BURDEN_STEPS, ((self.burden - LIGHTEST_BURDEN).max(0) / BURDEN_STEP) as usize);
        flags.one_of(PLAY_COUNTS, plays);
        flags.combination_of(
            [WEAK_PLAY_COUNTS, STRONG_PLAY_COUNTS],
            [weak_plays, plays - weak_plays],
        );
        flags.combination_of(
            [WEAK_SOLO_COUNTS, WEAK_PAIR_COUNTS],
            [self.weak_solos, self.weak_pairs],
        );
        flags.one_or_none_of(BOMB_COUNTS, self.bombs.checked_sub(1));
        flags.any_of(ROUGH_PATTERNS, self.split.iter().map(|play| rough_pattern(play.pattern)));
        let WildUses { cards, soft_bombs, gap_relief, is_one_play } = self.wilds;
        flags.only_if(cards > 0, |flags| {
            flags.combination_of([WILD_COUNTS, BOMB_COUNTS], [cards, soft_bombs]);
            flags.combination_of([WILD_COUNTS, ROUGH_PLAY_COUNTS], [cards, plays]);
            flags.combination_of(
                [GAP_RELIEFS, NO_OR_YES],
                [(gap_relief / GAP_RELIEF_STEP) as usize, is_one_play.into()],
            );
        });
    }
}

impl WildUses {
    fn of(hand: Counts, board: &Board, planner: &mut Planner) -> Self {
        let naturals = board.wild.naturals_in(hand);
        let (held, burden) = (naturals.at_least(1), planner.burden(naturals));
        let makes_a_straight = |&gap: &u8| {
            let starts = (held | Levels::run(gap, 1)).run_starts(SHORTEST_STRAIGHT);
            starts != held.run_starts(SHORTEST_STRAIGHT)
        };
        let gaps = (SUITED - held).filter(makes_a_straight);
        let lightest = gaps.map(|gap| planner.burden(naturals + Counts::one(gap))).min();
        Self {
            cards: hand.len() - naturals.len(),
            soft_bombs: Bombs::soft_among(hand, board.wild),
            gap_relief: lightest.map_or(0, |lightest| (burden - lightest).max(0)),
            is_one_play: !counted_readings(hand, None, board.rules, board.wild).is_empty(),
        }
    }
}
