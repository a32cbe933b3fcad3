//! The public Rust items of each release, written out as a program that uses them all. A later
//! release must compile and pass these files as they are, and adds one of its own.

mod release_1_0;
mod release_1_1;
mod release_1_2;
