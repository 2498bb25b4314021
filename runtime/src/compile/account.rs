//! Says in plain words what the compiler derives for a ruleset, and what keeps it from a faster path.

use cgtlang_lang::{Diagnostic, Ruleset, Span};
use cgtlang_text::counted;

use super::formula::StateSet;
use super::generators::{Objection, TableKind};
use super::plan::Plan;
use super::table::{Owners, Table};
use super::unroll::{Coverage, Obstacle, Reason};
use super::{Derivations, Fields, Race};
use crate::meter::{Meter, Stop};
use crate::rules::Position;

/// What was derived for a ruleset, on the board of one position.
#[derive(Debug, Default)]
pub struct Account {
    /// One sentence each, without a full stop.
    pub derived: Vec<String>,
    /// The place that keeps it from the next faster path, and how.
    pub hindrance: Option<(Span, String)>,
    /// Whether that path is many times as fast.
    pub is_slow: bool,
    /// The places that would keep it from its present path on a larger board, and why.
    pub caveats: Vec<(Span, String)>,
    pub warnings: Vec<Diagnostic>,
}

impl Account {
    pub fn of(position: &Position, meter: &mut Meter) -> Result<Account, Stop> {
        let (rules, start) = (position.rules(), position.contents());
        let mut account = Account::default();
        account.derived.extend(rules.ruleset().loopy.then(|| LOOPY.into()));
        if rules.board().is_none() {
            account.derived.push("a game without a board: each position that a move leaves is evaluated once".into());
            account.derived.extend(rules.is_impartial().then(|| impartial_remark(rules.ruleset().loopy)));
            account.describe_fields(&Fields::new(rules, meter)?, position);
            return Ok(account);
        }
        match Plan::new(rules, start, Coverage::Position, Derivations::default(), meter)? {
            Ok(plan) => {
                let why = format!(
                    "this var holds a cell, so with more than {} to choose from the rules are interpreted",
                    StateSet::LIMIT
                );
                account.caveats.extend(plan.slots.vars_of_cells().map(|span| (span, why.clone())));
                account.describe(plan, rules.ruleset(), meter)?;
            }
            Err(obstacle) => account.explain(obstacle),
        }
        if Race::of(rules, start, meter)?.is_some() {
            account.is_slow = false;
            account
                .derived
                .push("more stones never hurt: who wins is found by a search for what each win needs".into());
        }
        let every_state = [(0..rules.ruleset().states.len().min(StateSet::LIMIT) as u8).collect(); 2];
        let derivations = Derivations::default();
        if let Ok((table, _)) = super::unroll::unroll(rules, start, Coverage::States(&every_state), derivations, meter)?
        {
            account.warn_of_dead_moves(&table, rules.ruleset().moves.iter().map(|declared| declared.span));
        }
        Ok(account)
    }

    fn describe_fields(&mut self, fields: &Fields, position: &Position) {
        let declared = position.rules().ruleset().position.as_ref().map(|declared| declared.span);
        self.hindrance = match fields.is_compact(position.contents()) {
            true => fields.obstacle().map(|span| (span, "this is not compiled, so the moves are interpreted".into())),
            false => {
                declared.map(|span| (span, "this holds more than small integers, so the moves are interpreted".into()))
            }
        };
        self.is_slow = self.hindrance.is_some();
        self.derived.extend(self.hindrance.is_none().then(|| "its moves are compiled to code over integers".into()));
    }

