//! The end of a game.

use leptos::prelude::*;
use links::{Link, Page};
use play::{Controller, Event, Mode, Setup, words};
use saves::Tab;

use super::{
    backup::FilePrompt,
    opponent::Bubble,
    send::SendButton,
    sounds::play_sounds,
    trick::{ChallengeOffer, watch_tricks},
};
use crate::{
    browser::focus,
    stores::{Address, GameStore, use_address, use_game},
    ui::{Button, Sharing, SharingOutcome, face, use_language},
};

const CONFETTI: usize = 16;

#[component]
pub fn ResultCard() -> impl IntoView {
    let store = use_game();
    play_sounds();
    watch_tricks();
    // One finished game can take the place of another, so the ending belongs to its game.
    let finished = move || store.with(|it| it.game().turn().is_none().then(|| it.shared().query()));
    view! { <For each=finished key=String::clone children=|_| Ending() /> }
}

/// The result, one main action, and a row of the others. It takes the place of the notes and the buttons.
#[component]
fn Ending() -> impl IntoView {
    let (lang, store, address, sharing) =
        (use_language(), use_game(), use_address(), Sharing::new());
    let (game, is_stand) = (store.with(Controller::clone), store.is_stand());
    // The style sheet hides the dice's buttons, which must not take the focus with them.
    Effect::new(|| _ = focus::is_on(".dice-tray :focus").then(focus::board));
    let begin = move |event: Event| {
        focus::board();
        store.send(event);
    };
    let rematch = move |primary: bool| {
        view! { <Button label=lang.rematch() action="rematch" primary on_press=move || begin(Event::NewGame) /> }.into_any()
    };
    // The proof that the trick paid may arrive after the ending.
    let trick = Memo::new(move |_| store.with(Controller::trick_link));
    let (can_send, next_opponent) = (game.can_send(), game.next_opponent());
    let is_rematch_main =
        Memo::new(move |_| !can_send && trick.read().is_none() && next_opponent.is_none());
    let main = move || {
        match (trick.get(), next_opponent) {
        _ if can_send => view! { <SendButton /> }.into_any(),
        (Some(link), _) => view! { <Button label=lang.trick_show() action="show-trick" primary=true on_press=move || address.go(link.clone()) /> }.into_any(),
        (_, Some(level)) => {
            let climb = move |_| begin(Event::Begin(Setup { level, ..store.setup() }));
            view! { <button class="button primary" data-action="next-step" on:click=climb>{face(level)}{lang.next_opponent()}</button> }.into_any()
        }
        _ => rematch(true),
    }
    };
    let challenge = move || {
        view! { <Button label=lang.challenge_button() action="challenge" on_press=move || address.go(Page::Challenge) /> }.into_any()
    };
    let is_newcomer = !is_stand && untrack(|| store.tab(Tab::offers_challenge));
    let second = move || match is_rematch_main.get() {
        true => is_newcomer.then(challenge),
        false => Some(rematch(false)),
    };
    let last = match is_stand {
        true => challenge(),
        false => view! { <Button label=lang.copy_result() action="copy" on_press=move || sharing.copy(result_to_share(store, address)) /> }.into_any(),
    };
    let offers_file =
        move || store.tab(|tab| tab.file_prompt(lang).is_some() && !Tab::cannot_keep(tab));
    // Beside the offer of the file, which comes only once, the challenge would be one too many.
    let offers_link = move || is_newcomer && !is_rematch_main.get() && !offers_file();
    view! {
        <section class="result" aria-labelledby="result">
            <h2 id="result" class:cheer=game.is_won()>{game.headline(lang)}</h2>
            <p class="unseen">{move || store.with(|it| words::score(lang, &it.seats(), it.game()))}</p>
            <p class="runs">{move || store.with(|it| it.longest_runs(lang))}</p>
            <LastWord />
            {main}
            <div class="buttons">
                <Button label=lang.new_game() action="new" on_press=move || begin(Event::NewGame) />
                {second}
                <Button label=lang.review_button() action="review" on_press=move || address.go(Page::Review) />
                {last}
            </div>
            <SharingOutcome sharing />
        </section>
        {game.is_won().then(|| view! { <div class="confetti" inner_html="<i></i>".repeat(CONFETTI)></div> })}
        <Show when=move || offers_link() || offers_file()>
            <div class="result-more stack">
                <Show when=offers_link><ChallengeOffer /></Show>
                <Show when=offers_file><FilePrompt is_closable=false /></Show>
            </div>
        </Show>
    }
}

/// What matters most of these: a turn to send, a stand-in, the places of three or four, the opponent's word.
#[component]
fn LastWord() -> impl IntoView {
    let (lang, store) = (use_language(), use_game());
    move || {
        let game = store.with(Controller::clone);
        let (level, places) = (game.setup().level, game.places(lang));
        match game.must_send().then(|| lang.send_last_turn()).or(game.stand_in_note(lang)) {
            Some(text) => view! { <p class="last-word">{text}</p> }.into_any(),
            None if !places.is_empty() => {
                view! { <ul class="places">{places.into_iter().map(|row| view! { <li>{row}</li> }).collect_view()}</ul> }.into_any()
            }
            None if game.setup().mode == Mode::Computer && !game.is_won() && game.trick_link().is_some() => {
                view! { <Bubble level text=lang.trick_teaser() is_speech=true /> }.into_any()
            }
            None => game.occasion().map(|it| view! { <Bubble level text=words::says(lang, level, it) is_speech=true /> }).into_any(),
        }
    }
}

/// The result in one line, with a link to the same kind of game.
pub fn result_to_share(store: GameStore, address: Address) -> String {
    let lang = *address.lang.peek();
    let link = Link::new(Page::Play, store.with(Controller::shared).setup.shared().query());
    store.with(|game| game.result_to_share(lang, &address.absolute(&link)))
}
