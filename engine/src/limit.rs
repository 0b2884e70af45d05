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
pub(crate) struct OutOfBudget;

/// Reading the clock is slow in a browser, so it is read once in this many nodes. They take about
/// a millisecond at most.
const NODES_PER_CHECK: u64 = 1024;

/// A limit being used up, measured in its own unit: nodes or milliseconds.
pub(crate) struct Budget<'a> {
    clock: Option<&'a dyn Fn() -> f64>,
    deadline: Deadline,
    nodes: u64,
    next_check: u64,
}

/// Where a budget ends: at a reading of [`Budget::now`], or at a count of nodes.
#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    time: f64,
    node: u64,
}

impl<'a> Budget<'a> {
    pub fn start(limit: Limit<'a>) -> Self {
        let (clock, end) = match limit.0 {
            Kind::Nodes(nodes) => (None, nodes as f64),
            Kind::Time(ms, clock) => (Some(clock), clock() + ms),
        };
        // A limit of NaN milliseconds is treated as used up.
        let deadline = Deadline { time: end.max(f64::MIN), node: u64::MAX };
        Self { clock, deadline, nodes: 0, next_check: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Pays for work worth `nodes` positions.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), OutOfBudget> {
        self.nodes += nodes;
        if self.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    /// Keeps to a share, from 0 to 1, of what is left, and to about `nodes` nodes at most,
    /// until [`Self::widen`] is given the result.
    pub fn narrow(&mut self, share: f64, nodes: u64) -> Deadline {
        let (whole, now) = (self.deadline, self.now());
        self.deadline.time = whole.time.min(now + (whole.time - now) * share);
        self.deadline.node = whole.node.min(self.nodes.saturating_add(nodes));
        self.next_check = self.next_check.min(self.deadline.node);
        whole
    }

    pub fn widen(&mut self, whole: Deadline) {
        self.deadline = whole;
    }

    /// Whether there is time for `cost` more, in the unit of [`Self::now`].
    pub fn has_left(&self, cost: f64) -> bool {
        self.now() + cost < self.deadline.time
    }

    /// The milliseconds on the clock; without one, the nodes searched.
    pub fn now(&self) -> f64 {
        self.clock.map_or(self.nodes as f64, |clock| clock())
    }

    #[cold]
    fn check(&mut self) -> Result<(), OutOfBudget> {
        if self.nodes < self.deadline.node && self.now() < self.deadline.time {
            self.next_check = self.deadline.node.min(self.nodes + NODES_PER_CHECK);
            Ok(())
        } else {
            Err(OutOfBudget)
        }
    }
}
