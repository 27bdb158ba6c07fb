//! A club player's DouDizhu: keep the hand's shape, shed the weak cards first, help the partner.
//!
//! It knows only what its seat has seen. Costs are in hundredths of a turn, as burdens are.

use cardrules_rules::doudizhu::{Counts, Kind, Play, Seen, ToBeat, Turn, Wild};

use super::burden::{self, Groups};
use super::certain::certain_win;
use super::planner::Planner;
use super::shortlist::{is_thrifty, shortlist};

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
/// A rival with this many cards to go, or fewer, could go out on a solo or a pair.
const RIVAL_NEARLY_OUT: usize = 2;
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
    let Seen { hand, board, .. } = seen;
    if let Some(turn) =
        certain_win(seen).filter(|turn| turn.is_none_or(|play| plays.contains(&play)))
    {
        return turn;
    }
    if let Some(&last_play) = plays.iter().find(|play| board.is_out_with(*hand - play.cards)) {
        return Some(last_play);
    }
    let mut scales = Scales::new(board.wild, board.spared_for(seen.seat));
    let short = scales.planner.as_mut().map(|planner| worth_a_look(seen, plays, planner));
    let plays = short.as_deref().unwrap_or(plays);
    if board.is_lead() { lead(seen, plays, &mut scales) } else { answer(seen, plays, &mut scales) }
}

/// Wild cards are wasted only if the bot must lead them, or must stop a rival who is nearly out.
fn worth_a_look(seen: &Seen, plays: &[Play], planner: &mut Planner) -> Vec<Play> {
    let Seen { hand, board, .. } = seen;
    let mut short = shortlist(board, *hand, plays, planner);
    let may_waste = if board.is_lead() {
        board.wild.naturals_in(*hand).is_empty()
    } else {
        rivals(seen).any(|rival| cards_to_go(seen, rival) <= RIVAL_NEARLY_OUT)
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
        let Some(planner) = &mut self.planner else { return burden_of(hand) };
        let plain = planner.plain_hand(hand, self.wild, self.spared);
        burden_of(plain.cards) + plain.burden_of_wilds
    }
}

fn lead(seen: &Seen, plays: &[Play], scales: &mut Scales) -> Turn {
    let next = seen.board.after(seen.seat);
    if seen.board.are_allies(seen.seat, next) && seen.hand_sizes[next] == 1 {
        // The lowest solo, for the partner to go out on.
        return plays.first().copied();
    }
    let cost = |play: &Play| {
        let (size, level) = (play.cards.len(), i32::from(play.pattern.weight));
        let left = scales.burden(seen.hand - play.cards) + LEAD_COST_PER_LEVEL * level;
        if rivals(seen).any(|rival| offers_an_exit(seen, rival, *play)) {
            left + COST_OF_OFFERING_AN_EXIT / size.min(2) as i32 - EXIT_SAFETY_PER_LEVEL * level
        } else {
            left - LEAD_GAIN_PER_CARD * size as i32
        }
    };
    plays.iter().copied().min_by_key(cost)
}

fn answer(seen: &Seen, plays: &[Play], scales: &mut Scales) -> Turn {
    let board = &seen.board;
    let shortest_rival = rivals(seen).map(|rival| cards_to_go(seen, rival)).min()?;
    if board.after(seen.seat) == board.landlord && shortest_rival == 1 {
        // The landlord could go out on anything lower.
        let highest_solo = plays.iter().rfind(|play| play.pattern.kind == Kind::SOLO);
        if highest_solo.is_some() {
            return highest_solo.copied();
        }
    }
    let cheapest = plays.iter().copied().min_by_key(|play| {
        scales.burden(seen.hand - play.cards)
            + ANSWER_COST_PER_LEVEL * i32::from(play.pattern.weight)
    })?;
    let (before, after) = (scales.burden(seen.hand), scales.burden(seen.hand - cheapest.cards));
    let is_worth_playing = if board.are_allies(seen.seat, board.played_by) {
        after < before - GAIN_TO_BEAT_PARTNER
            && cheapest.pattern.weight <= HIGHEST_LEVEL_ON_PARTNER
            && seen.hand_sizes[board.played_by] > PARTNER_NEARLY_OUT
    } else {
        after <= before + worth_of_the_lead(shortest_rival) || after < NEARLY_OUT_BURDEN
    };
    is_worth_playing.then_some(cheapest)
}

fn rivals(seen: &Seen) -> impl Iterator<Item = usize> {
    (0..seen.board.seats).filter(|&other| !seen.board.are_allies(seen.seat, other))
}

/// How many more cards `seat` must play to go out.
fn cards_to_go(seen: &Seen, seat: usize) -> usize {
    seen.hand_sizes[seat] - seen.board.spared_for(seat)
}

/// Whether `rival` could go out on `lead`: surely if its hand is open, and else by its size.
fn offers_an_exit(seen: &Seen, rival: usize, lead: Play) -> bool {
    let (board, shown) = (&seen.board, seen.shown[rival]);
    let (size, to_go) = (lead.cards.len(), cards_to_go(seen, rival));
    if !(to_go..=seen.hand_sizes[rival]).contains(&size) {
        return false;
    }
    if shown.is_empty() {
        return size <= RIVAL_NEARLY_OUT;
    }
    let mut can_answer = false;
    ToBeat::play(lead, board.wild).plays(shown, board.rules, board.wild, &mut |answer: Play| {
        can_answer |= answer.cards.len() >= to_go;
    });
    can_answer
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
    use crate::doudizhu::test_deals::{cards, openings, wild, wild_openings};
    use cardrules_rules::doudizhu::{Allowances, Board, Position, SEATS, Stake};

    #[test]
    fn the_bot_makes_only_legal_moves() {
        for mut position in openings(300).chain(wild_openings(40)) {
            while let Some(seat) = position.to_move() {
                let turn = choose(&Seen::of(&position, seat));
                assert!(position.turns().contains(&turn), "{position:?} {turn:?}");
                position.play(turn);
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
        position.play(Some(Play::bare(Kind::SOLO, 8)));
        assert_eq!(choose(&Seen::of(&position, 1)), None);
    }

    #[test]
    fn no_lead_lets_an_open_hand_go_out() {
        let position = opening(["34567 9 KK", "6789T", "3458JJ"], Wild::NONE);
        let mut seen = Seen::of(&position, 0);
        assert_eq!(choose(&seen).unwrap().cards, cards("34567"));
        seen.shown[1] = position.hands[1];
        assert_ne!(choose(&seen).unwrap().cards, cards("34567"));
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
