use engine::{Action, Level, Line, NotationError, Position, Size};
use fastrand::Rng;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn a_line_is_read_as_people_type_it() {
    for text in ["A1-B1", "a1-b1", "B1-A1", "A1 B1", "A1–B1", "a1b1", " A 1, B 1. "] {
        assert_eq!(text.parse::<Line>().unwrap().to_string(), "A1-B1", "{text}");
    }
    for (text, error) in [
        ("A1", NotationError::Line),
        ("Ą1-B1", NotationError::Line),
        ("A0-A1", NotationError::OffBoard),
        ("A1-B2", NotationError::NotNeighbours),
    ] {
        assert_eq!(text.parse::<Line>(), Err(error), "{text}");
    }
}

#[test]
fn a_position_lists_the_lines_across_and_then_those_down() {
    let position: Position = "3x2:11101111111111011".parse().unwrap();
    assert_eq!(position, leaving("3x2", "A2-B2 B2-B3"));
    let error = NotationError::LineCount { expected: 12, found: 2 };
    assert_eq!("2x2:01".parse::<Position>(), Err(error));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn what_is_written_is_read_back(size in sizes(), free in 0..144usize, seed: u64) {
        let position = late_position(size, free, 0.0, &mut Rng::with_seed(seed));
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for line in position.free_lines() {
            prop_assert_eq!(line.to_string().parse(), Ok(line));
        }
    }

    #[test]
    fn any_text_is_refused_or_read_to_something_that_can_be_written(
        text in "[0-9]{0,3}[x×]?[0-9]?:?[01]{0,13}|([a-zA-Zł][0-9]{0,3}[-– +]?){0,3}|\\PC*",
    ) {
        fn is_stable<T: std::str::FromStr + ToString + PartialEq>(text: &str) -> bool {
            text.parse::<T>().ok().is_none_or(|read| read.to_string().parse().ok() == Some(read))
        }
        let readers =
            [is_stable::<Size>, is_stable::<Position>, is_stable::<Action>, is_stable::<Level>];
        prop_assert!(readers.iter().all(|is_stable| is_stable(&text)));
    }
}
