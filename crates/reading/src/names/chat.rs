//! Messages that have been copied from a chat.

/// Whether the text is several messages, and not a list with a time beside each name.
pub fn is_chat(text: &str) -> bool {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let messages = lines.iter().filter_map(|line| writer(line)).count();
    messages > 1 && (lines.len() > messages || text.contains(": "))
}

/// Who wrote a message: "[10:02, 1/5/2026] Ana: I’m in" and "1/5/26, 10:02 - Ana: I’m in" from
/// WhatsApp, "Ana — Today at 10:02 AM" from Discord, or "Ana  10:02 AM" from Slack.
pub fn writer(line: &str) -> Option<&str> {
    let line = line.trim();
    stamped_before(line).or_else(|| stamped_after(line))
}

fn stamped_before(line: &str) -> Option<&str> {
    let (stamp, message) = match line.strip_prefix('[') {
        Some(line) => line.split_once("] ")?,
        None => line.split_once(" - ").filter(|(stamp, _)| stamp.contains(['/', '.']))?,
    };
    message.split_once(": ").filter(|_| has_time(stamp)).map(|(writer, _)| writer)
}

fn stamped_after(line: &str) -> Option<&str> {
    let (writer, stamp) = [" — ", "  ", ", ["].iter().find_map(|gap| line.split_once(gap))?;
    (has_time(stamp) && stamp.split(' ').count() <= 4).then_some(writer)
}

pub fn has_time(words: &str) -> bool {
    let is_time = |it: &[u8]| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    words.as_bytes().windows(4).any(is_time)
}
