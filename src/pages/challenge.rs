use leptos::prelude::*;

use crate::{stores::use_address, trick::ChallengeOrReason};

/// The challenge, or the trick of the game in the address.
#[component]
pub fn ChallengePage() -> impl IntoView {
    view! { <ChallengeOrReason query=use_address().query() /> }
}
