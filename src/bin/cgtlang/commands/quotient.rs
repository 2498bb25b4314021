use std::path::PathBuf;

use cgtlang::misere::Unfinished;
use cgtlang::{Error, Setup};

use crate::options::{FormatOptions, WorkOptions, assignment, find_file, load_ruleset};
use crate::output;
use crate::process::{Failure, Session};

const EXAMPLES: &str = "\
Examples:
  cgtlang quotient kayles
  cgtlang quotient octal --param 'code=\"0.123\"' --to 9
  cgtlang quotient kayles --sum '1000 + 25 + 4'
  cgtlang quotient -e '[cram(grid(2, n)) for n in 1..6]'

Many quotients are infinite. At --timeout, --memory or Ctrl-C, the last that was verified is printed.";

/// Find the misère quotient of a heap game, or of any impartial games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Quotient {
    /// A .game file, or the name of a bundled ruleset, that is played on heaps
    #[arg(required_unless_present = "expression")]
    ruleset: Option<PathBuf>,

    /// The largest heap [default: until a period is proved]
    #[arg(long, value_name = "N")]
    to: Option<usize>,

    /// Set a param of the ruleset: 'amounts=[1, 4]'
    #[arg(long, value_name = "NAME=EXPR", value_parser = assignment)]
    param: Vec<(String, String)>,

    /// A list of games or of misère forms, in place of a ruleset: '[node_kayles(star(n)) for n in 1..5]'
    #[arg(short, long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["ruleset", "to", "param"])]
    expression: Option<String>,

    /// Also say who wins this sum, and with which moves: heaps ('20 + 7') or, with -e, an expression
    #[arg(long, value_name = "GAME", allow_hyphen_values = true)]
    sum: Option<String>,

    #[command(flatten)]
    format: FormatOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Quotient {
    pub fn run(self) -> Result<(), Failure> {
        let printer = self.format.printer();
        Session::start(&self.work)?.work(|engine| {
            let (sum, found) = match &self.ruleset {
                Some(path) => {
                    let ruleset = load_ruleset(&find_file(path)?)?;
                    let setup = self.param.iter().fold(Setup::new(), |setup, (name, text)| setup.param(name, text));
                    let sum = self.sum.as_ref().map(|sum| engine.game(&ruleset, setup.clone().position(sum)));
                    (sum.transpose()?, engine.heap_quotient(&ruleset, setup, self.to))
                }
                None => {
                    let sum = self.sum.as_ref().map(|sum| engine.expression(sum)).transpose()?;
                    (sum, engine.quotient_of(self.expression.as_deref().unwrap_or_default()))
                }
            };
            match (found, sum) {
                (Ok(quotient), None) => output::say(printer.quotient(&quotient)),
                (Ok(quotient), Some(sum)) => output::say(printer.quotient_with_sum(engine, &quotient, &sum)?),
                (Err(Unfinished { error: error @ Error::Stopped { .. }, verified: Some(last), .. }), sum) => {
                    output::say(printer.quotient(&last))?;
                    output::tell("Note: this is the last quotient that was verified; the next may be infinite");
                    if sum.is_some() {
                        output::tell(
                            "Note: --sum is not answered after a stop; ask again with a quotient that is finite",
                        );
                    }
                    Err(error.into())
                }
                (Err(unfinished), _) => Err(unfinished.error.into()),
            }
        })
    }
}
