//! Unbiased draws, and the Fisher-Yates shuffle, from any source of random words.

/// A source of uniform 64-bit words, and the unbiased draws built on it.
pub trait Words {
    fn word(&mut self) -> u64;

    /// A word whose product with `bound` has a uniform high half (Lemire's rejection).
    #[inline]
    fn word_for(&mut self, bound: u64) -> u64 {
        loop {
            let word = self.word();
            let low = word.wrapping_mul(bound);
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return word;
            }
        }
    }

    /// A uniform number below `bound`, which is not 0.
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word_for(bound as u64)) * bound as u128) >> 64) as usize
    }

    /// Backward Fisher-Yates that takes several indices from each word
    /// (Brackett-Rozinsky and Lemire, arXiv 2408.06213): five words for 54 cards.
    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut unplaced = items.len();
        while unplaced > 1 {
            let Batch { size, product } =
                SMALL_BATCHES.get(unplaced).copied().unwrap_or_else(|| batch(unplaced));
            let mut word = self.word_for(product);
            for _ in 0..size {
                let wide = u128::from(word) * unplaced as u128;
                word = wide as u64;
                unplaced -= 1;
                items.swap(unplaced, (wide >> 64) as usize);
            }
        }
    }
}

/// The indices that are drawn from one word.
#[derive(Clone, Copy)]
struct Batch {
    size: usize,
    /// The product of their bounds.
    product: u64,
}

/// A product of no more bits than this makes a rejected word rare.
const PRODUCT_BITS: usize = 60;

/// The next batch when `unplaced` items are left.
const fn batch(unplaced: usize) -> Batch {
    let fit = PRODUCT_BITS / (unplaced.ilog2() as usize + 1);
    let (mut size, mut product) = (1, unplaced as u64);
    while size < fit && size < unplaced - 1 {
        product *= (unplaced - size) as u64;
        size += 1;
    }
    Batch { size, product }
}

/// `batch`, worked out beforehand for up to two decks.
static SMALL_BATCHES: [Batch; 128] = {
    let (mut batches, mut unplaced) = ([Batch { size: 0, product: 0 }; 128], 2);
    while unplaced < batches.len() {
        batches[unplaced] = batch(unplaced);
        unplaced += 1;
    }
    batches
};

#[cfg(test)]
mod tests {
    use super::*;

    struct Scripted(std::vec::IntoIter<u64>);

    impl Words for Scripted {
        fn word(&mut self) -> u64 {
            self.0.next().unwrap()
        }
    }

    #[test]
    fn a_word_that_would_bias_the_draw_is_rejected() {
        // 2^64 mod 6 is 4, so the word 0 must go.
        let mut words = Scripted(vec![0, u64::MAX].into_iter());
        let mut items = [0, 1, 2];
        words.shuffle(&mut items);
        assert_eq!((items, words.0.len()), ([0, 1, 2], 0));
    }

    #[test]
    fn a_deck_takes_five_words() {
        let mut words = Scripted(vec![u64::MAX; 5].into_iter());
        words.shuffle(&mut [0; 54]);
        assert_eq!(words.0.len(), 0);
    }

    #[test]
    fn batches_fit_a_word() {
        for unplaced in (2..5000).chain([1 << 20, (1 << 30) - 1, 1 << 30]) {
            let Batch { size, product } = batch(unplaced);
            let exact: u128 = (0..size).map(|step| (unplaced - step) as u128).product();
            assert!(exact == u128::from(product) && exact < 1 << PRODUCT_BITS);
        }
    }
}
