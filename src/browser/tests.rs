//! The modules that need a real browser, but no page.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::{Owner, window};
use locales::Language;
use saves::Storage;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::Event;

use super::{
    calendar, listener, random,
    storage::WebStorage::{Local, Session},
};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn storage_lists_its_keys_and_keeps_what_was_there_when_it_is_full() {
    assert!(Local.set("test.a", "[1,2]").is_ok() && Local.set("test.b", "3").is_ok());
    assert!(Local.keys().contains(&"test.a".to_owned()));
    assert_eq!((Local.get("test.a").as_deref(), Session.get("test.a")), (Some("[1,2]"), None));
    assert!(Local.set("test.b", &"x".repeat(6_000_000)).is_err());
    assert_eq!(Local.get("test.b").as_deref(), Some("3"));
    Local.remove("test.b");
    assert_eq!(Local.get("test.b"), None);
}

#[wasm_bindgen_test]
fn a_listener_ends_with_its_owner() {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let notebook = heard.clone();
    let owner = Owner::new();
    owner.with(|| listener::on_window("wheel", move |it| notebook.borrow_mut().push(it.type_())));
    window().dispatch_event(&Event::new("wheel").unwrap()).unwrap();
    owner.cleanup();
    window().dispatch_event(&Event::new("wheel").unwrap()).unwrap();
    assert_eq!(*heard.borrow(), ["wheel"]);
}

#[wasm_bindgen_test]
fn days_are_written_in_the_pages_language() {
    let mid_january = 1_768_478_400_000;
    for (lang, month) in
        [(Language::Italian, "gen"), (Language::Polish, "sty"), (Language::English, "Jan")]
    {
        assert!(calendar::day(lang, mid_january).ends_with(&format!("{month} 2026")));
    }
}

#[wasm_bindgen_test]
fn random_bytes_differ() {
    assert_ne!(random::bytes::<16>(), random::bytes::<16>());
}
