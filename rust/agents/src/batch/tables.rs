//! Steps all the tables of a batch, and writes their arrays.

use std::sync::atomic::{AtomicBool, Ordering};

use cardrules_cards::shuffle::Key;

use super::bot::Bot;
use super::crew::Crew;
use super::encoding::Rows;
use super::episode::Episode;
use super::table::{House, Progress, Sitter, Stuck, Table};
use crate::search::{Halt, Poll, Step};

const TABLES_IN_A_TASK: usize = 32;

/// A search takes so long that one table is enough to share out, and to do between looks for Ctrl-C.
fn tables_in_a_task(mut bots: impl Iterator<Item = Bot>) -> usize {
    if bots.any(Bot::searches) { 1 } else { TABLES_IN_A_TASK }
}

/// A choice that is not the place of a shown move.
#[derive(Clone, Copy, Debug)]
pub struct WrongChoice {
    pub table: usize,
    pub choice: i64,
    pub moves: usize,
}

/// What a reset or a step came to.
#[derive(Clone, Copy, Default)]
pub struct Counted {
    /// The moves that are shown at all the tables.
    pub moves: usize,
    /// The tables whose moves do not all fit.
    pub cropped: usize,
    /// The rounds that were dealt again because no learner moved in them.
    pub redealt: usize,
}

/// The arrays of a whole batch, which must be of just the right sizes.
pub struct Sheets<'a> {
    pub seats: &'a mut [i8],
    /// Where each table's moves begin in an unpadded list, and where the last's end.
    pub offsets: &'a mut [i32],
    pub rows: Rows<&'a mut [u8]>,
}

/// A batch of any game. It has no table until `resume` is called.
pub trait Batch: Send + Sync {
    fn seats(&self) -> usize;

    fn hand_width(&self) -> usize;

    /// Sets up a table for each of `progress`. After an error there is none.
    fn resume(&mut self, progress: Vec<Progress>, poll: Poll) -> Result<Counted, Stuck>;

    fn progress(&self) -> Vec<Progress>;

    fn check(&self, choices: &[i64]) -> Result<(), WrongChoice>;

    /// Makes `choices` that passed `check`. A table that ends is dealt again from `key`. An
    /// interruption leaves some tables stepped and some not.
    fn step(
        &mut self,
        choices: &[i64],
        key: &Key,
        rewards: &mut [f32],
        ended: &mut [bool],
        poll: Poll,
    ) -> Result<Counted, Stuck>;

    fn write(&mut self, sheets: Sheets, poll: Poll) -> Result<(), Halt>;

    /// Each table's hands, seat by seat, into `flags` that are all zero.
    fn write_hands(&self, flags: &mut [u8]);

    fn write_choices_of(&mut self, bot: Bot, choices: &mut [i64], poll: Poll) -> Result<(), Halt>;

    fn report(&self, table: usize, report: &mut dyn FnMut(Step));
}

pub struct Tables<E: Episode> {
    house: House<E>,
    tables: Vec<Table<E>>,
    /// How many moves each table shows. Read from here, the tables stay in their threads' caches.
    shown: Vec<usize>,
    crew: Crew,
    /// How many tables one task plays.
    task_size: usize,
}

impl<E: Episode> Tables<E> {
    pub fn new(house: House<E>, threads: usize) -> Self {
        let bots = house.sitters.into_iter().filter_map(|sitter| match sitter {
            Sitter::Bot(bot) => Some(bot),
            Sitter::Learner | Sitter::Guest => None,
        });
        let task_size = tables_in_a_task(bots);
        Self { house, tables: Vec::new(), shown: Vec::new(), crew: Crew::new(threads), task_size }
    }
}

/// Counts `tables`, notes how many moves each has `shown`, and clears their counts of redeals.
fn count<E: Episode>(tables: &mut [Table<E>], shown: &mut [usize]) -> Counted {
    let counted = |(table, shown): (&mut Table<E>, &mut usize)| {
        *shown = table.moves.len();
        let redealt = std::mem::take(&mut table.redeals) as usize;
        Counted { moves: *shown, cropped: table.is_cropped.into(), redealt }
    };
    tables.iter_mut().zip(shown).map(counted).fold(Counted::default(), Counted::plus)
}

impl Counted {
    fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            cropped: self.cropped + other.cropped,
            redealt: self.redealt + other.redealt,
        }
    }
}

/// Takes that many items off the front of `array`.
#[inline]
fn take_front<'a, T>(array: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    array.split_off_mut(..count).expect("the arrays fit")
}

/// Some tables, and their part of each of a step's arrays.
struct Portion<'a, E: Episode> {
    tables: &'a mut [Table<E>],
    shown: &'a mut [usize],
    choices: &'a [i64],
    /// One for each seat of each table.
    rewards: &'a mut [f32],
    ended: &'a mut [bool],
}

impl<E: Episode> Portion<'_, E> {
    /// Takes one task's tables off the front.
    fn take(&mut self, most: usize, seats: usize) -> Self {
        let count = self.tables.len().min(most);
        Self {
            tables: take_front(&mut self.tables, count),
            shown: take_front(&mut self.shown, count),
            choices: self.choices.split_off(..count).expect("the arrays fit"),
            rewards: take_front(&mut self.rewards, count * seats),
            ended: take_front(&mut self.ended, count),
        }
    }
}

