//! All that this crate needs of a browser.

/// Local or session storage. One that is blocked is empty, and refuses every write.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// # Errors
    /// Storage is full or blocked. It then keeps what it had under the key.
    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

pub struct Device {
    /// Shared by all tabs.
    pub local: Box<dyn Storage>,
    /// One tab's own. It outlives a reload, and is copied when the tab is duplicated.
    pub session: Box<dyn Storage>,
    /// Milliseconds since 1970.
    pub now: Box<dyn Fn() -> u64 + Send + Sync>,
    pub random_byte: Box<dyn Fn() -> u8 + Send + Sync>,
}
