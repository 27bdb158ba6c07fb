//! A network's inputs. All are flags and few are on, so only the places of those are kept.

/// A count of two places, for a combination that has a `bool` in it.
pub const NO_OR_YES: usize = 2;

/// Describing something takes the same places in the same order, whichever of them are on.
#[derive(Clone, Default)]
pub struct Flags {
    on: Vec<u16>,
    next_place: usize,
}

impl Flags {
    pub fn clear(&mut self) {
        self.on.clear();
        self.next_place = 0;
    }

    /// Begins again with all that `other` describes.
    pub fn copy_from(&mut self, other: &Self) {
        self.on.clone_from(&other.on);
        self.next_place = other.next_place;
    }

    #[inline]
    pub fn on(&self) -> &[u16] {
        &self.on
    }

    /// Takes `count` places and turns one on. The last stands for any higher `value` too.
    #[inline]
    pub fn one_of(&mut self, count: usize, value: usize) {
        self.on.push((self.next_place + value.min(count - 1)) as u16);
        self.next_place += count;
    }

    /// As `one_of`, but with no `value` it turns none on.
    #[inline]
    pub fn one_or_none_of(&mut self, count: usize, value: Option<usize>) {
        self.any_of(count, value.map(|value| value.min(count - 1)));
    }

    /// As `one_of`, with a place for each way that several values can go together.
    #[inline]
    pub fn combination_of<const N: usize>(&mut self, counts: [usize; N], values: [usize; N]) {
        let (mut places, mut place) = (1, 0);
        for (count, value) in counts.into_iter().zip(values) {
            (places, place) = (places * count, place * count + value.min(count - 1));
        }
        self.one_of(places, place);
    }

    /// Takes `count` places and turns on those of `values`, which are all lower.
    #[inline]
    pub fn any_of(&mut self, count: usize, values: impl IntoIterator<Item = usize>) {
        for value in values {
            debug_assert!(value < count);
            self.on.push((self.next_place + value) as u16);
        }
        self.next_place += count;
    }

    /// Takes the places that `describe` does, and leaves them all off unless it `applies`.
    #[inline]
    pub fn only_if(&mut self, applies: bool, describe: impl FnOnce(&mut Self)) {
        let earlier = self.on.len();
        describe(self);
        if !applies {
            self.on.truncate(earlier);
        }
    }

    #[inline]
    pub fn flag(&mut self, is_on: bool) {
        self.any_of(1, is_on.then_some(0));
    }
}

/// What the policy is told of a seat's choice: the situation, and each of its moves.
#[derive(Clone, Default)]
pub struct Choice {
    pub situation: Flags,
    moves: Flags,
    /// Where each move's flags end in `moves`.
    ends: Vec<usize>,
}

impl Choice {
    pub fn clear(&mut self) {
        self.situation.clear();
        self.moves.clear();
        self.ends.clear();
    }

    #[inline]
    pub fn add_move(&mut self, describe: impl FnOnce(&mut Flags)) {
        self.moves.next_place = 0;
        describe(&mut self.moves);
        self.ends.push(self.moves.on.len());
    }

    /// The flags that are on for each move.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        self.ends
            .iter()
            .scan(0, |start, &end| Some(&self.moves.on[std::mem::replace(start, end)..end]))
    }
}
