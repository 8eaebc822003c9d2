//! `biotope search`.

use crate::program::Folder;

#[test]
fn a_seed_gives_one_census_on_any_threads_and_each_soup_makes_its_object() {
    let (folder, search) = (Folder::new(), "search --soups 60 --seed 5 --rule HighLife --symmetry c2_4");
    let (one, three) =
        (folder.run(&format!("{search} --threads 1")), folder.run(&format!("{search} --threads 3")));
    assert_eq!((one.status, &one.stdout, &one.stderr), (Some(0), &three.stdout, &three.stderr));
    assert!(
        one.stdout.starts_with("apgcode,name,count,soup\n") && one.stderr.contains("long-lived: soup:5:")
    );

    let rarest: Vec<_> = one.stdout.lines().last().unwrap().split(',').collect();
    assert!(rarest[3].ends_with(":C2_4:B36/S23"));
    assert!(folder.printed(&format!("identify {}", rarest[3])).contains(rarest[0]));
    folder.printed(&format!("{search} --output census.csv"));
    assert_eq!(folder.text("census.csv"), one.stdout);
}

#[test]
fn what_cannot_be_searched_is_refused_with_the_cause() {
    for (arguments, cause) in [
        ("--rule Seeds", "explosive"),
        ("--rule WireWorld", "two states"),
        ("--rule B3/S23:T20", "board"),
        ("--symmetry C3", "D8_4"),
        ("--output census.png", ".csv"),
    ] {
        let status = if cause == "D8_4" { 2 } else { 1 };
        Folder::new().refuses(&format!("search --soups 1e9 --seed 1 {arguments}"), status, cause);
    }
}
