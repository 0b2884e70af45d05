//! Tabs on three devices do things at random, and hear of each other late or never. An oracle that
//! sees only the screens notes what each has shown as kept, and checks storage for it at the end.

use std::collections::BTreeSet;

use fastrand::Rng;
use play::{Event, SavedGame, Setup};
use saves::{Entry, Storage, Tab};

use crate::browser::{Browser, Page, setup};

/// The first two devices are one person's, and the third is their friend's.
const FRIEND: usize = 2;
/// Few enough that none expires.
const GAMES: usize = 7;

/// What a screen shows. No two games get the same set-up, so that tells the oracle which one it is.
#[derive(Clone, Debug, PartialEq)]
struct Sight {
    device: usize,
    setup: String,
    actions: Vec<String>,
}

struct World {
    random: Rng,
    browsers: [Browser; 3],
    pages: Vec<(usize, Page)>,
    /// Each link that was sent, and whether it is for the friend.
    post: Vec<(bool, String)>,
    games: usize,
    /// The positions that a screen has shown without a warning about storage.
    promised: Vec<Sight>,
    /// Those that a player has since taken back.
    released: Vec<Sight>,
    /// The results that a screen has shown without such a warning.
    ended: BTreeSet<(usize, String)>,
}

fn sight(device: usize, game: &play::Controller) -> Sight {
    let actions = game.game().steps().iter().map(|step| step.action.to_string()).collect();
    Sight { device, setup: game.setup().query(), actions }
}

impl World {
    fn step(&mut self) {
        let device = self.random.usize(..3);
        if self.pages.len() < 3 {
            self.pages.push((device, self.browsers[device].open("en/?open=last")));
        }
        let index = self.random.usize(..self.pages.len());
        let (device, mut page) = self.pages.swap_remove(index);
        let (local, before) = (self.browsers[device].local.clone(), sight(device, page.tab.game()));
        match self.random.u8(..60) {
            0 => return,
            1 | 2 => page = page.reload(),
            3 | 4 if self.pages.len() < 6 => self.pages.push((device, page.duplicate())),
            5 => local.fill(self.random.usize(..40)),
            6 | 7 => local.make_room(),
            8 => page.session.fill(0),
            9..13 => page.run(Tab::catch_up),
            13 | 14 => page.run(Tab::claim),
            15 => page.send(Event::NewGame),
            16..19 => {
                if let Some(listed) = self.random.choice(page.tab.games()) {
                    page.run(|tab| tab.go_on(&listed.id));
                }
            }
            19..23 => {
                let links = self.post.iter().rev().filter(|it| it.0 == (device == FRIEND));
                if let Some((_, link)) = self.random.choice(links.take(2).collect::<Vec<_>>()) {
                    page = page.load(link, Entry::Opened);
                }
            }
            23 => {
                page.send(Event::Undo);
                self.release(device, &page);
            }
            _ => self.play(device, &mut page),
        }
        // A screen that has not changed may be behind, and promises nothing new.
        if sight(device, page.tab.game()) != before {
            self.watch(device, &page);
        }
        self.pages.push((device, page));
    }

    /// Does what the screen asks for.
    fn play(&mut self, device: usize, page: &mut Page) {
        let game = page.tab.game().clone();
        if page.tab.offer().is_some() {
            page.run(|tab| tab.answer(self.random.u8(..4) > 0));
            if game.is_by_link() && game.is_started() {
                self.release(device, page);
            }
        } else if page.is_thinking() {
            page.reply();
        } else if game.must_send() {
            page.run(Tab::claim);
            if page.tab.game().must_send() {
                self.post.push((device != FRIEND, page.send_turn()));
            }
        } else if game.is_in_progress() {
            let lines: Vec<_> = game.game().legal_lines().collect();
            page.send(Event::Draw(self.random.choice(lines).unwrap()));
        } else if self.games < GAMES {
            self.games += 1;
            let mode = ["computer", "computer", "two", "away"][self.random.usize(..4)];
            let setup = setup(&format!("mode={mode}&size=2x2&step={}", self.games));
            page.send(Event::Begin(setup));
            page.draw("A1B1");
        }
    }

    /// The player has taken lines back on purpose, by Undo or by accepting a link.
    fn release(&mut self, device: usize, page: &Page) {
        let now = sight(device, page.tab.game());
        for old in
            self.promised.iter_mut().filter(|it| (it.device, &it.setup) == (device, &now.setup))
        {
            let shared = old.actions.iter().zip(&now.actions).take_while(|(a, b)| a == b).count();
            self.released.extend((shared < old.actions.len()).then(|| old.clone()));
            old.actions.truncate(shared);
        }
    }

    fn watch(&mut self, device: usize, page: &Page) {
        let (game, now) = (page.tab.game(), sight(device, page.tab.game()));
        if game.is_started() && !page.tab.cannot_keep() && page.tab.offer().is_none() {
            self.promised.push(now);
        }
        for played in page.tab.record().recent().iter().filter(|_| !page.tab.cannot_keep()) {
            self.ended.insert((device, Setup::read(&played.game).0.query()));
        }
    }

    /// Makes room, lets every open tab be used once more, and checks what is stored.
    fn check(mut self, seed: u64) -> usize {
        self.browsers.iter().for_each(|browser| browser.local.make_room());
        for (device, mut page) in std::mem::take(&mut self.pages) {
            let now = sight(device, page.tab.game());
            if page.tab.game().is_started()
                && page.tab.offer().is_none()
                && !self.released.contains(&now)
            {
                self.promised.push(now);
            }
            page.run(Tab::claim);
            assert!(!page.tab.cannot_keep(), "{seed}");
        }
        for (device, browser) in self.browsers.iter().enumerate() {
            let texts = browser.local.keys().into_iter().filter_map(|key| browser.local.get(&key));
            let games = texts.filter_map(|text| SavedGame::read(&text)?.replay());
            let stored: Vec<_> = games.map(|game| sight(device, &game)).collect();
            for promise in self.promised.iter().filter(|it| it.device == device) {
                let keeps = |it: &Sight| {
                    it.setup == promise.setup && it.actions.starts_with(&promise.actions)
                };
                assert!(stored.iter().any(keeps), "{seed}: {promise:?} is not in {stored:?}");
            }
            let results = browser.open("en/").tab.record().recent();
            let counted: BTreeSet<_> =
                results.iter().map(|it| (device, Setup::read(&it.game).0.query())).collect();
            assert_eq!(counted.len(), results.len(), "{seed}: a game counts twice");
            assert!(self.ended.iter().all(|it| it.0 != device || counted.contains(it)), "{seed}");
        }
        self.ended.len()
    }
}

#[test]
fn no_line_is_lost_and_no_game_counts_twice() {
    let results = (0..24).map(|seed| {
        let mut world = World {
            random: Rng::with_seed(seed),
            browsers: [0, 1, 2].map(|device| Browser::new(seed * 3 + device)),
            pages: Vec::new(),
            post: Vec::new(),
            games: 0,
            promised: Vec::new(),
            released: Vec::new(),
            ended: BTreeSet::new(),
        };
        (0..500).for_each(|_| world.step());
        world.check(seed)
    });
    assert!(results.sum::<usize>() > 24, "the simulation must finish games to test the record");
}
