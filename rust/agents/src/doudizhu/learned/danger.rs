//! How likely another seat is to hold an answer, if the unseen cards lie at random.

use cardrules_rules::doudizhu::{Counts, Kind, LEVELS, Levels, MOST_OF_A_RANK, Pattern, Seen};

use super::kinds::LEVEL_COUNT;

const MOST: usize = MOST_OF_A_RANK as usize;
/// How many values `grade` has.
pub const GRADES: usize = 10;

/// 0 for what cannot be, the last grade for what is sure, and equal steps between.
#[inline]
pub fn grade(chance: f32) -> usize {
    usize::from(chance > 0.0) + (chance * (GRADES - 2) as f32) as usize
}

/// What one hidden hand may hold. Its wild cards count only as themselves.
pub struct Danger {
    size: usize,
    possible: Counts,
    /// For each width from one up and each level, the chance that it holds so many cards of it.
    holds: [[f32; LEVEL_COUNT]; MOST],
    /// The same, of holding so many of no higher level.
    lacks_higher: [[f32; LEVEL_COUNT]; MOST],
}

impl Danger {
    pub fn of(seen: &Seen, seat: usize, unseen: Counts) -> Self {
        let (size, known) = (seen.hand_sizes[seat], seen.known_in(seat));
        let at_least = chances_of_at_least(size - known.len(), unseen.len());
        let (mut holds, mut lacks_higher) =
            ([[0.0; LEVEL_COUNT]; MOST], [[0.0; LEVEL_COUNT]; MOST]);
        let mut lacks = [1.0; MOST];
        for level in (0..LEVELS).rev() {
            let at_least = &at_least[usize::from(unseen.get(level))];
            for place in 0..MOST {
                let chance = at_least[(place + 1).saturating_sub(known.get(level).into())];
                holds[place][usize::from(level)] = chance;
                lacks_higher[place][usize::from(level)] = lacks[place];
                lacks[place] *= 1.0 - chance;
            }
        }
        Self { size, possible: known + unseen, holds, lacks_higher }
    }

    /// The chance that it has nothing higher of that kind.
    #[inline]
    pub fn cannot_beat(&self, Pattern { kind, weight }: Pattern) -> f32 {
        let shape = kind.shape();
        let place = usize::from(shape.width) - 1;
        if kind.size() > self.size {
            1.0
        } else if shape.length == 1 {
            self.lacks_higher[place][usize::from(weight)]
        } else {
            let higher = kind.bodies(self.possible) & Levels::starting_at(weight + 1);
            higher.map(|weight| 1.0 - self.holds_body(Pattern { kind, weight })).product()
        }
    }

    pub fn has_no_bomb(&self) -> f32 {
        let bombs = [Kind::BOMB, Kind::ROCKET].into_iter().flat_map(|kind| {
            kind.bodies(self.possible).map(move |weight| Pattern { kind, weight })
        });
        bombs.map(|bomb| 1.0 - self.holds_body(bomb)).product()
    }

    fn holds_body(&self, pattern: Pattern) -> f32 {
        let holds = &self.holds[usize::from(pattern.kind.shape().width) - 1];
        pattern.levels().map(|level| holds[usize::from(level)]).product()
    }
}

/// For each number of like cards among the `unseen`, the chance that a hand with `hidden` of the
/// unseen has at least none of them, at least one, and so on.
fn chances_of_at_least(hidden: usize, unseen: usize) -> [[f32; MOST + 1]; MOST + 1] {
    let mut at_least = [[1.0, 0.0, 0.0, 0.0, 0.0]; MOST + 1];
    let mut exactly = at_least[0];
    for (cards, at_least) in at_least.iter_mut().enumerate().take(unseen + 1).skip(1) {
        let places = (unseen + 1 - cards) as f32;
        for held in (0..cards).rev() {
            let one_more = exactly[held] * (hidden.saturating_sub(held) as f32 / places).min(1.0);
            exactly[held + 1] += one_more;
            exactly[held] -= one_more;
        }
        for held in 1..=cards {
            at_least[held] = exactly[held..].iter().sum::<f32>().min(1.0);
        }
    }
    at_least
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_are_those_of_drawing_without_putting_back() {
        let [_, of_one, of_two, ..] = chances_of_at_least(2, 4);
        assert_eq!(of_one, [1.0, 0.5, 0.0, 0.0, 0.0]);
        assert!((of_two[1] - 5.0 / 6.0).abs() < 1e-6 && (of_two[2] - 1.0 / 6.0).abs() < 1e-6);
    }
}
