//! What a round is played for, built from its factors.

use cardrules_rules::doudizhu::{BombFactor, SEATS, Stake};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::arguments::{read_seat, read_seat_count};

/// The largest factor that a seat can choose: the "super" double.
const MOST_DOUBLING: u8 = 4;

fn read_number<T>(number: i64, name: &str, least: T, most: T) -> PyResult<T>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    let (least, most) = (least.into(), most.into());
    T::try_from(number).ok().filter(|_| (least..=most).contains(&number)).ok_or_else(|| {
        PyValueError::new_err(format!("{name} must be from {least} to {most}, not {number}"))
    })
}

/// Small factors. Those that the list leaves out stay as they are in `factors`.
fn read_factors<const N: usize>(
    given: Option<Vec<i64>>,
    name: &str,
    most: u8,
    mut factors: [u8; N],
) -> PyResult<[u8; N]> {
    let given = given.unwrap_or_default();
    if given.len() > N {
        return Err(PyValueError::new_err(format!("{name} holds at most {N} factors")));
    }
    for (factor, number) in factors.iter_mut().zip(given) {
        *factor = read_number(number, name, 1, most)?;
    }
    Ok(factors)
}

/// What each seat wins or pays, as a tuple.
pub fn stakes_of(
    py: Python<'_>,
    stake: Stake,
    seats: usize,
    landlord: usize,
) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, &stake.by_seat(seats, landlord)[..seats])
}

/// What a round is played for. `bomb_factors` are the soft, hard, wild, long and rocket ones.
/// `peasant_factors` has each peasant's own factor at its seat, and `landlord_factors` the
/// landlord's against it. `bombs` counts those that `bid` already includes.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuStake(pub Stake);

#[pymethods]
impl DoudizhuStake {
    #[new]
    #[pyo3(signature = (
        *, bid, spring, show=1, kitty_bonus=1, bombs=0, bomb_factors=None, peasant_factors=None,
        landlord_factors=None, max_stake=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn new(
        bid: i64,
        spring: i64,
        show: i64,
        kitty_bonus: i64,
        bombs: i64,
        bomb_factors: Option<Vec<i64>>,
        peasant_factors: Option<Vec<i64>>,
        landlord_factors: Option<Vec<i64>>,
        max_stake: Option<i64>,
    ) -> PyResult<Self> {
        let plain = Stake::new(
            read_number(bid, "bid", 0, Stake::CEILING)?,
            read_number(spring, "spring", 1, u16::MAX)?,
        );
        let own = read_factors(peasant_factors, "peasant_factors", MOST_DOUBLING, [1; SEATS])?;
        let against =
            read_factors(landlord_factors, "landlord_factors", MOST_DOUBLING, [1; SEATS])?;
        let bomb_factors: [u8; BombFactor::COUNT] =
            read_factors(bomb_factors, "bomb_factors", u8::MAX, plain.bomb_factors)?;
        let stake = Stake {
            cap: read_number(max_stake.unwrap_or(plain.cap.into()), "max_stake", 1, plain.cap)?,
            bombs: read_number(bombs, "bombs", 0, u8::MAX)?,
            bomb_factors,
            doubling: std::array::from_fn(|seat| own[seat] * against[seat]),
            ..plain
        };
        let show = read_number(show, "show", 1, Stake::CEILING)?;
        let kitty_bonus = read_number(kitty_bonus, "kitty_bonus", 1, Stake::CEILING)?;
        Ok(Self(stake.times(show).times(kitty_bonus)))
    }

    /// The product of the factors that count for every seat.
    #[getter]
    fn stake(&self) -> i32 {
        self.0.so_far
    }

    /// What each seat wins or pays, with the seats' own factors and the cap.
    #[pyo3(signature = (*, seats, landlord))]
    fn stakes<'py>(
        &self,
        py: Python<'py>,
        seats: usize,
        landlord: i64,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let seats = read_seat_count(seats)?;
        stakes_of(py, self.0, seats, read_seat(landlord, "landlord", seats)?)
    }
}
