//! Values of games that may go on for ever.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

use cgtlang_lang::parse_value;
use cgtlang_runtime::loopy::{Calculator, Loopy, LoopyForm, Sides};
use cgtlang_runtime::values::Store;

use crate::source::Access;
use crate::{Engine, Error, LoopyNimValue, LoopyOutcome, Notation, Player, Stop, Value};

/// The value of any game with finitely many positions, in which endless play is a draw. Every [`Value`] is one too.
///
/// ```
/// use cgtlang::{LoopyValue, Player, Value, Verdict};
///
/// let over: LoopyValue = "over".parse()?;
/// assert!(over > Value::from(0).into());
/// assert_eq!((&over + &Value::from(2).into()).to_string(), "2over");
///
/// let difference = &over - &over;
/// assert_eq!(difference.to_string(), "over & under");
/// assert_eq!(difference.onside(), Some(over));
/// assert_eq!(difference.outcome().moving_first(Player::Left), Verdict::Draw);
/// # Ok::<(), cgtlang::Error>(())
/// ```
///
/// Like a [`Value`], it belongs to no engine, its operations have no budget, and they panic where a form is too large
/// to be held. `==` is equality of games.
#[derive(Clone)]
pub struct LoopyValue(pub(crate) LoopyForm);

impl LoopyValue {
    /// The game with these options for Left and for Right.
    pub fn new(left: &[LoopyValue], right: &[LoopyValue]) -> LoopyValue {
        Self::made(|calculator| {
            let mut all = |side: &[Self]| side.iter().map(|it| calculator.import(&it.0)).collect::<Result<Vec<_>, _>>();
            let (left, right) = (all(left)?, all(right)?);
            calculator.build(&left, &right)
        })
    }

    /// Who wins, or draws.
    pub fn outcome(&self) -> LoopyOutcome {
        self.ask(|calculator, game| calculator.outcome(game))
    }

    /// The short game that it equals, if there is one.
    pub fn as_short(&self) -> Option<Value> {
        self.ask(|calculator, game| calculator.as_short(game).map(|it| Value::export(calculator.store, it)).transpose())
    }

    /// Whether it equals a game in which alternating play always ends.
    pub fn is_stopper(&self) -> bool {
        self.ask(|calculator, game| calculator.is_stopper(game))
    }

    /// The stopper that it equals when Left wins all endless play, if one is known.
    pub fn onside(&self) -> Option<LoopyValue> {
        self.ask(|calculator, game| {
            calculator.side(game, Player::Left)?.map(|it| Self::export(calculator, it)).transpose()
        })
    }

    /// The same when Right does.
    pub fn offside(&self) -> Option<LoopyValue> {
        (-self).onside().map(Neg::neg)
    }

    /// Where play stops when `player` starts: at a number, one plus `over` or `under`, `on` or `off`. Only a stopper has
    /// stops.
    pub fn stop(&self, player: Player) -> Option<LoopyValue> {
        self.ask(|calculator, game| calculator.stop(game, player)?.map(|it| Self::export(calculator, it)).transpose())
    }

    /// Its nim-value, if it plays beside Nim heaps as an impartial game does.
    pub fn nim_value(&self) -> Option<LoopyNimValue> {
        self.ask(|calculator, game| calculator.grundy(game))
    }

    /// A player's options: for a stopper, those of the canonical form, among which a pass is the value itself.
    /// They are not known for `S & T` where a side is not a stopper.
    pub fn options(&self, player: Player) -> Option<Vec<LoopyValue>> {
        self.0.has_moves().then(|| {
            self.ask(|calculator, game| {
                calculator.options(game, player)?.into_iter().map(|option| Self::export(calculator, option)).collect()
            })
        })
    }

    /// The value as text; `Display` is this in [`Notation::Ascii`].
    pub fn text(&self, notation: Notation) -> String {
        self.ask(|calculator, game| calculator.show(game, notation, true))
    }

