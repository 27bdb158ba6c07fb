//! Orders whose round-robin deal gives no hand a pair.

use super::words::Words;

/// Swaps tried for each card. A seed's order depends on it.
const SWAPS_PER_CARD: usize = 64;

/// A hand's groups are the bits of a word. A seed's order depends on this too.
const GROUPS: usize = 64;

/// More cards pair with each other than there are hands.
#[derive(Debug)]
pub struct GroupTooLarge {
    pub size: usize,
}

/// Which card goes in each place. Cards pair when their `groups`, each below `GROUPS`, are equal.
pub fn no_pairs_order(
    groups: &[u8],
    players: usize,
    words: &mut impl Words,
) -> Result<Vec<usize>, GroupTooLarge> {
    let mut sizes = [0; GROUPS];
    groups.iter().for_each(|&group| sizes[usize::from(group)] += 1);
    if let Some(&size) = sizes.iter().find(|&&size| size > players) {
        return Err(GroupTooLarge { size });
    }
    // A group dealt as one run lands in different hands, so this start is valid.
    let mut order: Vec<usize> = (0..groups.len()).collect();
    words.shuffle(&mut order);
    let mut turns: Vec<usize> = (0..GROUPS).collect();
    words.shuffle(&mut turns);
    order.sort_by_key(|&card| turns[usize::from(groups[card])]);

    let bit = |card: usize| 1u64 << groups[card];
    let mut held = vec![0; players];
    order.iter().enumerate().for_each(|(place, &card)| held[place % players] |= bit(card));
    // Symmetric swaps that keep it valid tend to the uniform choice among valid orders.
    for _ in 0..SWAPS_PER_CARD * order.len() {
        let (one, other) = (words.below(order.len()), words.below(order.len()));
        let (hand, other_hand) = (one % players, other % players);
        let (given, taken) = (bit(order[one]), bit(order[other]));
        if hand == other_hand || given == taken {
            order.swap(one, other);
        } else if held[hand] & taken == 0 && held[other_hand] & given == 0 {
            held[hand] ^= given | taken;
            held[other_hand] ^= given | taken;
            order.swap(one, other);
        }
    }
    Ok(order)
}
