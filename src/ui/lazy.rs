//! Code and files that are fetched when they are wanted.

use std::pin::Pin;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use send_wrapper::SendWrapper;

use super::use_language;
use crate::browser::{assets::Missing, listener, site};

/// The event by which one "Try again" fetches all that has failed.
const RETRY: &str = "retry";

pub type Loading = Pin<Box<dyn Future<Output = Result<AnyView, Missing>>>>;

/// The `part` of a [`Lazy`]: `lazy!(panels, Moves)` puts the component `Moves` into the part `panels`.
macro_rules! lazy {
    ($part:ident, $view:expr) => {
        || Box::pin(async {
            let load = $crate::browser::assets::split!($part: fn() -> AnyView = || $view().into_any());
            Ok(load().await?())
        })
    };
}

/// The `view` of a route whose page is in a part of its own.
macro_rules! lazy_page {
    ($part:ident, $view:expr) => {
        || {
            use $crate::ui::{Lazy, Waiting, lazy};
            view! { <Lazy part=lazy!($part, $view) waiting=Waiting::Page /> }
        }
    };
}

pub(crate) use {lazy, lazy_page};

/// What is shown until something has arrived. `web/takeover.js` watches for its `data-loading`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Waiting {
    #[default]
    Text,
    /// A whole page. When the app starts, the static page stays until this has arrived.
    Page,
    /// The panels around the board. When the app starts, the static page's stay in their place.
    Panels,
    /// Nothing, not even a failure. Another part of the page offers the next try.
    Unseen,
}

/// A component whose code is fetched when it is first shown.
#[component]
pub fn Lazy(part: fn() -> Loading, #[prop(optional)] waiting: Waiting) -> impl IntoView {
    view! { <Fetched load=Callback::new(move |()| part()) waiting failure=use_language().load_failed() /> }
}

/// Shows the view that `load` gives, or else says `failure` and offers another try.
#[component]
pub fn Fetched(
    load: Callback<(), Loading>,
    #[prop(optional)] waiting: Waiting,
    failure: &'static str,
) -> impl IntoView {
    let (lang, tries) = (use_language(), RwSignal::new(0));
    let notice = move |missing: Missing| {
        let is_loading = missing == Missing::Loading;
        let (class, kind) = match waiting {
            Waiting::Page => ("prose", "page"),
            Waiting::Panels if is_loading => ("panels", "panels"),
            Waiting::Panels => ("beside", "panels"),
            Waiting::Text => ("stack", "part"),
            Waiting::Unseen => ("unseen", "part"),
        };
        let is_silent = waiting == Waiting::Unseen || is_loading && waiting == Waiting::Panels;
        if !is_loading {
            listener::on_window(RETRY, move |_| *tries.write() += 1);
        }
        let heading = if is_loading { lang.part_loading() } else { lang.load_failed_title() };
        view! {
            <div class=class data-loading=is_loading.then_some(kind)>
                {(waiting == Waiting::Page).then(|| view! { <h1 class:unseen=is_loading>{heading}</h1> })}
                <LoadNotice missing=Some(missing).filter(|_| !is_silent) failure on_retry=|| listener::tell_window(RETRY) />
            </div>
        }
        .into_any()
    };
    view! {
        <super::Afresh on=tries.into()>
            <Suspense fallback=move || notice(Missing::Loading)>
                {Suspend::new(SendWrapper::new(async move { load.run(()).await.unwrap_or_else(notice) }))}
            </Suspense>
        </super::Afresh>
    }
}

/// Says why something is not there, while it is not.
#[component]
pub fn LoadNotice(
    #[prop(into)] missing: Signal<Option<Missing>>,
    /// What to say if it could not be fetched.
    failure: &'static str,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    let lang = use_language();
    view! {
        <Show when=move || missing.get() == Some(Missing::Loading)>
            <p class="aside" aria-busy="true">{lang.part_loading()}</p>
        </Show>
        <Show when=move || missing.get() == Some(Missing::Failed)>
            <p class="notice failure" role="alert">
                {failure}
                <button class="button" on:click=move |_| on_retry.run(())>{lang.article_retry()}</button>
            </p>
        </Show>
    }
}

/// While the app starts, builds its children in a task of their own. A browser compiles each function
/// when it first runs, so building a whole page at once would freeze a phone for a third of a second.
#[component]
pub fn Later(children: ChildrenFn) -> impl IntoView {
    let is_due = RwSignal::new(!site::is_starting());
    if !is_due.get_untracked() {
        StoredValue::new_local(Timeout::new(0, move || is_due.set(true)));
    }
    view! { <Show when=move || is_due.get() fallback=|| view! { <i data-loading="page"></i> }>{children()}</Show> }
}
