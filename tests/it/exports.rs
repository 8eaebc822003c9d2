//! What `--output` writes.

use crate::program::{Folder, last_line};

#[test]
fn each_pattern_format_goes_on_as_the_run_would_have() {
    let folder = Folder::new();
    let unbroken = folder.printed("run acorn --ticks 150");
    for name in ["a.rle", "a.RLE.gz", "a.mc", "a.mc.gz", "a.cells", "a.cells.gz"] {
        folder.printed(&format!("run acorn --ticks 100 --output {name}"));
        assert_eq!(
            last_line(&folder.printed(&format!("run {name} --ticks 50"))),
            last_line(&unbroken),
            "{name}"
        );
        assert_eq!(folder.bytes(name).starts_with(b"\x1f\x8b"), name.ends_with("gz"));
    }
}

#[test]
fn converting_keeps_the_credits_rule_board_position_and_generation() {
    let folder = Folder::new();
    let file =
        "#CXRLE Pos=2,-3 Gen=9\n#N Bar\n#O Someone\n#C A remark\nx = 3, y = 1, rule = B36/S23:P20,10\n3o!\n";
    folder.put("a.rle", file);
    folder.printed("run a.rle --ticks 0 --output a.biotope");
    folder.printed("run a.biotope --ticks 0 --output b.rle");
    assert_eq!(folder.text("b.rle"), file);
}

#[test]
fn an_exported_scenario_repeats_the_run() {
    let folder = Folder::new();
    for source in [
        "colony --set traits=both --set food=0.1",
        "wator --size 20x20 --set tuna=12.5%",
        "life --size 30x30",
    ] {
        let first = folder.printed(&format!("run {source} --ticks 20 --output a.toml"));
        assert_eq!(folder.printed("run a.toml --ticks 20"), first);
    }
}

#[test]
fn a_csv_has_the_printed_rows_after_those_of_the_save() {
    let folder = Folder::new();
    let printed =
        folder.printed("run dewdney --seed 1 --ticks 20 --every 10 --output a.csv --output a.biotope");
    assert_eq!(folder.text("a.csv"), printed);
    folder.printed("run a.biotope --ticks 10 --output b.csv");
    assert_eq!(folder.text("b.csv"), folder.printed("run dewdney --seed 1 --ticks 30"));
}

#[test]
fn a_png_shows_the_cells_where_they_are() {
    let folder = Folder::new();
    folder.put(
        "a.toml",
        "model = 'life'\nsize = '4x2'\nplain = true\nshapes = [{ name = 'block', x = -2, y = -1 }]",
    );
    folder.printed("run a.toml --ticks 0 --output a.png");
    let picture = image::load_from_memory(&folder.bytes("a.png")).unwrap().into_rgb8();
    let side = picture.width() / 4;
    let row = [0, 1, 2, 3].map(|column| picture[(column * side + side / 2, side / 2)][0]);
    assert_eq!((picture.width(), row), (2 * picture.height(), [0, 0, 255, 255]));
}

#[test]
fn a_gif_has_a_frame_for_each_tick_up_to_about_two_hundred() {
    let folder = Folder::new();
    for (ticks, expected) in [(0, 1), (7, 8), (1000, 201)] {
        folder.printed(&format!("run glider --size 5x5 --ticks {ticks} --output a.gif"));
        let bytes = folder.bytes("a.gif");
        assert_eq!(gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).count(), expected);
    }
}

#[test]
fn a_chart_has_its_axes_and_legend_and_a_title_stays_text() {
    let folder = Folder::new();
    folder.put("a.toml", "model = 'colony'\ntitle = \"<script>R&D\\u0001</script>\"");
    folder.printed("run a.toml --ticks 5 --output a.biotope");
    folder.printed("run a.biotope --ticks 5 --set lifespan=3 --output a.svg");
    let svg = folder.text("a.svg");
    for words in ["&lt;script&gt;R&amp;D", "Tick", "Population", "White", "Food", "Edit"] {
        assert!(svg.contains(words), "{words}");
    }
    assert!(!svg.contains("<script") && !svg.contains('\u{1}'));
}

#[test]
fn a_chart_copes_with_one_tick_and_with_a_googol() {
    let folder = Folder::new();
    folder.printed("run wator --ticks 0 --output a.svg");
    folder.printed("run glider --ticks 1e100 --every 1e100 --output b.svg");
    assert!(folder.text("a.svg").contains("<circle") && folder.text("b.svg").contains("1e100"));
}

