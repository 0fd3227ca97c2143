use engine::Millis;

/// What a phone knows of the time at the table. An update takes a while to come, so this is never
/// ahead of the table's own clock, and a tap never seems more recent than it was.
#[derive(Default)]
pub(super) struct TableClock {
    lead: Option<i64>,
}

impl TableClock {
    /// An update that is not `prompt` may have been held up, and so can only put the clock forward.
    pub fn set(&mut self, at_table: Millis, now: Millis, is_prompt: bool) {
        let lead = at_table.checked_signed_diff(now);
        self.lead = if is_prompt { lead } else { lead.max(self.lead) };
    }

    pub fn at_table(&self, on_phone: Millis) -> Millis {
        on_phone.saturating_add_signed(self.lead.unwrap_or_default())
    }
}
