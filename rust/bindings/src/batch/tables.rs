//! A batch of tables. Its work leaves the interpreter free, and answers Ctrl-C.

use cardrules_agents::batch::{
    self, Bot, Counted, Encodable, House, MOST_TABLES, Progress, Reward, Rows, Sheets, Sitter,
    Stuck, Tables, WrongChoice,
};
use cardrules_agents::search::{Halt, Poll, Step};
use cardrules_cards::Face;
use cardrules_cards::shuffle::Key;
use cardrules_rules::MOST_SEATS;
use numpy::{PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

use crate::encoding::{Features, Fields};
use crate::search::{Traced, detached, traced};
use crate::view::unfit;

/// Read from the attributes of Python's `Setting`.
#[derive(FromPyObject)]
pub struct Setting {
    features: Features,
    /// By seat: a bot's name, "guest" for a bot of the caller's, or `None` for a learner.
    opponents: Vec<Option<String>>,
    skip_forced: bool,
    reward: String,
    threads: usize,
}

/// What a reset or a step came to, as a dict.
#[derive(IntoPyObject)]
pub struct Tally {
    moves: usize,
    cropped: usize,
    redealt: usize,
}

/// A table's progress, as a dict.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct SavedTable {
    key: Key,
    episodes_before: u64,
    /// The place of each card in the standard deck.
    given_deal: Vec<u8>,
    choices: Vec<u32>,
}

/// Tables that step together. There are none until `resume` is called.
#[pyclass(module = "cardrules._native")]
pub struct Batch {
    tables: Box<dyn batch::Batch>,
    layouts: batch::Layouts,
    /// The bytes that each table, and each row of moves, takes in its array.
    widths: Rows<usize>,
    pad: Option<usize>,
    size: usize,
    shown_moves: usize,
}

fn read_bot(name: &str) -> PyResult<Bot> {
    match name {
        "random" => Ok(Bot::Random),
        "easy" => Ok(Bot::Easy),
        "medium" | "rule" => Ok(Bot::Medium),
        "hard" => Ok(Bot::Hard),
        "expert" => Ok(Bot::Expert),
        _ => Err(PyValueError::new_err("a batch's bots are random, rule and the four levels")),
    }
}

fn read_sitter(name: Option<&str>) -> PyResult<Sitter> {
    match name {
        None => Ok(Sitter::Learner),
        Some("guest") => Ok(Sitter::Guest),
        Some(bot) => read_bot(bot).map(Sitter::Bot),
    }
}

impl From<Progress> for SavedTable {
    fn from(Progress { key, episodes_before, given_deal, choices }: Progress) -> Self {
        let given_deal = given_deal.into_iter().map(|card| card.index() as u8).collect();
        Self { key, episodes_before, given_deal, choices }
    }
}

impl SavedTable {
    fn read(self) -> PyResult<Progress> {
        let Self { key, episodes_before, given_deal, choices } = self;
        let face = |place: u8| (usize::from(place) < Face::COUNT).then(|| Face::at(place.into()));
        let given_deal =
            given_deal.into_iter().map(face).collect::<Option<_>>().ok_or_else(unfit)?;
        Ok(Progress { key, episodes_before, given_deal, choices })
    }
}

fn read_reward(name: &str) -> PyResult<Reward> {
    match name {
        "score" => Ok(Reward::Score),
        "margin" => Ok(Reward::Margin),
        "win" => Ok(Reward::Win),
        _ => Err(PyValueError::new_err("the rewards are score, margin and win")),
    }
}

/// `array`, if it is of just that `size`.
fn sized<T>(array: &mut [T], size: usize) -> PyResult<&mut [T]> {
    if array.len() == size {
        Ok(array)
    } else {
        Err(PyValueError::new_err("an array does not fit the batch"))
    }
}

/// Moves the tables, and gives their counts or why they are stuck. The outer error is a signal's.
fn advance(
    py: Python<'_>,
    work: impl FnOnce(Poll) -> Result<Counted, Stuck> + Send,
) -> PyResult<Result<Counted, &'static str>> {
    detached(py, |poll| match work(poll) {
        Ok(counted) => Ok(Ok(counted)),
        Err(Stuck::Interrupted) => Err(Halt::Interrupted),
        Err(Stuck::NoLearnerMoves) => {
            Ok(Err("the opponents end this deal before any learner moves"))
        }
        Err(Stuck::SavedTableDoesNotFit) => {
            Ok(Err("the saved choices do not fit: were they made by another release?"))
        }
    })
}

impl Batch {
    pub fn of<E: Encodable>(dealer: E::Dealer, setting: &Setting) -> PyResult<Self> {
        let mut sitters = [Sitter::Learner; MOST_SEATS];
        for (sitter, name) in sitters.iter_mut().zip(&setting.opponents) {
            *sitter = read_sitter(name.as_deref())?;
        }
        let encoding = setting.features.encoding::<E>()?;
        let (layouts, widths, pad) = (encoding.encoder.layouts(), encoding.widths(), encoding.pad);
        let reward = read_reward(&setting.reward)?;
        let house = House { dealer, encoding, sitters, skips_forced: setting.skip_forced, reward };
        let tables = Box::new(Tables::new(house, setting.threads));
        Ok(Self { tables, layouts, widths, pad, size: 0, shown_moves: 0 })
    }

    fn require_table(&self, table: usize) -> PyResult<()> {
        if table >= self.size {
            return Err(PyIndexError::new_err(format!("there is no table {table}")));
        }
        Ok(())
    }

