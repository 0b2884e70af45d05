//! A position in which the review has proved a mistake of the player's, kept to be tried again.

use analysis::Snapshot;
use links::{Link, Page, Query};

use crate::{LinkError, position_query, read_position_link};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnPuzzle {
    /// The player is to move, as player one.
    pub start: Snapshot,
    /// The boxes to end with.
    pub goal: usize,
}

impl OwnPuzzle {
    /// A position's query with the goal before it. It is both the link and the key in storage.
    pub fn query(self) -> String {
        format!("goal={}&{}", self.goal, position_query(&self.start))
    }

    pub fn link(self) -> Link {
        Link::new(Page::Puzzle, self.query())
    }

    /// `None` if the query holds no such puzzle.
    pub fn read(query: &mut Query) -> Option<Result<Self, LinkError>> {
        query.text("goal").or(query.text("position"))?;
        let goal = query.read("goal", |text| text.parse::<usize>().ok());
        let start = read_position_link(query).unwrap_or(Err(LinkError::Damaged));
        Some(start.and_then(|start| {
            let (score, left) = (start.score[0], start.position.open_boxes());
            let is_sound = |goal: &usize| {
                start.mover == engine::Player::One && (score + 1..=score + left).contains(goal)
            };
            Ok(Self { start, goal: goal.filter(is_sound).ok_or(LinkError::Damaged)? })
        }))
    }
}
