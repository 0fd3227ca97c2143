//! Playsets, each as the text of its file.

use super::StoredValues;

pub(super) const PLAYSET: &str = "playset:";

#[derive(Clone)]
pub struct Playsets(pub(super) StoredValues);

impl Playsets {
    /// Each id and file, the latest first.
    pub fn all(&self) -> Vec<(String, String)> {
        let with_file =
            |name: String| Some((name.strip_prefix(PLAYSET)?.into(), self.0.get(&name)?));
        self.0.names(PLAYSET).into_iter().filter_map(with_file).collect()
    }

    pub fn get(&self, id: &str) -> Option<String> {
        self.0.get(&format!("{PLAYSET}{id}"))
    }

    /// The result says whether it is stored anywhere.
    pub fn keep(&self, id: &str, file: &str) -> impl Future<Output = bool> + use<> {
        let kept = self.0.set(&format!("{PLAYSET}{id}"), &file.to_owned());
        self.0.host.changed(PLAYSET);
        kept
    }

    pub fn remove(&self, id: &str) {
        drop(self.0.remove(&format!("{PLAYSET}{id}")));
        self.0.host.changed(PLAYSET);
    }
}
