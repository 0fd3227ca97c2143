//! Imports point one way: between layers, and between the files of `src/ui`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use regex::Regex;
use syn::{ItemUse, UseTree, visit::Visit};
use walkdir::WalkDir;

type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Each may import from the lines above it, and not from its own line's others.
const LAYERS: [&[&str]; 16] = [
    &["words"],
    &["rules"],
    &["content"],
    &["record"],
    &["keepsake", "cards", "route"],
    &["reading"],
    &["storage"],
    &["session"],
    &["live"],
    &["browser"],
    &["ui::widgets"],
    &["ui::shell"],
    &["ui::cards", "ui::reading"],
    &["ui::table"],
    &[
        "ui::line",
        "ui::three_acts",
        "ui::home",
        "ui::my_card",
        "ui::prep",
        "ui::decks",
        "ui::kit",
        "ui::join",
    ],
    &["ui::app"],
];

#[test]
fn no_layer_imports_from_above_or_beside_it() {
    assert_eq!(upward(&imports(&sources())), [""; 0]);
}

#[test]
fn the_files_of_the_screens_import_each_other_in_no_circle() {
    let mut imports = imports(&sources());
    imports.retain(|module, _| module[0] == "ui");
    assert!(imports.len() > 50);
    assert_eq!(circular(imports), [""; 0]);
}

#[test]
fn a_circle_and_an_upward_import_are_noticed() {
    let sources = [
        ("ui::line::a", "use super::{b::B};"),
        ("ui::line::b", "use crate::ui::line::a::*;"),
        ("ui::line::c", "use super::a::A;"),
        ("record::game", "fn f() { crate::keepsake::previously() }"),
        ("keepsake", ""),
    ];
    let imports = imports(&sources.map(|(name, code)| (module(name), code.to_owned())));
    assert_eq!(upward(&imports), ["record::game → keepsake"]);
    assert_eq!(circular(imports), ["ui::line::a", "ui::line::b", "ui::line::c"]);
}

#[test]
fn the_screens_of_a_game_see_no_game_and_no_rule() {
    let forbidden = Regex::new(r"\brules::|record::[^;]*\b(Game|Timeline|Step|Play)\b").unwrap();
    for (module, code) in sources() {
        let in_game = module[0] == "ui"
            && module.get(1).is_some_and(|it| ["table", "line", "three_acts"].contains(&&**it));
        assert!(!in_game || !forbidden.is_match(&code), "{}", module.join("::"));
    }
}

fn sources() -> Vec<(Module, String)> {
    let files = WalkDir::new("src").into_iter().map(|file| file.unwrap().into_path());
    let source = |path: std::path::PathBuf| {
        let name =
            path.to_str()?.strip_prefix("src/")?.strip_suffix(".rs")?.trim_end_matches("/mod");
        Some((module(&name.replace('/', "::")), fs::read_to_string(&path).unwrap()))
    };
    files.filter_map(source).collect()
}

fn module(path: &str) -> Module {
    path.split("::").map(String::from).collect()
}

/// For each file, the files that it names, in a `use` or in a path.
fn imports(sources: &[(Module, String)]) -> Imports {
    let inline =
        Regex::new(r"(?m)(^|[^(\w] ?)(pub\(in )?((?:crate|super|table_read)(?:::\w+)+)").unwrap();
    let is_file = |path: &[String]| sources.iter().any(|(module, _)| module == path);
    let of = |(from, code): &(Module, String)| {
        let mut paths = Paths(Vec::new());
        paths.visit_file(&syn::parse_file(code).unwrap());
        let in_code = code.lines().filter(|line| {
            !["use ", "pub use ", "//"].iter().any(|it| line.trim().starts_with(it))
        });
        let spelt_out =
            in_code.flat_map(|line| inline.captures_iter(line)).filter(|it| it.get(2).is_none());
        paths.0.extend(spelt_out.map(|found| module(&found[3])));
        let file = |path: Module| {
            let supers = path.iter().take_while(|name| *name == "super").count();
            let whole = match path[0].as_str() {
                "crate" | "table_read" => path[1..].to_vec(),
                _ => [&from[..from.len() - supers], &path[supers..]].concat(),
            };
            (1..=whole.len()).rev().map(|length| whole[..length].to_vec()).find(|it| is_file(it))
        };
        (from.clone(), paths.0.into_iter().filter_map(file).filter(|to| to != from).collect())
    };
    sources.iter().map(of).collect()
}

fn upward(imports: &Imports) -> Vec<String> {
    let place = |path: &Module| {
        let mut layers = LAYERS
            .iter()
            .enumerate()
            .flat_map(|(level, all)| all.iter().map(move |it| (level, *it)));
        layers.find(|(_, layer)| path.starts_with(&module(layer)))
    };
    let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let climbs = |(from, to): &(&Module, &Module)| {
        place(from).zip(place(to)).is_some_and(|(from, to)| from != to && to.0 >= from.0)
    };
    pairs
        .filter(climbs)
        .map(|(from, to)| format!("{} → {}", from.join("::"), to.join("::")))
        .collect()
}

/// What is left when every file that imports nothing that is left has been taken away.
fn circular(mut imports: Imports) -> Vec<String> {
    while let Some((leaf, _)) =
        imports.iter().find(|(_, all)| all.iter().all(|to| !imports.contains_key(to)))
    {
        imports.remove(&leaf.clone());
    }
    imports.keys().map(|module| module.join("::")).collect()
}

struct Paths(Vec<Module>);

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(&[], &item.tree);
    }
}

impl Paths {
    fn add(&mut self, start: &[String], tree: &UseTree) {
        let then = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&then(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(start, tree)),
            UseTree::Name(name) => self.0.push(then(&name.ident)),
            UseTree::Rename(rename) => self.0.push(then(&rename.ident)),
            UseTree::Glob(_) => self.0.push(start.to_vec()),
        }
    }
}
