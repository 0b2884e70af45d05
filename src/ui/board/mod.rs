//! The board being played: a drawing, under an invisible grid with a cell for each line.

mod keys;
mod pointer;

use drawing::{Cue, Frame, Point};
use engine::{Dot, Line, Size};
use leptos::{html::Div, prelude::*};
use play::{
    cursor::{self, Cursor},
    keys::KeyReply,
    view::BoardView,
    words,
};

use super::use_language;

/// Just enough room for the coordinates. `style/board.css` knows it too.
const MARGIN: i32 = 38;

/// What the grid, the keys and the pointer share.
#[derive(Clone, Copy)]
struct Shared {
    view: Memo<BoardView>,
    size: Memo<Size>,
    cursor: RwSignal<Cursor>,
    aimed: RwSignal<Option<Line>>,
    chosen_dot: RwSignal<Option<Dot>>,
    element: NodeRef<Div>,
    on_line: Callback<Line>,
}

#[component]
pub fn Board(
    /// What to draw, what each line is called, and which lines a pointer may ask for.
    #[prop(into)]
    view: Signal<BoardView>,
    /// Gets each line that is asked for. The keys and a screen reader may ask for any line, so that
    /// a refusal can be explained.
    #[prop(into)]
    on_line: Callback<Line>,
    /// Gets each letter key, in lower case, with the place of the keyboard's cursor.
    #[prop(into)]
    on_letter: Callback<(char, Cursor), Option<KeyReply>>,
    /// What a screen reader says about using the board, if not the usual instructions.
    #[prop(optional, into)]
    help: Signal<Option<&'static str>>,
) -> impl IntoView {
    let (lang, view) = (use_language(), Memo::new(move |_| view.get()));
    let size = Memo::new(move |_| view.read().picture.size());
    let (cursor, aimed, chosen_dot) =
        (RwSignal::default(), RwSignal::new(None), RwSignal::new(None));
    let shared = Shared { view, size, cursor, aimed, chosen_dot, element: NodeRef::new(), on_line };
    let preview = Memo::new(move |_| {
        let view = view.read();
        aimed
            .get()
            .filter(|line| view.allowed.contains(line) && view.picture.owner_name(*line).is_none())
    });
    // The coins stay in the drawing once they were shown, so that they can be seen to turn back.
    let had_coins = StoredValue::new(false);
    let layers = Memo::new(move |_| {
        let mut picture = view.read().picture.clone();
        (picture.coordinates, picture.chosen_dot) = (true, chosen_dot.get());
        picture.coins |= had_coins.get_value();
        had_coins.set_value(picture.coins);
        picture.cues.extend(preview.get().map(|line| (line, Cue::Preview)));
        let markup = |layer: Vec<Vec<_>>| layer.iter().map(|it| drawing::svg::shapes(it)).collect();
        picture.layers().map::<_, Vec<String>>(markup)
    });
    // A group is known by its place and its markup. So one that stays is neither rewritten nor moved,
    // either of which would start its animation again.
    let layer = move |index: usize| {
        let groups = move || layers.read()[index].clone().into_iter().enumerate();
        view! { <For each=groups key=Clone::clone let((_, markup))><g inner_html=markup></g></For> }
    };
    let pointer = pointer::Pointer::new(shared);
    view! {
        <div
            class="board"
            class:lettered=move || view.read().picture.coordinates
            class:coins=move || view.read().picture.coins
            data-columns=move || size.get().width().to_string()
            data-rows=move || size.get().height().to_string()
            node_ref=shared.element
            data-turn=move || view.read().turn
            on:pointerdown=move |event| pointer.press(&event)
            on:pointermove=move |event| pointer.hover(&event)
            on:pointerup=move |event| pointer.release(&event)
            on:pointercancel=move |_| pointer.cancel()
            on:pointerleave=move |_| pointer.cancel()
            on:touchstart=move |event| pointer.touch(&event)
            on:click=move |event| pointer.click(&event)
            on:keydown=move |event| keys::press(shared, on_letter, &event)
        >
            <svg class="drawing" viewBox=move || frame(size.get()).view_box() aria-hidden="true">
                <g inner_html=drawing::svg::paper(-MARGIN, -MARGIN)></g>
                {(0..layers.read_untracked().len()).map(layer).collect_view()}
            </svg>
            // This is not hidden, since some screen readers skip a grid's description.
            <p id="board-instructions" class="unseen">{move || help.get().unwrap_or(lang.board_instructions())}</p>
            <For each=move || [size.get()] key=|size| *size let(size)><Grid shared size /></For>
        </div>
    }
}

/// Always with room for the coordinates, so that nothing shifts when they appear.
fn frame(size: Size) -> Frame {
    Frame::new(size, MARGIN)
}

/// A point's distances from the frame's left and top, for the style sheet.
fn offsets(at: Point) -> [String; 2] {
    [at.x, at.y].map(|along| (along + MARGIN).to_string())
}

#[component]
fn Grid(shared: Shared, size: Size) -> impl IntoView {
    let rows = cursor::rows(size).into_iter().map(|row| {
        view! { <div role="row">{row.into_iter().map(|line| cell(shared, line)).collect_view()}</div> }
    });
    view! {
        <div role="grid" aria-label=use_language().board_label(words::size(size)) aria-describedby="board-instructions">
            {rows.collect_view()}
        </div>
    }
}

/// The cell itself takes the focus: a button inside it would drop NVDA into browse mode.
fn cell(shared: Shared, line: Line) -> impl IntoView {
    let Shared { view, size, cursor, .. } = shared;
    let name = move || view.read().names.iter().find(|it| it.0 == line).map(|it| it.1.clone());
    let owner = move || view.read().picture.owner_name(line);
    let [x, y] = offsets(Point::of_line(line));
    let is_current = move |cursor: Cursor| cursor.line(size.get_untracked()) == Some(line);
    view! {
        <div
            role="gridcell"
            style=("--x", x)
            style=("--y", y)
            tabindex=move || if is_current(cursor.get()) { "0" } else { "-1" }
            aria-label=name
            data-line=line.to_string()
            data-owner=owner
            // Android offers an element to TalkBack and switches as clickable only if it has a
            // listener of its own. The board handles the click.
            on:click=|_| {}
            on:focus=move |_| {
                if !is_current(cursor.get_untracked()) {
                    cursor.set(Cursor::on(line));
                }
            }
        ></div>
    }
}
