//! TR30: when the table must finish, how that time is shared out, and the ways to catch up.

use engine::{Action, Intent};
use leptos::prelude::*;
use three_acts::Slot;
use web::{browser::time, table::ActionButton, widgets::*};

use crate::{context::use_story, tray::AfterOffers};

#[component]
pub fn SlotTime() -> impl IntoView {
    let (table, story) = use_story();
    let dialogs = Dialogs::expect();
    let ends = move || story.read().slot.ends;
    let close = move || dialogs.close();
    // Makes an a.m./p.m. slip obvious.
    let time_left = move || match ends().and_then(time::minutes_until) {
        None => String::new(),
        Some(minutes @ ..60) => words::slot_ends_soon(minutes),
        Some(minutes) => words::slot_ends_in(minutes / 60, minutes % 60),
    };
    let warning = move || match ends().map(time::minutes_until) {
        Some(None) => words::slot_has_passed(),
        _ if story.read().slot.is_late => words::slot_overruns(),
        _ => "",
    };
    view! {
        <Paragraph class="warning" text=warning />
        <div class="menu"><CatchUp /></div>
        <div class="field">
            <label>
                <span class="label">{words::we_must_finish_by()}</span>
                <input
                    type="time"
                    value=untrack(ends).map(time::field_value)
                    on:change=move |event| {
                        table.send(Intent::EndSlotAt(time::next(&event_target_value(&event))))
                    }
                />
            </label>
            <When test=move || ends().is_some()>
                <Button
                    label=words::no_end_time()
                    on_press=move || table.send_then(Intent::EndSlotAt(None), close)
                />
            </When>
        </div>
        <Paragraph text=time_left />
        <ul class="bullets">
            <Rows items=move || story.read().slot.plan.clone() let:part><li>{part}</li></Rows>
        </ul>
        <Actions>
            <Button label=words::done() primary=true on_press=close />
            <ShortCut class="quiet" label=words::skip_to_act_iii() action=|slot| &slot.skip />
            <When test=move || story.read().slot.end.is_some()>
                <AfterOffers><ShortCut class="quiet" label=words::end_the_episode_here() action=|slot| &slot.end /></AfterOffers>
            </When>
        </Actions>
    }
}

#[component]
fn CatchUp() -> impl IntoView {
    let (_, story) = use_story();
    let unpair = || view! { <ShortCut icon=Icon::PEOPLE label=words::stop_pairing() about=words::stop_pairing_is() action=|slot| &slot.pair /> };
    view! {
        <When test=move || !story.read().slot.is_paired fallback=unpair>
            <ShortCut icon=Icon::PEOPLE label=words::pair_scenes() about=words::pair_scenes_is() action=|slot| &slot.pair />
        </When>
        <ShortCut icon=Icon::SPEAK label=words::play_a_montage() about=words::montage_is() action=|slot| &slot.montage />
        <ShortCut icon=Icon::FORWARD label=words::go_to_the_finale() about=words::finale_is() action=|slot| &slot.finale />
    }
}

#[component]
fn ShortCut(
    label: &'static str,
    action: fn(&Slot) -> &Option<Action>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] about: Option<&'static str>,
) -> impl IntoView {
    let (_, story) = use_story();
    let dialogs = Dialogs::expect();
    view! {
        <ActionButton class label nostrip:icon nostrip:about action=move || action(&story.read().slot).clone() then=move || dialogs.close() />
    }
}
