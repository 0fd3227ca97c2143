//! What crosses the relay: `version, the phone's public key, nonce, box`. The box is NaCl's
//! `crypto_box`, between that key and the table's.

use crypto_box::{SalsaBox, SecretKey, aead::Aead};
use rand_chacha::{
    ChaCha20Rng,
    rand_core::{RngCore, SeedableRng},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::message::Message;

/// It goes up with any change to a message, an intent or a view.
pub const VERSION: u8 = 7;
pub const MAX_BYTES: usize = 256 * 1_024;
/// Messages are padded to a multiple of this, so that a size does not tell a bid or a Pause.
const BLOCK_BYTES: usize = 256;
/// A patch's size depends on what is in it, so every usual one takes up the same: one packet.
const PATCH_BLOCK_BYTES: usize = 1_280;
const NONCE_BYTES: usize = 24;

/// Something to publish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub topic: String,
    pub payload: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Secret([u8; 32]);

/// Keys, nonces and ids, all from one seed, which must be from a secure source.
pub struct Random(ChaCha20Rng);

/// One phone and the table, as either of them sees it.
pub(super) struct Channel {
    pub phone: PublicKey,
    cipher: SalsaBox,
}

/// A message that has not been opened. Every version begins with the same two fields.
pub(super) struct Envelope<'a> {
    pub version: u8,
    pub phone: PublicKey,
    sealed: &'a [u8],
}

impl Channel {
    pub(crate) fn to_phone(phone: PublicKey, table: &Secret) -> Self {
        Self { phone, cipher: table.shared_with(phone) }
    }

    pub fn to_table(table: PublicKey, phone: &Secret) -> Self {
        Self { phone: phone.public(), cipher: phone.shared_with(table) }
    }

    pub fn seal(&self, message: &Message, random: &mut Random) -> Vec<u8> {
        let mut plain = encode(&(self.phone, message));
        let nonce = random.bytes::<NONCE_BYTES>();
        let block = match message {
            Message::Update(update) if update.patch.changes_something() => PATCH_BLOCK_BYTES,
            _ => BLOCK_BYTES,
        };
        plain.resize(plain.len().next_multiple_of(block), 0);
        // It fails only with associated data, and there is none.
        let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).unwrap_or_default();
        [&Envelope::bare(self.phone), &nonce[..], &sealed].concat()
    }

    pub fn open(&self, envelope: &Envelope) -> Option<Message> {
        let (nonce, sealed) = envelope.sealed.split_first_chunk::<NONCE_BYTES>()?;
        let plain = self.cipher.decrypt(&(*nonce).into(), sealed).ok()?;
        // Several keys open one box (RFC 7748, section 7), so the box says which it was sealed for.
        let (phone, message): (PublicKey, _) = decode(&plain)?;
        (phone == envelope.phone).then_some(message)
    }
}

impl<'a> Envelope<'a> {
    pub fn read(payload: &'a [u8]) -> Option<Self> {
        let (version, rest) = payload.split_first().filter(|_| payload.len() <= MAX_BYTES)?;
        let (phone, sealed) = rest.split_first_chunk()?;
        Some(Self { version: *version, phone: PublicKey(*phone), sealed })
    }

    /// With nothing in it, it says only which version this is. Under the table's own key, it is a
    /// roll call, which asks every phone to say hello.
    pub fn bare(key: PublicKey) -> Vec<u8> {
        [&[VERSION][..], &key.0].concat()
    }
}

impl PublicKey {
    /// Enough of it to name a topic, or a place in storage.
    pub fn name(self) -> String {
        self.0[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// Shown at both ends, to tell two phones that ask for one seat apart.
    pub fn number(self) -> u32 {
        100 + u32::from(u16::from_le_bytes([self.0[0], self.0[1]])) % 900
    }

    /// Where the table that has this key listens.
    pub(super) fn table_topic(self) -> String {
        format!("table-read/{}/table", self.name())
    }

    /// Where all of its phones do, for its roll call, and for receipts that must not show whose they
    /// are.
    pub(super) fn common_topic(self) -> String {
        format!("table-read/{}/all", self.name())
    }

    pub(super) fn topic_of(self, phone: Self) -> String {
        format!("table-read/{}/{}", self.name(), phone.name())
    }
}

impl Secret {
    pub fn new(random: &mut Random) -> Self {
        Self(random.bytes())
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(SecretKey::from(self.0).public_key().to_bytes())
    }

    fn shared_with(&self, other: PublicKey) -> SalsaBox {
        SalsaBox::new(&other.0.into(), &self.0.into())
    }
}

impl Random {
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    pub fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }

    /// Another, whose numbers say nothing of this one's.
    pub fn fork(&mut self) -> Self {
        Self::from_seed(self.bytes())
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Our types have nothing that postcard cannot hold.
pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
