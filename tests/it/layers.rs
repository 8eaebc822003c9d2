//! A module imports only from the layers listed before its own.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Modules of one layer never import each other.
const LAYERS: &[&[&str]] = &[
    &["limits"],
    &["grid"],
    &["sim"],
    &["models"],
    &["lab"],
    &["text"],
    &["render"],
    &["export"],
    &["api", "board"],
    &["cli", "window"],
];

/// Nothing, for a name that is no module of the crate's root.
fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// A source file, without its comments.
struct Source {
    path: PathBuf,
    module: String,
    /// How many `super`s lead from it to the crate's root.
    depth: usize,
    code: String,
}

fn sources() -> Vec<Source> {
    let root = root();
    let (mut pending, mut sources) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let inner = path.strip_prefix(&root).unwrap().with_extension("");
            let module = inner.iter().next().unwrap().to_str().unwrap().to_owned();
            let depth = inner.iter().filter(|&part| part != "mod").count();
            let text = fs::read_to_string(&path).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            sources.push(Source { path, module, depth, code });
        }
    }
    sources.retain(|source| !["lib", "main"].contains(&source.module.as_str()));
    sources
}

/// The names that follow `prefix`, alone or at the top of a `{…}` group.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |text: &'a str| {
        text.trim_start().split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next().unwrap()
    };
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let mut depth = 0;
        names.push(name(rest));
        for (index, symbol) in rest.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(name(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn the_reader_sees_into_grouped_imports() {
    let code = "use crate::{\n  grid::{Point, Rect},\n  life,\n};\nlet x = crate::lab::open(a, b);";
    assert_eq!(names_after(code, "crate::"), ["grid", "life", "lab"]);
}

#[test]
fn imports_go_only_to_earlier_layers() {
    for Source { path, module, depth, code } in sources() {
        let own = layer(&module).unwrap();
        let climbed =
            names_after(&code, &"super::".repeat(depth)).into_iter().filter(|name| layer(name).is_some());
        for imported in names_after(&code, "crate::").into_iter().chain(climbed) {
            let allowed = imported == module || layer(imported).is_some_and(|other| other < own);
            // A test may check the words that a fact is given.
            let allowed = allowed
                || imported == "text"
                    && path.strip_prefix(root()).unwrap().to_str().unwrap().contains("tests");
            assert!(allowed, "{} imports `{imported}`", path.display());
        }
    }
}

#[test]
fn the_parts_of_the_window_import_only_earlier_ones_and_the_runner_needs_no_thread_or_display() {
    let forbidden: [(&str, &[&str]); 2] = [
        ("runner", &["overlay", "host", "egui", "bevy", "thread", "rayon", "fs"]),
        ("overlay", &["host", "bevy"]),
    ];
    for (part, names) in forbidden {
        for Source { path, code, .. } in sources() {
            let mut words = code.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
            let found = words.find(|word| names.contains(word));
            let is_inside = path.starts_with(root().join("window").join(part));
            assert!(!is_inside || found.is_none(), "{} names {found:?}", path.display());
        }
    }
}

#[test]
fn models_never_import_each_other() {
    let folders = fs::read_dir(root().join("models")).unwrap().map(|entry| entry.unwrap().path());
    let models: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(models.len() >= 3);
    for Source { path, code, .. } in sources() {
        let others =
            models.iter().filter(|other| path.starts_with(root().join("models")) && !path.starts_with(other));
        for other in others.map(|other| other.file_name().unwrap().to_str().unwrap()) {
            assert!(!code.contains(&format!("{other}::")), "{} imports `{other}`", path.display());
        }
    }
}

#[test]
fn bevy_stays_out_of_the_lowest_layers_and_egui_in_the_window() {
    for Source { path, module, code, .. } in sources() {
        assert!(layer(&module) >= layer("sim") || !code.contains("bevy"), "{} uses Bevy", path.display());
        assert!(
            module == "window" || !code.contains("egui") && !code.contains("bevy::"),
            "{} needs a display",
            path.display()
        );
    }
}