    pub(crate) fn export(calculator: &mut Calculator, game: Loopy) -> Result<LoopyValue, Stop> {
        calculator.export(game).map(LoopyValue)
    }

    fn ask<T>(&self, question: impl FnOnce(&mut Calculator, Loopy) -> Result<T, Stop>) -> T {
        afresh(|calculator| calculator.import(&self.0).and_then(|game| question(calculator, game)))
    }

    fn made(make: impl FnOnce(&mut Calculator) -> Result<Loopy, Stop>) -> LoopyValue {
        afresh(|calculator| make(calculator).and_then(|game| Self::export(calculator, game)))
    }

    fn plus(&self, other: &LoopyValue, negated: bool) -> LoopyValue {
        Self::made(|calculator| {
            let (a, b) = (calculator.import(&self.0)?, calculator.import(&other.0)?);
            calculator.add(a, b.negated_if(negated))
        })
    }
}

fn afresh<T>(work: impl FnOnce(&mut Calculator) -> Result<T, Stop>) -> T {
    work(&mut Sides::default().with(&mut Store::new())).expect("the value is too large to be held")
}

/// Zero.
impl Default for LoopyValue {
    fn default() -> Self {
        Value::default().into()
    }
}

impl From<Value> for LoopyValue {
    fn from(value: Value) -> Self {
        Self::made(|calculator| value.import(calculator.store).map(|form| calculator.short(form)))
    }
}

/// Reads what `Display` writes, the Unicode spellings, and what CGSuite prints.
impl FromStr for LoopyValue {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Engine::new().with_compiler(&mut Access::Bundled.compiler(), |runtime, compiler| {
            let (whole, mut calculator) = (compiler.sources_mut().add("value", text), runtime.calculator());
            let game = calculator.read(&parse_value(text).map_err(|error| error.at(whole, "in this value"))?)?;
            Ok(Self::export(&mut calculator, game)?)
        })
    }
}

impl fmt::Display for LoopyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cgtlang_text::pad(f, &self.text(Notation::Ascii))
    }
}

impl fmt::Debug for LoopyValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for LoopyValue {
    fn eq(&self, other: &LoopyValue) -> bool {
        let are_canonical = self.0.is_canonical() && other.0.is_canonical();
        self.0 == other.0 || !are_canonical && self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl Eq for LoopyValue {}

/// A few equal values have different forms, so only the outcome is hashed.
impl Hash for LoopyValue {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.outcome().hash(state);
    }
}

/// `None` where the games are confused.
impl PartialOrd for LoopyValue {
    fn partial_cmp(&self, other: &LoopyValue) -> Option<Ordering> {
        self.ask(|calculator, game| calculator.import(&other.0).and_then(|other| calculator.compare(game, other)))
    }
}

impl Neg for &LoopyValue {
    type Output = LoopyValue;

    fn neg(self) -> LoopyValue {
        LoopyValue::made(|calculator| calculator.import(&self.0).map(Loopy::negated))
    }
}

impl Neg for LoopyValue {
    type Output = LoopyValue;

    fn neg(self) -> LoopyValue {
        -&self
    }
}

macro_rules! operators {
    ($($left:ty: $right:ty),+) => {$(
        impl Add<$right> for $left {
            type Output = LoopyValue;

            fn add(self, other: $right) -> LoopyValue {
                self.plus(&other, false)
            }
        }

        impl Sub<$right> for $left {
            type Output = LoopyValue;

            fn sub(self, other: $right) -> LoopyValue {
                self.plus(&other, true)
            }
        }
    )+};
}

operators!(LoopyValue: LoopyValue, LoopyValue: &LoopyValue, &LoopyValue: LoopyValue, &LoopyValue: &LoopyValue);

impl Sum for LoopyValue {
    fn sum<I: Iterator<Item = LoopyValue>>(mut values: I) -> LoopyValue {
        Self::made(|calculator| {
            values.try_fold(Loopy::ZERO, |total, it| {
                calculator.import(&it.0).and_then(|game| calculator.add(total, game))
            })
        })
    }
}
