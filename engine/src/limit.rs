use std::fmt;

/// How long a search may take. Whatever the limit, it answers with a line.
#[derive(Clone, Copy)]
pub struct Limit<'a>(Kind<'a>);

#[derive(Clone, Copy)]
enum Kind<'a> {
    Nodes(u64),
    Time(f64, &'a dyn Fn() -> f64),
}

impl<'a> Limit<'a> {
    /// About this many positions. The same calls then give the same answers on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Self(Kind::Nodes(nodes))
    }

    /// This many milliseconds by `clock`, which tells the time in milliseconds.
    /// They count from the call that receives the limit.
    pub fn time(ms: f64, clock: &'a dyn Fn() -> f64) -> Self {
        Self(Kind::Time(ms, clock))
    }
}

impl fmt::Debug for Limit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Nodes(nodes) => write!(f, "Limit::nodes({nodes})"),
            Kind::Time(ms, _) => write!(f, "Limit::time({ms}, ..)"),
        }
    }
}

/// The search ran out of its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

/// Reading the clock is dear in a browser, and this many nodes take well under a millisecond.
const NODES_PER_LOOK: u64 = 1024;

/// A limit being used up, measured in its own unit: nodes or milliseconds.
pub(crate) struct Budget<'a> {
    clock: Option<&'a dyn Fn() -> f64>,
    end: f64,
    nodes: u64,
    next_look: u64,
    last_node: u64,
}

impl<'a> Budget<'a> {
    pub fn start(limit: Limit<'a>) -> Self {
        let (clock, end) = match limit.0 {
            Kind::Nodes(nodes) => (None, nodes as f64),
            Kind::Time(ms, clock) => (Some(clock), clock() + ms),
        };
        Self { clock, end, nodes: 0, next_look: 0, last_node: u64::MAX }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Pays for work worth `nodes` positions.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        self.nodes += nodes;
        if self.nodes < self.next_look { Ok(()) } else { self.look() }
    }

    /// Runs `work` on a share, from 0 to 1, of what is left.
    pub fn share<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (now, end) = (self.now(), self.end);
        self.end = end.min(now + (end - now) * share);
        let result = work(self);
        self.end = end;
        result
    }

    /// Runs `work` on about `nodes` nodes at most.
    pub fn at_most<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let last_node = self.last_node;
        self.last_node = last_node.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.last_node = last_node;
        result
    }

    fn now(&self) -> f64 {
        self.clock.map_or(self.nodes as f64, |clock| clock())
    }

    #[cold]
    fn look(&mut self) -> Result<(), Spent> {
        // Written so that a time that is not a number counts as spent.
        if self.nodes < self.last_node && self.now() < self.end {
            self.next_look = self.nodes + NODES_PER_LOOK;
            Ok(())
        } else {
            Err(Spent)
        }
    }
}
