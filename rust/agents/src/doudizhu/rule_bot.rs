//! A club player's DouDizhu: keep the hand's shape, shed the weak cards first, help the partner.
//!
//! It knows only what its seat has seen. Costs are in hundredths of a turn, as burdens are.

use cardrules_rules::doudizhu::{Counts, Kind, Play, Seen, Turn};

use super::burden::{self, Groups};

const LEAD_COST_PER_LEVEL: i32 = 2;
/// Long plays come back to the leader, and shed the most.
const LEAD_GAIN_PER_CARD: i32 = 10;
/// Leading a solo to a rival with one card. A pair to a rival with two is half as bad.
const COST_OF_OFFERING_AN_EXIT: i32 = 600;
/// If such a lead must be made, the highest is the safest.
const EXIT_SAFETY_PER_LEVEL: i32 = 30;

const ANSWER_COST_PER_LEVEL: i32 = 1;
/// The partner's play is beaten only to shed more than this, with a king at most.
const GAIN_TO_BEAT_PARTNER: i32 = 50;
const HIGHEST_LEVEL_ON_PARTNER: u8 = 10;
/// A partner with this many cards or fewer is never beaten.
const PARTNER_NEARLY_OUT: usize = 3;
/// A hand lighter than this is nearly out, so any answer that leaves it is worth making.
const NEARLY_OUT_BURDEN: i32 = 130;

/// What it is worth to take the lead from a rival who has that many cards.
fn worth_of_the_lead(shortest_rival: usize) -> i32 {
    match shortest_rival {
        0..=2 => 900,
        3..=6 => 180,
        _ => 90,
    }
}

/// The move of the seat to move.
pub fn choose(seen: &Seen) -> Turn {
    let mut plays = Vec::new();
    seen.board.plays(seen.hand, &mut |play| plays.push(play));
    choose_among(seen, &plays)
}

/// One of `plays`, which are legal and in the game's order, or a pass.
pub fn choose_among(seen: &Seen, plays: &[Play]) -> Turn {
    if let Some(&last_play) = plays.iter().find(|play| play.cards == seen.hand) {
        Some(last_play)
    } else if seen.board.is_lead() {
        lead(seen, plays)
    } else {
        answer(seen, plays)
    }
}

fn lead(seen: &Seen, plays: &[Play]) -> Turn {
    let next = seen.board.after(seen.seat);
    if seen.board.are_allies(seen.seat, next) && seen.hand_sizes[next] == 1 {
        // The lowest solo, for the partner to go out on.
        return plays.first().copied();
    }
    let cost = |play: &Play| {
        let (size, level) = (play.cards.len(), i32::from(play.pattern.weight));
        let left = burden_of(seen.hand - play.cards) + LEAD_COST_PER_LEVEL * level;
        if matches!(size, 1 | 2) && rival_sizes(seen).any(|rival_size| rival_size == size) {
            left + COST_OF_OFFERING_AN_EXIT / size as i32 - EXIT_SAFETY_PER_LEVEL * level
        } else {
            left - LEAD_GAIN_PER_CARD * size as i32
        }
    };
    plays.iter().copied().min_by_key(cost)
}

fn answer(seen: &Seen, plays: &[Play]) -> Turn {
    let board = &seen.board;
    let shortest_rival = rival_sizes(seen).min()?;
    if board.after(seen.seat) == board.landlord && shortest_rival == 1 {
        // The landlord could go out on anything lower.
        let highest_solo = plays.iter().rfind(|play| play.pattern.kind == Kind::SOLO);
        if highest_solo.is_some() {
            return highest_solo.copied();
        }
    }
    let cheapest = plays.iter().copied().min_by_key(|play| {
        burden_of(seen.hand - play.cards) + ANSWER_COST_PER_LEVEL * i32::from(play.pattern.weight)
    })?;
    let (before, after) = (burden_of(seen.hand), burden_of(seen.hand - cheapest.cards));
    let is_worth_playing = if board.are_allies(seen.seat, board.played_by) {
        after < before - GAIN_TO_BEAT_PARTNER
            && cheapest.pattern.weight <= HIGHEST_LEVEL_ON_PARTNER
            && seen.hand_sizes[board.played_by] > PARTNER_NEARLY_OUT
    } else {
        after <= before + worth_of_the_lead(shortest_rival) || after < NEARLY_OUT_BURDEN
    };
    is_worth_playing.then_some(cheapest)
}

fn rival_sizes(seen: &Seen) -> impl Iterator<Item = usize> {
    let rivals = (0..seen.board.seats).filter(|&other| !seen.board.are_allies(seen.seat, other));
    rivals.map(|rival| seen.hand_sizes[rival])
}

/// Unlike the search's planner, this weighs a plane as it does any other chain.
pub(super) fn burden_of(hand: Counts) -> i32 {
    lightest_split(hand, 0, 0)
}

/// Tries the chains from level `lowest` up. The planes already taken out have `plane_trios`.
fn lightest_split(hand: Counts, lowest: u8, plane_trios: usize) -> i32 {
    let groups = Groups::of(hand);
    let mut lightest = burden::of_bombs(hand)
        + burden::of_trios(groups.trios)
        + groups.loose_burden(groups.trios.len() + plane_trios);
    for link in [Kind::SOLO, Kind::PAIR, Kind::TRIO] {
        burden::for_each_chain(hand, link, |chain| {
            if chain.weight >= lowest {
                let trios = if link == Kind::TRIO { chain.levels().len() } else { 0 };
                let rest = lightest_split(hand - chain.body(), chain.weight, plane_trios + trios);
                lightest = lightest.min(burden::of_chain(chain) + rest);
            }
        });
    }
    lightest
}

#[cfg(test)]
mod tests {
    use cardrules_rules::Position as _;

    use super::*;
    use crate::doudizhu::test_deals::openings;

    #[test]
    fn the_bot_makes_only_legal_moves() {
        for mut position in openings(300) {
            while let Some(seat) = position.to_move() {
                let turn = choose(&Seen::of(&position, seat));
                assert!(position.turns().contains(&turn), "{position:?} {turn:?}");
                position.play(turn);
            }
        }
    }

    #[test]
    fn a_plane_carries_off_a_kicker_for_each_trio() {
        let plane = Play::bare(Kind::TRIO.after(1), 0);
        let [nine, jack, ace] = [6, 8, 11].map(Counts::one);
        let bare = burden::of_chain(plane.pattern);
        assert_eq!(burden_of(plane.cards + nine + jack), bare);
        assert_eq!(burden_of(plane.cards + nine + jack + ace), bare + burden_of(ace));
    }
}
