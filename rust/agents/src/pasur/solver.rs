//! The exact value of a round for two sides, with every card open: MTD(f) over a table of bounds.

use crate::search::{Halt, Watch};
use cardrules_cards::{CardSet, Face, Rank};
use cardrules_rules::pasur::{
    CLUBS, COURTS, MOST_CLUBS, Move, Position, Setting, TEN_OF_DIAMONDS, points_in,
};

/// 2^20 entries of 24 bytes, and a quarter more while the table grows to that.
const MOST_TABLE_BITS: u32 = 20;
const ROW: u64 = 0x1fff;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: [u64; 2],
    /// Bounds on the points still to come, for the side to move.
    low: i16,
    high: i16,
    best: u16,
}

/// Diamonds, hearts and spades of one rank are alike, but for the ten of diamonds. This moves
/// them to spades first, then hearts, so that positions which differ only so become one.
#[inline]
fn settled(cards: CardSet) -> CardSet {
    let plain = (cards - TEN_OF_DIAMONDS).0;
    let [diamonds, hearts, spades] = [13, 26, 39].map(|shift| plain >> shift & ROW);
    let twice = diamonds & hearts | (diamonds | hearts) & spades;
    let rows =
        (diamonds | hearts | spades) << 39 | twice << 26 | (diamonds & hearts & spades) << 13;
    CardSet(rows) | (cards & (CLUBS | TEN_OF_DIAMONDS))
}

/// `table` is settled. Gives it with one more card like `card`.
#[inline]
fn with_card(table: CardSet, card: Face) -> CardSet {
    if (CLUBS | TEN_OF_DIAMONDS).contains(card) {
        return table | CardSet::of(card);
    }
    let free = CardSet::rank(card.rank()) - table;
    table | CardSet(1 << (free.0 | 1).ilog2())
}

pub struct Solver {
    setting: Setting,
    /// With this many deals left, the cards that are still to be dealt.
    to_come: [CardSet; 6],
    table: Vec<Entry>,
    stored: usize,
    stack: Vec<(i32, Move)>,
}

impl Solver {
    pub fn new(setting: &Setting) -> Self {
        let to_come = std::array::from_fn(|left| {
            setting.packets[..left].as_flattened().iter().fold(CardSet::EMPTY, |all, &it| all | it)
        });
        let table = vec![Entry::default(); 1 << 8];
        Self { setting: setting.clone(), to_come, table, stored: 0, stack: Vec::new() }
    }

    /// The mover's side's points for the whole round less the other's, after `made` and best play.
    pub fn value_of(
        &mut self,
        position: &Position,
        made: Move,
        mut guess: i32,
        watch: &mut Watch,
    ) -> Result<i32, Halt> {
        let (mut low, mut high) = (i32::MIN, i32::MAX);
        while low < high {
            let goal = if guess == low { guess + 1 } else { guess };
            guess = self.bound_of(position, made, goal, watch)?;
            if guess < goal { high = guess } else { low = guess }
        }
        Ok(guess)
    }

    /// The best value, and whether each of `moves` reaches it.
    pub fn best_of(
        &mut self,
        position: &Position,
        moves: &[Move],
        watch: &mut Watch,
    ) -> Result<(i32, Vec<bool>), Halt> {
        let mut start = *position;
        start.table = settled(start.table);
        let (mut best, mut low, mut high) = (self.margin(&start), i32::MIN, i32::MAX);
        while low < high {
            let goal = if best == low { best + 1 } else { best };
            best = self.bound(&start, goal, watch)?;
            if best < goal { high = best } else { low = best }
        }
        let reached =
            moves.iter().map(|&made| Ok(self.bound_of(position, made, best, watch)? >= best));
        Ok((best, reached.collect::<Result<_, _>>()?))
    }

    fn bound_of(
        &mut self,
        position: &Position,
        made: Move,
        goal: i32,
        watch: &mut Watch,
    ) -> Result<i32, Halt> {
        let mut next = *position;
        next.apply(made, &self.setting);
        next.table = settled(next.table);
        Ok(-self.bound(&next, 1 - goal, watch)?)
    }

    /// What is already certain, for the side to move.
    #[inline]
    fn margin(&self, position: &Position) -> i32 {
        let sure = |side: usize| {
            position.banked(side, &self.setting) + MOST_CLUBS * i32::from(position.clubs[side] >= 7)
        };
        let side = usize::from(position.turn & 1);
        sure(side) - sure(1 - side)
    }

