//! Random bytes for seeds, ids and secrets. A test can have them follow from a seed of its own.

#[cfg(not(test))]
pub fn bytes<const N: usize>() -> [u8; N] {
    rand::random()
}

#[cfg(test)]
pub use seeded::{bytes, reseed};

#[cfg(test)]
mod seeded {
    use std::cell::RefCell;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    thread_local! {
        static SOURCE: RefCell<Xoshiro256PlusPlus> =
            RefCell::new(Xoshiro256PlusPlus::seed_from_u64(rand::random()));
    }

    /// For this thread alone.
    pub fn reseed(seed: u64) {
        SOURCE.set(Xoshiro256PlusPlus::seed_from_u64(seed));
    }

    pub fn bytes<const N: usize>() -> [u8; N] {
        SOURCE.with_borrow_mut(RngExt::random)
    }
}
