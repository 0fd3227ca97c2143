//! The text after `#/join/`: base64url of the version, the invitation, and a checksum of both.

use std::{fmt, str::FromStr};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use engine::{checksum, require};
use serde::{Deserialize, Serialize};

use super::{
    PublicKey, Relay,
    envelope::{decode, encode},
    message::Pass,
};

/// Of the link alone. One that has been printed or stored outlasts many versions of the protocol.
const VERSION: u8 = 1;

const MARK: &str = "/join/";
/// Far longer than any link, with a message round it.
const MAX_PASTE_BYTES: usize = 10_000;
/// The longest link, wrapped at 40 columns, is in fewer.
const MAX_PIECES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub table: PublicKey,
    pub(super) pass: Pass,
    pub relay: Relay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInvitation {
    #[error("{}", words::not_an_invitation())]
    Missing,
    #[error("{}", words::invitation_cut_short())]
    CutShort,
    #[error("{}", words::update_this_phone())]
    Newer,
}

impl Invitation {
    /// Finds one in a pasted link, which may have a message round it or have been wrapped.
    pub fn find(paste: &str) -> Result<Self, BadInvitation> {
        require!(paste.len() <= MAX_PASTE_BYTES, BadInvitation::Missing);
        match paste.rsplit_once(MARK) {
            Some((_, code)) => code.parse(),
            None => paste.parse().map_err(|_| BadInvitation::Missing),
        }
    }

    fn read(code: &str) -> Option<Result<Self, BadInvitation>> {
        let bytes = BASE64.decode(code).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        let (version, body) =
            body.split_first().filter(|_| checksum(body).to_be_bytes() == *sum)?;
        if *version != VERSION {
            return Some(Err(BadInvitation::Newer));
        }
        let Self { table, pass, relay } = decode(body)?;
        let relay = Relay::new(relay.url(), &relay.user, &relay.password).ok()?;
        Some(Ok(Self { table, pass, relay }))
    }
}

impl FromStr for Invitation {
    type Err = BadInvitation;

    /// The checksum says where it ends, if a line was broken in it or words follow it.
    fn from_str(text: &str) -> Result<Self, BadInvitation> {
        let mut code = String::new();
        let pieces = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        let mut readings =
            pieces.filter(|piece| !piece.is_empty()).take(MAX_PIECES).filter_map(|piece| {
                code += piece;
                Self::read(&code)
            });
        readings.next().unwrap_or(Err(BadInvitation::CutShort))
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = [vec![VERSION], encode(self)].concat();
        bytes.extend(checksum(&bytes).to_be_bytes());
        f.write_str(&BASE64.encode(bytes))
    }
}
