//! Buttons and form controls.

use engine::Size;
use leptos::prelude::*;
use play::words;
use web_sys::HtmlDetailsElement;

use super::{Icon, use_language};

/// What a text field takes at most. A browser freezes over a letter with thousands of accents.
pub const LONGEST_INPUT: &str = "600";

/// A button that is `off` keeps the focus and still reports a press, so that its owner can say
/// why nothing happens. A disabled one would drop the focus.
#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<Icon>,
    /// The stable `data-action`.
    #[prop(optional)]
    action: Option<&'static str>,
    #[prop(optional, into)] primary: Signal<bool>,
    #[prop(optional, into)] off: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=move || if primary.get() { "button primary" } else { "button" }
            data-action=action
            aria-disabled=move || off.get().then_some("true")
            on:click=move |_| on_press.run(())
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional, into)] locked: Signal<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                checked=on.get_untracked()
                prop:checked=move || on.get()
                disabled=move || locked.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
}

/// One of a few options, all in sight. Options are told apart by their place in `labels`.
#[component]
pub fn Choice(
    /// Unique on the page.
    name: &'static str,
    legend: &'static str,
    #[prop(into)] labels: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
    #[prop(optional, into)] locked: Signal<bool>,
) -> impl IntoView {
    let options = labels.into_iter().enumerate().map(|(index, label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    checked=chosen.get_untracked() == index
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| on_choose.run(index)
                />
                <span>{label}</span>
            </label>
        }
    });
    view! {
        <fieldset class="choice" disabled=move || locked.get()>
            <legend>{legend}</legend>
            <div>{options.collect_view()}</div>
        </fieldset>
    }
}

/// Which of `count` options a value has. `choose` gives a value the option at an index, so the
/// value's own option is the one that leaves it as it is.
pub fn choice_of<T: Clone + PartialEq>(
    value: &T,
    count: usize,
    choose: fn(&mut T, usize),
) -> usize {
    let changes_nothing = |&index: &usize| {
        let mut changed = value.clone();
        choose(&mut changed, index);
        changed == *value
    };
    (0..count).find(changes_nothing).unwrap_or(0)
}

#[component]
pub fn SizeControl(
    #[prop(into)] size: Signal<Size>,
    #[prop(into)] on_change: Callback<Size>,
    #[prop(optional, into)] locked: Signal<bool>,
) -> impl IntoView {
    let lang = use_language();
    let side = move |label: &'static str,
                     get: fn(Size) -> u8,
                     set: fn(Size, u8) -> Option<Size>| {
        let options = (Size::MIN..=Size::MAX).map(|boxes| {
            let is_chosen = move || get(size.get()) == boxes;
            let number = boxes.to_string();
            view! { <option value=number.clone() selected=untrack(is_chosen) prop:selected=is_chosen>{number.clone()}</option> }
        });
        let change = move |event: leptos::ev::Event| {
            let boxes = event_target_value(&event).parse().ok();
            if let Some(size) = boxes.and_then(|boxes| set(size.get_untracked(), boxes)) {
                on_change.run(size);
            }
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <select on:change=change>{options.collect_view()}</select>
            </label>
        }
    };
    let facts = move || words::size_facts(lang, size.get());
    view! {
        <fieldset class="size" disabled=move || locked.get()>
            <legend>{lang.size_legend()}</legend>
            <div class="fields">
                {side(lang.size_width(), Size::width, |size, width| Size::new(width, size.height()))}
                {side(lang.size_height(), Size::height, |size, height| Size::new(size.width(), height))}
            </div>
            <p class="aside">{facts}</p>
        </fieldset>
    }
}

/// A card that folds away under its heading. Its content is built when it is first opened.
#[component]
pub fn Panel(
    title: &'static str,
    /// For a link or a button that leads to it.
    #[prop(optional)]
    id: Option<&'static str>,
    #[prop(default = "panel")] class: &'static str,
    /// The panel sets this whenever a person opens or closes it.
    #[prop(optional)]
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let was_opened = Memo::new(move |earlier| is_open.get() || earlier == Some(&true));
    let follow = move |event| is_open.set(event_target::<HtmlDetailsElement>(&event).open());
    view! {
        <details class=class id=id on:toggle=follow>
            <summary><h2>{title}</h2></summary>
            <div class="stack"><Show when=move || was_opened.get()>{children()}</Show></div>
        </details>
    }
}
