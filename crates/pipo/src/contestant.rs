use std::{
    error::Error,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use engine::{Computer, Game, Level, Line, Player};

use crate::{book, clock, levels};

/// How long an outside command may overrun its time before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(60);

/// One side of a match.
pub enum Contestant {
    Level(Level, Computer),
    Outside(Outside),
}

/// A running command that speaks the protocol of `pipo play`.
pub struct Outside {
    child: Child,
    requests: ChildStdin,
    answers: Receiver<String>,
}

impl Contestant {
    /// A level by its name, or else a command with its arguments.
    pub fn start(name: &str) -> Result<Self, Box<dyn Error>> {
        if let Ok(level) = levels::parse(name) {
            return Ok(Self::Level(level, book::computer()));
        }
        let unknown = |why: &str| {
            format!(
                "`{name}` is not easy, medium, hard or master, step-1 to step-12, or a command that runs: {why}"
            )
        };
        let words = shlex::split(name).ok_or_else(|| unknown("a quote is not closed"))?;
        let (program, arguments) = words.split_first().ok_or_else(|| unknown("it is empty"))?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| unknown(&error.to_string()))?;
        let (requests, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipe")?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Ok(Self::Outside(Outside { child, requests, answers }))
    }

    /// The time in milliseconds. An outside command runs on no thread of ours, so it is always
    /// timed in real time.
    pub fn now(&self) -> f64 {
        match self {
            Self::Level(..) => clock::now(),
            Self::Outside(_) => clock::wall(),
        }
    }

    pub fn choose(
        &mut self,
        game: &Game,
        me: Player,
        seed: u64,
        ms: u64,
    ) -> Result<Line, Box<dyn Error>> {
        match self {
            Self::Level(level, computer) => {
                Ok(computer.choose(*level, game, seed, clock::limit(ms)).line.ok_or("no line")?)
            }
            Self::Outside(outside) => {
                let (mine, other) = (game.score(me), game.score(me.other()));
                let request = format!("{} {mine} {other} {ms}\n", game.position());
                outside.requests.write_all(request.as_bytes()).map_err(|_| "it has stopped")?;
                match outside.answers.recv_timeout(Duration::from_millis(ms) + PATIENCE) {
                    Ok(answer) => Ok(answer.parse().map_err(|e| format!("`{answer}`: {e}"))?),
                    Err(RecvTimeoutError::Timeout) => Err("it does not answer".into()),
                    Err(RecvTimeoutError::Disconnected) => Err("it has stopped".into()),
                }
            }
        }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        // It may have ended by itself already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
