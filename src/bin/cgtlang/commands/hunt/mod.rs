mod options;

use std::io;
use std::time::{Duration, Instant};

use cgtlang::Progress;
use cgtlang::sweep::hunt::{Best, Run};
use cgtlang_text::{counted, seconds};

use self::options::HuntOptions;
use crate::output::{progress, statistics, tell};
use crate::process::{Failure, Status, catch_interrupts};

const EXAMPLES: &str = "\
Examples:
  cgtlang hunt domineering --board 'grid(6, 6)' --cells '.#' --maximise 'temperature(g)' \\
      --where 'count(p, \".\") <= 20' --time 60
  cgtlang hunt snort --tree 14 --maximise 'temperature(g) - max(degrees(b))' --steps 20000
  cgtlang hunt node_kayles --graph 10 --until 'g == *6'

In these expressions g is the game, p its position as a string, and b its board.
--time is for the whole hunt, and --timeout and --cpu-timeout for each position.";

/// Search for the best positions of a ruleset, where there are too many for a sweep
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hunt {
    #[command(flatten)]
    options: HuntOptions,
}

impl Hunt {
    pub fn run(self) -> Result<(), Failure> {
        let (hunt, mut stdout, started) = (self.options.hunt()?, io::stdout(), Instant::now());
        let interrupted = catch_interrupts();
        let mut run = hunt.start(self.options.output(&mut stdout))?;
        if hunt.time.is_none() && hunt.steps.is_none() && hunt.until.is_none() {
            tell("Note: without --time, --steps or --until, the hunt goes on until Ctrl-C");
        }
        let mut timer = progress::Timer::start();
        while !interrupted.is_set() && run.step()? {
            if timer.is_due() {
                show(&run, started.elapsed());
            }
        }
        progress::clear();
        let summary = run.stop()?;
        if self.options.work.usual.stats {
            tell(format!("{} in {}", counted(summary.steps, "step"), seconds(started.elapsed())));
            statistics::tell(&Progress::measure(started, &summary.statistics));
        }
        if !summary.is_finished {
            tell(format!("Error: interrupted after {}", counted(summary.steps, "step")));
            return Err(Failure::Reported(Status::Interrupted));
        }
        summary.shortfall.map_or(Ok(()), |shortfall| {
            tell(shortfall.render(true));
            Err(Failure::Reported(Status::Limit))
        })
    }
}

fn show(run: &Run<'_>, elapsed: Duration) {
    let best = run.best().map(|Best { score, position, .. }| format!("; the best is {score} at {position}"));
    let (steps, elapsed) = (counted(run.steps(), "step"), seconds(elapsed));
    progress::show_text(format!("{steps} in {elapsed}{}", best.unwrap_or_default()), None);
}
