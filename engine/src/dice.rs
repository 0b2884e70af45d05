use crate::{BoxId, Size};

/// How the two dice make a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operation {
    /// Add them.
    Sum,
    /// Multiply them.
    Product,
}

impl Operation {
    /// In how many of the 36 rolls `result` comes up.
    pub fn ways(self, result: u8) -> usize {
        Roll::all().filter(|roll| roll.result(self) == result).count()
    }
}

/// A roll of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll([u8; 2]);

impl Roll {
    /// The roll, or `None` unless both faces are from 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        [first, second].iter().all(|face| (1..=6).contains(face)).then_some(Self([first, second]))
    }

    /// The 36 equally likely rolls.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..36).filter_map(Self::from_byte)
    }

    /// The roll that a random byte stands for, or `None` if another byte must be drawn:
    /// 256 is no multiple of 36, so the last four bytes would favour four rolls.
    pub fn from_byte(byte: u8) -> Option<Self> {
        (byte < 252).then_some(Self([byte / 6 % 6 + 1, byte % 6 + 1]))
    }

    /// A fair roll, from a source of uniformly random bytes.
    pub fn from_bytes(mut next_byte: impl FnMut() -> u8) -> Self {
        loop {
            if let Some(roll) = Self::from_byte(next_byte()) {
                return roll;
            }
        }
    }

    /// The two faces.
    pub fn faces(self) -> [u8; 2] {
        self.0
    }

    /// The sum or product of the faces.
    pub fn result(self, operation: Operation) -> u8 {
        let [first, second] = self.0;
        match operation {
            Operation::Sum => first + second,
            Operation::Product => first * second,
        }
    }
}

/// The numbers in a board's boxes, each of which two dice can make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Numbers {
    size: Size,
    operation: Operation,
    values: Vec<u8>,
}

impl Numbers {
    /// Numbers given row by row, or `None` unless there is one a box and each can be rolled.
    pub fn new(size: Size, operation: Operation, values: Vec<u8>) -> Option<Self> {
        (values.len() == size.box_count() && values.iter().all(|&value| operation.ways(value) > 0))
            .then_some(Self { size, operation, values })
    }

    /// Gives each box, row by row, the result of a roll of its own.
    pub fn rolled(size: Size, operation: Operation, mut roll: impl FnMut() -> Roll) -> Self {
        let values = size.boxes().map(|_| roll().result(operation)).collect();
        Self { size, operation, values }
    }

    /// The board that the numbers are for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How the dice are combined.
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// The numbers, row by row.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The number in a box, or `None` off the board.
    pub fn get(&self, id: BoxId) -> Option<u8> {
        self.values.get(self.size.box_index(id)?).copied()
    }
}
