//! A club player's DouDizhu: keep the hand's shape, shed the weak cards first, help the partner.
//!
//! It knows only what its seat has seen. Costs are in hundredths of a turn, as burdens are.

use cardrules_rules::doudizhu::{Counts, Kind, Levels, Play, Seen, Turn, Wild};

use super::bombs::Bombs;
use super::burden;
use super::certain::certain_win;
use super::counting::{Rivals, partner_awaits_a_solo};
use super::habits::{
    LEAD_FROM_A_RIVAL_NEARLY_OUT, RIVAL_NEARLY_OUT, is_one_play, may_beat_partner, swallows_a_bomb,
    worth_of_the_lead,
};
use super::planner::Planner;
use super::shortlist::{is_thrifty, shortlist};

const LEAD_COST_PER_LEVEL: i32 = 2;
/// Long plays come back to the leader, and shed the most.
const LEAD_GAIN_PER_CARD: i32 = 10;
/// Leading a solo to a rival with one card. A pair to a rival with two is half as bad.
const COST_OF_OFFERING_AN_EXIT: i32 = 600;
/// If such a lead must be made, the highest is the safest.
const EXIT_SAFETY_PER_LEVEL: i32 = 30;

/// More than any other cost, so that a bomb is given up only for want of another play.
const COST_OF_SWALLOWING_A_BOMB: i32 = 2000;

const ANSWER_COST_PER_LEVEL: i32 = 1;
/// A hand lighter than this is nearly out, so any answer that leaves it is worth making.
const NEARLY_OUT_BURDEN: i32 = 130;

/// The move of the seat to move.
pub fn choose(seen: &Seen) -> Turn {
    let mut plays = Vec::new();
    seen.board.plays(seen.hand, &mut |play| plays.push(play));
    choose_among(seen, &plays)
}

/// One of `plays`, which are legal and in the game's order, or a pass.
pub fn choose_among(seen: &Seen, plays: &[Play]) -> Turn {
    choose_knowing(sure_move(seen), seen, plays)
}

/// The same, for a caller who has asked for the `sure_move` already.
pub(super) fn choose_knowing(sure: Option<Turn>, seen: &Seen, plays: &[Play]) -> Turn {
    let Seen { hand, board, .. } = seen;
    if let Some(turn) = sure.filter(|turn| turn.is_none_or(|play| plays.contains(&play))) {
        return turn;
    }
    if let Some(&last_play) = plays.iter().find(|play| board.is_out_with(*hand - play.cards)) {
        return Some(last_play);
    }
    let rivals = Rivals::of(seen);
    let mut scales = Scales::new(board.wild, board.spared_for(seen.seat));
    let short = scales.planner.as_mut().map(|planner| worth_a_look(seen, &rivals, plays, planner));
    let plays = short.as_deref().unwrap_or(plays);
    if board.is_lead()
        && partner_awaits_a_solo(seen)
        && let Some(solo) = solo_to_feed(seen, plays)
    {
        return Some(solo);
    }
    if let Some(first) = start_of_a_run(seen, &rivals, plays) {
        return Some(first);
    }
    if board.is_lead() {
        lead(seen, &rivals, plays, &mut scales)
    } else {
        answer(seen, &rivals, plays, &mut scales)
    }
}

/// The move of a certain win. But no bomb is given up for one by a seat that holds the top bomb and
/// has a run to the end: only several bombs could stop that run, and each that it keeps doubles it.
pub(super) fn sure_move(seen: &Seen) -> Option<Turn> {
    let (Seen { hand, board, .. }, turn) = (seen, certain_win(seen)?);
    let breaks_a_bomb = |play: Play| {
        !play.pattern.kind.is_bomb()
            && Bombs::among(*hand - play.cards).count() < Bombs::among(*hand).count()
    };
    let rivals = Rivals::of(seen);
    if !(turn.is_some_and(breaks_a_bomb) && board.wild.is_none() && rivals.are_outgunned()) {
        return Some(turn);
    }
    let mut plays = Vec::new();
    board.plays(*hand, &mut |play| plays.push(play));
    plays.retain(|&play| !play.pattern.kind.is_bomb() && !breaks_a_bomb(play));
    Some(start_of_a_run(seen, &rivals, &plays).or(turn))
}

