//! Who sits where, and what each is called.

use engine::{Mover, Seat, Seating};
use locales::{Language, user_text};

use crate::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Someone at this device.
    Person,
    Computer,
    /// Someone at another device, whose lines arrive from there.
    FarAway,
}

/// A player or a team, as a message meets them.
///
/// "You" takes other verbs than a name does, in every language, so it needs messages of its own.
/// This type cannot be displayed, which keeps "You" out of a message that expects a name:
///
/// ```compile_fail
/// locales::Language::English.turn_players(play::Who::You);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    You,
    Named(String),
}

impl Who {
    /// `None` for you.
    pub fn name(self) -> Option<String> {
        match self {
            Self::You => None,
            Self::Named(name) => Some(name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub seating: Seating,
    /// By seat. Those beyond the seating do not count.
    pub occupants: [Occupant; 4],
    pub names: [Name; 4],
}

impl Seats {
    /// You have the first seat.
    pub fn against_computer() -> Self {
        let occupants = [Occupant::Person, Occupant::Computer, Occupant::Person, Occupant::Person];
        Self { seating: Seating::Two, occupants, names: Default::default() }
    }

    /// You have this one of two seats.
    pub fn far_apart(yours: Seat) -> Self {
        let mut occupants = [Occupant::FarAway; 4];
        occupants[yours.index()] = Occupant::Person;
        Self { occupants, ..Self::against_computer() }
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.occupants[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.names[seat.index()]
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.occupant(seat) == Occupant::Person
    }

    /// The seat that is addressed as "you": one of two, whose opponent is not at this device.
    pub fn you(&self) -> Option<Seat> {
        let is_alone = |&seat: &Seat| self.is_person(seat) && !self.is_person(seat.next());
        self.seating.seats().find(is_alone).filter(|_| self.seating == Seating::Two)
    }

    pub fn is_you(&self, seat: Seat) -> bool {
        self.you() == Some(seat)
    }

    /// Whether the seat is the only one that the computer has, and so needs no number.
    pub fn is_the_computer(&self, seat: Seat) -> bool {
        self.seating.seats().filter(|&it| self.occupant(it) == Occupant::Computer).eq([seat])
    }

    /// Whoever sits there. No two names are the same.
    pub fn who(&self, lang: Language, seat: Seat) -> Who {
        if self.is_you(seat) { Who::You } else { Who::Named(self.distinct_name(lang, seat)) }
    }

    /// The seat's side: one player, or the two of a team.
    pub fn side(&self, lang: Language, seat: Seat) -> Who {
        if self.is_you(seat) {
            return Who::You;
        }
        let members = self.seating.seats().filter(|it| it.side() == seat.side());
        Who::Named(lang.list(&members.map(|it| self.distinct_name(lang, it)).collect::<Vec<_>>()))
    }

    /// The player at the start of a sentence.
    pub fn subject(&self, lang: Language, seat: Seat) -> Who {
        match self.is_the_computer(seat) {
            true => Who::Named(lang.the_computer().into()),
            false => self.who(lang, seat),
        }
    }

    /// What a person is called who has typed no name: in some languages, the seat's colour.
    /// Partners share a colour, so they go by their numbers.
    pub fn unnamed(lang: Language, seating: Seating, seat: Seat) -> String {
        let names = [Language::seat_1, Language::seat_2, Language::seat_3, Language::seat_4];
        match seating {
            Seating::Teams => lang.player_numbered(seat.index() + 1),
            _ => names[seat.index()](lang).to_owned(),
        }
    }

    /// Whether the seat goes by its colour, which needs sentences of its own.
    pub fn is_unnamed(&self, seat: Seat) -> bool {
        self.is_person(seat)
            && self.name(seat).as_str().is_empty()
            && self.seating != Seating::Teams
    }

    fn distinct_name(&self, lang: Language, seat: Seat) -> String {
        let (name, number) = (self.given_name(lang, seat), seat.index() + 1);
        let is_namesake = |it| it != seat && self.given_name(lang, it).is_like(&name);
        match user_text::isolate(name.as_str()) {
            _ if self.occupant(seat) == Occupant::FarAway => lang.far_away_player().to_owned(),
            name if name.is_empty() => Self::unnamed(lang, self.seating, seat),
            name if self.seating.seats().any(is_namesake) => format!("{name} {number}"),
            name => name,
        }
    }

    /// What each side's boxes show: as few letters as tell it from the others, or else its number.
    pub fn initials(&self, lang: Language) -> Vec<String> {
        let start = |seat: Seat, letters: usize| match self.you() {
            Some(you) if you == seat => lang.you_initial().to_owned(),
            Some(_) if self.is_the_computer(seat) => lang.computer_initial().to_owned(),
            Some(_) => lang.far_away_initial().to_owned(),
            None => self.given_name(lang, seat).start(letters).to_owned(),
        };
        let sides = self.seating.sides();
        // Between two, a letter beside a number would look odd. A team has no one name.
        let has_letters = self.seating != Seating::Teams
            && (sides.clone().count() > 2 || sides.clone().all(|seat| !start(seat, 1).is_empty()));
        let initial = |seat: Seat| {
            let is_distinct = |&letters: &usize| {
                let own = start(seat, letters);
                let mut others = sides.clone().filter(|&other| other != seat);
                has_letters && !own.is_empty() && others.all(|it| start(it, letters) != own)
            };
            (1..=2).find(is_distinct).map_or((seat.side() + 1).to_string(), |it| start(seat, it))
        };
        sides.clone().map(initial).collect()
    }

    fn given_name(&self, lang: Language, seat: Seat) -> Name {
        match self.occupant(seat) {
            Occupant::Person => self.name(seat).clone(),
            Occupant::Computer => Name::of_computer(lang),
            Occupant::FarAway => Name::default(),
        }
    }
}
