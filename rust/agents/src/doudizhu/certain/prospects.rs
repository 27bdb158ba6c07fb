//! Quick bounds that spare most hands the search for a certain win.

use cardrules_rules::doudizhu::{
    BombFactor, Counts, Kind, Levels, MOST_OF_A_RANK, Pattern, Play, Stake, ToBeat,
    counted_readings,
};

use super::knowledge::Knowledge;
use crate::doudizhu::bombs::Bombs;

/// A wild card can make a pair into a trio, which carries off a kicker too.
const LOSERS_SAVED_BY_A_WILD: usize = 2;
const ROCKET: Counts = Levels::JOKERS.times(1);

impl Knowledge<'_> {
    /// No lower than what the bombs in `hand` can make of `stake`.
    pub fn highest_stake(&self, hand: Counts, mut stake: Stake) -> Stake {
        let wild = self.board.wild;
        for _ in wild.naturals_in(hand).at_least(MOST_OF_A_RANK) {
            stake.add_bomb(BombFactor::Hard);
        }
        if hand.contains(ROCKET) {
            stake.add_bomb(BombFactor::Rocket);
        }
        for _ in 0..wild.wilds_in(hand).len() {
            stake = stake.times(stake.bomb_factors.into_iter().fold(1, u8::max).into());
        }
        stake
    }

    /// Whether no play of the seat can be part of a certain win.
    #[inline]
    pub fn is_hopeless(&self) -> bool {
        let (board, hand) = (self.board, self.hand());
        if !board.is_lead() && !self.could_beat(board.mover, board.to_beat) {
            return true;
        }
        if self.may_feed_partner() {
            return false;
        }
        let may_be_one_play = board.spared_for(board.mover) > 0
            || !counted_readings(hand, None, board.rules, board.wild).is_empty();
        !may_be_one_play && (self.is_outgunned() || self.has_too_many_losers(hand))
    }

    /// Whether the partner might be sure to go out on one of the seat's plays.
    #[inline]
    pub fn may_feed_partner(&self) -> bool {
        let lowest_solo = Play::bare(Kind::SOLO, self.hand().at_least(1).lowest());
        self.partner().is_some_and(|partner| match self.hidden[partner] {
            0 => self.partner_goes_out_on(ToBeat::NOTHING),
            _ => self.partner_goes_out_on(ToBeat::play(lowest_solo, self.board.wild)),
        })
    }

    /// Whether a rival could have a bomb that beats every play of the seat.
    #[inline]
    fn is_outgunned(&self) -> bool {
        let (hand, wild) = (self.hand(), self.board.wild);
        if self.rivals().any(|rival| self.could_hold(rival, ROCKET)) {
            return true;
        }
        if wild.is_none() {
            // Of two sets with no level in common, the larger number has the highest level.
            let ours = hand.at_least(MOST_OF_A_RANK);
            return self.rivals_levels(MOST_OF_A_RANK).0 > ours.0 && !hand.contains(ROCKET);
        }
        let ours = self.arsenal_of(self.board.mover).strongest;
        let to_beat = ours.map_or(ToBeat::NOTHING, |bomb| ToBeat::play(bomb, wild));
        let mut theirs = self.rivals().filter_map(|rival| self.arsenal_of(rival).strongest);
        theirs.any(|bomb| to_beat.allows(bomb, wild))
    }

    /// Counts the solos and pairs that are in no chain and can be beaten. Each must be a kicker,
    /// be played last, be spared, or have an entry.
    #[inline]
    pub fn has_too_many_losers(&self, hand: Counts) -> bool {
        let naturals = self.board.wild.naturals_in(hand);
        let wilds = (hand - naturals).len();
        let to_top_solo = up_to_highest(self.rivals_levels(1));
        let to_top_pair = up_to_highest(self.rivals_levels(2));
        let loose = naturals.at_least(1) - naturals.at_least(3) - chained(naturals, wilds);
        let solos = ((loose - naturals.at_least(2)) & to_top_solo.down(1)).len();
        let pairs =
            (loose & naturals.at_least(2) & to_top_pair.down(1) & to_top_solo.down(1)).len();

        let bombs = Bombs::among(hand).count();
        let solo_entries = hand.without(to_top_solo).len();
        let pair_entries = hand.without(to_top_pair).pairs().len().min(pairs);
        let kickers = hand.at_least(3).len();
        let at_the_end = 1 + self.board.spared_for(self.board.mover);
        let entries = bombs + solo_entries + pair_entries;
        solos + pairs > entries + kickers + at_the_end + LOSERS_SAVED_BY_A_WILD * wilds
    }
}

#[inline]
fn up_to_highest(levels: Levels) -> Levels {
    if levels.is_empty() { levels } else { Levels::run(0, levels.highest() + 1) }
}

/// The levels that could be in a straight or a run of pairs, with `wilds` cards to fill gaps.
#[inline]
fn chained(naturals: Counts, wilds: usize) -> Levels {
    let mut levels = Levels::default();
    for kind in [Kind::SOLO.after(1), Kind::PAIR.after(1)] {
        for weight in if wilds == 0 { kind.bodies(naturals) } else { kind.weights() } {
            let chain = Pattern { kind, weight };
            if chain.body().beyond(naturals).len() <= wilds {
                levels = levels | chain.levels();
            }
        }
    }
    levels
}
