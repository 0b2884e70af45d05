//! An inquiry and its assessment, on their way through the worker's messages.

use analysis::{Assessment, Fault, Inquiry, Reason, Snapshot};
use engine::Player;
use worker::{Answer, Envelope, Question, SearchWorker};

fn ask(inquiry: &Inquiry) -> Option<Assessment> {
    let message = serde_json::to_string(&Envelope { id: 1, body: Question::assess(inquiry) });
    let reply = SearchWorker::default().reply(&message.unwrap(), 0.0, &|| 0.0).unwrap();
    serde_json::from_str::<Envelope<Answer>>(&reply).unwrap().body.assessment()
}

#[test]
fn the_answer_carries_the_reason_and_the_fault_for_either_player() {
    // One box of the first of two chains of three has just been taken.
    let position = "3x2:11111111111000000".parse().unwrap();
    for (mover, score) in [(Player::One, [1, 0]), (Player::Two, [0, 1])] {
        let hint = Inquiry::hint(&Snapshot { mover, ..Snapshot::new(position, score) }.game());
        let hint = hint.unwrap();
        assert_eq!(ask(&hint).unwrap().reason, Some(Reason::Declines(2)));
        let played = |line: &str| Inquiry { played: line.parse().ok(), goal: Some(4), ..hint };
        assert_eq!(ask(&played("C1-C2")).unwrap().fault, Some(Fault::Greedy(2)));
        assert_eq!(ask(&played("D1-D2")).unwrap().fault, None);
        assert_eq!(ask(&played("A1-B1")), None, "a drawn line cannot be played");
    }
}
