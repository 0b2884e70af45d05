//! Gradients by reverse differentiation: the network runs once while every step is noted, and the
//! steps are then walked backwards.

use crate::search::network::{
    Network,
    layers::{Arithmetic, MATRICES, Vector, WIDTH, add_scaled},
};

/// How a vector came about. Other vectors go by their places on the tape.
#[derive(Clone, Copy)]
enum Step {
    Zero,
    AddRow { sum: u32, row: u32, factor: f32 },
    Add { sum: u32, other: u32, factor: f32 },
    Rectify(u32),
    AddProduct { sum: u32, matrix: u32, of: u32 },
}

/// An output of the network: the dot product of a row and a vector on the tape.
#[derive(Clone, Copy)]
pub struct Output {
    pub value: f32,
    row: usize,
    vector: usize,
}

pub struct Tape<'n> {
    network: &'n Network,
    /// The matrices with rows and columns swapped, which the way back multiplies by.
    transposed: Network,
    steps: Vec<Step>,
    vectors: Vec<Vector>,
    slopes: Vec<Vector>,
}

impl<'n> Tape<'n> {
    pub fn new(network: &'n Network) -> Self {
        let mut transposed = network.clone();
        let (matrices, _) = transposed.rows[MATRICES..].as_chunks_mut::<WIDTH>();
        for matrix in matrices {
            let old = *matrix;
            *matrix = std::array::from_fn(|row| std::array::from_fn(|column| old[column][row]));
        }
        Self { network, transposed, steps: Vec::new(), vectors: Vec::new(), slopes: Vec::new() }
    }

    /// Adds the loss's gradient to `gradient`, given its slope at each output. It empties the tape.
    pub fn rewind(&mut self, outputs: &[(Output, f32)], gradient: &mut [Vector]) {
        let Self { network, transposed, steps, vectors, slopes } = self;
        slopes.clear();
        slopes.resize(steps.len(), [0.0; WIDTH]);
        for &(Output { row, vector, .. }, slope) in outputs {
            add_scaled(&mut gradient[row], &vectors[vector], slope);
            add_scaled(&mut slopes[vector], &network.rows[row], slope);
        }
        for (place, step) in steps.drain(..).enumerate().rev() {
            let slope = slopes[place];
            match step {
                Step::Zero => {}
                Step::AddRow { sum, row, factor } => {
                    add_scaled(&mut slopes[sum as usize], &slope, 1.0);
                    add_scaled(&mut gradient[row as usize], &slope, factor);
                }
                Step::Add { sum, other, factor } => {
                    add_scaled(&mut slopes[sum as usize], &slope, 1.0);
                    add_scaled(&mut slopes[other as usize], &slope, factor);
                }
                Step::Rectify(of) => {
                    let result = &vectors[place];
                    let passed =
                        std::array::from_fn(|i| if result[i] > 0.0 { slope[i] } else { 0.0 });
                    add_scaled(&mut slopes[of as usize], &passed, 1.0);
                }
                Step::AddProduct { sum, matrix, of } => {
                    let (matrix, of) = (matrix as usize, of as usize);
                    add_scaled(&mut slopes[sum as usize], &slope, 1.0);
                    slopes[of] = (&*transposed).add_product(slopes[of], matrix, slope);
                    for (row, factor) in
                        gradient[matrix..matrix + WIDTH].iter_mut().zip(vectors[of])
                    {
                        add_scaled(row, &slope, factor);
                    }
                }
            }
        }
        vectors.clear();
    }

    #[inline(always)]
    fn note(&mut self, step: Step, result: Vector) -> u32 {
        self.steps.push(step);
        self.vectors.push(result);
        self.steps.len() as u32 - 1
    }

    #[inline(always)]
    fn at(&self, place: u32) -> Vector {
        self.vectors[place as usize]
    }
}

impl Arithmetic for Tape<'_> {
    type Vector = u32;
    type Number = Output;

    fn zero(&mut self) -> u32 {
        self.note(Step::Zero, [0.0; WIDTH])
    }

    #[inline(always)]
    fn add_row(&mut self, sum: u32, row: usize, factor: f32) -> u32 {
        let result = { self.network }.add_row(self.at(sum), row, factor);
        self.note(Step::AddRow { sum, row: row as u32, factor }, result)
    }

    #[inline(always)]
    fn add(&mut self, sum: u32, other: u32, factor: f32) -> u32 {
        let result = { self.network }.add(self.at(sum), self.at(other), factor);
        self.note(Step::Add { sum, other, factor }, result)
    }

    #[inline(always)]
    fn rectify(&mut self, vector: u32) -> u32 {
        let result = { self.network }.rectify(self.at(vector));
        self.note(Step::Rectify(vector), result)
    }

    #[inline(always)]
    fn add_product(&mut self, sum: u32, matrix: usize, of: u32) -> u32 {
        let result = { self.network }.add_product(self.at(sum), matrix, self.at(of));
        self.note(Step::AddProduct { sum, matrix: matrix as u32, of }, result)
    }

    fn dot(&mut self, row: usize, vector: u32) -> Output {
        let value = { self.network }.dot(row, self.at(vector));
        Output { value, row, vector: vector as usize }
    }
}
