//! Files of the release that are loaded when they are wanted. `web/assets.js` fetches and checks them.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Worker;

use super::IS_STATIC;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadAsset)]
    fn load_asset(name: &str) -> Promise;

    #[wasm_bindgen(js_name = staticAsset)]
    fn static_asset(name: &str) -> Option<String>;

    #[wasm_bindgen(js_name = startWorker)]
    fn start_worker() -> Promise;
}

thread_local! {
    static LOADED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Why something that must be fetched is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Loading,
    Failed,
}

#[cfg(feature = "split")]
impl From<leptos::wasm_split::SplitLoaderError> for Missing {
    fn from(_: leptos::wasm_split::SplitLoaderError) -> Self {
        Self::Failed
    }
}

/// An async function that gives the value, once the named part of the download has arrived. In a
/// published site, whatever only that value reaches, messages included, goes into that part.
///
/// Leptos's `#[lazy]` is this same attribute, but it panics when the download fails, and its code
/// cannot run without the splitter, which `trunk serve` lacks.
macro_rules! split {
    ($part:ident: $kind:ty = $value:expr) => {{
        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
        fn $part() -> Result<$kind, $crate::browser::assets::Missing> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn $part() -> Result<$kind, $crate::browser::assets::Missing> {
            Ok($value)
        }
        $part
    }};
}

pub(crate) use split;

/// An asset's text, which is fetched only once in a visit. A static page has those that the build
/// provides, and shows any other as still loading.
pub async fn text(name: String) -> Result<String, Missing> {
    if let Some(text) = remembered(&name) {
        return Ok(text);
    }
    if IS_STATIC {
        return Err(Missing::Loading);
    }
    let file = JsFuture::from(load_asset(&name)).await.map_err(|_| Missing::Failed)?;
    let text = super::file::text(file.unchecked_ref()).await.ok_or(Missing::Failed)?;
    remember(name, text.clone());
    Ok(text)
}

/// An asset's bytes, or `None` if it cannot be had just now. The request starts at once.
pub fn bytes(name: &str) -> impl Future<Output = Option<Vec<u8>>> {
    let request = JsFuture::from(load_asset(name));
    async {
        let file: web_sys::Blob = request.await.ok()?.unchecked_into();
        Some(js_sys::Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
    }
}

/// A new search worker, or `None` if its files cannot be had just now.
pub async fn worker() -> Option<Worker> {
    JsFuture::from(start_worker()).await.ok().map(JsCast::unchecked_into)
}

/// The asset, if it has been loaded or the static page shows it.
pub fn remembered(name: &str) -> Option<String> {
    let loaded =
        LOADED.with_borrow(|all| all.iter().rfind(|it| it.0 == name).map(|it| it.1.clone()));
    let shown = || (!IS_STATIC).then(|| static_asset(name))?;
    loaded.or_else(|| shown().inspect(|text| remember(name.to_owned(), text.clone())))
}

pub fn remember(name: String, text: String) {
    LOADED.with_borrow_mut(|all| all.push((name, text)));
}
