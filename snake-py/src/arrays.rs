//! New NumPy arrays.

use numpy::ndarray::IxDyn;
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

pub(crate) type Bytes<'py> = Bound<'py, PyArrayDyn<u8>>;

/// An array that `fill` must write in full. Clearing it first would take a fifth of a step.
pub(crate) fn filled<'py>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [u8]) -> PyResult<()>,
) -> PyResult<Bytes<'py>> {
    // SAFETY: Any byte is a `u8`, and Python gets the array only once `fill` has written it.
    let array = unsafe { PyArrayDyn::<u8>::new(py, IxDyn(shape), false) };
    // SAFETY: Nothing else refers to the array yet.
    fill(unsafe { array.as_slice_mut() }?)?;
    Ok(array)
}

/// A mask in the type that `Discrete.sample` takes.
pub(crate) fn mask<'py>(py: Python<'py>, allowed: &[bool]) -> Bound<'py, PyArray1<i8>> {
    PyArray1::from_slice(py, &Vec::from_iter(allowed.iter().map(|&flag| i8::from(flag))))
}

/// An array of this shape with a copy of `bytes`, which must fill it.
pub(crate) fn copied<'py>(py: Python<'py>, shape: &[usize], bytes: &[u8]) -> PyResult<Bytes<'py>> {
    filled(py, shape, |out| {
        out.copy_from_slice(bytes);
        Ok(())
    })
}

/// Counts in the type that Gymnasium's own vectors give them.
pub(crate) fn integers(
    py: Python<'_>,
    counts: impl Iterator<Item = u32>,
) -> Bound<'_, PyArray1<i64>> {
    PyArray1::from_iter(py, counts.map(i64::from))
}
