//! `cgtlang play`, with its input from a pipe.

use crate::support::{Folder, cgtlang};

fn play(arguments: &[&str], input: &str) -> String {
    Folder::new().cgtlang_reading(&[&["play"], arguments].concat(), input.as_bytes()).output().to_owned()
}

#[test]
fn moves_are_typed_by_key_or_name_and_can_be_taken_back() {
    let input = "undo\nhint\n0\n9\n(0,1) (1,1)\nundo\nhelp\nswap\nhint\nA\nhint\nquit\na\n";
    insta::assert_snapshot!(play(&["domineering", "...|...|..."], input));
}

#[test]
fn a_sum_is_played_in_any_summand() {
    let game = "clobber(\"LRL\") + {2|0} - nim(2)";
    insta::assert_snapshot!(play(
        &["-e", game, "--as", "both", "--first", "right"],
        "1\n{2|0} to 0\nheap 2 to heap 1\n"
    ));
}

#[test]
fn the_computer_wins_whenever_solve_says_that_it_can() {
    let games =
        ["domineering(grid(3, 3))", "nim(1) + nim(2) + nim(4)", "clobber(\"LRL|RLR\") + ^", "col(path(4)) - 1/2"];
    let mut matches = 0;
    for (game, convention) in games.iter().flat_map(|game| [(game, &[][..]), (game, &["--misere"])]) {
        let solved = cgtlang(&[&["solve", "-e", game, "--json"], convention].concat()).json();
        for (first, second) in [("left", "right"), ("right", "left")] {
            let loser = if solved[format!("{first}_first")] == "win" { second } else { first };
            let arguments = [&["-e", game, "--first", first, "--as", loser], convention].concat();
            let text = play(&arguments, &"c\nb\na\n".repeat(12));
            assert!(text.contains("You lose."), "{arguments:?}:\n{text}");
            matches += usize::from(text.contains(" plays "));
        }
    }
    assert!(matches > 12);
}

#[test]
fn a_lost_computer_leaves_the_most_room_for_a_mistake_and_is_beaten_without_one() {
    let text = play(&["nim", "3 + 3", "--first", "right"], "heap(3) to heap(2) in summand 2\n");
    assert!(
        text.contains("Right plays heap(3) to heap(2) in summand 1.") && text.contains("heap(2) to heap(1) in"),
        "{text}"
    );
    assert!(play(&["nim", "2 + 1"], "heap 2 to heap 1\na\n").contains("Right cannot move, so Left wins. You win!"));
}

#[test]
fn past_the_time_limit_the_computer_guesses_and_says_so() {
    let text = play(
        &["-e", "snort(grid(6, 6)) + clobber(\"LRLRLR|RLRLRL|LRLRLR|RLRLRL\")", "--first", "right", "--timeout", "2"],
        "",
    );
    assert!(text.contains("(a guess: the game was not solved within the limits)"), "{text}");
}

#[test]
fn an_outright_win_is_told_from_a_lack_of_moves() {
    let folder = Folder::new();
    folder.write("first.game", "move { [empty] -> [mine] }\nleft wins when vertex(0) is mine");
    for (flags, ending) in [
        (&[".."][..], "Left has won outright. You win!"),
        (&["..", "--misere"], "Left has met the winning condition, so in misère play Right wins. You lose."),
        (&["#."], "Right cannot move, so Left wins."),
    ] {
        let run = folder.cgtlang_reading(&[&["play", "first.game"], flags].concat(), b"a\n");
        assert!(run.output().contains(ending), "{run:?}");
    }
}
