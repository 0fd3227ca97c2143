use leptos::prelude::*;

use super::{
    consent::Consent,
    context::Table,
    leftovers::{Leftovers, Unattended},
    menu::GameMenu,
    pause::{PauseButton, Paused, Pausing},
    phones::SeatRequests,
};
use crate::widgets::*;

/// What comes before and over a game's own screens: the consent step, Pause, and the dialog.
#[component]
pub fn Frame(
    /// What the table is agreeing to.
    asks: &'static str,
    /// The game's own groups in the menu.
    #[prop(into)]
    menu: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let table = Table::expect();
    let pausing = Pausing::provide();
    provide_context(GameMenu(menu));
    Unattended::provide();
    let is_display = use_context::<ReadOnly>().is_some();
    let screen = move || {
        let view = table.view.read();
        (view.paused || pausing.is_on_its_way(), view.agreed || is_display)
    };
    view! {
        <Switch on=screen let:screen>
            {match screen {
                (true, _) => view! { <Paused /> }.into_any(),
                (false, false) => {
                    view! {
                        <Consent asks />
                        <DialogOutlet>
                            <PauseButton />
                        </DialogOutlet>
                    }
                        .into_any()
                }
                (false, true) => {
                    view! {
                        {children()}
                        {(!is_display).then(Leftovers)}
                        <DialogOutlet>
                            <PauseButton />
                        </DialogOutlet>
                    }
                        .into_any()
                }
            }}
        </Switch>
        <SeatRequests />
    }
}
