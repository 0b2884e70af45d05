//! The set-up of a game, and its link.

use std::fmt::Display;

use engine::{Level, Operation, Rules, Seat, Seating, Size};
use links::{Query, QueryWriter, name_of};

use crate::{Occupant, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// You against the computer.
    Computer,
    /// Two to four players at one screen: whoever [`Setup::occupants`] names.
    OneScreen,
    /// You against someone far away, by link.
    Away,
}

/// Who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    One,
    Two,
    Three,
    Four,
    Alternate,
}

/// All that a link says about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// These two count only in [`Mode::OneScreen`].
    pub seating: Seating,
    pub occupants: [Occupant; 4],
    pub level: Level,
    pub size: Size,
    pub first: First,
    pub rules: Rules,
    pub dice: Option<Operation>,
    /// Mark the lines that give a box away.
    pub marks: bool,
    /// Outline the chains, and say which parity to aim for.
    pub chains: bool,
    /// Draw the board as strings and coins.
    pub coins: bool,
    /// Point the trick out when somebody declines.
    pub trick: bool,
    /// Hide the roll's result and the allowed lines.
    pub work_out: bool,
    /// Always show the letters and numbers of the dots.
    pub coordinates: bool,
    pub sound: bool,
    /// The view for a whiteboard is wanted. [`Setup::is_big`] tells whether it is shown.
    pub big: bool,
    /// Open-day mode.
    pub stand: bool,
    /// Seconds without input before open-day mode starts afresh; 0 for never.
    pub idle_seconds: u32,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            seating: Seating::Two,
            occupants: [Occupant::Person; 4],
            level: Level::Medium,
            size: Size::default(),
            first: First::One,
            rules: Rules::default(),
            dice: None,
            marks: false,
            chains: false,
            coins: false,
            trick: true,
            work_out: false,
            coordinates: false,
            sound: false,
            big: false,
            stand: false,
            idle_seconds: 90,
        }
    }
}

impl Setup {
    pub const MODES: [(&str, Mode); 3] =
        [("computer", Mode::Computer), ("two", Mode::OneScreen), ("away", Mode::Away)];
    /// In the order of the seats.
    pub const FIRSTS: [(&str, First); 5] = [
        ("1", First::One),
        ("2", First::Two),
        ("3", First::Three),
        ("4", First::Four),
        ("alternate", First::Alternate),
    ];

    /// The set-up in a query, and the parts that could not be read.
    pub fn read(query: &str) -> (Self, Vec<String>) {
        let mut query = Query::new(query);
        (Self::read_from(&mut query), query.ignored().to_vec())
    }

    pub(crate) fn read_from(query: &mut Query) -> Self {
        let usual = Self::default();
        let mode = query.choice("mode", &Self::MODES).unwrap_or(usual.mode);
        let (seating, occupants) = read_seats(query, mode == Mode::OneScreen);
        let has_seat = |first: &&(&str, First)| {
            first.1 == First::Alternate || (first.1 as usize) < seating.seats().count()
        };
        let firsts: Vec<_> = Self::FIRSTS.iter().filter(has_seat).copied().collect();
        let step = query.read("step", |word| Level::from_step(word.parse().ok()?));
        let idle = |word: &str| word.parse().ok().filter(|&s| s == 0 || (10..=3600).contains(&s));
        let setup = Self {
            mode,
            seating,
            occupants,
            level: step.or(query.read("level", |word| word.parse().ok())).unwrap_or(usual.level),
            size: query.read("size", |word| word.parse().ok()).unwrap_or(usual.size),
            first: query.choice("first", &firsts).unwrap_or(usual.first),
            rules: usual
                .rules
                .with_extra_turn(query.switch("extra").unwrap_or(usual.rules.extra_turn))
                .with_border(query.switch("border").unwrap_or(usual.rules.border)),
            marks: query.switch("marks").unwrap_or(usual.marks),
            chains: query.switch("chains").unwrap_or(usual.chains),
            coins: query.switch("coins").unwrap_or(usual.coins),
            trick: query.switch("trick").unwrap_or(usual.trick),
            dice: query.dice(),
            work_out: query.switch("workout").unwrap_or(usual.work_out),
            coordinates: query.switch("coordinates").unwrap_or(usual.coordinates),
            sound: query.switch("sound").unwrap_or(usual.sound),
            big: query.switch("big").unwrap_or(usual.big),
            stand: query.switch("kiosk").unwrap_or(usual.stand),
            idle_seconds: query.read("idle", idle).unwrap_or(usual.idle_seconds),
        };
        // Dice could be rolled again unseen, so a game by link has none.
        if mode == Mode::Away && setup.dice.is_some() {
            query.read("dice", |_| None::<()>);
        }
        setup.settled()
    }

    /// The query of the set-up's link, without the defaults.
    pub fn query(&self) -> String {
        let mut query = QueryWriter::default();
        for ((key, value), (_, usual)) in self.values().into_iter().zip(Self::default().values()) {
            if value != usual {
                query.add(key, &value);
            }
        }
        query.finish()
    }

