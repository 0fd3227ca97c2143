//! Which names a save holds, and which it could.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The saved name of each variant of an enum, as serde lists them when given none of them.
pub fn variants<T: DeserializeOwned>() -> Vec<String> {
    let complaint = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let names: Vec<_> = complaint.split('`').skip(3).step_by(2).map(String::from).collect();
    assert!(names.len() > 1, "{complaint}");
    names
}

/// The name of each move in a save's entries, as [`variants`] gives it.
pub fn moves_in(save: &str) -> Vec<String> {
    let name = |mv: &Value| {
        let name = mv.as_str().or_else(|| mv.as_object()?.keys().next().map(String::as_str));
        name.unwrap().to_owned()
    };
    let filed = |change: &Value| match change.get("move") {
        Some(mv) => name(mv),
        None => format!("mark.{}", name(&change["mark"])),
    };
    let save: Value = serde_json::from_str(save).unwrap();
    let mut names = Vec::new();
    for kind in save["entries"].as_array().unwrap().iter().map(|entry| &entry[1]) {
        names.extend(kind["play"].as_array().into_iter().flatten().map(name));
        names.extend(kind["changes"].as_array().into_iter().flatten().map(filed));
    }
    names
}

/// Those of the `names` that are nowhere in the fixtures.
pub fn unused(names: Vec<String>, fixtures: &str) -> Vec<String> {
    names.into_iter().filter(|name| !fixtures.contains(&format!("\"{name}\""))).collect()
}
