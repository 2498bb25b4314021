mod gauge;
mod options;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::Instant;

use cgtlang::sweep::Summary;
use cgtlang::{Error, Progress, Stop};
use cgtlang_text::counted;

use self::gauge::Gauge;
use self::options::SweepOptions;
use crate::output::{progress, statistics, tell};
use crate::process::{Failure, Status, catch_interrupts};

const EXAMPLES: &str = "\
Examples:
  cgtlang sweep domineering --for r=1..4 --for c=1..4 --board 'grid(r, c)'
  cgtlang sweep clobber --for n=1..8 --position 'repeat(\"LR\", n)' --show 'outcome(g)'
  cgtlang sweep domineering --board 'grid(4, 4)' --all '.#' --where 'temperature(g) > 1'
  nauty-geng -c 7 | cgtlang sweep snort --graphs - --top 5 --by 'temperature(g)'
  cgtlang sweep col --board 'grid(3, 3)' --all .LR --up-to-symmetry --tally 'kind(g)' -o kinds.csv

In --where, --show, --by and --tally, g is the game, p its position as a string, and b its board.
--timeout and --cpu-timeout are for each position, and --memory for all jobs together.";

/// Go through many positions of a ruleset, for a table or a search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Sweep {
    #[command(flatten)]
    options: SweepOptions,
}

impl Sweep {
    pub fn run(self) -> Result<(), Failure> {
        let (options, started) = (&self.options, Instant::now());
        if options.dry_run {
            return Ok(options.sweep()?.dry_run(options.output(&mut io::sink()))?);
        }
        let summary = self.sweep();
        progress::clear();
        let summary = summary?;
        if !summary.is_finished {
            let advice = match options.out() {
                Some(_) if options.revises() => "the same command goes on from there",
                Some(_) => "the same command with --resume goes on from there",
                None => "the output is of those alone; with --out FILE, a sweep can be resumed",
            };
            tell(format!("Error: interrupted after {}\nHelp: {advice}", counted(summary.positions, "position")));
            return Err(Failure::Reported(Status::Interrupted));
        }
        if summary.positions == 0 {
            tell("Note: there were no positions to go through");
        }
        if options.work.usual.stats {
            statistics::tell(&Progress::measure(started, &summary.statistics));
        }
        verdict(&summary)
    }

    fn sweep(&self) -> Result<Summary, Failure> {
        let (limits, is_watched) = (self.options.work.usual.limits.settled(), io::stdout().is_terminal());
        let (sweep, mut stdout) = (self.options.sweep()?, Stdout { is_watched });
        let output = self.options.output(&mut stdout);
        let run = || {
            let mut run = sweep.start(output)?;
            let (interrupted, mut gauge, mut flushed) = (catch_interrupts(), Gauge::new(&run), Instant::now());
            while !interrupted.is_set() && run.step()? {
                if is_watched && flushed.elapsed() > progress::PATIENCE {
                    run.flush()?;
                    flushed = Instant::now();
                }
                gauge.show(&mut run);
            }
            run.stop()
        };
        run().map_err(|error| match error {
            Error::Stopped { reason: Stop::Time, progress, .. } if sweep.cpu_timeout.is_some() => {
                let cause = "a limit on time was reached while the positions were listed".to_owned();
                Failure::Stopped { reason: Stop::Time, cause, progress }
            }
            Error::Stopped { reason, progress, .. } => Failure::stopped(reason, &limits.budget(), &progress),
            Error::Unwritable { path: Some(_), ref cause }
                if matches!(
                    cause.kind(),
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
                ) =>
            {
                Failure::refused(error.to_string(), "make room; a sweep then goes on with --resume")
            }
            error => error.into(),
        })
    }
}

/// Says what has failed, if anything has.
pub fn verdict(summary: &Summary) -> Result<(), Failure> {
    let Summary { errors, limits, first_failure: Some(first), .. } = summary else { return Ok(()) };
    let counts = [(*errors, "failed"), (*limits, "reached a limit")].into_iter().filter(|(count, _)| *count > 0);
    let counts: Vec<_> = counts.map(|(count, what)| format!("{} {what}", counted(count, "position"))).collect();
    let lead = if errors.saturating_add(*limits) > 1 { "; the first" } else { "" };
    tell(format!("Error: {}{lead}: {first}", counts.join(" and ")));
    if *limits == 0 {
        return Err(Failure::Reported(Status::BadInput));
    }
    tell("Help: with --out FILE, --retry tries just those again; give them more --timeout or --memory");
    Err(Failure::Reported(Status::Limit))
}

/// Standard output, for which the progress line makes way on a terminal.
struct Stdout {
    is_watched: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_watched {
            progress::clear();
        }
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
