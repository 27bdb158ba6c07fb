//! Makes the values of a search's moves agree with its choice.

/// How far below the chosen move's value every other is kept.
const BEST_MARGIN: f64 = 1e-9;

/// Lowers every value that would pass the one at `best`, or tie with it.
pub fn put_first(values: &mut [f64], best: usize) {
    keep_behind(values, best, BEST_MARGIN);
}

/// As `put_first`, for values that may be points at a stake high enough to round its margin away.
pub fn put_first_at_any_stake(values: &mut [f64], best: usize) {
    keep_behind(values, best, BEST_MARGIN * values[best].abs().max(1.0));
}

fn keep_behind(values: &mut [f64], best: usize, margin: f64) {
    let highest = values[best];
    values.iter_mut().for_each(|value| *value = value.min(highest - margin));
    values[best] = highest;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_ties_with_the_chosen_one_at_any_stake() {
        for value in [0.0, -1.0, 1e9] {
            let mut values = [value + 1.0, value, value, value - 100.0];
            put_first_at_any_stake(&mut values, 1);
            assert!(values[0] < value && values[2] < value, "{values:?}");
            assert_eq!([values[1], values[3]], [value, value - 100.0]);
        }
    }
}
