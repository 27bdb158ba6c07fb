//! Counts seats from one seat on, as encoders and networks do.

/// How many turns after `first` it is that `seat` plays.
#[inline]
pub fn turns_after(first: usize, seat: usize, seats: usize) -> usize {
    if seat >= first { seat - first } else { seat + seats - first }
}
