//! Saving and going on, and saves that are old, damaged or half written.

use crate::program::{Folder, last_line};

#[test]
fn saving_and_going_on_equals_an_unbroken_run() {
    let folder = Folder::new();
    for source in [
        "soup --size 40x30",
        "acorn",
        "dewdney",
        "wator --size 20x20 --set order=shuffled",
        "colony --set epidemic=0.2",
    ] {
        folder.printed(&format!("run {source} --seed 3 --ticks 40 --output unbroken.biotope"));
        folder.printed(&format!("run {source} --seed 3 --ticks 15 --output a.biotope"));
        folder.printed("run a.biotope --ticks 25 --output a.biotope");
        assert!(folder.bytes("a.biotope") == folder.bytes("unbroken.biotope"), "{source}");
    }
}

#[test]
fn a_save_is_known_by_its_content() {
    let folder = Folder::new();
    let printed = folder.printed("run colony --ticks 3 --output a.biotope");
    folder.put("a.rle", folder.bytes("a.biotope"));
    assert_eq!(last_line(&folder.printed("run a.rle --ticks 0")), last_line(&printed));
    assert_eq!(last_line(&folder.feed("run - --ticks 0", folder.bytes("a.rle")).stdout), last_line(&printed));
}

#[test]
fn a_save_takes_live_settings_but_no_new_start() {
    let folder = Folder::new();
    folder.printed("run block --ticks 5 --output a.biotope");
    assert_eq!(folder.printed("run a.biotope --ticks 1 --set rule=B3/S"), "tick,population\n5,4\n6,0\n");
    folder.refuses("run a.biotope --ticks 1 --set density=0.5", 1, "only shapes the start");
    folder.refuses("run a.biotope --ticks 1 --seed 9", 1, "its own seed");
    folder.refuses("sweep a.biotope --ticks 1 --runs 1", 1, "not from a save");
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.printed("run colony --ticks 3 --output a.biotope");
    let sound = folder.bytes("a.biotope");
    let changed = |index: usize| {
        (0..).zip(&sound).map(|(at, byte)| if at == index { byte ^ 2 } else { *byte }).collect()
    };
    for (bytes, words) in
        [(sound[..100].to_vec(), "cut short"), (changed(100), "checksum"), (changed(8), "newer")]
    {
        folder.put("a.biotope", &bytes);
        folder.refuses("run a.biotope --ticks 1 --output a.biotope", 1, words);
        assert!(folder.bytes("a.biotope") == bytes);
    }
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.printed("run block --ticks 1 --output a.biotope");
    let old = folder.bytes("a.biotope");
    let is_half_written =
        |name: &String| name != "a.biotope" && folder.path(name).metadata().is_ok_and(|file| file.len() > 0);

    // The kill has to fall between the first byte and the rename, which can take several tries.
    let caught = (0..200).any(|_| {
        folder.put("a.biotope", &old);
        let mut child =
            folder.command("run soup --size 1024x1024 --ticks 0 --output a.biotope").spawn().unwrap();
        while !folder.names().iter().any(is_half_written) && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        folder.printed("run a.biotope --ticks 0");
        folder.names().iter().any(is_half_written)
    });
    assert!(caught && folder.bytes("a.biotope") == old);
}

/// Beside each file in `tests/saves/` is what the program that wrote it printed on going on from it.
#[test]
fn the_saves_of_format_1_go_on_to_the_same_results() {
    let folder = Folder::new();
    for name in ["life", "wator", "colony", "reef"] {
        let kept = |extension| {
            std::fs::read(format!("{}/tests/saves/{name}.{extension}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        };
        folder.put("old.biotope", kept("biotope"));
        let expected = String::from_utf8(kept("csv")).unwrap();
        assert!(
            folder.printed("run old.biotope --ticks 50 --every 10").lines().eq(expected.lines()),
            "{name}"
        );
    }
}
