mod menu;

use cgtlang::print::{Medium, Printer};
use cgtlang::{Convention, Game, Player, Stop, Verdict};
use cgtlang_text::{BLUE, RED, STRONG, Sheet, Style, paint};

use self::menu::Menu;
use crate::options::{ConventionOption, GameOptions, WorkOptions, player};
use crate::output;
use crate::process::{Failure, Session, Status};
use crate::prompt::{Prompt, Typed};

const EXAMPLES: &str = "\
Examples:
  cgtlang play domineering '....|....|....'
  cgtlang play nim '3 + 4 + 5' --misere --first right
  cgtlang play -e 'clobber(\"LRLR\") + {2|0} - 1' --as right
  cgtlang play domineering --board 'grid(8, 8)' --timeout 2";

const COMMANDS: [(&str, &str); 7] = [
    ("hint", "say whether you can win, and with which move"),
    ("undo", "take back your last move"),
    ("swap", "change sides, so that the computer makes this move"),
    ("moves", "list every move"),
    ("board", "draw the position again"),
    ("help", "say this"),
    ("quit", "leave; so does Ctrl-D"),
];

/// Play a game against perfect play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    #[command(flatten)]
    game: GameOptions,

    /// The side that you play; with `both`, the computer only gives hints
    #[arg(long = "as", value_name = "SIDE", value_enum, ignore_case = true, default_value = "left")]
    side: Side,

    /// Who moves first [default: you]
    #[arg(long, value_name = "SIDE", value_parser = player(), ignore_case = true)]
    first: Option<Player>,

    #[command(flatten)]
    convention: ConventionOption,
    #[command(flatten)]
    work: WorkOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Left,
    Right,
    Both,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let mut session = Session::start(&self.work)?;
        let game = session.work(|engine| self.game.game(engine))?;
        let computer = match self.side {
            Side::Left => Some(Player::Right),
            Side::Right => Some(Player::Left),
            Side::Both => None,
        };
        let mover = self.first.unwrap_or(computer.map_or(Player::Left, Player::opponent));
        let convention = self.convention.get();
        let mut prompt = Prompt::open(None)?;
        prompt.offer(COMMANDS.map(|(name, _)| name.to_owned()).into());
        Match { session, prompt, convention, computer, now: Turn { game, mover }, before: Vec::new() }.run()
    }
}

struct Match {
    session: Session,
    prompt: Prompt,
    convention: Convention,
    /// The side that the computer plays, if any.
    computer: Option<Player>,
    now: Turn,
    before: Vec<Turn>,
}

struct Turn {
    game: Game,
    mover: Player,
}

/// A move for the player whose turn it is.
struct Advice {
    index: usize,
    /// What it brings. Nothing for a guess.
    verdict: Option<Verdict>,
}

/// What follows a turn.
enum Next {
    Turn,
    Quit,
}

impl Match {
    fn run(mut self) -> Result<(), Failure> {
        let you = self.computer.map_or("both sides".to_owned(), |computer| name(computer.opponent()));
        let (is_normal, is_loopy) = (self.convention == Convention::Normal, self.now.game.is_loopy());
        if is_loopy && !is_normal {
            self.refuse_endless_misere_play()?;
        }
        let stuck = if is_normal { "loses" } else { "wins" };
        let endless = if is_loopy && is_normal { ", and endless play is a draw" } else { "" };
        output::say(format!(
            "You play {you}. Whoever cannot move {stuck}{endless}. Type a move, `hint`, `undo` or `help`."
        ))?;
        loop {
            let Turn { game, mover } = &self.now;
            let (drawn, menu) = self.session.work(|engine| {
                let drawn = printer().table(engine, game)?;
                Ok((drawn, Menu::new(engine, game, *mover)?))
            })?;
            output::say(&drawn)?;
            if !menu.is_empty() && self.computer == Some(self.now.mover) {
                self.answer(&menu)?;
            } else if let Next::Quit = self.ask(&drawn, &menu)? {
                return Ok(());
            }
        }
    }

