//! Saves the games, the record and Learn's progress to a file, and loads them from one.

use leptos::{prelude::*, task::spawn_local};
use locales::Language;
use saves::{Storage, Tab};
use web_sys::{Event, HtmlInputElement};

use crate::{
    browser::{
        file,
        speech::announce,
        storage::{self, WebStorage},
    },
    stores::{GameStore, use_game},
    ui::{Button, Icon, Note, use_language},
};

#[component]
pub fn Backup() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let (outcome, is_at_risk) = (RwSignal::new(String::new()), RwSignal::new(false));
    Effect::new(move || {
        let has_any = store
            .saved(|_| WebStorage::Local.keys().iter().any(|key| saves::is_worth_keeping(key)));
        spawn_local(async move { _ = is_at_risk.try_set(has_any && !storage::is_kept().await) });
    });
    let tell = move |words: String| {
        announce(&words);
        outcome.try_set(words);
    };
    let ask = move || {
        spawn_local(async move {
            let is_kept = storage::ask_to_keep().await;
            is_at_risk.try_set(!is_kept);
            tell(if is_kept { lang.backup_kept() } else { lang.backup_not_kept() }.into());
        });
    };
    let load = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        let Some(chosen) = field.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            if chosen.size() > saves::MOST_FILE_BYTES as f64 {
                tell(saves::too_large(lang).into());
            } else {
                let text = file::text(&chosen).await.unwrap_or_default();
                tell(store.edit(|tab| tab.load_file(lang, &text)));
                store.act(Tab::catch_up);
            }
            // The same file can then be chosen again.
            field.set_value("");
        });
    };
    view! {
        <Show when=move || is_at_risk.get()>
            <p class="aside">{lang.backup_at_risk()}</p>
            <Button label=lang.backup_ask_to_keep() on_press=ask />
        </Show>
        <p class="aside">{lang.backup_about()}</p>
        <div class="buttons">
            <Button label=lang.backup_save() action="save-record" on_press=move || save(lang, store) />
            <label class="button file">{lang.backup_load()}<input type="file" on:change=load /></label>
        </div>
        <Note class="notice" text=outcome />
    }
}

/// Offers the file: when storage has refused something, and once when there is first something to lose.
#[component]
pub fn FilePrompt(
    /// Under an ending the offer is in nobody's way, and goes with the next game.
    is_closable: bool,
) -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    let prompt = Memo::new(move |_| store.tab(|tab| tab.file_prompt(lang)));
    // An alert is spoken beside the live region, so it does not replace the report of a move.
    view! {
        <p class="offer">
            <span role="alert">{prompt}</span>
            <Button label=lang.backup_save() action="save-file" on_press=move || save(lang, store) />
            <Show when=move || is_closable && !store.tab(Tab::cannot_keep)>
                <button class="button quiet" aria-label=lang.close() on:click=move |_| store.edit(Tab::dismiss_file_prompt)>
                    {Icon::CLOSE.view()}
                </button>
            </Show>
        </p>
    }
}

fn save(lang: Language, store: GameStore) {
    let _ = file::save_text(lang.backup_file(), &store.tab(Tab::file));
    store.edit(Tab::dismiss_file_prompt);
}
