//! The layers that take nearly all of the models' time, as an operator for tract.

use fearless_simd::{Level, dispatch};
use tract_onnx::tract_core::internal::*;

use crate::vision::network::add_product;
use crate::vision::network::convolution::Convolution;

#[derive(Clone, Debug)]
pub enum Kernel {
    /// Shared, since tract copies each operator that it wires.
    Convolution(Arc<Convolution>),
    /// A single row times a matrix.
    Dense,
    /// The second input repeats to the length of the first.
    Sum,
    Relu,
    /// For each output, its place in the input.
    Rearrangement(Arc<[u32]>),
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub kernel: Kernel,
    pub output_shape: Vec<usize>,
}

impl Kernel {
    /// Puts the axes of an input of this shape in that order.
    pub fn transposition(shape: &[usize], order: &[usize]) -> Kernel {
        let mut places = vec![0];
        for &axis in order {
            let stride = shape[axis + 1..].iter().product::<usize>() as u32;
            let along = |from: u32| (0..shape[axis] as u32).map(move |step| from + step * stride);
            places = places.into_iter().flat_map(along).collect();
        }
        Kernel::Rearrangement(places.into())
    }

    /// The output starts as zeros. With one input, `second` is that one again.
    fn apply(&self, first: &[f32], second: &[f32], output: &mut [f32]) {
        dispatch!(Level::new(), _ => match self {
            Kernel::Convolution(convolution) => convolution.apply(first, output),
            Kernel::Dense => add_product(first, second, output),
            Kernel::Sum => {
                for (sums, row) in output.chunks_mut(second.len()).zip(first.chunks(second.len())) {
                    sums.iter_mut().zip(row.iter().zip(second)).for_each(|(s, (a, b))| *s = a + b);
                }
            }
            Kernel::Relu => output.iter_mut().zip(first).for_each(|(to, from)| *to = from.max(0.0)),
            Kernel::Rearrangement(places) => {
                output.iter_mut().zip(&**places).for_each(|(to, &at)| *to = first[at as usize]);
            }
        });
    }
}

impl Op for Layer {
    fn name(&self) -> StaticName {
        "Layer".into()
    }

    op_as_typed_op!();
}

impl EvalOp for Layer {
    fn is_stateless(&self) -> bool {
        true
    }

    fn eval(&self, inputs: TVec<TValue>) -> TractResult<TVec<TValue>> {
        let (first, second) = (inputs[0].as_slice()?, inputs[inputs.len() - 1].as_slice()?);
        let mut output = Tensor::zero::<f32>(&self.output_shape)?;
        self.kernel.apply(first, second, output.as_slice_mut()?);
        Ok(tvec![output.into()])
    }
}

impl TypedOp for Layer {
    fn output_facts(&self, _: &[&TypedFact]) -> TractResult<TVec<TypedFact>> {
        Ok(tvec![f32::fact(&self.output_shape)])
    }

    as_op!();
}
