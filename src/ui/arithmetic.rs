//! The choice of dice, by what they let a class practise. The game and the sheets share it.

use engine::{Operation, Tables};
use leptos::prelude::*;

use super::{Choice, Ticks, use_language};

const TABLES: [&str; 11] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

#[component]
pub fn DiceChoice(
    /// Unique on the page.
    name: &'static str,
    legend: &'static str,
    dice: Signal<Option<Operation>>,
    #[prop(into)] on_change: Callback<Option<Operation>>,
    /// Which of the choices to offer.
    offers: fn(Option<Operation>) -> bool,
    #[prop(optional)] locked: Signal<bool>,
) -> impl IntoView {
    let (lang, any_tables) = (use_language(), Some(Operation::Tables(Tables::default())));
    // In the order in which a class meets them.
    let mut choices = vec![
        None,
        Some(Operation::Sum),
        Some(Operation::TenSidedSum),
        Some(Operation::Difference),
        Some(Operation::TenSidedDifference),
        Some(Operation::Product),
        Some(Operation::TenSidedProduct),
        any_tables,
    ];
    choices.retain(|&choice| offers(choice));
    let label = |&choice: &Option<Operation>| match choice {
        None => lang.dice_off().to_owned(),
        Some(Operation::Tables(_)) => lang.dice_chosen_tables().to_owned(),
        Some(operation) => explain::arithmetic(lang, operation),
    };
    let (labels, offered): (Vec<String>, _) =
        (choices.iter().map(label).collect(), choices.clone());
    // The tables come last, and stand for every set of tables.
    let chosen = Signal::derive(move || {
        offered.iter().position(|&it| it == dice.get()).unwrap_or(offered.len() - 1)
    });
    let on_choose = move |index: usize| on_change.run(choices[index]);
    let bit = |table: u8| 1_usize << (table - Tables::MIN);
    let ticked = Signal::derive(move || match dice.get() {
        Some(Operation::Tables(tables)) => tables.iter().map(bit).sum(),
        _ => 0,
    });
    let tick = Callback::new(move |bits: usize| {
        let tables = (Tables::MIN..=Tables::MAX).filter(|&table| bits & bit(table) != 0);
        on_change.run(Tables::new(tables).map(Operation::Tables));
    });
    view! {
        <Choice name legend labels chosen on_choose locked />
        <Show when=move || offers(any_tables) && ticked.get() != 0>
            <Ticks legend=lang.dice_which_tables() labels=TABLES ticked on_change=tick locked />
        </Show>
    }
}