    fn require_shown(&self, choices: &[i64]) -> PyResult<()> {
        if choices.len() != self.size {
            let why = format!("there are {} choices for {} tables", choices.len(), self.size);
            return Err(PyValueError::new_err(why));
        }
        self.tables.check(choices).map_err(|WrongChoice { table, choice, moves }| {
            let last = moves - 1;
            PyValueError::new_err(format!("table {table} has choices 0 to {last}, not {choice}"))
        })
    }

    fn note(&mut self, size: usize, counted: Result<Counted, &'static str>) -> PyResult<Tally> {
        (self.size, self.shown_moves) = (0, 0);
        let Counted { moves, cropped, redealt } = counted.map_err(PyValueError::new_err)?;
        (self.size, self.shown_moves) = (size, moves);
        Ok(Tally { moves, cropped, redealt })
    }
}

#[pymethods]
impl Batch {
    /// The fields of each kind of row.
    #[getter]
    fn fields(&self) -> Fields {
        self.layouts.into()
    }

    /// How many flags tell a hand.
    #[getter]
    fn hand_width(&self) -> usize {
        self.tables.hand_width()
    }

    /// How many tables are in play.
    #[getter]
    fn size(&self) -> usize {
        self.size
    }

    /// What `resume` takes to set the tables up as they stand.
    fn saved(&self) -> Vec<SavedTable> {
        self.tables.progress().into_iter().map(SavedTable::from).collect()
    }

    /// Sets up each of the `saved` tables.
    fn resume(&mut self, py: Python<'_>, saved: Vec<SavedTable>) -> PyResult<Tally> {
        let size = saved.len();
        if size > MOST_TABLES {
            return Err(PyValueError::new_err(format!("a batch has at most {MOST_TABLES} tables")));
        }
        let progress = saved.into_iter().map(SavedTable::read).collect::<PyResult<_>>()?;
        self.size = 0;
        let counted = advance(py, |poll| self.tables.resume(progress, poll))?;
        self.note(size, counted)
    }

    /// Raises `ValueError` unless `step` would take these choices.
    fn check(&self, choices: PyReadonlyArray1<i64>) -> PyResult<()> {
        self.require_shown(choices.as_slice()?)
    }

    /// Makes a choice at every table. `rewards` and `ended` must come as zeros.
    fn step(
        &mut self,
        py: Python<'_>,
        choices: PyReadonlyArray1<i64>,
        key: Key,
        mut rewards: PyReadwriteArrayDyn<f32>,
        mut ended: PyReadwriteArray1<bool>,
    ) -> PyResult<Tally> {
        // A copy, since another thread could change the caller's array once it has been checked.
        let choices = choices.to_vec()?;
        self.require_shown(&choices)?;
        let rewards = sized(rewards.as_slice_mut()?, self.size * self.tables.seats())?;
        let ended = sized(ended.as_slice_mut()?, self.size)?;
        let counted = advance(py, |poll| self.tables.step(&choices, &key, rewards, ended, poll))?;
        self.note(self.size, counted)
    }

    /// Fills the arrays, whatever they held.
    fn write(
        &mut self,
        py: Python<'_>,
        mut seats: PyReadwriteArray1<i8>,
        mut offsets: PyReadwriteArray1<i32>,
        mut observation: PyReadwriteArrayDyn<u8>,
        mut moves: PyReadwriteArrayDyn<u8>,
        history: Option<PyReadwriteArrayDyn<u8>>,
    ) -> PyResult<()> {
        let (size, widths, mut history) = (self.size, self.widths, history);
        let move_rows = self.pad.map_or(self.shown_moves, |pad| pad * size);
        let history = history.as_mut().map(|rows| rows.as_slice_mut()).transpose()?;
        let sheets = Sheets {
            seats: sized(seats.as_slice_mut()?, size)?,
            offsets: sized(offsets.as_slice_mut()?, size + 1)?,
            rows: Rows {
                observation: sized(observation.as_slice_mut()?, size * widths.observation)?,
                moves: sized(moves.as_slice_mut()?, move_rows * widths.moves)?,
                history: sized(history.unwrap_or_default(), size * widths.history)?,
            },
        };
        detached(py, |poll| self.tables.write(sheets, poll))
    }

    /// Sets the flags of every hand in an array of zeros.
    fn write_hands(&self, py: Python<'_>, mut flags: PyReadwriteArrayDyn<u8>) -> PyResult<()> {
        let size = self.size * self.tables.seats() * self.tables.hand_width();
        let flags = sized(flags.as_slice_mut()?, size)?;
        py.detach(|| self.tables.write_hands(flags));
        Ok(())
    }

    /// Fills `choices` with those of the bot of that name.
    fn write_choices_of(
        &mut self,
        py: Python<'_>,
        bot: &str,
        mut choices: PyReadwriteArray1<i64>,
    ) -> PyResult<()> {
        let (bot, choices) = (read_bot(bot)?, sized(choices.as_slice_mut()?, self.size)?);
        detached(py, |poll| self.tables.write_choices_of(bot, choices, poll))
    }

    /// The piles and the move texts of a table's episode, so that it can be replayed.
    fn trace<'py>(&self, py: Python<'py>, table: usize) -> PyResult<Traced<'py>> {
        self.require_table(table)?;
        traced(py, |report| self.tables.report(table, report))
    }

    /// The `given_deal` that would deal a table's cards again.
    fn deal_at(&self, table: usize) -> PyResult<Vec<u8>> {
        self.require_table(table)?;
        let mut places = Vec::new();
        self.tables.report(table, &mut |step| {
            if let Step::Pile(cards) = step {
                places.extend(cards.iter().map(|card| card.index() as u8));
            }
        });
        Ok(places)
    }
}
