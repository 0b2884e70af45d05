//! The challenge's page: try, see the moment played both ways, and try again.

use engine::Line;
use links::{Link, Page, Query, complaint};
use locales::Language;
use play::{Controller, Effect, Event, Outbox, Reply, Request, Seats, SharedGame};

use super::{Way, both_ways::BothWays, subject::Subject};

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    /// What the board, the worker and the timer send to a game's controller.
    Game(Event),
    SeeWhy,
    Try,
    /// Opens another page. A challenge cannot do that, so its caller must.
    Go(Link),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    /// Nothing gives the answer away yet.
    FirstTry,
    BothWays,
    LaterTry,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub(super) subject: Subject,
    pub(super) view: View,
    pub(super) controller: Controller,
    pub(super) both_ways: Option<BothWays>,
    /// The parts of the link that could not be read. They are named until the person does something.
    ignored: Vec<String>,
    /// The search for both ways. A try's controller runs its own.
    outbox: Outbox,
    /// The comment that a screen reader heard last.
    spoken: String,
}

impl Challenge {
    /// What the query opens. Unless it names an endgame or a game, that is the first round's
    /// `variant`. `current` is the game in view.
    ///
    /// # Errors
    /// Says why there is nothing to open.
    pub fn open(
        lang: Language,
        text: &str,
        current: (SharedGame, Seats),
        variant: usize,
    ) -> Result<Self, String> {
        let mut query = Query::new(text);
        let subject = Subject::read(lang, text, &mut query, current, variant)?;
        let usual = if subject.endgame().is_some() { View::FirstTry } else { View::BothWays };
        let view = query.choice("view", &[("answer", View::BothWays), ("try", View::LaterTry)]);
        let fresh = Controller::practice(&subject.start.seen_by(subject.chooser), None);
        let played = query.read("played", |list| {
            let lines = list.split_terminator(',').map(|line| line.parse().ok());
            fresh.clone().after_lines(&lines.collect::<Option<Vec<Line>>>()?)
        });
        Ok(Self {
            view: view.unwrap_or(usual),
            controller: played.unwrap_or(fresh),
            both_ways: BothWays::of(&subject),
            subject,
            ignored: query.ignored().to_vec(),
            outbox: Outbox::default(),
            spoken: String::new(),
        })
    }

    /// The link to what is on the screen.
    pub fn link(&self) -> Link {
        let view = match self.view {
            View::BothWays if self.subject.endgame().is_some() => "view=answer&",
            View::LaterTry => "view=try&",
            _ => "",
        };
        let lines = self.controller.progress().filter(|_| self.is_playing()).map(|it| it.lines());
        let lines = Vec::from_iter(lines.unwrap_or_default().iter().map(Line::to_string));
        let played =
            if lines.is_empty() { String::new() } else { format!("played={}&", lines.join(",")) };
        Link::new(Page::Challenge, format!("{view}{played}{}", self.subject.query()))
    }

    /// Whether the board is in view, and not the two ways.
    pub fn is_playing(&self) -> bool {
        self.view != View::BothWays
    }

    /// The game against the computer, in which you have the side that can play the trick.
    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// Both ways, once they are in view and proved.
    pub fn ways(&self, lang: Language) -> Vec<Way> {
        let both_ways = self.both_ways.as_ref().filter(|_| !self.is_playing());
        both_ways.map(|it| it.shown(lang, &self.subject)).unwrap_or_default()
    }

    /// A hint would give the answer away during the first try.
    pub fn has_hints(&self) -> bool {
        self.view == View::LaterTry
    }

    /// The sentence that names what could not be read in the link.
    pub fn complaint(&self, lang: Language) -> String {
        complaint(lang, &self.ignored).unwrap_or_default()
    }

    /// Send `Event::Show` first, which sets the search going.
    pub fn press(&mut self, lang: Language, press: &Press) -> Vec<Effect> {
        if !matches!(press, Press::Game(Event::Show(_) | Event::Reply(_))) {
            self.ignored.clear();
        }
        match press {
            Press::Game(Event::Hint | Event::Undo) if !self.has_hints() => {}
            Press::Game(event) if self.is_playing() => self.pass_on(event.clone()),
            &Press::Game(Event::Reply(reply)) => self.hear(reply),
            Press::SeeWhy => {
                self.pass_on(Event::Show(None));
                (self.view, self.both_ways) = (View::BothWays, BothWays::of(&self.subject));
            }
            Press::Try => {
                self.outbox.ask(None);
                self.pass_on(Event::Show(None));
                self.pass_on(Event::Rewind(0));
                self.pass_on(Event::Show(Some(lang)));
                self.view = View::LaterTry;
            }
            Press::Game(_) | Press::Go(_) => {}
        }
        let both_ways = self.both_ways.as_ref().filter(|_| !self.is_playing());
        self.outbox.ask(both_ways.and_then(BothWays::inquiry).map(Request::Assess));
        self.say_news(lang);
        self.outbox.take()
    }

    fn pass_on(&mut self, event: Event) {
        // A practice has no dice, and so needs no random numbers.
        let effects = self.controller.handle(event, &mut || 0);
        effects.into_iter().for_each(|effect| self.outbox.push(effect));
    }

    fn hear(&mut self, reply: Reply) {
        if let (Some((Request::Assess(asked), found)), Some(both_ways)) =
            (self.outbox.answer(reply), &mut self.both_ways)
        {
            both_ways.learn(&asked, found.unwrap_or_default());
        }
    }

    /// Says the comment when it changes, and with it the two ways once they are there.
    fn say_news(&mut self, lang: Language) {
        let way = |way: Way| {
            let captions = explain::sentences(way.panels.into_iter().map(|it| Some(it.caption)));
            Some(format!("{}: {captions}", way.title))
        };
        let ways = self.ways(lang).into_iter().map(way);
        let news = explain::sentences(ways.chain([Some(self.comment(lang).text)]));
        if news != self.spoken {
            self.spoken.clone_from(&news);
            self.outbox.push(Effect::Say(news));
        }
    }
}
