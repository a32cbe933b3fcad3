//! Shuffles that are the same on every machine and in every release.
//!
//! `rand`'s own shuffles and ranges change between versions, so only raw ChaCha20 words come from
//! a crate. Nothing here may change: saved games replay through it.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

/// The secret from which all of a game's shuffles follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seed(pub [u8; 32]);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

/// Shuffle number `k` is ChaCha20's stream `k` under the seed, so a counter is all its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shuffler {
    pub seed: Seed,
    pub done: u32,
}

impl Shuffler {
    pub fn new(seed: Seed) -> Self {
        Self { seed, done: 0 }
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, mut items: &mut [T]) {
        let mut stream = ChaCha20Rng::from_seed(self.seed.0);
        stream.set_stream(self.done.into());
        self.done = self.done.wrapping_add(1);
        // Sixteen bits are plenty for a deck, and the cipher is most of the cost of a deal.
        let mut bytes = [0; 256];
        while items.len() > 1 {
            stream.fill_bytes(&mut bytes);
            for &pair in bytes.as_chunks().0 {
                let last = items.len() - 1;
                if last == 0 {
                    return;
                }
                if let Some(other) = below(items.len() as u16, u16::from_le_bytes(pair)) {
                    items.swap(last, other.into());
                    items = &mut items[..last];
                }
            }
        }
    }
}

/// An unbiased number under `bound`: the high half of `word` times `bound`. There is none if the
/// low half falls among the 2^16 mod `bound` values that would favour some results.
fn below(bound: u16, word: u16) -> Option<u16> {
    let product = u32::from(word) * u32::from(bound);
    let low = product as u16;
    let is_fair = low >= bound || low >= bound.wrapping_neg() % bound;
    is_fair.then_some((product >> 16) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shuffled<const N: usize>(seed: u64, done: u32) -> [u8; N] {
        let mut items = std::array::from_fn(|index| index as u8);
        Shuffler {
            seed: seed.into(),
            done,
        }
        .shuffle(&mut items);
        items
    }

    /// The vectors come from a separate implementation of docs/format.md, on OpenSSL's ChaCha20.
    #[test]
    fn golden_vectors() {
        assert_eq!(shuffled(0, 0), [4, 1, 10, 11, 0, 3, 6, 2, 5, 9, 7, 8]);
        assert_eq!(shuffled(7, 0), [8, 6, 3, 10, 0, 5, 1, 4, 9, 2, 11, 7]);
        assert_eq!(shuffled(7, 1), [3, 4, 0, 5, 11, 2, 9, 1, 8, 7, 10, 6]);
        assert_eq!(
            shuffled(u64::MAX, 1000),
            [6, 2, 9, 10, 3, 4, 8, 0, 1, 5, 11, 7]
        );
        // On its way through a whole deck, this seed has a word passed over.
        assert_eq!(shuffled::<108>(8, 0)[..8], [72, 60, 85, 65, 62, 37, 13, 89]);
    }

    #[test]
    fn every_result_has_as_many_words_as_every_other() {
        for bound in 2..=108 {
            let mut words = vec![0; bound.into()];
            for result in (0..=u16::MAX).filter_map(|word| below(bound, word)) {
                words[usize::from(result)] += 1;
            }
            assert_eq!(words, vec![(1 << 16) / u32::from(bound); bound.into()]);
        }
    }
}
