//! The exact value of a round for two sides, with every card open: MTD(f) over a table of bounds.

use cardrules_cards::{CardSet, Rank};
use cardrules_rules::pasur::{
    Board, CLUBS, CLUBS_TO_WIN, COURTS, MOST_CLUBS, Move, Packets, Position, TEN_OF_DIAMONDS,
    points_in,
};

use crate::search::{Halt, Poll, Request, Watch, best_moves};

const FIRST_ENTRIES: usize = 1 << 8;
/// Entries are 24 bytes, and there are a quarter more while they grow to this many.
const MOST_ENTRIES: usize = 1 << 20;
const GROWTH: usize = 4;

// What each feature of a move adds to its promise. The most promising move is tried first.
const FOR_A_POINT: i32 = 4;
const FOR_A_CONTESTED_CLUB: i32 = 3;
const FOR_A_CAPTURE: i32 = 1;
const FOR_A_SUR: i32 = 20;
const FOR_SPENDING_A_JACK: i32 = -12;

/// What best play makes of a position.
pub struct Solution {
    /// The mover's side's points for the whole round, less the other's.
    pub value: i32,
    /// For each move asked about, whether it reaches that value.
    pub is_best: Vec<bool>,
}

/// Solves a whole position for two sides, and judges some of its legal `moves`.
pub fn solve(
    position: &Position,
    moves: &[Move],
    request: Request,
    poll: Poll,
) -> Result<Solution, Halt> {
    let (mut solver, mut start) = (Solver::new(&position.packets), position.board);
    start.table = settled(start.table);
    let mut max_nodes = request.max_nodes;
    let value = Watch::alone(&mut || poll(), |watch| {
        watch.max_nodes = max_nodes;
        let value = narrow(margin(&start), |goal| solver.bound(&start, goal, watch));
        max_nodes = watch.nodes_left();
        value
    })?;
    let request = Request { max_nodes, ..request };
    let is_best = best_moves(solver, moves, request, poll, |solver, made, watch| {
        Ok(solver.bound_after(&position.board, made, value, watch)? >= value)
    })?;
    Ok(Solution { value, is_best })
}

/// The mover's side's points for the whole round less the other's, after `made` and best play.
pub fn value_of(position: &Position, made: Move, watch: &mut Watch) -> Result<i32, Halt> {
    let mut solver = Solver::new(&position.packets);
    narrow(0, |goal| solver.bound_after(&position.board, made, goal, watch))
}

/// Closes in on a value from `guess`, by asking for a `bound` on one side of each goal.
fn narrow(mut guess: i32, mut bound: impl FnMut(i32) -> Result<i32, Halt>) -> Result<i32, Halt> {
    let (mut low, mut high) = (i32::MIN, i32::MAX);
    while low < high {
        let goal = if guess == low { guess + 1 } else { guess };
        guess = bound(goal)?;
        if guess < goal { high = guess } else { low = guess }
    }
    Ok(guess)
}

/// What is already certain, for the side to move.
#[inline]
fn margin(board: &Board) -> i32 {
    let side = board.turn() % 2;
    board.secured(side) - board.secured(1 - side)
}

/// Diamonds, hearts and spades of one rank are alike, but for the ten of diamonds. This moves
/// them to spades first, then hearts, so that tables which differ only so become one.
#[inline]
fn settled(cards: CardSet) -> CardSet {
    let plain = (cards - TEN_OF_DIAMONDS).0;
    let [diamonds, hearts, spades] = [13, 26, 39].map(|shift| plain >> shift & CLUBS.0);
    let once = diamonds | hearts | spades;
    let twice = diamonds & hearts | (diamonds | hearts) & spades;
    let thrice = diamonds & hearts & spades;
    CardSet(once << 39 | twice << 26 | thrice << 13) | (cards & (CLUBS | TEN_OF_DIAMONDS))
}

/// `hand` with only one of any cards that are alike.
#[inline]
fn without_twins(hand: CardSet) -> CardSet {
    let plain = (hand - CLUBS - TEN_OF_DIAMONDS).0;
    hand - CardSet((plain >> 13 | plain >> 26) & plain)
}

/// The card about to be played may be on a settled table too, standing in for one like it.
/// Then the next free suit takes its place, on the table and among the cards captured.
#[inline]
fn make_room(table: &mut CardSet, made: &mut Move) {
    if !table.contains(made.card) {
        return;
    }
    let free = CardSet::rank(made.card.rank()) - *table;
    let (card, twin) = (CardSet::of(made.card), CardSet(1 << (free.0 | 1).ilog2()));
    *table = (*table - card) | twin;
    if made.captured.contains(made.card) {
        made.captured = (made.captured - card) | twin;
    }
}

/// All about a board that bears on the points still to come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Key {
    /// The table's cards, and above them the race for clubs and who would take the leftovers.
    table: u64,
    unplayed: u64,
}

impl Key {
    const CLUBS_SHIFT: u32 = 52;
    const LEFTOVERS_SHIFT: u32 = 56;
    /// In place of the side that would take the leftovers.
    const NOBODY: u64 = 2;
    const UNDECIDED: u64 = 3;

    #[inline]
    fn of(board: &Board) -> Self {
        // The last queen or king always captures, so until then the last capture does not count.
        let leftovers = if (board.unplayed() & COURTS).is_empty() {
            board.last_capture().map_or(Self::NOBODY, |seat| seat as u64 % 2)
        } else {
            Self::UNDECIDED
        };
        let clubs = u64::from(if board.clubs_are_won() { CLUBS_TO_WIN } else { board.clubs(0) });
        Self {
            table: board.table.0 | clubs << Self::CLUBS_SHIFT | leftovers << Self::LEFTOVERS_SHIFT,
            unplayed: board.unplayed().0,
        }
    }