/// The lowest solo, unless the partner's last card cannot be higher.
fn solo_to_feed(seen: &Seen, plays: &[Play]) -> Turn {
    let partners = seen.known_in(seen.board.after(seen.seat));
    let possible = if partners.is_empty() { seen.unseen()? } else { partners };
    let highest = possible.at_least(1).pop_highest()?;
    plays
        .iter()
        .copied()
        .find(|play| play.pattern.kind == Kind::SOLO && play.pattern.weight < highest)
}

/// A play that starts a run to the end which only a bomb could stop. It keeps its own bombs if it can.
fn start_of_a_run(seen: &Seen, rivals: &Rivals, plays: &[Play]) -> Turn {
    let starts = plays.iter().copied().filter(|&play| rivals.cannot_stop(play));
    starts.min_by_key(|&play| {
        let rest = seen.hand - play.cards;
        let bombs_left = burden::of_bombs(rest);
        (swallows_a_bomb(play), play.pattern.kind.is_bomb(), bombs_left, rest.at_least(1).len())
    })
}

/// A bomb is given up as a lesser play only to leave a hand that can go in one.
fn waste(seen: &Seen, play: Play) -> i32 {
    let is_wasteful = swallows_a_bomb(play) && !is_one_play(seen.hand - play.cards, &seen.board);
    if is_wasteful { COST_OF_SWALLOWING_A_BOMB } else { 0 }
}

/// Wild cards are wasted only if the bot must lead them, or must stop a rival who is nearly out.
fn worth_a_look(seen: &Seen, rivals: &Rivals, plays: &[Play], planner: &mut Planner) -> Vec<Play> {
    let Seen { hand, board, .. } = seen;
    let mut short = shortlist(board, *hand, plays, planner);
    let may_waste = if board.is_lead() {
        board.wild.naturals_in(*hand).is_empty()
    } else {
        rivals.shortest <= RIVAL_NEARLY_OUT
    };
    if !may_waste {
        short.retain(|&play| is_thrifty(play, *hand, board.wild));
    }
    short
}

/// Weighs the hands that one seat might be left with.
struct Scales {
    wild: Wild,
    spared: usize,
    /// A plain table needs none.
    planner: Option<Planner>,
}

impl Scales {
    fn new(wild: Wild, spared: usize) -> Self {
        Self { wild, spared, planner: (!wild.is_none() || spared > 0).then(Planner::default) }
    }

    fn burden(&mut self, hand: Counts) -> i32 {
        let Some(planner) = &mut self.planner else { return burden::of_hand(hand) };
        let plain = planner.plain_hand(hand, self.wild, self.spared);
        burden::of_hand(plain.cards) + plain.burden_of_wilds
    }
}

fn lead(seen: &Seen, rivals: &Rivals, plays: &[Play], scales: &mut Scales) -> Turn {
    let cost = |&play: &Play| {
        let (size, level) = (play.cards.len(), i32::from(play.pattern.weight));
        let left =
            scales.burden(seen.hand - play.cards) + LEAD_COST_PER_LEVEL * level + waste(seen, play);
        if rivals.may_go_out_on(play) {
            let risk = COST_OF_OFFERING_AN_EXIT / size.min(RIVAL_NEARLY_OUT) as i32;
            left + risk - EXIT_SAFETY_PER_LEVEL * level
        } else {
            left - LEAD_GAIN_PER_CARD * size as i32
        }
    };
    plays.iter().copied().min_by_key(cost)
}

