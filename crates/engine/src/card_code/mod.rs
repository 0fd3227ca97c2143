//! A card that passes between devices, as text: `TABLEREAD:version:part/parts:checksum:payload;`, once for each QR code.

use serde::{
    Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::{Text, Written, record::json, require};

const PREFIX: &str = "TABLEREAD:";
const VERSION: u32 = 1;
/// With its header this fills a QR code 61 modules wide, which a 640 × 480 camera reads easily.
const PAYLOAD_BYTES: usize = 288;
const MAX_PARTS: usize = 24;
const MAX_BYTES: usize = 64 * 1024;

/// Why a code cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", words::code_foreign())]
    Foreign,
    #[error("{}", words::code_newer(.0))]
    Newer(u32),
    #[error("{}", words::code_damaged())]
    Damaged,
    #[error("{}", words::code_unknown())]
    Unknown,
    #[error("{}", words::code_oversized(MAX_PARTS))]
    Oversized,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Collected {
    /// The number, from 1, of the first code that is missing, and how many there are.
    Wants {
        next: usize,
        of: usize,
    },
    Whole(QrPayload),
}

/// A card's JSON. What it holds is for its game to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrPayload(String);

/// Gathers the codes of one card, in any order. A code of another card starts it afresh.
#[derive(Clone, Debug, Default)]
pub struct Collector {
    checksum: u32,
    parts: Vec<Option<String>>,
}

impl QrPayload {
    /// A card leaves the table, so what was struck stays behind.
    pub fn of(card: &(impl Clone + Serialize + Written)) -> Self {
        let mut card = card.clone();
        card.each_text(&mut Text::erase_if_struck);
        Self(json(&card))
    }

    /// `None` if it is another game's card, or none that this version knows.
    pub fn card<Card: DeserializeOwned>(&self) -> Option<Card> {
        serde_json::from_str(&self.0).ok()
    }

    /// The name under which its JSON has the rest.
    pub fn kind(&self) -> &str {
        self.0.split('"').nth(1).unwrap_or_default()
    }

    /// The whole card as one line, to copy and paste.
    pub fn text(&self) -> String {
        frame(&self.0, 1, 1, &self.0)
    }

    /// The card whose whole text this is.
    pub fn read(text: &str) -> Option<Self> {
        match Collector::default().add(text) {
            Ok(Collected::Whole(card)) => Some(card),
            Ok(Collected::Wants { .. }) | Err(_) => None,
        }
    }

    /// The card in pieces that each scan easily.
    pub fn codes(&self) -> Result<Vec<String>, Unreadable> {
        let mut pieces = Vec::new();
        let mut rest = self.0.as_str();
        while !rest.is_empty() {
            let (piece, after) = rest.split_at(rest.floor_char_boundary(PAYLOAD_BYTES));
            pieces.push(piece);
            rest = after;
        }
        require!(pieces.len() <= MAX_PARTS, Unreadable::Oversized);
        Ok(pieces
            .iter()
            .zip(1..)
            .map(|(piece, part)| frame(&self.0, part, pieces.len(), piece))
            .collect())
    }
}

impl Collector {
    pub fn add(&mut self, code: &str) -> Result<Collected, Unreadable> {
        require!(code.len() <= MAX_BYTES, Unreadable::Oversized);
        let (_, code) = code.split_once(PREFIX).ok_or(Unreadable::Foreign)?;
        let version = code.split(':').next().and_then(|version| version.parse().ok());
        if let Some(newer) = version.filter(|version| *version > VERSION) {
            return Err(Unreadable::Newer(newer));
        }
        require!(version == Some(VERSION), Unreadable::Damaged);
        let (part, parts, checksum, piece) = unframe(code).ok_or(Unreadable::Damaged)?;
        require!(parts <= MAX_PARTS, Unreadable::Oversized);
        require!((1..=parts).contains(&part), Unreadable::Damaged);

        if (checksum, parts) != (self.checksum, self.parts.len()) {
            *self = Self { checksum, parts: vec![None; parts] };
        }
        self.parts[part - 1] = Some(piece.into());
        if let Some(missing) = self.parts.iter().position(Option::is_none) {
            return Ok(Collected::Wants { next: missing + 1, of: parts });
        }
        let payload: String = std::mem::take(&mut self.parts).into_iter().flatten().collect();
        require!(crate::checksum(&payload) == checksum, Unreadable::Damaged);
        Ok(Collected::Whole(QrPayload(payload)))
    }
}

/// Each code in a message, for a [`Collector`]. A text with none is given back whole.
pub fn codes_in(text: &str) -> Vec<&str> {
    let mut codes = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(PREFIX).filter(|_| text.len() <= MAX_BYTES) {
        let code = &rest[start..];
        let header = code.match_indices(':').nth(3).map_or(0, |(at, _)| at + 1);
        let length = unframe(&code[PREFIX.len()..]).map(|(.., piece)| header + piece.len() + 1);
        let (code, after) = code.split_at(length.unwrap_or(PREFIX.len()));
        codes.push(code);
        rest = after;
    }
    if codes.is_empty() { vec![text] } else { codes }
}

fn frame(payload: &str, part: usize, parts: usize, piece: &str) -> String {
    format!("{PREFIX}{VERSION}:{part}/{parts}:{:08x}:{piece};", crate::checksum(payload))
}

fn unframe(code: &str) -> Option<(usize, usize, u32, &str)> {
    let mut fields = code.splitn(4, ':').skip(1);
    let (part, parts) = fields.next()?.split_once('/')?;
    let checksum = u32::from_str_radix(fields.next()?, 16).ok()?;
    let line = fields.next()?.lines().next()?;
    // A whole card ends where its JSON does, whatever a message has after it.
    let mut values = serde_json::Deserializer::from_str(line).into_iter::<IgnoredAny>();
    let end = match values.next() {
        Some(Ok(_)) if parts == "1" && line[values.byte_offset()..].starts_with(';') => {
            values.byte_offset()
        }
        _ => line.rfind(';')?,
    };
    let piece = &line[..end];
    Some((part.parse().ok()?, parts.parse().ok()?, checksum, piece))
}

#[cfg(test)]
mod tests;
