//! The router's location, as a page and a language. It is the one owner of the page's language.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use links::{Link, Page, Route};
use locales::Language;
use saves::Entry;

use super::{
    PagePath,
    app_signal::{AppMemo, AppSignal},
};
use crate::browser::{history, site};

/// The address's language, and its link, which is `None` when there is no such page.
type Place = (Language, Option<Link>);

#[derive(Clone, Copy)]
pub struct Address {
    place: AppSignal<Place>,
    /// At a stand a visitor's language stays out of the address, which is the organiser's.
    visitors_language: AppSignal<Option<Language>>,
    /// The language that the page is shown in.
    pub lang: AppMemo<Language>,
    pub page: AppMemo<Option<Page>>,
    /// Counts the arrivals at a page and the changes of language, but no rewriting of the address.
    pub visits: AppSignal<u32>,
    /// Counts those of the visits that stay on one route, for which the router builds no new page.
    pub revisits: AppSignal<u32>,
    /// The latest link to each page that keeps its state in its address.
    latest: AppSignal<Vec<Link>>,
    on_arrival: StoredValue<Option<Callback<Entry>>>,
    /// What is still to be written in the address bar.
    unwritten: RwSignal<Option<String>>,
    /// The router's location, and what it was when this store last followed or set it.
    location: Signal<String>,
    followed: StoredValue<String>,
    navigate: Callback<(String, NavigateOptions)>,
}

pub fn use_address() -> Address {
    expect_context()
}

impl Address {
    pub fn provide() {
        let (router, navigate) = (use_location(), use_navigate());
        let location = Signal::derive(move || history::router_href(&router));
        let place = AppSignal::new(read(&location.get_untracked()));
        let visitors_language = AppSignal::new(None);
        let address = Self {
            place,
            visitors_language,
            lang: AppMemo::new(move || visitors_language.read().unwrap_or(place.read().0)),
            page: AppMemo::new(move || place.read().1.as_ref().map(|link| link.page)),
            visits: AppSignal::new(0),
            revisits: AppSignal::new(0),
            latest: AppSignal::new(Vec::new()),
            on_arrival: StoredValue::new(None),
            unwritten: RwSignal::new(None),
            location,
            followed: StoredValue::new(location.get_untracked()),
            navigate: Callback::new(move |(href, options): (String, _)| navigate(&href, options)),
        };
        provide_context(address);
        provide_context(Signal::derive(move || *address.lang.read()));
        Effect::new(move || address.follow_router());
        history::on_written(move || address.unwritten.notify());
        history::on_step(move || {
            let href = history::href();
            address.unwritten.set(Some(href.clone()));
            address.arrive(read(&href), Entry::History);
            // Even an address that stays is written: the router would otherwise take the entry that
            // was left for the present one, and add none when a link leads there again.
            address.write();
        });
    }

    pub fn place(self) -> Place {
        self.place.read().clone()
    }

    /// The query of the page in view, for a page that is being built.
    pub fn query(self) -> String {
        self.place.peek().1.as_ref().map(|link| link.query.clone()).unwrap_or_default()
    }

    /// What an `<a>` needs to lead to the link.
    pub fn href(self, link: impl Into<Link>) -> String {
        site::base() + &link.into().path(self.place.peek().0)
    }

    /// The whole address of the link in the page's language, for use outside the site.
    pub fn absolute(self, link: &Link) -> String {
        site::root() + &link.path(*self.lang.peek())
    }

    /// The link that leads back to a page as it was left.
    pub fn latest(self, page: Page) -> Link {
        self.latest.read().iter().find(|link| link.page == page).cloned().unwrap_or(page.into())
    }

    /// Goes to a page, as a link would.
    pub fn go(self, link: impl Into<Link>) {
        self.navigate
            .run((self.href(link), NavigateOptions { resolve: false, ..Default::default() }));
    }

    /// Goes to a page in place of this one, without a new entry in the history.
    pub fn replace(self, lang: Language, link: Link) {
        self.unwritten.set(Some(site::base() + &link.path(lang)));
        self.arrive((lang, Some(link)), Entry::History);
    }

    /// While the calling page is in view, keeps its address in step with the state that `link` reads.
    /// `None` leaves the address as it is.
    pub fn keep(self, link: impl Fn() -> Option<Link> + Send + Sync + 'static) {
        let (link, revisits) = (Memo::new(move |_| link()), *self.revisits.peek());
        Effect::new(move || {
            // A page lasts a moment longer than the visit for which it was built.
            let is_in_view = |link: &Link| {
                *self.page.peek() == Some(link.page) && *self.revisits.peek() == revisits
            };
            let Some(link) = link.get().filter(is_in_view) else { return };
            self.latest.write().retain(|other| other.page != link.page);
            self.latest.write().push(link.clone());
            self.unwritten.set(Some(self.href(link.clone())));
            self.place.write().1 = Some(link);
        });
    }

    /// Shows a stand in a visitor's language, or with `None` in the organiser's again.
    pub fn choose_for_visitor(self, lang: Option<Language>) {
        if *self.visitors_language.peek() != lang {
            self.visitors_language.set(lang);
            self.count_visit(true);
        }
    }

    /// The games' store hears of each arrival before the new page is built.
    pub(super) fn on_arrival(self, hear: impl Fn(Entry) + Send + Sync + 'static) {
        self.on_arrival.set_value(Some(Callback::new(hear)));
    }

    fn follow_router(self) {
        let (location, unwritten) = (self.location.get(), self.unwritten.get());
        if location != self.followed.get_value() {
            self.followed.set_value(location.clone());
            self.unwritten.set(None);
            untrack(|| self.arrive(read(&location), Entry::Link));
        } else if unwritten.is_some_and(|href| href != location)
            // Until the router has added this page's entry, writing would change the entry before it.
            && read(&history::href()) == read(&location)
        {
            self.write();
        }
    }

    fn write(self) {
        let Some(href) = self.unwritten.write().take() else { return };
        let options =
            NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() };
        untrack(|| self.navigate.run((href, options)));
        self.followed.set_value(self.location.get_untracked());
    }

    fn arrive(self, place: Place, entry: Entry) {
        let pages = (*self.page.peek(), place.1.as_ref().map(|link| link.page));
        self.place.set(place);
        self.count_visit(match pages {
            (Some(earlier), Some(page)) => PagePath::of(earlier).leads_to(page),
            (earlier, page) => earlier == page,
        });
        if let Some(hear) = self.on_arrival.get_value() {
            hear.run(entry);
        }
    }

    fn count_visit(self, is_on_same_route: bool) {
        *self.visits.write() += 1;
        *self.revisits.write() += u32::from(is_on_same_route);
    }
}

/// What an address names, in the browser's language if it names none.
fn read(href: &str) -> Place {
    let Route { lang, link } = Route::read(href.strip_prefix(&site::router_base()).unwrap_or(href));
    let link = if site::relay().is_some() { link.map(|it| it.or_table(href)) } else { link };
    (lang.unwrap_or_else(|| Language::preferred(site::language_tags())), link)
}