fn answer(seen: &Seen, rivals: &Rivals, plays: &[Play], scales: &mut Scales) -> Turn {
    let board = &seen.board;
    if let Some(block) = block(seen, rivals, plays) {
        return Some(block);
    }
    let mut left_by = |play: Play| scales.burden(seen.hand - play.cards) + waste(seen, play);
    let cheapest = plays.iter().copied().min_by_key(|&play| {
        left_by(play) + ANSWER_COST_PER_LEVEL * i32::from(play.pattern.weight)
    })?;
    let after = left_by(cheapest);
    let cost = after - scales.burden(seen.hand);
    let is_worth_playing = if board.are_allies(seen.seat, board.played_by) {
        may_beat_partner(cheapest, cost, seen.hand_sizes[board.played_by])
    } else if partner_awaits_a_solo(seen) {
        // The lead would let it feed its partner.
        cost <= LEAD_FROM_A_RIVAL_NEARLY_OUT
    } else {
        cost <= worth_of_the_lead(rivals.shortest) || after < NEARLY_OUT_BURDEN
    };
    is_worth_playing.then_some(cheapest)
}

/// Where a rival who has yet to answer could go out on the play on the table: the answer that
/// leaves it the fewest ways out, if that is fewer than now.
fn block(seen: &Seen, rivals: &Rivals, plays: &[Play]) -> Turn {
    let (board, next) = (&seen.board, seen.board.after(seen.seat));
    let on_table = board.to_beat.readings.iter().next()?;
    let danger = Play::bare(on_table.kind, on_table.weight);
    if board.are_allies(seen.seat, next) || !rivals.offers_an_exit(next, danger) {
        return None;
    }
    let ways_out = |play: &Play| {
        (rivals.weights_of(on_table.kind) & Levels::starting_at(play.pattern.weight + 1)).len()
    };
    let alike = plays.iter().copied().filter(|play| play.pattern.kind == on_table.kind);
    alike.min_by_key(ways_out).filter(|best| ways_out(best) < ways_out(&danger))
}

#[cfg(test)]
mod tests {
    use cardrules_rules::Position as _;
    use cardrules_rules::doudizhu::{Allowances, Board, Position, SEATS, Stake};

    use super::*;
    use crate::doudizhu::test_deals::{cards, openings, wild, wild_openings};

    #[test]
    fn the_bot_makes_only_legal_moves() {
        for mut position in openings(300).chain(wild_openings(40)) {
            while let Some(seat) = position.to_move() {
                let turn = choose(&Seen::of(&position, seat));
                assert!(position.turns().contains(&turn), "{position:?} {turn:?}");
                position.play_unchecked(turn);
            }
        }
    }

    fn opening(hands: [&str; SEATS], wild: Wild) -> Position {
        let board = Board { wild, ..Board::opening(SEATS, 0, Allowances::OPEN, Stake::NOMINAL) };
        Position::new(hands.map(cards), board)
    }

    #[test]
    fn a_wild_card_fills_a_gap_and_is_not_thrown_alone() {
        let mut position = opening(["3467 Q KK", "345 88 T Q", "3456 99"], wild("Q"));
        assert_eq!(choose(&Seen::of(&position, 0)).unwrap().cards, cards("3467Q"));
        position.hands[0] += cards("J");
        position.play_unchecked(Some(Play::bare(Kind::SOLO, 8)));
        assert_eq!(choose(&Seen::of(&position, 1)), None);
    }

    #[test]
    fn a_certain_win_is_not_risked_against_a_hand_that_may_be_one_bomb() {
        let position = opening(["2222 AA KK", "9999", "34678"], Wild::NONE);
        let mut seen = Seen::of(&position, 0);
        seen.board.played[0] = Counts::DECK - cards("2222 AA KK 9999 34678");
        assert_eq!(sure_move(&seen), certain_win(&seen));
        assert_eq!(sure_move(&seen).flatten().unwrap().pattern.kind, Kind::FOUR_TWO_PAIR);
    }

    #[test]
    fn no_lead_lets_an_open_hand_go_out() {
        let position = opening(["34567 9 KK", "6789T", "3458JJ"], Wild::NONE);
        let mut seen = Seen::of(&position, 0);
        assert_eq!(choose(&seen).unwrap().cards, cards("34567"));
        seen.shown[1] = position.hands[1];
        assert_ne!(choose(&seen).unwrap().cards, cards("34567"));
    }
}