    fn describe(&mut self, plan: Plan<Table>, ruleset: &Ruleset, meter: &mut Meter) -> Result<(), Stop> {
        let last_step = ruleset.moves.iter().find_map(|declared| Some(declared.body.steps.last()?.span));
        let is_loopy = ruleset.loopy;
        let (moves, regions) = (plan.ground_moves(), plan.regions.len());
        let Some((table, _)) = plan.regions.into_iter().max_by_key(|(table, _)| table.moves.len()) else {
            self.derived.push("nobody can ever move in this position".into());
            return Ok(());
        };
        let connectivity = table.rule_count() > table.moves.len();
        let checked = table.moves.iter().find(|ground| !ground.is_flat()).map(|ground| ground.condition);
        let checked = checked.or(last_step.filter(|_| connectivity));
        let mut impartial = table.is_impartial();
        let any_move = table.moves.first().map(|ground| ground.declaration);
        let kind = TableKind::of(table, Derivations::default(), meter)?;
        let limit = match kind {
            TableKind::Placement(_, Some(_)) | TableKind::Avoidance(_) => Some(FORBIDS),
            TableKind::Placement(..) | TableKind::Rewriting(..) => Some(SPLIT),
            TableKind::Residual(_) => None,
        };
        self.caveats.extend(checked.zip(limit.map(String::from)));
        let kind = match kind {
            TableKind::Placement(placings, _) => {
                impartial = placings.iter().all(|placing| placing.owners == Owners::Both);
                "a placement game: regions and symmetry are found automatically"
            }
            TableKind::Avoidance(_) => {
                "a game of avoiding patterns: dead moves, regions and symmetry are found automatically"
            }
            TableKind::Rewriting(_, objection) => {
                self.hindrance = objection.map(|objection| {
                    let (span, why) = match objection {
                        Objection::Enables(span) => (span, "can make another move possible"),
                        Objection::Repeats(span) => (span, "can be made again"),
                        Objection::NotCellByCell(span) => (span, "rules out others only in some positions"),
                    };
                    (span, format!("this move {why}, so this is not a placement game, the fastest kind"))
                });
                "a game of rewriting cells: dead cells, regions and symmetry are found automatically"
            }
            TableKind::Residual(table) if table.most_points() > 0 => {
                "a game with points to score: dead cells, regions and symmetry are found automatically"
            }
            TableKind::Residual(_) => {
                let why = "this depends on many cells together, or can fail, so it is checked in each position";
                (self.hindrance, self.is_slow) = (checked.or(any_move).map(|span| (span, why.into())), true);
                "a game with conditions to check in play: dead cells, regions and symmetry are found automatically"
            }
        };
        self.derived.push(kind.into());
        self.derived.extend(impartial.then(|| impartial_remark(is_loopy)));
        let connected = "the last step of each move is charged only to the moves that can affect it";
        self.derived.extend(connectivity.then(|| connected.into()));
        let regions = counted(regions, "region");
        self.derived.push(format!("from the start, {} in {regions}", counted(moves, "ground move")));
        Ok(())
    }

    fn explain(&mut self, obstacle: Obstacle) {
        self.derived.push("the rules are interpreted: values are exact, but no regions or symmetry are found".into());
        let why = match obstacle.reason {
            Reason::TooLarge => "this has too many cases to unroll on this board".into(),
            Reason::TooManyValues => format!(
                "this var may take more than {} values; cells' states are a faster place for what it holds",
                StateSet::LIMIT
            ),
            Reason::Unsupported => "the compiler cannot follow this without knowing the position".into(),
        };
        (self.hindrance, self.is_slow) = (Some((obstacle.span, why)), true);
    }

    fn warn_of_dead_moves(&mut self, table: &Table, declarations: impl Iterator<Item = Span>) {
        let plays = |span| table.moves.iter().any(|ground| ground.declaration == span && ground.fault.is_none());
        self.warnings.extend(declarations.filter(|&span| !plays(span)).map(|span| {
            Diagnostic::warning("this move can never be played")
                .at(span, "no way through its steps gets to the end, whatever stands on this board")
                .help("look for conditions that contradict each other, or that need a larger board")
        }));
    }
}

const FORBIDS: &str =
    "on a larger board, with over 128 ways to mark a cell or too many patterns, this is checked in each position";
const SPLIT: &str = "on a board where this reads many more cells, it is checked in each position";
const LOOPY: &str = "loopy: a position may come back, and endless play is a draw";

fn impartial_remark(is_loopy: bool) -> String {
    match is_loopy {
        true => "impartial: each position has a nim-value".into(),
        false => "impartial: values are nimbers, found by mex".into(),
    }
}
