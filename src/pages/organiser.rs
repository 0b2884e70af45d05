use leptos::prelude::*;

use crate::{
    game::{RuleOptions, SetupChoices},
    stand::{OrganiserSteps, planned_setup},
    ui::use_language,
};

/// The page on which an organiser sets a stand up.
#[component]
pub fn OrganiserPage() -> impl IntoView {
    let (lang, setup) = (use_language(), planned_setup());
    let on_change = Callback::new(move |chosen: play::Setup| setup.set(chosen.settled()));
    view! {
        <div class="prose organiser">
            <h1>{lang.organiser_title()}</h1>
            <p>{lang.organiser_description()}</p>
            <OrganiserSteps setup>
                <SetupChoices setup=setup.into() on_change is_stand=true has_names=false />
                <RuleOptions setup=setup.into() on_change is_started=false />
            </OrganiserSteps>
        </div>
    }
}
