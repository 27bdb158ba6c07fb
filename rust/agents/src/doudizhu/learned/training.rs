//! The deals that the networks learn from.

use cardrules_cards::shuffle::Words;
use cardrules_rules::doudizhu::{Allowances, HAND_SIZE, Rules, SEATS, Stake, Wild, counts_of};

use super::story::{Origin, Round, Story};
use crate::doudizhu::burden;
use crate::doudizhu::random_round::{Cards, UniformRound, draw_wild};
use crate::search::QuickRandom;

/// A soft bomb doubles the stake on a table with wild ranks, and the others make it fourfold.
const WILD_BOMB_FACTORS: [u8; 5] = [2, 4, 4, 4, 4];
const SPRING: u16 = 2;
/// A two-player peasant is spared up to this many cards.
pub const MOST_SPARED: usize = 4;
/// A bidder misjudges its hand's burden by up to this much.
const MISJUDGEMENT: usize = 300;

/// Of a hundred rounds, how many are of each kind. The kinds overlap by chance.
struct Mix {
    two_players: usize,
    clumped: usize,
    bid: usize,
    with_a_spring: usize,
}

pub fn plain_deal(random: &mut QuickRandom) -> Round {
    deal(&Mix { two_players: 6, clumped: 8, bid: 40, with_a_spring: 60 }, 0, random)
}

pub fn wild_deal(random: &mut QuickRandom) -> Round {
    let wild_ranks = 1 + random.below(2);
    deal(&Mix { two_players: 5, clumped: 5, bid: 70, with_a_spring: 90 }, wild_ranks, random)
}

/// A table with the usual rules and factors.
pub fn usual_table(seats: usize, wild_ranks: usize, is_clumped: bool) -> UniformRound {
    let mut stake = Stake::new(1, SPRING);
    if wild_ranks > 0 {
        stake.bomb_factors = WILD_BOMB_FACTORS;
    }
    let rules = Rules { own_rank: false, mixed_wilds: true, ..Allowances::OPEN.rules() };
    UniformRound {
        seats,
        rules: Allowances::of(rules),
        stake,
        has_kitty_bonus: false,
        is_clumped,
        wild: Wild::NONE,
        wild_ranks,
        deal: None,
    }
}

fn deal(mix: &Mix, wild_ranks: usize, random: &mut QuickRandom) -> Round {
    let [has_two_players, is_clumped, was_bid, has_a_spring] =
        [mix.two_players, mix.clumped, mix.bid, mix.with_a_spring]
            .map(|share| random.below(100) < share);
    let seats = if has_two_players { 2 } else { SEATS };
    let mut table = usual_table(seats, wild_ranks, is_clumped);
    if !has_a_spring {
        table.stake.spring_factor = 1;
    }
    let mut cards = table.cards(random);
    if was_bid {
        put_the_keenest_first(&mut cards, seats, random);
    }
    let mut position = table.lay_out(&cards, draw_wild(Wild::NONE, wild_ranks, seats, random));
    if has_two_players && was_bid {
        position.board.spared = 1 + random.below(MOST_SPARED) as u8;
    }
    Round { position, story: Story::before_the_first_lead(Origin { is_clumped, was_bid }) }
}

fn put_the_keenest_first(cards: &mut Cards, seats: usize, random: &mut QuickRandom) {
    let hands = &mut cards.as_chunks_mut::<HAND_SIZE>().0[..seats];
    let reluctance = |&seat: &usize| {
        burden::of_hand(counts_of(hands[seat].iter().copied())) + random.below(MISJUDGEMENT) as i32
    };
    let keenest = (0..seats).min_by_key(reluctance).unwrap_or(0);
    hands.swap(0, keenest);
}
