//! Bytes read as choices. proptest and the fuzzer both supply bytes, so they share all generators.

/// Once its bytes are used up, it always makes the first choice.
#[derive(Clone, Debug)]
pub(crate) struct Choices(std::vec::IntoIter<u8>);

impl Choices {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self(bytes.into_iter())
    }

    pub(crate) fn is_used_up(&self) -> bool {
        self.0.len() == 0
    }

    /// A number below `bound`, which is at most 256.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) * bound / 256
    }

    pub(crate) fn within<T: TryFrom<i32>>(&mut self, least: i32, most: i32) -> T {
        let number = least + self.below((most - least + 1) as usize) as i32;
        T::try_from(number).ok().expect("the range fits the type")
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) >= 100 - chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub(crate) fn pick_any<T: Copy>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options = Vec::from_iter(options);
        (!options.is_empty()).then(|| self.pick(&options))
    }

    pub(crate) fn maybe<T>(
        &mut self,
        percent: usize,
        make: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        self.percent(percent).then(|| make(self))
    }

    pub(crate) fn up_to<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| make(self)).collect()
    }
}