    /// Only the solver can tell whether play from this position of a loopy ruleset must end.
    fn refuse_endless_misere_play(&mut self) -> Result<(), Failure> {
        let Turn { game, mover } = &self.now;
        match self.session.work(|engine| Ok(engine.wins_first(game, *mover, Convention::Misere)?)) {
            Ok(_) | Err(Failure::Stopped { reason: Stop::Time | Stop::Memory, .. }) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// A perfect move or, past a limit on time or memory, a guess. There must be a move.
    fn advice(&mut self) -> Result<Advice, Failure> {
        let (Turn { game, mover }, convention) = (&self.now, self.convention);
        let perfect = self.session.work(|engine| {
            let verdict = match convention {
                Convention::Normal => engine.result(game, *mover)?,
                _ if engine.wins_first(game, *mover, convention)? => Verdict::Win,
                _ => Verdict::Loss,
            };
            Ok((engine.best_move(game, *mover, convention)?, Some(verdict)))
        });
        let (played, verdict) = match perfect {
            Err(Failure::Stopped { reason: Stop::Time | Stop::Memory, .. }) => {
                (self.session.work(|engine| Ok(engine.guess_move(game, *mover, convention)?))?, None)
            }
            Err(failure @ Failure::Stopped { .. }) => {
                let status = failure.report();
                output::tell("Help: with --timeout SECONDS, the computer guesses a move that it cannot find in time");
                return Err(Failure::Reported(status));
            }
            perfect => perfect?,
        };
        Ok(Advice { index: played.expect("a player who has a move is given one").index(), verdict })
    }

    fn answer(&mut self, menu: &Menu) -> Result<(), Failure> {
        let Advice { index, verdict } = self.advice()?;
        let doubt = if verdict.is_none() { GUESSED } else { "" };
        output::say(format!("{} plays {}{doubt}.", name(self.now.mover), menu.phrase(index)))?;
        self.make(menu, index);
        Ok(())
    }

    fn make(&mut self, menu: &Menu, index: usize) {
        let next = Turn { game: menu.played(index).result(), mover: self.now.mover.opponent() };
        self.before.push(std::mem::replace(&mut self.now, next));
    }

    /// Reads lines until one changes whose turn it is, or the position.
    fn ask(&mut self, drawn: &str, menu: &Menu) -> Result<Next, Failure> {
        output::say(if menu.is_empty() { self.result()? } else { menu.abridged() })?;
        let prompt = if menu.is_empty() { "undo or quit> ".to_owned() } else { format!("{}> ", self.now.mover) };
        loop {
            let line = match self.prompt.read(&prompt)? {
                Typed::Line(line) => line,
                Typed::Interrupt => return Err(Failure::Reported(Status::Interrupted)),
                Typed::End => return Ok(Next::Quit),
            };
            self.prompt.remember(&line);
            let reply = match line.trim().trim_start_matches(':').to_lowercase().as_str() {
                "" => continue,
                "quit" | "exit" => return Ok(Next::Quit),
                "help" | "?" => help(),
                "board" => drawn.to_owned(),
                "undo" if self.undo() => return Ok(Next::Turn),
                "undo" => "You have no move to take back.".to_owned(),
                _ if menu.is_empty() => "The game is over.".to_owned(),
                "moves" => menu.whole(),
                "hint" => self.hint(menu)?,
                "swap" => {
                    self.computer = Some(self.now.mover);
                    output::say(format!("You now play {}.", name(self.now.mover.opponent())))?;
                    return Ok(Next::Turn);
                }
                _ => match menu.find(&line) {
                    Ok(index) => {
                        self.make(menu, index);
                        return Ok(Next::Turn);
                    }
                    Err(why) => why,
                },
            };
            output::say(reply)?;
        }
    }

    /// Goes back to the person's last turn, if there was one.
    fn undo(&mut self) -> bool {
        let last = self.before.iter().rposition(|turn| self.computer != Some(turn.mover));
        last.and_then(|last| self.before.drain(last..).next()).map(|turn| self.now = turn).is_some()
    }

    fn hint(&mut self, menu: &Menu) -> Result<String, Failure> {
        let advice = self.advice()?;
        let best = menu.entry(advice.index);
        Ok(match advice.verdict {
            Some(Verdict::Win) => format!("You can win. Play {best}"),
            Some(Verdict::Draw) => format!("You cannot force a win, but you can hold the draw. Play {best}"),
            Some(Verdict::Loss) => format!("Every move loses to perfect play. Your best chance is {best}"),
            None => format!("Try {best}{GUESSED}"),
        })
    }

    fn result(&mut self) -> Result<String, Failure> {
        let stuck = self.now.mover;
        let winner = if self.convention == Convention::Normal { stuck.opponent() } else { stuck };
        let verdict = match self.computer {
            Some(computer) if computer == winner => " You lose.",
            Some(_) => " You win!",
            None => "",
        };
        let last = stuck.opponent();
        let ending = match self.session.work(|engine| Ok(engine.has_won_outright(&self.now.game, last)?))? {
            true if winner == last => format!("{} has won outright.", name(last)),
            true => format!("{} has met the winning condition, so in misère play {} wins.", name(last), name(winner)),
            false => format!("{} cannot move, so {} wins.", name(stuck), name(winner)),
        };
        Ok(ending + &paint(STRONG, verdict))
    }
}

const GUESSED: &str = " (a guess: the game was not solved within the limits)";

/// Values are written as they can be typed.
fn printer() -> Printer {
    let mut printer = Printer::default();
    printer.medium = Medium::Terminal;
    printer
}

fn colour(player: Player) -> Style {
    if player == Player::Left { BLUE } else { RED }
}

fn name(player: Player) -> String {
    paint(colour(player), player)
}

fn help() -> String {
    let mut sheet = Sheet::default();
    sheet.row("a, b, ...", "make the move with that key");
    sheet.row("a name", "make that move; brackets and commas may be left out, or its end");
    COMMANDS.iter().fold(&mut sheet, |sheet, (name, effect)| sheet.row(*name, effect)).to_string()
}
