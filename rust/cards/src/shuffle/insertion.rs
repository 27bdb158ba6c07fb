//! The insertion shuffle, without the quadratic cost of really inserting.

use super::words::Words;

/// Which item ends in each place when item `i` is inserted at one of `i + 1` places,
/// and item 0 is then taken out and inserted once more.
pub fn insertion_order(count: usize, words: &mut impl Words) -> Vec<usize> {
    if count < 2 {
        return (0..count).collect();
    }
    let places: Vec<usize> = (1..count).map(|item| words.below(item + 1)).collect();
    // The last item keeps its place; each earlier one counts only the places still free.
    let mut free = FreePlaces::new(count);
    let mut order = vec![0; count];
    for item in (1..count).rev() {
        order[free.take(places[item - 1])] = item;
    }
    order.remove(free.take(0));
    order.insert(words.below(count), 0);
    order
}

/// A Fenwick tree that counts free places.
struct FreePlaces(Vec<usize>);

impl FreePlaces {
    fn new(count: usize) -> Self {
        Self((0..count.next_power_of_two()).map(|node| node & node.wrapping_neg()).collect())
    }

    /// Takes the `nth` free place, and returns its index among all places.
    fn take(&mut self, mut nth: usize) -> usize {
        let (mut place, mut step) = (0, self.0.len() / 2);
        while step > 0 {
            let free_before = &mut self.0[place + step];
            if *free_before <= nth {
                nth -= *free_before;
                place += step;
            } else {
                *free_before -= 1;
            }
            step /= 2;
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shuffle::stream::Stream;

    #[test]
    fn equals_real_insertion() {
        for count in 2..70 {
            let mut words = Stream::new([count as u8; 32]);
            let fast = insertion_order(count, &mut words.clone());
            let mut plain = vec![0];
            (1..count).for_each(|item| plain.insert(words.below(item + 1), item));
            plain.retain(|&item| item != 0);
            plain.insert(words.below(count), 0);
            assert_eq!(fast, plain);
        }
    }
}
