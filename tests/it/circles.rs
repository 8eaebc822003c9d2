//! No two files of `src` import each other, directly or by way of others.
//!
//! A name is traced through `pub use` lines to the file that defines it, so a `mod.rs` that only declares and
//! re-exports is in no circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    UseTree,
    visit::{self, Visit},
};

/// A path from the crate's root, such as `["sim", "dice"]`.
type Name = Vec<String>;

/// The paths in one file, as written.
#[derive(Default)]
struct File {
    /// Of its `use` lines.
    imported: Vec<Name>,
    /// Of its `pub use` lines.
    exported: Vec<Name>,
    /// Of its types and expressions.
    mentioned: Vec<Name>,
}

fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<Name> {
    let with = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![if ident == "self" { prefix.to_vec() } else { with(ident) }]
        }
        UseTree::Glob(_) => vec![prefix.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, syn::Visibility::Inherited);
        if is_private { &mut self.imported } else { &mut self.exported }.extend(flatten(&item.tree, &[]));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Only tests are written as modules within a file.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn read(path: &Path, module: &[String], files: &mut BTreeMap<Name, File>) {
    for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = entry.file_stem().unwrap().to_str().unwrap();
        let inner =
            if ["mod", "lib"].contains(&stem) { module.to_vec() } else { [module, &[stem.into()]].concat() };
        if stem.starts_with("test") || stem == "main" {
            continue;
        } else if entry.is_dir() {
            read(&entry, &inner, files);
        } else {
            let syntax = syn::parse_file(&fs::read_to_string(&entry).unwrap()).unwrap();
            files.entry(inner).or_default().visit_file(&syntax);
        }
    }
}

/// The file that defines what `path` names within `module`, unless that is outside the crate.
fn defining_file(
    files: &BTreeMap<Name, File>,
    module: &[String],
    path: &[String],
    depth: u32,
) -> Option<Name> {
    let Some((first, rest)) = path.split_first() else { return Some(module.to_vec()) };
    let (file, child) = (&files[module], [module, std::slice::from_ref(first)].concat());
    let alias =
        file.exported.iter().chain(&file.imported).find(|used| used.len() > 1 && used.last() == Some(first));
    match (first.as_str(), alias) {
        _ if depth > 20 => None,
        ("crate", _) => defining_file(files, &[], rest, depth + 1),
        ("self", _) => defining_file(files, module, rest, depth + 1),
        ("super", _) => defining_file(files, &module[..module.len() - 1], rest, depth + 1),
        (_, Some(alias)) if rest.is_empty() || !files.contains_key(&child) => {
            defining_file(files, module, &[alias, rest].concat(), depth + 1)
        }
        _ if files.contains_key(&child) => defining_file(files, &child, rest, depth + 1),
        _ => Some(module.to_vec()),
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut files = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
    let mut imports: BTreeMap<&Name, BTreeSet<Name>> = BTreeMap::new();
    for (module, file) in &files {
        let targets = file
            .imported
            .iter()
            .chain(&file.mentioned)
            .filter_map(|path| defining_file(&files, module, path, 0));
        imports.insert(module, targets.filter(|target| target != module).collect());
    }
    let name = |path: &str| path.split("::").map(str::to_owned).collect::<Name>();
    assert!(imports[&name("sim::simulation")].contains(&name("sim::dice")));

    // Files that import none of the rest, or that none of the rest imports, are in no circle.
    loop {
        let is_imported = |module: &Name| imports.values().any(|targets| targets.contains(module));
        let free = imports.iter().find(|(module, targets)| {
            !is_imported(module) || targets.iter().all(|target| !imports.contains_key(target))
        });
        let Some((&module, _)) = free else { break };
        imports.remove(module);
    }
    let within = |targets: &BTreeSet<Name>| {
        targets
            .iter()
            .filter(|target| imports.contains_key(target))
            .map(|target| target.join("::"))
            .collect::<Vec<_>>()
    };
    let circles: Vec<_> = imports
        .iter()
        .map(|(module, targets)| format!("{} -> {:?}", module.join("::"), within(targets)))
        .collect();
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
