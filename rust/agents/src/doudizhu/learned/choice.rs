//! What the policy is told of a seat's choice.

use cardrules_rules::doudizhu::{
    BombFactor, Counts, Kind, LARGEST_HAND, Pattern, Play, SEATS, Seen, Turn, deck_for,
};

use super::danger::{Danger, GRADES, grade};
use super::kinds::{FAMILIES, Family, LEVEL_COUNT, ROUGH_PATTERNS, SORTS, Sort, rough_pattern};
use super::outlook::{
    LEVEL_FILLINGS, Outlook, ROLES, SITUATIONS, WILD_COUNTS, answers_to, describe_board,
    describe_cards, role, situation,
};
use super::story::{Conduct, Sight};
use crate::doudizhu::bombs::Bombs;
use crate::doudizhu::planner::Planner;
use crate::net::{Choice, Flags, NO_OR_YES};

/// What a move does to the burden is told in steps of this size, from the greatest relief on.
const CHANGE_STEP: i32 = 20;
const GREATEST_RELIEF: i32 = 160;
const CHANGE_STEPS: usize = 28;
const STEPS_TO_A_SETBACK: f32 = 3.0;
const SETBACK_STEPS: usize = 22;

// How many values of each count are told apart, from 0 up. The last stands for any more.
const UNSEEN_BOMB_COUNTS: usize = 5;
const ANSWER_COUNTS: usize = 6;
const ROUGH_ANSWER_COUNTS: usize = 3;
const ROUGH_WEAK_PLAY_COUNTS: usize = 4;
const ANSWER_COUNTS_OF_OWN_TOP: usize = 4;
const ROUGH_WILD_COUNTS: usize = 3;
// The same for the size of a play, from one card up.
const SIZES: usize = 12;
const ROUGH_SIZES: usize = 3;

/// The mover's reading of the table, which all its moves share.
pub struct Reading<'a> {
    sight: &'a Sight,
    /// The seat after the mover, and the one before it.
    neighbours: [usize; 2],
    dangers: [Danger; 2],
    is_rival: [bool; 2],
    /// The cards that are neither played nor in the mover's hand.
    elsewhere: Counts,
    longest_rival: usize,
}

pub fn describe(sight: &Sight, moves: &[Turn], planner: &mut Planner, choice: &mut Choice) {
    let (reading, hand) = (Reading::of(sight), sight.seen.hand);
    let now = reading.describe_situation(planner, &mut choice.situation);
    for &turn in moves {
        let after = turn.map(|play| reading.outlook(hand - play.cards, planner));
        let after = after.as_ref().unwrap_or(&now);
        choice.add_move(|flags| {
            describe_prospects(after, flags);
            let change = after.burden - now.burden + GREATEST_RELIEF;
            flags.one_of(CHANGE_STEPS, (change.max(0) / CHANGE_STEP) as usize);
            flags.any_of(SITUATIONS, turn.is_none().then(|| situation(&sight.seen.board)));
            if let Some(play) = turn {
                reading.describe_play(play, after, flags);
            }
        });
    }
}

impl<'a> Reading<'a> {
    pub fn of(sight: &'a Sight) -> Self {
        let seen @ Seen { hand, board, hand_sizes, .. } = &sight.seen;
        let played = board.played.into_iter().fold(*hand, |all, cards| all + cards);
        let elsewhere = deck_for(board.seats).beyond(played);
        let neighbours = [board.after(board.mover), (board.mover + board.seats - 1) % board.seats];
        let unseen = seen.unseen().unwrap_or(elsewhere);
        let [next, previous] = neighbours.map(|seat| !board.is_with_mover(seat));
        let rivals = neighbours.into_iter().filter(|&seat| !board.is_with_mover(seat));
        Self {
            sight,
            neighbours,
            dangers: neighbours.map(|seat| Danger::of(seen, seat, unseen)),
            is_rival: [next, previous && board.seats == SEATS],
            elsewhere,
            longest_rival: rivals.map(|rival| hand_sizes[rival]).max().unwrap_or(0),
        }
    }

    /// The chance that every rival is as `chance` asks.
    #[inline]
    fn of_all_rivals(&self, chance: impl Fn(&Danger) -> f32) -> f32 {
        let rivals = self.dangers.iter().zip(self.is_rival).filter(|&(_, is_rival)| is_rival);
        rivals.map(|(danger, _)| chance(danger)).product()
    }

    #[inline]
    fn is_safe(&self, pattern: Pattern) -> f32 {
        self.of_all_rivals(|danger| danger.cannot_beat(pattern))
    }

    #[inline]
    fn answers_to(&self, pattern: Pattern) -> usize {
        answers_to(pattern, (pattern.kind.size() <= self.longest_rival).then_some(self.elsewhere))
    }

    #[inline]
    fn outlook(&self, hand: Counts, planner: &mut Planner) -> Outlook {
        let Seen { seat, board, .. } = &self.sight.seen;
        Outlook::of(hand, *seat, board, |pattern| self.is_safe(pattern), planner)
    }

