fn main() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(pipopipette::start());
}
