//! Which four cards may open the table.

use cardrules_cards::{Face, Rank};

use super::board::{HAND_SIZE, TABLE_SIZE};

/// With this many queens or kings, a table is dealt again.
const TOO_MANY_COURTS: usize = 3;

fn count(table: &[Face], rank: Rank) -> usize {
    table.iter().filter(|card| card.rank() == rank).count()
}

/// The place of the table's only jack, which goes under the stock and is replaced from its top.
#[inline]
pub fn jack_to_bury(table: &[Face]) -> Option<usize> {
    if count(table, Rank::JACK) != 1 {
        return None;
    }
    table.iter().position(|card| card.rank() == Rank::JACK)
}

/// Whether the cards must be shuffled again, once any lone jack has been replaced.
#[inline]
pub fn is_spoiled(table: &[Face]) -> bool {
    count(table, Rank::JACK) > 0
        || count(table, Rank::QUEEN) >= TOO_MANY_COURTS
        || count(table, Rank::KING) >= TOO_MANY_COURTS
}

/// The places in a shuffled `deck` in the order to deal them, or `None` if its table is spoiled.
/// The hands come first, then the table, then the stock.
pub fn dealing_order(deck: &[Face; 52], players: usize) -> Option<[usize; 52]> {
    let mut order = std::array::from_fn(|place| place);
    let table = HAND_SIZE * players;
    let stock = table + TABLE_SIZE;
    if let Some(jack) = jack_to_bury(&deck[table..stock]) {
        order.swap(table + jack, stock);
        order[stock..].rotate_left(1);
    }
    let opening: [Face; TABLE_SIZE] = std::array::from_fn(|place| deck[order[table + place]]);
    if is_spoiled(&opening) { None } else { Some(order) }
}