    /// Gives the outlook of the hand as it is.
    pub fn describe_situation(&self, planner: &mut Planner, flags: &mut Flags) -> Outlook {
        let Sight { seen, story } = self.sight;
        let (board, now) = (&seen.board, self.outlook(seen.hand, planner));
        describe_board(board, story.origin, flags);
        describe_cards(board.wild.naturals_in(seen.hand), flags);
        describe_cards(self.elsewhere, flags);
        describe_prospects(&now, flags);
        flags.one_of(UNSEEN_BOMB_COUNTS, Bombs::among(self.elsewhere).count());
        flags.one_of(GRADES, grade(1.0 - self.of_all_rivals(Danger::has_no_bomb)));
        flags.one_or_none_of(WILD_COUNTS, board.wild.wilds_in(self.elsewhere).len().checked_sub(1));
        let to_beat = board.to_beat.readings.iter().next();
        flags.any_of(GRADES, to_beat.map(|play| grade(1.0 - self.dangers[0].cannot_beat(play))));
        describe_lead(&story.conduct[seen.seat], flags);
        for seat in self.neighbours {
            let to_go = seen.hand_sizes[seat] - board.spared_for(seat);
            flags.one_of(LARGEST_HAND, to_go - 1);
            flags.combination_of([ROLES, LARGEST_HAND], [role(board), to_go - 1]);
            flags.any_of(LEVEL_COUNT, seen.known_in(seat).at_least(1).map(usize::from));
            describe_cards(board.played[seat], flags);
            let wilds_played = board.wild.wilds_in(board.played[seat]).len();
            flags.one_or_none_of(ROUGH_WILD_COUNTS, wilds_played.checked_sub(1));
            describe_conduct(&story.conduct[seat], flags);
        }
        now
    }

    fn describe_play(&self, play: Play, after: &Outlook, flags: &mut Flags) {
        let (Seen { hand, board, .. }, pattern) = (&self.sight.seen, play.pattern);
        let (family, rest) = (Family::of(pattern.kind) as usize, *hand - play.cards);
        let (answers, safe) = (self.answers_to(pattern), self.is_safe(pattern));
        flags.one_of(FAMILIES, family);
        flags.combination_of([FAMILIES, LEVEL_COUNT], [family, pattern.weight.into()]);
        flags.combination_of([FAMILIES, SITUATIONS], [family, situation(board)]);
        flags.combination_of([FAMILIES, ANSWER_COUNTS], [family, answers]);
        flags.combination_of(
            [ROUGH_ANSWER_COUNTS, ROUGH_WEAK_PLAY_COUNTS],
            [answers, after.weak_plays()],
        );
        flags.one_of(GRADES, grade(1.0 - safe));
        flags.one_of(GRADES, grade(safe * after.runs_out));
        flags.one_of(SIZES, play.cards.len() - 1);
        let left_of_level =
            |level: u8| usize::from(level) * LEVEL_FILLINGS + usize::from(rest.get(level));
        let naturals = board.wild.naturals_in(play.cards);
        flags.any_of(LEVEL_COUNT * LEVEL_FILLINGS, naturals.at_least(1).map(left_of_level));
        flags.one_or_none_of(WILD_COUNTS, (play.cards.len() - naturals.len()).checked_sub(1));
        flags.any_of(BombFactor::COUNT, BombFactor::of(play, board.wild).map(|bomb| bomb as usize));
        // Whether the seat could take the lead back from an answer, and surely.
        let own_top = pattern.kind.bodies(rest).last().filter(|&weight| weight > pattern.weight);
        let own_top = own_top.map(|weight| self.answers_to(Pattern { weight, ..pattern }));
        flags.one_or_none_of(ANSWER_COUNTS_OF_OWN_TOP, own_top);
        let has_fewer_bombs = Bombs::among(rest).count() < Bombs::among(*hand).count();
        flags.flag(!pattern.kind.is_bomb() && has_fewer_bombs);
        for (seat, danger) in self.neighbours.into_iter().zip(&self.dangers) {
            self.describe_reception(play, seat, danger, flags);
        }
    }

    /// What `play` means to another `seat`.
    fn describe_reception(&self, play: Play, seat: usize, danger: &Danger, flags: &mut Flags) {
        let (Sight { seen, story }, Pattern { kind, weight }) = (self.sight, play.pattern);
        let (is_ally, conduct) =
            (usize::from(seen.board.is_with_mover(seat)), &story.conduct[seat]);
        let could_go_out = seen.hand_sizes[seat] - seen.board.spared_for(seat) == play.cards.len();
        flags.only_if(could_go_out, |flags| {
            flags.combination_of([NO_OR_YES, ROUGH_SIZES], [is_ally, play.cards.len() - 1]);
            let beats = grade(1.0 - danger.cannot_beat(play.pattern));
            flags.combination_of([NO_OR_YES, GRADES], [is_ally, beats]);
        });
        let sort = Sort::of(kind);
        let has_passed = conduct.lowest_passed[sort as usize].is_some_and(|low| low <= weight);
        flags.any_of(NO_OR_YES * SORTS, has_passed.then_some(is_ally * SORTS + sort as usize));
        let has_led = conduct.last_lead.is_some_and(|lead| lead.kind == kind && kind != Kind::BOMB);
        flags.any_of(NO_OR_YES * SORTS, has_led.then_some(is_ally * SORTS + sort as usize));
    }
}

#[inline]
fn describe_prospects(outlook: &Outlook, flags: &mut Flags) {
    outlook.describe(flags);
    flags.one_of(SETBACK_STEPS, (outlook.setbacks * STEPS_TO_A_SETBACK) as usize);
    flags.one_of(GRADES, grade(outlook.runs_out));
}

fn describe_lead(conduct: &Conduct, flags: &mut Flags) {
    flags.any_of(FAMILIES, conduct.last_lead.map(|lead| Family::of(lead.kind) as usize));
}

fn describe_conduct(conduct: &Conduct, flags: &mut Flags) {
    let others =
        [conduct.lowest_solo_left_to_partner, conduct.last_solo_beaten, conduct.highest_kicker];
    for level in conduct.lowest_passed.into_iter().chain(others) {
        flags.any_of(LEVEL_COUNT, level.map(usize::from));
    }
    for play in conduct.last_plays {
        flags.any_of(ROUGH_PATTERNS, play.map(rough_pattern));
    }
    describe_lead(conduct, flags);
}
