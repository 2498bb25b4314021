//! The engine of cgtlang: values, their theory, boards, the interpreter, the compiler and search.
//!
//! It knows nothing of the language's syntax, terminals, files or clocks.
//! This crate is internal, and its API is unstable.

pub mod board;

pub mod compile;

pub mod depot;

pub mod engine;

pub mod error;

pub mod families;

pub mod game;

pub mod interpret;

pub mod limits;

pub mod loopy;

pub mod meter;

pub mod misere;

pub mod rules;

pub mod search;

pub mod tables;

pub mod theories;

pub mod theory;

pub mod tuning;

pub mod values;

pub use cgtlang_lang::Player;
pub use error::{Error, Result};
