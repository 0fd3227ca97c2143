//! Words that a change of phase leaves with no field. What is free is added; the rest is offered.

use engine::{DraftName, Intent, Leftover};
use leptos::prelude::*;

use super::context::Table;
use crate::widgets::*;

/// A context: the open game's drafts, apart from any that are in a field on the screen.
#[derive(Clone, Copy)]
pub(super) struct Unattended {
    table: Table,
    drafts: Drafts,
    typing: Typing,
    notices: Notices,
    scope: StoredValue<String>,
}

impl Unattended {
    pub fn provide() {
        provide_context(Self {
            table: Table::expect(),
            drafts: Drafts::expect(),
            typing: Typing::expect(),
            notices: Notices::expect(),
            scope: StoredValue::new(DraftScope::current()),
        });
    }

    /// Adds whatever is free and that the intent would strand, and then sends the intent. So an Undo
    /// takes back only that.
    pub(crate) fn send_after_adding(self, intent: Intent, then: impl FnOnce() + 'static) {
        let stranded = self.table.view.read().play.stranded_by(&intent, &|name| self.words(name));
        let free = Vec::from_iter(stranded.iter().filter(|it| it.is_free));
        let replies = Vec::from_iter(free.iter().map(|it| self.submit(it)));
        // A step clears the last one's notice, so these come after it.
        self.table.send_then(intent, then);
        free.into_iter().zip(replies).for_each(|(it, reply)| self.report(it, reply));
    }

    fn leftovers(self) -> Vec<Leftover> {
        self.table.view.read().play.leftovers(&|name| self.words(name))
    }

    /// As they are stored now, since another tab may have added them.
    fn words(self, name: &DraftName) -> String {
        let key = Drafts::key(&self.scope.read_value(), &name.to_string());
        let draft = self.drafts.latest(&key).filter(|_| !self.typing.has_field_for(&key));
        draft.map(|draft| draft.text).unwrap_or_default()
    }

    fn add(self, leftover: &Leftover) {
        self.report(leftover, self.submit(leftover));
    }

    /// If it is refused, its drafts come back.
    fn submit(self, leftover: &Leftover) -> Reply {
        match leftover.addition.clone() {
            Some((intent, _)) => self.form_of(leftover).send(|| self.table.submit(intent)),
            None => refused(words::target_gone().into()),
        }
    }

    fn report(self, leftover: &Leftover, reply: Reply) {
        let added = words::added_what_was_typed(words::quoted(&leftover.words));
        when_ready(reply, move |outcome| self.notices.toast(outcome.err().unwrap_or(added)));
    }

    fn form_of(self, leftover: &Leftover) -> SentWords {
        SentWords::new(self.drafts, &self.scope.read_value(), leftover.drafts.clone())
    }
}

#[component]
pub(super) fn Leftovers() -> impl IntoView {
    let unattended: Unattended = expect_context();
    // For when someone else moves play on. Of two tabs with the same drafts, only one is in use.
    let progress = Memo::new(move |_| unattended.table.view.read().progress.clone());
    let is_put_off = RwSignal::new(false);
    let on_progress = move || {
        is_put_off.set(false);
        if !document().hidden() {
            unattended.leftovers().iter().filter(|it| it.is_free).for_each(|it| unattended.add(it));
        }
    };
    Effect::watch(move || progress.get(), move |_, _, _| on_progress(), false);
    let offered = move || if is_put_off.get() { Vec::new() } else { unattended.leftovers() };
    let offer = move |leftover: Signal<Leftover>| {
        let question = move || words::typed_and_not_added(words::quoted(&leftover.read().words));
        let add = move || unattended.add(&leftover.get());
        let discard = move || unattended.form_of(&leftover.get()).discard();
        view! {
            <Group class="panel phones-request" name=question>
                <b class="gap"><Text value=question /></b>
                <With value=move || leftover.get().addition.map(|(_, label)| label) let:label>
                    <Button label class="go" in_field=true on_press=add />
                </With>
                <Button label=words::later() in_field=true on_press=move || is_put_off.set(true) />
                <Button label=words::discard() in_field=true on_press=discard />
            </Group>
        }
    };
    view! {
        <div class="phones-over leftovers" aria-live="polite">
            <Each items=offered key=|it| it.words.clone() children=offer />
        </div>
    }
}
