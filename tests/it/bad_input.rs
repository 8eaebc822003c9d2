//! Bad input gets a message and exit status 1, and wrong usage 2.

use crate::program::Folder;

#[test]
fn wrong_usage_has_status_2() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("run life", "--ticks"),
        ("run life --ticks -5", "not a whole number"),
        ("run life --ticks 9^99999999", "too large"),
        ("run life --ticks 1 --every 0", "at least 1"),
        ("run life --ticks 1 --threads 0", "at least 1"),
        ("run life --ticks 1 --seed x", "--seed"),
        ("run life --ticks 1 --set density", "`=`"),
        ("run life --ticks 1 --until dawn", "settled"),
        ("run life --tikcs 1", "--ticks"),
        ("swep wator", "did you mean `sweep`?"),
        ("rnu wator --ticks 1", "did you mean `run`?"),
        ("wator --ticks 10", "`biotope run wator --ticks 10`"),
        ("run wator --ticks 1 --shark_energy 4", "--set shark_energy=VALUE"),
        ("run life --ticks 1 --rule B36/S23", "--set rule=VALUE"),
        ("--seed 1 run wator --ticks 1", "the command comes first"),
        ("sweep life --ticks 1 --runs 0", "at least 1"),
        ("sweep life --ticks 1 --runs 1 --shard 0/2", "from 1 to N"),
        ("sweep life --ticks 1 --runs 1 --shard 3/2", "from 1 to N"),
        ("sweep life --ticks 1 --runs 1 --resume", "--output"),
        ("search --soups 9 --resume --output a.csv", "--shard"),
        ("merge a.csv b.csv --output all.csv", "give the sweep or the search"),
    ] {
        folder.refuses(arguments, 2, words);
    }
}

#[test]
fn a_bad_name_or_setting_gets_the_way_out() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("run watr --ticks 1", "did you mean `wator`?"),
        ("run gosper-gnu --ticks 1", "did you mean `gosper-gun`?"),
        ("watr", "did you mean `wator`?"),
        ("list colny", "did you mean `colony`?"),
        ("run wator --ticks 1 --set shark_enrgy=3", "did you mean `shark_energy`?"),
        ("run wator --ticks 1 --size 0x0", "at least 1"),
        ("run wator --ticks 1 --size 60000x60000", "the most is"),
        ("run wator --ticks 1 --size 3x3 --set tuna=10", "squares"),
        ("run life --ticks 1 --set rule=B9", "`rule`"),
        ("run life --ticks 1 --set rule=3colours", "`3colours` is no rule"),
        ("run life --ticks 1 --set rule=B45/S34L", "triangular"),
        ("run life --ticks 1 --set rule=B3/S23|B36/S23", "alternating"),
        ("run xq4_1?3 --ticks 1", "apgcode"),
        ("sweep soup --ticks 1 --runs 1 --vary rule=Life,B03/S23 --vary engine=auto,hashlife", "with rule="),
        ("sweep soup --ticks 1 --runs 1 --vary size=8x8,100000x100000", "with size=100000x100000"),
    ] {
        folder.refuses(arguments, 1, words);
    }
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    let folder = Folder::new();
    folder.put("empty.rle", "");
    folder.put("broken.rle", "x = 3, y = 1\n3o?!");
    folder.put("typo.toml", "model = 'wator'\nsharks = 5\ntunna = 9\n");
    folder.put("nameless.toml", "sharks = 5\n");
    folder.put("misspelt.toml", "modle = 'life'\npattern = 'xq4_153'\n");
    folder.put("noise.biotope", [0xAB, 0, 0, 7, 0, 0]);
    std::fs::File::create(folder.path("vast.rle")).unwrap().set_len(251_000_000).unwrap();
    for (source, words) in [
        ("missing.rle", "missing.rle: no such file"),
        (".", "it is a folder"),
        ("empty.rle", "empty.rle: it is empty"),
        ("-", "standard input: it is empty"),
        ("broken.rle", "broken.rle: line 2"),
        ("typo.toml", "typo.toml: line 3: `tunna`: Wa-Tor has no such setting; did you mean `tuna`?"),
        ("nameless.toml", "needs a line such as `model"),
        ("misspelt.toml", "needs a line such as `model"),
        ("noise.biotope", "not a Biotope save"),
        ("vast.rle", "past the limit"),
    ] {
        folder.refuses(&format!("run {source} --ticks 1"), 1, words);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_run() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("taken.png")).unwrap();
    for (arguments, words) in [
        ("wator --output a.csv --output missing/a.png", "no folder missing"),
        ("wator --output taken.png", "it is a folder"),
        ("wator --output a.biotop", "did you mean `biotope`?"),
        ("wator --output a.rle", "no pattern of cells"),
        ("glider --set rule=345/2/4 --output a.cells", "can't write a.cells"),
    ] {
        folder.refuses(&format!("run {arguments} --ticks 1e15"), 1, words);
    }
    assert_eq!(folder.names(), ["taken.png"]);
}

#[test]
fn what_a_pattern_file_loses_is_warned_of() {
    let folder = Folder::new();
    for (text, words) in [
        (&b"First:\nb2o$2o$bo!\nand then:\n3o!"[..], "another pattern starts at line 4"),
        (b"b2o$2o$bo!\n#C [[ PASTE 3o! 9 9 ]]", "PASTE was not carried out"),
        (b"#N Caf\xe9\nb2o$2o$bo!", "not UTF-8"),
        (b"model = 'life'\ntitle = 'Caf\xe9'\npattern = 'b2o$2o$bo!'", "not UTF-8"),
    ] {
        let outcome = folder.feed("run - --ticks 0", text);
        assert!(outcome.stdout.ends_with("0,5\n") && outcome.stderr.contains(words), "{outcome:?}");
    }
}

#[test]
fn a_scenario_may_hold_the_spaces_and_line_breaks_of_a_word_processor() {
    let text = "model\u{a0}= 'life'\ntitle = 'one\u{2028}two'\n\u{a0}pattern = 'b2o$2o$bo!'";
    let outcome = Folder::new().feed("run - --ticks 0", text);
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("tick,population\n0,5\n", ""));
}

#[test]
fn rle_that_golly_would_misread_is_written_with_a_warning() {
    let folder = Folder::new();
    folder.put("wide.rle", "o3000000000bo!");
    for (output, warns) in [("a.rle", true), ("a.rle.gz", true), ("a.mc", false)] {
        let outcome = folder.run(&format!("run wide.rle --ticks 0 --output {output}"));
        assert_eq!(
            (outcome.status, outcome.stderr.contains("macrocell (.mc)")),
            (Some(0), warns),
            "{output}"
        );
    }
}
