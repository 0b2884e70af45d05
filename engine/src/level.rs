/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Misses boxes and gives them away.
    Easy,
    /// Takes every box and gives away as few as it can.
    Medium,
    /// Searches exactly from 12 safe lines down.
    Hard,
    /// Searches from the first line.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Master];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}
