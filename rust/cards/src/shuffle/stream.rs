//! The ChaCha12 stream behind every seeded shuffle.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::words::Words;

pub type Key = [u8; 32];

/// The key for a seed. `tag` names the seed's type, so that 7, "7" and b"7" differ.
pub fn derive_key(tag: &str, seed: &[u8]) -> Key {
    let prefix = Sha256::new().chain_update("cardrules:").chain_update(tag).chain_update(":");
    prefix.chain_update(seed).finalize().into()
}

#[derive(Clone)]
pub struct Stream(ChaCha12Rng);

impl Stream {
    pub fn new(key: Key) -> Self {
        Self(ChaCha12Rng::from_seed(key))
    }

    /// The key and the place in the stream.
    pub fn save(&self) -> Vec<u8> {
        [&self.0.get_seed()[..], &self.0.get_word_pos().to_le_bytes()].concat()
    }

    pub fn restore(saved: &[u8]) -> Option<Self> {
        let (key, place) = saved.split_first_chunk()?;
        let mut stream = Self::new(*key);
        stream.0.set_word_pos(u128::from_le_bytes(place.try_into().ok()?));
        Some(stream)
    }
}

impl Words for Stream {
    #[inline]
    fn word(&mut self) -> u64 {
        self.0.next_u64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zero_key_gives_the_chacha12_keystream() {
        let first = Stream::new([0; 32]).word().to_le_bytes();
        assert_eq!(first, [0x9b, 0xf4, 0x9a, 0x6a, 0x07, 0x55, 0xf9, 0x53]);
    }

    #[test]
    fn a_restored_stream_goes_on_from_its_place() {
        let mut stream = Stream::new([7; 32]);
        for _ in 0..100 {
            assert_eq!(Stream::restore(&stream.save()).unwrap().word(), stream.word());
        }
    }
}
