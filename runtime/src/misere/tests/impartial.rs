use std::collections::{BTreeSet, HashMap};

use cgtlang_lang::Player;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{subsets, wins};
use crate::Error;
use crate::meter::Meter;
use crate::misere::impartial::{Form, Forms};

/// Random trees, each a list of earlier ones, and their forms. The first three are Nim heaps.
fn random_games(forms: &Forms, count: usize) -> (Vec<Vec<usize>>, Vec<Form>) {
    let mut random = SmallRng::seed_from_u64(19);
    let mut trees = vec![vec![], vec![0], vec![0, 1]];
    while trees.len() < count {
        let pick = |random: &mut SmallRng| random.random_range(0..trees.len()) >> random.random_range(0..6);
        trees.push((0..random.random_range(1..5)).map(|_| pick(&mut random)).collect());
    }
    let mut all: Vec<Form> = Vec::new();
    for tree in &trees {
        all.push(forms.with_options(tree.iter().map(|&option| all[option]).collect(), &mut Meter::default()).unwrap());
    }
    (trees, all)
}

#[test]
fn so_many_forms_are_born_by_each_day() {
    let (forms, meter) = (Forms::default(), &mut Meter::default());
    let mut born = vec![Form::ZERO];
    for expected in [2, 3, 5, 22] {
        let next: BTreeSet<Form> = subsets(&born).map(|options| forms.with_options(options, meter).unwrap()).collect();
        born = next.into_iter().collect();
        assert_eq!(born.len(), expected);
    }
}

#[test]
fn sums_of_forms_have_the_outcomes_of_sums_of_the_trees() {
    let (forms, meter, known) = (Forms::default(), &mut Meter::default(), &mut HashMap::new());
    let (trees, all) = random_games(&forms, 100);
    let options = |game: usize, _| trees[game].iter().map(|&option| vec![option]).collect();
    for (g, h) in (0..all.len()).flat_map(|g| (0..=g).map(move |h| (g, h))) {
        let sum = forms.sum(all[g], all[h], meter).unwrap();
        assert_eq!(forms.nim_values(sum).misere != 0, wins(vec![g, h], Player::Left, &options, known));
        if forms.is_tame(all[g]) && forms.is_tame(all[h]) {
            assert!(forms.is_tame(sum));
            assert_eq!(forms.nim_values(sum), forms.nim_values(all[g]).of_tame_sum(forms.nim_values(all[h])));
        }
    }
}

#[test]
fn the_genus_lists_the_values_beside_heaps_of_two() {
    let (forms, meter) = (Forms::default(), &mut Meter::default());
    for mut form in random_games(&forms, 300).1 {
        let genus = forms.genus(form, meter).unwrap();
        for twos in 0..10 {
            assert_eq!(genus.beside(twos), forms.nim_values(form).misere, "{genus}");
            form = forms.sum(form, Form(2), meter).unwrap();
        }
    }
    for (form, genus) in
        [("*[0]", "0^120"), ("*[1]", "1^031"), ("*[2[2]]", "0^02"), ("*[2[2]21]", "3^1431"), ("*[&12;]", "12^(12,14)")]
    {
        let form = forms.read(form, meter).unwrap();
        assert_eq!(forms.genus(form, meter).unwrap().to_string(), genus);
    }
}

#[test]
fn unequal_forms_are_told_apart_with_or_without_small_games_to_try() {
    let (forms, meter, known) = (Forms::default(), &mut Meter::default(), &mut HashMap::new());
    let all = random_games(&forms, 90).1;
    for (&g, &h) in all.iter().flat_map(|g| all.iter().map(move |h| (g, h))) {
        for x in [forms.distinguisher(g, h, meter), forms.distinguisher_trying(vec![], g, h, meter)] {
            let options = |form, _| forms.options(form).map(|option| vec![option]).collect();
            let differ = x.unwrap().map(|x| [g, h].map(|it| wins(vec![it, x], Player::Left, &options, known)));
            assert_eq!(differ.map(|[g, h]| g != h), (g != h).then_some(true));
        }
    }
}

#[test]
fn what_is_printed_is_read_back() {
    let (forms, meter) = (Forms::default(), &mut Meter::default());
    for form in random_games(&forms, 300).1 {
        for heap in [0, 1, 2, 3, 11] {
            let sum = forms.sum(form, Form(heap), meter).unwrap();
            if let Some(text) = forms.text(sum, 2000, meter).unwrap() {
                assert_eq!(forms.read(&text, meter), Ok(sum), "{text}");
            }
        }
    }
    // As CGSuite 2.2 prints them.
    for text in
        ["*[0]", "*[&12;]", "*[2[3]]", "*[6[42]]", "*[2[222]]", "*[2[#1]]", "*[(2#0)#]", "*[2#3210]", "*[(2[2]21)[1]]"]
    {
        let form = forms.read(text, meter).unwrap();
        assert_eq!(forms.show(form, false, meter).unwrap(), text);
    }
    for (list, printed) in
        [("*[4,2]", "*[42]"), ("*[[2]]", "*[2#]"), ("*[ [[2], 0] ]", "*[2#0]"), ("*[12,0]", "*[&12;0]")]
    {
        assert_eq!(forms.read(list, meter), forms.read(printed, meter));
    }
}

#[test]
fn bad_notation_is_refused_with_its_place() {
    let deep = ["(", "["].map(|bracket| format!("*[{}", bracket.repeat(100_000)));
    for (text, message) in [
        (&deep[0][..], "this form is nested too deeply: the limit is 10000 levels"),
        (&deep[1][..], "this form is nested too deeply: the limit is 10000 levels"),
        ("", "expected `*` at the end of the form"),
        ("*[2", "expected a digit, `(` or `]` at the end of the form"),
        ("*[2é]", "expected a digit, `(` or `]` at character 4 of the form, but found `é`"),
        ("*[2]]", "expected nothing more at character 5 of the form, but found `]`"),
        ("*[&99999999999;]", "expected a number below 16,777,216 at character 4 of the form, but found `9`"),
        ("*[12]", "`*[12]` could be one heap or several options"),
        ("*[10]", "`*[10]` could be one heap or several options"),
    ] {
        let Err(Error::Invalid(error)) = Forms::default().read(text, &mut Meter::default()) else { panic!("{text}") };
        assert_eq!(error.message, message);
    }
}

#[test]
fn options_that_are_huge_heaps_are_not_walked_through() {
    let (forms, meter) = (Forms::default(), &mut Meter::default());
    let many = format!("*[{}]", "(&16777215;2)".repeat(10_000));
    assert_eq!(forms.read(&many, meter).unwrap(), forms.read("*[(&16777215;2)#]", meter).unwrap());
    assert_eq!(forms.read("*[&16777215;10]", meter), Ok(Form(2)));
}