    /// This set-up without the choices that its mode and seats leave no room for.
    #[must_use]
    pub fn settled(mut self) -> Self {
        if self.mode != Mode::OneScreen {
            (self.seating, self.occupants) = (Seating::Two, [Occupant::Person; 4]);
        }
        if self.mode == Mode::Away {
            (self.first, self.dice) = (First::One, None);
        }
        let seats = self.seating.seats().count();
        self.occupants[seats..].fill(Occupant::Person);
        if self.first != First::Alternate && self.first as usize >= seats {
            self.first = First::One;
        }
        // Chain theory and the search are for two sides.
        if self.seating.sides().count() > 2 && self.level != Level::Easy {
            self.level = Level::Medium;
        }
        self
    }

    /// Who starts the first game.
    pub fn starter(&self) -> Seat {
        let seating = self.seats().seating;
        seating.seats().nth(self.first as usize).unwrap_or(seating.first())
    }

    /// Whether the computer has a seat, so that the level counts.
    pub fn has_computer(&self) -> bool {
        self.seats().occupants.contains(&Occupant::Computer)
    }

    /// A stand has a view of its own, and a game with someone far away needs its own buttons.
    pub fn is_big(&self) -> bool {
        self.big && !self.stand && matches!(self.mode, Mode::Computer | Mode::OneScreen)
    }

    /// Who sits where, without their names.
    pub fn seats(&self) -> Seats {
        match self.mode {
            Mode::Computer => Seats::against_computer(),
            Mode::Away => Seats::far_apart(Seating::Two.first()),
            Mode::OneScreen => Seats {
                seating: self.seating,
                occupants: self.occupants,
                names: Default::default(),
            },
        }
    }

    /// The set-up for a link that is taken home.
    #[must_use]
    pub fn shared(self) -> Self {
        Self {
            sound: false,
            big: false,
            stand: false,
            idle_seconds: Self::default().idle_seconds,
            ..self
        }
    }

    /// This set-up, with the parts of `other` that may change during a game.
    #[must_use]
    pub fn with_aids_of(self, other: Self) -> Self {
        let Self { mode, seating, occupants, level, size, first, rules, dice, .. } = self;
        Self { mode, seating, occupants, level, size, first, rules, dice, ..other }
    }

    /// Whether the two agree on all that is locked during a game.
    pub fn is_same_game(self, other: Self) -> bool {
        self.with_aids_of(other) == other
    }

    fn values(&self) -> Vec<(&'static str, String)> {
        let text = |value: &dyn Display| value.to_string();
        let switch = |on: bool| text(&u8::from(on));
        let [dice, faces, tables] = links::dice_pairs(self.dice);
        let computers =
            self.seating.seats().filter(|it| self.occupants[it.index()] == Occupant::Computer);
        let computers: Vec<String> = computers.map(|seat| text(&(seat.index() + 1))).collect();
        // The four levels of the first release keep their links.
        let is_named = Level::ALL.contains(&self.level);
        vec![
            ("mode", text(&name_of(&Self::MODES, &self.mode))),
            ("players", text(&self.seating.seats().count())),
            ("teams", switch(self.seating == Seating::Teams)),
            ("computers", computers.join(",")),
            ("level", text(&if is_named { self.level } else { Level::Medium })),
            ("step", if is_named { String::new() } else { text(&self.level.step()) }),
            ("size", text(&self.size)),
            ("first", text(&name_of(&Self::FIRSTS, &self.first))),
            ("extra", switch(self.rules.extra_turn)),
            ("border", switch(self.rules.border)),
            ("marks", switch(self.marks)),
            ("chains", switch(self.chains)),
            ("coins", switch(self.coins)),
            ("trick", switch(self.trick)),
            dice,
            faces,
            tables,
            ("workout", switch(self.work_out)),
            ("coordinates", switch(self.coordinates)),
            ("sound", switch(self.sound)),
            ("big", switch(self.big)),
            ("kiosk", switch(self.stand)),
            ("idle", text(&self.idle_seconds)),
        ]
    }
}

/// The keys count only between people at one screen.
fn read_seats(query: &mut Query, is_group: bool) -> (Seating, [Occupant; 4]) {
    let mut occupants = [Occupant::Person; 4];
    if !is_group {
        return (Seating::Two, occupants);
    }
    let players = [("2", Seating::Two), ("3", Seating::Three), ("4", Seating::Four)];
    let seating = match (query.choice("players", &players), query.switch("teams")) {
        (None | Some(Seating::Four), Some(true)) => Seating::Teams,
        (seating, Some(true)) => query.read("teams", |_| None).or(seating).unwrap_or_default(),
        (seating, _) => seating.unwrap_or_default(),
    };
    let seat = |number: &str| seating.seats().nth(number.parse::<usize>().ok()?.checked_sub(1)?);
    let computers: Option<Vec<Seat>> = query.read("computers", |list| {
        list.split([',', ' ', ';']).filter(|number| !number.is_empty()).map(seat).collect()
    });
    computers.into_iter().flatten().for_each(|seat| occupants[seat.index()] = Occupant::Computer);
    (seating, occupants)
}
