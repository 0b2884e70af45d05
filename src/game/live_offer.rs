use leptos::prelude::*;
use links::{Link, Page};
use play::Setup;

use crate::{browser::site, stores::use_address, ui::use_language};

/// Offers the far-away game of `setup` at a live table, if the site has a relay.
#[component]
pub fn LiveOffer(setup: Signal<Setup>) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    // A game by link has no choice of starter, and taking turns makes each rematch fair.
    let query = move || setup.get().query().replacen("mode=away", "mode=live&first=alternate", 1);
    site::relay().map(|_| {
        view! {
            <div class="live-offer">
                <a class="button primary" data-action="live" href=move || address.href(Link::new(Page::Live, query()))>{lang.live_offer()}</a>
                <p>{lang.live_offer_about()}</p>
            </div>
        }
    })
}
