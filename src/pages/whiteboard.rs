use leptos::prelude::*;
use sheets::Slideshow;

use crate::{
    stores::use_address,
    ui::use_language,
    whiteboard::{Lessons, Slides},
};

#[component]
pub fn WhiteboardPage() -> impl IntoView {
    let (slideshow, ignored) = Slideshow::read(&use_address().query());
    let complaint = links::complaint(use_language(), &ignored);
    match slideshow {
        Some(start) => view! { <Slides start complaint /> }.into_any(),
        None => view! {
            <div class="prose">
                {complaint.map(|text| view! { <p class="notice" role="alert">{text}</p> })}
                <Lessons />
            </div>
        }
        .into_any(),
    }
}
