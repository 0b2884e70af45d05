/// It is a smaller download than Rust's own allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
    // Setting the module up has already kept the browser busy for a while. See `ui::Later`.
    let mount = || leptos::mount::mount_to(pipopipette::app_root(), pipopipette::App).forget();
    gloo_timers::callback::Timeout::new(0, mount).forget();
}
