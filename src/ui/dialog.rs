use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Button, Icon, use_language};

/// A panel over the page.
#[component]
pub fn Dialog(
    title: &'static str,
    /// Set this to open the dialog. The dialog clears it when it closes.
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let lang = use_language();
    // The content fills the dialog, so only a click on the backdrop has the dialog as its target.
    let on_backdrop = |event: MouseEvent| {
        if event.target() == event.current_target() {
            close_dialog();
        }
    };
    view! {
        <Show when=move || is_open.get()>
            <dialog node_ref=modal() class="sheet-dialog" aria-label=title on:close=move |_| is_open.set(false) on:click=on_backdrop>
                <div class="stack">
                    <div class="dialog-head">
                        <h2>{title}</h2>
                        <button class="button quiet" aria-label=lang.close() on:click=|_| close_dialog()>
                            {Icon::CLOSE.view()}
                        </button>
                    </div>
                    {children()}
                </div>
                <div class="unseen" aria-live="polite" aria-atomic="true"></div>
            </dialog>
        </Show>
    }
}

/// A button that asks before it acts.
#[component]
pub fn Confirm(
    label: &'static str,
    question: &'static str,
    /// What the button that agrees says.
    agree: &'static str,
    #[prop(into)] on_agree: Callback<()>,
) -> impl IntoView {
    let (lang, is_open) = (use_language(), RwSignal::new(false));
    let on_press = move || {
        close_dialog();
        on_agree.run(());
    };
    view! {
        <Button label on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <dialog node_ref=modal() class="dialog" role="alertdialog" aria-label=question on:close=move |_| is_open.set(false)>
                <p>{question}</p>
                <div class="buttons">
                    <Button label=lang.cancel() on_press=close_dialog />
                    <Button label=agree primary=true on_press />
                </div>
            </dialog>
        </Show>
    }
}

/// Opens the dialog that it is given to, as soon as that is in the page.
fn modal() -> NodeRef<html::Dialog> {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    dialog
}

/// The browser then gives the focus back to whatever opened it.
pub fn close_dialog() {
    if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
