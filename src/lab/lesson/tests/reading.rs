//! Lesson files as teachers type them.

use crate::lab::{self, Opened, lesson::Lesson};

const SEA: &str = "model = \"wator\"\nsize = \"20x20\"\n\n";

#[test]
fn a_fault_is_reported_by_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    for (tables, line, words) in [
        ("[[step]]\nticks = 5\nqestion = \"?\"", 6, "did you mean `question`"),
        ("[[step]]\ncheck = \"shraks = 0\"", 5, "did you mean `sharks`"),
        ("[[step]]\ncheck = \"sharks\"", 5, "sharks"),
        ("[[step]]\nticks = 0", 5, "0"),
        ("[[step]]\nquestion = \"?\"\nchoices = [\"a\", \"b\"]\nanswer = 3", 7, "3"),
        ("[[step]]\ntext = \"a\"\n[[step]]\nticks = 5\ndraw = \"tunna\"", 8, "did you mean `tuna`"),
        ("[[step]]\nticks = 5\narea = [15, 15, 10, 10]", 6, "19"),
        ("[[step]]\nticks = 5\nvary = \"size=10x10\"", 6, "size"),
        ("[[step]]\nticks = 5\nworld = { shark_enrgy = 3 }", 6, "did you mean `shark_energy`"),
        ("[challenge]\ngoal = \"Win\"\nticks = 5\nbudget = 1\ndraw = true", 4, "win"),
        ("[[step]]\ntext = \"unfinished", 5, ""),
    ] {
        std::fs::write(&path, format!("{SEA}{tables}\n")).unwrap();
        let error = lab::open_path(&path).unwrap_err().to_string();
        let is_placed = error.contains("mine.toml") && error.contains(&format!("line {line}"));
        assert!(is_placed && error.contains(words), "{tables}: {error}");
    }
}

#[test]
fn line_ends_a_byte_order_mark_and_empty_lines_make_no_other_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let clean = format!("{SEA}[[step]]\ntext = \"\"\"\nOne\nTwo\"\"\"\ncheck = \"sharks = 0\"\n");
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants =
        [clean.replace('\n', "\r\n").into_bytes(), format!("\u{feff}\n\n{clean}\n").into_bytes(), utf16];
    let expected = Lesson::read("mine", &clean).unwrap();
    for bytes in variants {
        std::fs::write(folder.path().join("mine.toml"), bytes).unwrap();
        let Ok(Opened::Lesson(lesson)) = lab::open_path(&folder.path().join("mine.toml")) else { panic!() };
        assert_eq!((&lesson.id, &lesson.steps[0].text), (&expected.id, &expected.steps[0].text));
    }
}
