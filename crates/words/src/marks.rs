//! The form in which a catalogue is packed. It is text, with each message in its English one's place.

/// So that a Wi-Fi portal's page is not taken for one.
pub const START: &str = "words\n";
/// Ends a message.
pub const MESSAGE: char = '\u{1E}';
/// Parts its wordings, of which the first that applies is used.
pub const OTHERWISE: char = '\u{1D}';
/// Ends a wording's conditions, if it has any. "0one " is that the first argument is singular.
pub const THEN: char = '\u{1F}';

/// Each of these is followed by the digit of an argument.
pub const PLACES: [char; 3] = [VALUE, AND, OR];
pub const VALUE: char = '\u{1}';
pub const AND: char = '\u{2}';
pub const OR: char = '\u{3}';
