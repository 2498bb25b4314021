//! The kinds of figure, and their options.

use std::num::NonZeroUsize;

use cgtlang::Number;
use cgtlang::figure::{BoardOptions, Detail, Kind, Layout, ThermographOptions, TreeOptions};
use cgtlang::theory::Coupons;
use num_rational::BigRational;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::data::player;
use crate::options::{Options, meaning};

type Reader = fn(&Options<'_>) -> PyResult<Kind>;

const KINDS: [(&str, Reader); 7] = [
    ("board", board),
    ("thermograph", thermograph),
    ("numberline", |_| Ok(Kind::NumberLine)),
    ("brackets", |_| Ok(Kind::Brackets)),
    ("coupons", coupons),
    ("tree", tree),
    ("graph", |_| Ok(Kind::Graph)),
];

const LAYOUTS: [(&str, Layout); 4] =
    [("auto", Layout::Auto), ("graph", Layout::Graph), ("distances", Layout::Distances), ("ground", Layout::Ground)];

const DETAILS: [(&str, Detail); 5] = [
    ("title", Detail::Title),
    ("value", Detail::Value),
    ("regions", Detail::Regions),
    ("moves", Detail::Moves),
    ("key", Detail::Key),
];

pub fn kind(word: &str, options: Options<'_>) -> PyResult<Kind> {
    let kind = meaning("kind", word, &KINDS)?(&options)?;
    options.finish(&format!("a figure of the kind {word:?}")).map(|()| kind)
}

fn board(options: &Options<'_>) -> PyResult<Kind> {
    let mut board = BoardOptions::default();
    board.layout = options.word("layout", &LAYOUTS)?.unwrap_or_default();
    options.set("numbered", &mut board.numbered)?;
    for word in options.take::<Vec<String>>("without")?.unwrap_or_default() {
        board.without.push(meaning("without", &word, &DETAILS)?);
    }
    Ok(Kind::Board(board))
}

fn thermograph(options: &Options<'_>) -> PyResult<Kind> {
    let mut thermograph = ThermographOptions::default();
    options.set("options", &mut thermograph.options)?;
    options.set("below_zero", &mut thermograph.below_zero)?;
    Ok(Kind::Thermograph(thermograph))
}

fn tree(options: &Options<'_>) -> PyResult<Kind> {
    let mut tree = TreeOptions::default();
    tree.layout = options.word("layout", &LAYOUTS)?.unwrap_or_default();
    tree.most = options.take("most")?.map_or(tree.most, NonZeroUsize::get);
    options.set("depth", &mut tree.depth)?;
    Ok(Kind::Tree(tree))
}

fn coupons(options: &Options<'_>) -> PyResult<Kind> {
    let mut coupons = Coupons::default();
    for (name, setting) in [("top", &mut coupons.top), ("step", &mut coupons.step)] {
        if let Some(number) = options.take::<BigRational>(name)? {
            let refuse = || PyValueError::new_err(format!("`{name}` must have a power of two for its denominator"));
            *setting = Number::from_rational(&number).ok_or_else(refuse)?;
        }
    }
    coupons.first = options.take::<String>("first")?.map_or(coupons.first, |word| player(&word));
    Ok(Kind::Coupons(coupons))
}