#[test]
fn a_gif_shows_all_of_a_board_that_was_resized_on_the_way() {
    let folder = Folder::new();
    folder.printed("run glider --size 20x6 --ticks 2 --output a.biotope");
    folder.printed("run a.biotope --size 8x10 --ticks 2 --output a.gif");
    let bytes = folder.bytes("a.gif");
    let gif = gif::Decoder::new(&bytes[..]).unwrap();
    assert_eq!((gif.width(), gif.height()), (400, 200));
    assert_eq!(gif.into_iter().map(Result::unwrap).count(), 5);
}

#[test]
fn a_scenario_warns_that_it_lacks_the_edits() {
    let folder = Folder::new();
    folder.printed("run dewdney --ticks 2 --output a.biotope");
    let outcome = folder.run("run a.biotope --ticks 0 --set shark_energy=9 --output a.toml");
    assert!(outcome.status == Some(0) && outcome.stderr.contains("without the edits"), "{outcome:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_gif_needs_memory_for_one_frame_and_not_for_all() {
    // Its 101 frames of 600×600 pixels would take 36 MB at a byte a pixel.
    let folder = Folder::new();
    let arguments = "run glider --size 30x30 --ticks 100 --threads 1 --output a.gif";
    let outcome = folder.run_after("ulimit -d 30000", arguments);
    assert_eq!((outcome.status, folder.names()), (Some(0), vec!["a.gif".to_owned()]), "{}", outcome.stderr);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_named_in_words_and_leaves_the_old_file() {
    let folder = Folder::new();
    for name in ["a.csv", "a.png", "a.gif", "a.svg", "a.biotope", "a.toml", "a.rle", "a.mc.gz"] {
        folder.put(name, "old");
        let arguments = format!("run soup --ticks 3 --output {name}");
        let outcome = folder.run_after("ulimit -f 0", &arguments);
        let words = format!("can't write {name}: the file is larger than the system allows");
        assert!(outcome.status == Some(1) && outcome.stderr.contains(&words), "{outcome:?}");
        assert_eq!(folder.text(name), "old");
    }
    assert_eq!(folder.names().len(), 8);
    for arguments in ["run glider --ticks 3", "sweep glider --ticks 3 --runs 1", "list"] {
        let outcome = folder.run_after("exec > /dev/full", arguments);
        assert!(outcome.status == Some(1) && outcome.stderr.contains("the disk is full"), "{outcome:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_gif_of_the_largest_sea_fits_in_a_gigabyte() {
    let folder = Folder::new();
    let arguments = "run wator --size 2048x2048 --ticks 0 --seed 1 --output a.gif";
    let outcome = folder.run_after("ulimit -v 1000000", arguments);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    assert_eq!(gif::Decoder::new(&folder.bytes("a.gif")[..]).unwrap().width(), 512);
}

#[test]
fn a_gif_is_of_a_range_or_of_one_period_and_holds_no_frame() {
    let folder = Folder::new();
    let frames = |arguments: &str| {
        folder.printed(&format!("run {arguments} --output a.gif"));
        let bytes = folder.bytes("a.gif");
        let gif = gif::Decoder::new(&bytes[..]).unwrap();
        let width = gif.width();
        let delays: Vec<_> = gif.into_iter().map(|frame| frame.unwrap().delay).collect();
        assert!(delays.iter().all(|&delay| delay == delays[0]));
        (delays.len(), width)
    };
    assert_eq!(frames("glider --size 5x5 --ticks 300 --gif-from 20 --gif-frames 500").0, 281);
    assert_eq!(frames("glider --ticks 7 --gif-period"), (4, 180));
    assert!(matches!(frames("glider --ticks 100 --gif-track"), (101, ..=200)));
    assert_eq!(frames("pentadecathlon --ticks 0 --gif-period --gif-frames 6").0, 5);
    assert_eq!(frames("gosper-gun --ticks 0 --gif-period").0, 30);
    for (arguments, cause) in [
        ("diehard --gif-period", "repeats"),
        ("block --gif-track", "nothing to track"),
        ("block --gif-from 9", "tick 0"),
    ] {
        assert!(
            folder.run(&format!("run {arguments} --ticks 3 --output b.gif")).stderr.contains(cause),
            "{arguments}"
        );
    }
}