impl Rows<&mut [u8]> {
    /// Takes that many bytes off the front of each array.
    #[inline]
    fn take(&mut self, sizes: Rows<usize>) -> Self {
        Self {
            observation: take_front(&mut self.observation, sizes.observation),
            moves: take_front(&mut self.moves, sizes.moves),
            history: take_front(&mut self.history, sizes.history),
        }
    }
}

impl<E: Episode> Batch for Tables<E> {
    fn seats(&self) -> usize {
        E::seats(&self.house.dealer)
    }

    fn hand_width(&self) -> usize {
        E::HAND_WIDTH
    }

    fn resume(&mut self, progress: Vec<Progress>, poll: Poll) -> Result<Counted, Stuck> {
        self.tables.clear();
        let resumed = |(number, progress)| {
            if number % self.task_size == 0 && poll() {
                return Err(Stuck::Interrupted);
            }
            Table::resume(&self.house, number, progress)
        };
        self.tables = progress.into_iter().enumerate().map(resumed).collect::<Result<_, _>>()?;
        self.shown = vec![0; self.tables.len()];
        Ok(count(&mut self.tables, &mut self.shown))
    }

    fn progress(&self) -> Vec<Progress> {
        self.tables.iter().map(|table| table.progress.clone()).collect()
    }

    fn check(&self, choices: &[i64]) -> Result<(), WrongChoice> {
        for (table, (&moves, &choice)) in self.shown.iter().zip(choices).enumerate() {
            if !usize::try_from(choice).is_ok_and(|place| place < moves) {
                return Err(WrongChoice { table, choice, moves });
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        choices: &[i64],
        key: &Key,
        rewards: &mut [f32],
        ended: &mut [bool],
        poll: Poll,
    ) -> Result<Counted, Stuck> {
        let (house, seats, is_stuck) = (&self.house, self.seats(), AtomicBool::new(false));
        let mut counts = vec![Counted::default(); self.tables.len().div_ceil(self.task_size)];
        let mut rest =
            Portion { tables: &mut self.tables, shown: &mut self.shown, choices, rewards, ended };
        let tasks =
            counts.iter_mut().map(|counted| (rest.take(self.task_size, seats), counted)).collect();
        self.crew.share(tasks, poll, |(portion, counted)| {
            let Portion { tables, shown, choices, rewards, ended } = portion;
            for (place, table) in tables.iter_mut().enumerate() {
                if !table.choose(house, choices[place] as usize) {
                    ended[place] = true;
                    table.pay(house.reward, &mut rewards[place * seats..][..seats]);
                    if table.deal_next(house, key).is_err() {
                        is_stuck.store(true, Ordering::Relaxed);
                    }
                }
            }
            *counted = count(tables, shown);
        })?;
        if is_stuck.into_inner() {
            self.tables.clear();
            return Err(Stuck::NoLearnerMoves);
        }
        Ok(counts.into_iter().fold(Counted::default(), Counted::plus))
    }

    fn write(
        &mut self,
        Sheets { seats, offsets, mut rows }: Sheets,
        poll: Poll,
    ) -> Result<(), Halt> {
        let (encoding, widths) = (&self.house.encoding, self.house.encoding.widths());
        let sizes = |shown: &[usize]| {
            let move_rows = shown.iter().map(|&moves| encoding.pad.unwrap_or(moves));
            Rows {
                observation: shown.len() * widths.observation,
                moves: move_rows.sum::<usize>() * widths.moves,
                history: shown.len() * widths.history,
            }
        };
        offsets[0] = 0;
        for place in 0..self.tables.len() {
            offsets[place + 1] = offsets[place] + self.shown[place] as i32;
        }
        let rows_of_tasks =
            self.shown.chunks(TABLES_IN_A_TASK).map(|shown| rows.take(sizes(shown)));
        let parts = self.tables.chunks(TABLES_IN_A_TASK).zip(seats.chunks_mut(TABLES_IN_A_TASK));
        self.crew.share(parts.zip(rows_of_tasks).collect(), poll, |((tables, seats), mut rows)| {
            for (table, seat) in tables.iter().zip(seats) {
                *seat = table.episode.to_move().expect("a table waits for a learner") as i8;
                let own_rows = rows.take(sizes(&[table.moves.len()]));
                encoding.write(&table.episode.known(), &table.moves, own_rows);
            }
        })
    }

    fn write_hands(&self, flags: &mut [u8]) {
        for (table, hands) in self.tables.iter().zip(flags.chunks_mut(self.seats() * E::HAND_WIDTH))
        {
            for (seat, hand) in hands.chunks_mut(E::HAND_WIDTH).enumerate() {
                table.episode.write_hand(seat, hand);
            }
        }
    }

    fn write_choices_of(&mut self, bot: Bot, choices: &mut [i64], poll: Poll) -> Result<(), Halt> {
        let size = tables_in_a_task(std::iter::once(bot));
        let tasks = self.tables.chunks(size).zip(choices.chunks_mut(size));
        self.crew.share(tasks.collect(), poll, |(tables, choices)| {
            for (table, choice) in tables.iter().zip(choices) {
                *choice = table.choice_of(bot) as i64;
            }
        })
    }

    fn report(&self, table: usize, report: &mut dyn FnMut(Step)) {
        self.tables[table].episode.report(&self.house.dealer, report);
    }
}
