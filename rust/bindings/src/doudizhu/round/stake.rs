//! What a round is played for, built from its factors.

use cardrules_rules::doudizhu::{BombFactor, SEATS, Stake, kitty_bonus};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::arguments::{read_seat, read_seat_count, refused};
use crate::doudizhu::PyPlay;
use crate::piles::{Pile, faces_of};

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
/// landlord's against it. `bombs` has the factor of each bomb played so far.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuStake(pub Stake);

#[pymethods]
impl DoudizhuStake {
    #[new]
    #[pyo3(signature = (
        *, bid, spring, base=1, show=1, kitty_bonus=1, bombs=None, bomb_factors=None,
        peasant_factors=None, landlord_factors=None, max_stake=None, holdings=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn new(
        bid: i64,
        spring: i64,
        base: i64,
        show: i64,
        kitty_bonus: i64,
        bombs: Option<Vec<i64>>,
        bomb_factors: Option<Vec<i64>>,
        peasant_factors: Option<Vec<i64>>,
        landlord_factors: Option<Vec<i64>>,
        max_stake: Option<i64>,
        holdings: Option<Vec<i64>>,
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
        let bombs = bombs.unwrap_or_default();
        let mut stake = Stake {
            cap: read_number(max_stake.unwrap_or(plain.cap.into()), "max_stake", 1, plain.cap)?,
            bombs: u8::try_from(bombs.len()).unwrap_or(u8::MAX),
            bomb_factors,
            doubling: std::array::from_fn(|seat| own[seat] * against[seat]),
            ..plain
        };
        for factor in [base, show, kitty_bonus].into_iter().chain(bombs) {
            stake = stake.times(read_number(factor, "a factor", 1, Stake::CEILING)?);
        }
        for (holding, given) in stake.holdings.iter_mut().zip(holdings.unwrap_or_default()) {
            *holding = read_number(given.min(i32::MAX.into()), "a holding", 1, i32::MAX)?;
        }
        Ok(Self(stake))
    }

    /// The factor of each bomb and rocket among `plays`, in which `None` is a pass.
    #[pyo3(signature = (plays, /))]
    fn factors_of_bombs<'py>(
        &self,
        py: Python<'py>,
        plays: Vec<Option<Bound<'py, PyPlay>>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let plays = plays.iter().flatten().map(Bound::get);
        let bombs = plays.filter_map(|object| BombFactor::of(object.play, object.wild));
        let factors: Vec<u8> = bombs.map(|bomb| self.0.bomb_factors[bomb as usize]).collect();
        PyTuple::new(py, factors)
    }

    /// The product of the factors that count for every seat.
    #[getter]
    fn stake(&self) -> i32 {
        self.0.so_far
    }

    /// What each seat wins or pays, with the seats' own factors, the cap and the holdings.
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

    /// What the cap and the holdings leave `seat` of the highest stake.
    #[pyo3(signature = (seat, *, seats, landlord))]
    fn highest_for(&self, seat: i64, seats: usize, landlord: i64) -> PyResult<i32> {
        let seats = read_seat_count(seats)?;
        let (seat, landlord) =
            (read_seat(seat, "seat", seats)?, read_seat(landlord, "landlord", seats)?);
        Ok(self.0.highest_for(seat, seats, landlord))
    }
}

/// What a kitty multiplies the stake by, at a table that has the bonus.
#[pyfunction]
#[pyo3(signature = (kitty, /))]
pub fn doudizhu_kitty_bonus(kitty: &Pile<'_>) -> PyResult<i32> {
    let faces: Vec<_> = faces_of(kitty)?.iter().collect();
    faces.try_into().map(kitty_bonus).map_err(|_| refused("a kitty has three cards"))
}
