//! The cards that a phone keeps, each as the text of its code.

use engine::{card_code::QrPayload, checksum};

use super::StoredValues;

/// The first release kept them all under this name, one to a line.
const ALL_IN_ONE: &str = "cards";
pub(super) const CARD: &str = "card:";

/// Each is a value of its own, known by its contents, so that no write can replace another card.
#[derive(Clone)]
pub struct Cards(pub(super) StoredValues);

impl Cards {
    /// The latest first.
    pub fn all(&self) -> Vec<QrPayload> {
        self.codes().iter().filter_map(|code| QrPayload::read(code)).collect()
    }

    /// With those that this version cannot read.
    pub fn codes(&self) -> Vec<String> {
        let mut codes: Vec<String> =
            self.0.names(CARD).iter().filter_map(|name| self.0.get(name)).collect();
        let old = self.old_codes().into_iter().filter(|code| !codes.contains(code));
        codes.extend(old.collect::<Vec<_>>());
        codes
    }

    /// The result says whether it is stored anywhere.
    pub fn keep(&self, code: &str) -> impl Future<Output = bool> + use<> {
        let kept = self.0.set(&name(code), &code.to_owned());
        self.0.host.changed(CARD);
        kept
    }

    pub fn remove(&self, code: &str) {
        let mut old = self.old_codes();
        if old.iter().any(|other| other == code) {
            old.retain(|other| other != code);
            drop(self.0.set(ALL_IN_ONE, &old.join("\n")));
        }
        drop(self.0.remove(&name(code)));
        self.0.host.changed(CARD);
    }

    fn old_codes(&self) -> Vec<String> {
        self.0.get::<String>(ALL_IN_ONE).unwrap_or_default().lines().map(str::to_owned).collect()
    }
}

fn name(code: &str) -> String {
    format!("{CARD}{:08x}-{}", checksum(code), code.len())
}