    #[inline]
    fn slot(&self, key: [u64; 2]) -> usize {
        let hash = (key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31) ^ key[1])
            .wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (hash >> (64 - self.table.len().ilog2())) as usize
    }

    fn store(&mut self, entry: Entry) {
        self.stored += 1;
        if self.stored > self.table.len() && self.table.len() < 1 << MOST_TABLE_BITS {
            let larger = vec![Entry::default(); self.table.len() * 4];
            for old in std::mem::replace(&mut self.table, larger) {
                let slot = self.slot(old.key);
                self.table[slot] = old;
            }
        }
        let slot = self.slot(entry.key);
        self.table[slot] = entry;
    }

    /// A lower bound on the value that is `goal` or more, or else an upper bound under `goal`.
    fn bound(&mut self, position: &Position, goal: i32, watch: &mut Watch) -> Result<i32, Halt> {
        let margin = self.margin(position);
        if position.is_over() {
            return Ok(margin);
        }
        watch.tick()?;
        let held = position.hands.into_iter().fold(CardSet::EMPTY, |all, hand| all | hand);
        let unplayed = held | self.to_come[usize::from(position.deals_left)];
        let contested = !position.clubs_are_won();
        // The last queen or king always captures, so until then the last capture does not count.
        let last = if (unplayed & COURTS).is_empty() {
            position.last_capture.map_or(2, u64::from)
        } else {
            3
        };
        let clubs = if contested { position.clubs[0] } else { 7 };
        let key = [position.table.0 | u64::from(clubs) << 52 | last << 56, held.0];
        let mut entry = self.table[self.slot(key)];
        if entry.key != key {
            let at_stake = match position.deals_left {
                0 => {
                    (points_in(held)
                        + points_in(position.table)
                        + MOST_CLUBS * i32::from(contested)) as i16
                }
                _ => i16::MAX,
            };
            entry = Entry { key, low: -at_stake, high: at_stake, best: 0 };
        }
        let (low, high) = (margin + i32::from(entry.low), margin + i32::from(entry.high));
        if low >= goal || high < goal {
            return Ok(if low >= goal { low } else { high });
        }
        let base = self.stack.len();
        self.list_moves(position, contested);
        let found = self.try_all(position, base, (goal, entry.best.into()), watch);
        self.stack.truncate(base);
        let (value, best) = found?;
        if value >= goal {
            (entry.low, entry.best) = ((value - margin) as i16, best as u16);
        } else {
            entry.high = (value - margin) as i16;
        }
        self.store(entry);
        Ok(value)
    }

    /// Pushes the moves that differ, richest first.
    fn list_moves(&mut self, position: &Position, contested: bool) {
        let (base, stack) = (self.stack.len(), &mut self.stack);
        let worth = |cards: CardSet| {
            4 * points_in(cards) + if contested { 3 * (cards & CLUBS).len() as i32 } else { 0 }
        };
        let plain = (position.hand() - CLUBS - TEN_OF_DIAMONDS).0;
        let twins = CardSet((plain >> 13 | plain >> 26) & plain);
        position.moves_of(position.hand() - twins, |made| {
            let (card, left) = (CardSet::of(made.card), position.table - made.captured);
            if made.captured.is_empty() {
                stack.push((worth(card), made));
            } else if settled(left) == left {
                let sur = 20 * i32::from(position.is_sur(made));
                let early_jack = 12 * i32::from(made.card.rank() == Rank::JACK);
                stack.push((early_jack - 1 - sur - worth(card) - worth(made.captured), made));
            }
        });
        stack[base..].sort_unstable_by_key(|option| option.0);
    }

    fn try_all(
        &mut self,
        position: &Position,
        base: usize,
        (goal, first): (i32, usize),
        watch: &mut Watch,
    ) -> Result<(i32, usize), Halt> {
        let mut best = i32::MIN;
        for at in
            std::iter::once(first).chain((0..self.stack.len() - base).filter(|&at| at != first))
        {
            let (made, mut next) = (self.stack[base + at].1, *position);
            let laid = if made.captured.is_empty() {
                with_card(position.table, made.card) - position.table
            } else {
                CardSet::EMPTY
            };
            next.apply_as(made, laid, &self.setting);
            best = best.max(-self.bound(&next, 1 - goal, watch)?);
            if best >= goal {
                return Ok((best, at));
            }
        }
        Ok((best, first))
    }
}