    /// The key's place among `slots`, which is a power of two.
    #[inline]
    fn slot(self, slots: usize) -> usize {
        let mixed = self.table.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31) ^ self.unplayed;
        (mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> (64 - slots.ilog2())) as usize
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// Bounds on the points still to come, for the side to move.
    low: i16,
    high: i16,
    /// The place among the candidates of the move to try first.
    best: u16,
}

impl Entry {
    /// For a board met for the first time. Once surs are over, only the cards are left to win.
    #[inline]
    fn new(key: Key, board: &Board) -> Self {
        let at_stake = if board.surs_are_over() {
            let for_clubs = if board.clubs_are_won() { 0 } else { MOST_CLUBS };
            (points_in(board.unplayed()) + points_in(board.table) + for_clubs) as i16
        } else {
            i16::MAX
        };
        Self { key, low: -at_stake, high: at_stake, best: 0 }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    made: Move,
    promise: i32,
}

/// A bound, and the place among the candidates of the move to try first next time.
struct Found {
    value: i32,
    best: usize,
}

#[derive(Clone)]
struct Solver<'a> {
    packets: &'a Packets,
    entries: Vec<Entry>,
    stored: usize,
    /// The moves of every board on the way to this one.
    candidates: Vec<Candidate>,
}

impl<'a> Solver<'a> {
    fn new(packets: &'a Packets) -> Self {
        let entries = vec![Entry::default(); FIRST_ENTRIES];
        Self { packets, entries, stored: 0, candidates: Vec::new() }
    }

    /// A lower bound on the value that is `goal` or more, or else an upper bound under `goal`.
    /// The board's table is settled.
    fn bound(&mut self, board: &Board, goal: i32, watch: &mut Watch) -> Result<i32, Halt> {
        let margin = margin(board);
        if board.is_over() {
            return Ok(margin);
        }
        watch.tick()?;
        let key = Key::of(board);
        let mut entry = self.entries[key.slot(self.entries.len())];
        if entry.key != key {
            entry = Entry::new(key, board);
        }
        let (low, high) = (margin + i32::from(entry.low), margin + i32::from(entry.high));
        if low >= goal {
            return Ok(low);
        }
        if high < goal {
            return Ok(high);
        }
        let base = self.candidates.len();
        self.list_candidates(board);
        let found = self.try_candidates(board, base, entry.best.into(), goal, watch);
        self.candidates.truncate(base);
        let Found { value, best } = found?;
        if value >= goal {
            (entry.low, entry.best) = ((value - margin) as i16, best as u16);
        } else {
            entry.high = (value - margin) as i16;
        }
        self.store(entry);
        Ok(value)
    }

    /// As `bound`, for the mover's value after `made`. The table need not be settled.
    #[inline]
    fn bound_after(
        &mut self,
        board: &Board,
        mut made: Move,
        goal: i32,
        watch: &mut Watch,
    ) -> Result<i32, Halt> {
        let mut next = *board;
        make_room(&mut next.table, &mut made);
        next.play(made);
        next.table = settled(next.table);
        Ok(-self.bound(&next, 1 - goal, watch)?)
    }

    /// Pushes the moves that differ, the most promising first.
    fn list_candidates(&mut self, board: &Board) {
        let (base, candidates) = (self.candidates.len(), &mut self.candidates);
        let for_a_club = if board.clubs_are_won() { 0 } else { FOR_A_CONTESTED_CLUB };
        let worth = |cards: CardSet| {
            FOR_A_POINT * points_in(cards) + for_a_club * (cards & CLUBS).len() as i32
        };
        board.moves_of(without_twins(self.packets.hand(board, board.turn())), |made| {
            let (card, left) = (CardSet::of(made.card), board.table - made.captured);
            if made.captured.is_empty() {
                candidates.push(Candidate { made, promise: -worth(card) });
            } else if settled(left) == left {
                let mut promise = FOR_A_CAPTURE + worth(card) + worth(made.captured);
                if board.sur_points_of(made).is_some() {
                    promise += FOR_A_SUR;
                }
                if made.card.rank() == Rank::JACK {
                    promise += FOR_SPENDING_A_JACK;
                }
                candidates.push(Candidate { made, promise });
            }
        });
        candidates[base..].sort_unstable_by_key(|candidate| -candidate.promise);
    }

    /// Tries the candidates from `base` on, `first` before the rest, until one reaches `goal`.
    fn try_candidates(
        &mut self,
        board: &Board,
        base: usize,
        first: usize,
        goal: i32,
        watch: &mut Watch,
    ) -> Result<Found, Halt> {
        let others = (0..self.candidates.len() - base).filter(|&place| place != first);
        let mut value = i32::MIN;
        for place in std::iter::once(first).chain(others) {
            let made = self.candidates[base + place].made;
            value = value.max(self.bound_after(board, made, goal, watch)?);
            if value >= goal {
                return Ok(Found { value, best: place });
            }
        }
        Ok(Found { value, best: first })
    }

    fn store(&mut self, entry: Entry) {
        self.stored += 1;
        if self.stored > self.entries.len() && self.entries.len() < MOST_ENTRIES {
            let slots = self.entries.len() * GROWTH;
            for old in std::mem::replace(&mut self.entries, vec![Entry::default(); slots]) {
                self.entries[old.key.slot(slots)] = old;
            }
        }
        let slot = entry.key.slot(self.entries.len());
        self.entries[slot] = entry;
    }
}
