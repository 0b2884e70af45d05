/// One of the two sides. Either may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Blue.
    One,
    /// Orange.
    Two,
}

impl Player {
    /// Both sides, in the order of [`Player::index`].
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1, for tables with one entry a side.
    pub fn index(self) -> usize {
        self as usize
    }
}
