//! What the first release printed is printed still.
//!
//! Each `NAME.args` under `tests/released` is a command line, run in its own folder, and `NAME.csv` is what the
//! release printed for it. They are never to be recorded again.

use std::{fs, path::Path};

#[test]
fn every_recorded_command_prints_what_the_release_printed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let files = fs::read_dir(root).unwrap().flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
    let commands: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "args"))
        .collect();
    assert!(!commands.is_empty());
    for path in commands {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_biotope"))
            .args(fs::read_to_string(&path).unwrap().split_whitespace())
            .current_dir(path.parent().unwrap())
            .output()
            .unwrap();
        assert!(output.status.success(), "{}: {}", path.display(), String::from_utf8_lossy(&output.stderr));
        let expected = fs::read_to_string(path.with_extension("csv")).unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected, "{}", path.display());
    }
}
