use drawing::Point;
use engine::{Line, Size};
use play::{
    cursor::{Cursor, Move},
    gesture::Gesture,
};

use crate::table::line;

#[test]
fn the_arrows_reach_every_line_of_every_board() {
    for size in Size::all() {
        let (mut seen, mut next) = (vec![Cursor::default()], 0);
        while let Some(&cursor) = seen.get(next) {
            for step in [Move::Left, Move::Right, Move::Up, Move::Down] {
                let moved = cursor.moved(size, step);
                if !seen.contains(&moved) {
                    seen.push(moved);
                }
            }
            next += 1;
        }
        let reached: Vec<Line> = seen.iter().map(|cursor| cursor.line(size).unwrap()).collect();
        assert!(size.lines().all(|line| reached.contains(&line)), "{size}");
        assert!(reached.iter().all(|&line| size.contains(line)), "{size}");
    }
}

#[test]
fn the_keys_move_as_in_a_grid() {
    use Move::*;
    let size = Size::new(3, 2).unwrap();
    let journeys: [(&str, &[Move], &str); 10] = [
        ("A1B1", &[Right], "B1C1"),
        ("B1C1", &[Down], "B1B2"),
        ("B1C1", &[Down, Down], "B2C2"),
        ("D1D2", &[Down], "C2D2"),
        ("D1D2", &[Down, Down], "D2D3"),
        ("A1B1", &[Left, Up], "A1B1"),
        ("B1B2", &[RowEnd], "D1D2"),
        ("B2C2", &[RowStart], "A2B2"),
        ("B1B2", &[BoardEnd, Right, Down], "C3D3"),
        ("C2C3", &[BoardStart], "A1B1"),
    ];
    for (from, steps, to) in journeys {
        let end = steps.iter().fold(Cursor::on(line(from)), |at, &step| at.moved(size, step));
        assert_eq!(end.line(size), Some(line(to)), "{from} {steps:?}");
    }
}

#[test]
fn finding_a_line_goes_round_the_board() {
    let (size, at) = (Size::default(), Cursor::on(line("C3C4")));
    let among = |lines: &[&str]| at.find(size, |wanted| lines.iter().any(|l| line(l) == wanted));
    assert_eq!(among(&["A1B1", "A5B5"]), Some(line("A5B5")));
    assert_eq!(among(&["A1B1", "C3C4"]), Some(line("A1B1")));
    assert_eq!(among(&[]), None);
}

fn stroke(gesture: &mut Gesture, from: (i32, i32), to: (i32, i32), ms: f64) -> Option<Line> {
    gesture.press(1, Point { x: from.0, y: from.1 });
    gesture.release(Size::default(), 1, Point { x: to.0, y: to.1 }, ms)
}

#[test]
fn taps_and_drags_mean_one_line_or_none() {
    let strokes = [
        ((50, 10), (55, 5), Some("A1B1")),
        ((50, 50), (50, 50), None),
        ((100, 100), (100, 200), Some("B2B3")),
        ((200, 100), (100, 100), Some("B2C2")),
        ((100, 100), (200, 200), None),
        ((100, 100), (300, 100), None),
        ((50, 0), (50, 200), None),
    ];
    for (from, to, meant) in strokes {
        assert_eq!(stroke(&mut Gesture::default(), from, to, 0.0), meant.map(line), "{to:?}");
    }
}

#[test]
fn a_double_tap_that_slips_round_a_corner_means_one_line() {
    let mut gesture = Gesture::default();
    assert_eq!(stroke(&mut gesture, (120, 105), (120, 105), 0.0), Some(line("B2C2")));
    assert_eq!(stroke(&mut gesture, (105, 120), (105, 120), 200.0), None);
    assert_eq!(stroke(&mut gesture, (100, 150), (100, 150), 900.0), Some(line("B2B3")));
}

#[test]
fn a_cancelled_touch_or_another_finger_means_nothing() {
    let (mut gesture, at) = (Gesture::default(), Point { x: 50, y: 0 });
    gesture.press(1, at);
    assert_eq!(gesture.release(Size::default(), 2, at, 0.0), None);
    gesture.cancel();
    assert_eq!(gesture.release(Size::default(), 1, at, 0.0), None);
}

#[test]
fn two_fingers_on_the_board_draw_nothing() {
    let (mut gesture, at) = (Gesture::default(), Point { x: 50, y: 0 });
    gesture.press(1, at);
    gesture.press(2, at);
    assert_eq!([1, 2].map(|finger| gesture.release(Size::default(), finger, at, 0.0)), [None; 2]);
}

#[test]
fn a_tap_on_a_dot_and_then_on_its_neighbour_means_the_line_between_them() {
    let taps = |places: &[(i32, i32)]| {
        let mut gesture = Gesture::default();
        let lines = places.iter().zip(0..).filter_map(|(&place, second)| {
            stroke(&mut gesture, place, place, f64::from(second) * 1000.0)
        });
        lines.collect::<Vec<_>>()
    };
    assert_eq!(taps(&[(112, 108), (190, 85)]), [line("B2C2")]);
    assert_eq!(taps(&[(100, 100), (200, 200)]), []);
    assert_eq!(taps(&[(100, 100), (300, 100), (300, 200)]), [line("D2D3")]);
    assert_eq!(taps(&[(100, 100), (100, 100), (200, 100)]), []);
    assert_eq!(taps(&[(100, 100), (250, 300), (200, 100)]), [line("C4D4")]);
    assert_eq!(taps(&[(100, 100), (200, 100), (300, 100)]), [line("B2C2")]);
}

#[test]
fn letter_keys_work_in_every_alphabet() {
    let cases = [
        ("г", "KeyU", Some('u')),
        ("Η", "KeyH", Some('h')),
        // A French keyboard has its A where an English one has Q.
        ("A", "KeyQ", Some('a')),
        ("Enter", "NumpadEnter", Some(' ')),
        (",", "KeyM", None),
        ("ж", "Semicolon", None),
        ("Tab", "Tab", None),
    ];
    for (key, code, meant) in cases {
        assert_eq!(play::keys::letter(key, code), meant, "{key}");
    }
}
