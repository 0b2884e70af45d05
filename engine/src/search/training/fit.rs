//! Fitting the network to examples, by Adam (Kingma and Ba) on the cross-entropy of its chances.

use fastrand::Rng;

use super::{label::Example, tape::Tape};
use crate::search::network::{
    Network, chance,
    layers::{self, MATRICES, ROWS, Vector, WIDTH},
};

pub const BATCH: usize = 64;
/// The rate of learning starts here, and falls with the square root of the batches.
const FIRST_RATE: f32 = 0.003;
/// After this many batches it has fallen by a factor of the square root of two.
const BATCHES_TO_SLOW_DOWN: f32 = 20_000.0;
/// The rate rises over this many batches, while Adam's averages settle.
const WARM_UP: f32 = 300.0;
/// The weights in use are an average over about this many batches, which evens out their noise.
const BATCHES_AVERAGED: f32 = 1000.0;
/// A cut's label counts this much beside the position's, as a position has many of them.
const CUT_WEIGHT: f32 = 0.2;

pub struct Learner {
    latest: Network,
    average: Network,
    /// Running averages of each weight's slope, and of its square.
    moments: Vec<[f32; 2]>,
    batches: f32,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        // A product adds up many weights, so those of the matrices start smaller.
        let spread = |row| if row < MATRICES { 0.3 } else { 0.15 };
        let row = |row| std::array::from_fn(|_| spread(row) * (2.0 * rng.f32() - 1.0));
        let latest = Network { rows: (0..ROWS).map(row).collect() };
        Self {
            average: latest.clone(),
            latest,
            moments: vec![[0.0; 2]; ROWS * WIDTH],
            batches: 0.0,
        }
    }

    pub fn network(&self) -> &Network {
        &self.average
    }

    /// The mean squared error of the positions' chances.
    pub fn error(&self, examples: &[Example]) -> f32 {
        let error = |example: &Example| {
            chance(layers::run(&mut self.network(), &example.features, 0, |_, _| ()))
                - example.chance
        };
        let sum: f32 = examples.iter().map(error).map(|error| error * error).sum();
        sum / examples.len().max(1) as f32
    }

    pub fn learn(&mut self, batch: [&Example; BATCH]) {
        let (mut tape, mut gradient) = (Tape::new(&self.latest), vec![[0.0; WIDTH]; ROWS]);
        for example in batch {
            add_gradient(example, &mut tape, &mut gradient);
        }
        self.batches += 1.0;
        let rate = FIRST_RATE * (self.batches / WARM_UP).min(1.0)
            / (1.0 + self.batches / BATCHES_TO_SLOW_DOWN).sqrt();
        let share = (4.0 / self.batches).clamp(1.0 / BATCHES_AVERAGED, 1.0);
        let weights = self.latest.rows.as_flattened_mut().iter_mut();
        let weights = weights.zip(self.average.rows.as_flattened_mut());
        let slopes = gradient.as_flattened().iter().zip(&mut self.moments);
        for ((weight, average), (&slope, [mean, square])) in weights.zip(slopes) {
            // The tiny terms keep the averages of an idle weight out of the slow subnormal range.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.005 * (slope * slope + 1e-8 - *square);
            // Weights shrink a little with every step, so that none grows without need.
            *weight -= rate * (*mean / square.sqrt() + 0.01 * *weight);
            *average += share * (*weight - *average);
        }
    }
}

fn add_gradient(example: &Example, tape: &mut Tape, gradient: &mut [Vector]) {
    let (mut labels, mut cuts) = ([0.0; 64], 0);
    for &(id, label) in &example.cuts {
        labels[usize::from(id)] = label;
        cuts |= 1 << id;
    }
    // The slope of the cross-entropy at the log odds is simply the error of the chance.
    let mut slopes = Vec::with_capacity(example.cuts.len() + 1);
    let position = layers::run(tape, &example.features, cuts, |id, output| {
        slopes.push((output, CUT_WEIGHT * (chance(output.value) - labels[id])));
    });
    slopes.push((position, chance(position.value) - example.chance));
    tape.rewind(&slopes, gradient);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, Solver, search::training::label};

    fn examples(network: &Network) -> Vec<Example> {
        let (solver, rng) = (&mut Solver::new(), &mut Rng::with_seed(1));
        (0..8).flat_map(|_| label::game(Size::default(), 12, network, solver, rng)).collect()
    }

    fn loss(network: &Network, example: &Example) -> f64 {
        let entropy =
            |odds: f32, label: f32| f64::from(odds).exp().ln_1p() - f64::from(odds * label);
        let (mut sum, labels) = (0.0, &example.cuts);
        let position = layers::run(&mut &*network, &example.features, u64::MAX, |id, odds| {
            let label = labels.iter().find(|it| usize::from(it.0) == id);
            sum += label.map_or(0.0, |it| f64::from(CUT_WEIGHT) * entropy(odds, it.1));
        });
        sum + entropy(position, example.chance)
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let network = Learner::new(&mut Rng::with_seed(1)).latest;
        let (example, mut gradient) = (&examples(&network)[0], vec![[0.0; WIDTH]; ROWS]);
        add_gradient(example, &mut Tape::new(&network), &mut gradient);
        let (mut error, mut size) = (0.0, 0.0);
        for (row, column) in (0..ROWS).map(|row| (row, row * 7 % WIDTH)) {
            let [below, above] = [-0.001, 0.001].map(|step| {
                let mut changed = network.clone();
                changed.rows[row][column] += step;
                loss(&changed, example)
            });
            let slope = (above - below) / 0.002;
            error += (slope - f64::from(gradient[row][column])).abs();
            size += slope.abs();
        }
        assert!(size > 1.0 && error < 0.03 * size, "{error} of {size}");
    }

    #[test]
    fn it_learns_a_few_examples_by_heart() {
        let mut learner = Learner::new(&mut Rng::with_seed(1));
        let examples = examples(learner.network());
        assert!(learner.error(&examples) > 0.15);
        for _ in 0..400 {
            learner.learn(std::array::from_fn(|index| &examples[index % examples.len()]));
        }
        assert!(learner.error(&examples) < 0.03, "{}", learner.error(&examples));
    }
}
