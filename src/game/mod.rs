//! Playing a game: the table, the settings, the ending and the record.

mod backup;
mod class_game;
mod dice_tray;
mod live_offer;
mod modes;
mod moves;
mod notice;
mod opponent;
mod play_area;
mod record;
mod result;
mod rules;
mod saved_games;
mod send;
mod settings;
mod sounds;
mod trick;

pub use class_game::ClassGame;
pub use play_area::PlayArea;
pub use record::RecordPanel;
pub use result::ResultCard;
pub use rules::{RuleOptions, RulesAndHelp};
pub use saved_games::SavedGames;
pub use settings::SetupChoices;
