use core::{fmt, str::FromStr};

const LONGEST: usize = 16;

/// A short name by which code knows a twist, an item or a reason for a death.
///
/// It has 1 to 16 of the signs `a-z`, `0-9`, `_` and `-`, and is stored as that text.
///
/// ```
/// use snake_core::Tag;
///
/// const POISON: Tag = Tag::new("poison");
/// assert_eq!(" Poison".parse(), Ok(POISON));
/// assert_eq!(POISON.as_str(), "poison");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tag([u8; LONGEST]);

impl Tag {
    /// A tag that is written in the program. Parse one that comes from outside.
    ///
    /// # Panics
    ///
    /// If `name` is no tag. In a constant, that stops the build.
    pub const fn new(name: &str) -> Self {
        Self::checked(name).expect("a tag has 1 to 16 of the signs a-z, 0-9, _ and -")
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    pub(crate) fn add_to(tag: Option<Self>, digest: &mut crate::digest::Digest) {
        let bits = u128::from_le_bytes(tag.map_or([0; LONGEST], |tag| tag.0));
        digest.add(bits as u64);
        digest.add((bits >> 64) as u64);
    }

    const fn checked(name: &str) -> Option<Self> {
        let (name, mut signs, mut index) = (name.as_bytes(), [0; LONGEST], 0);
        while index < name.len() {
            if index == LONGEST || !matches!(name[index], b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-') {
                return None;
            }
            signs[index] = name[index];
            index += 1;
        }
        if index == 0 { None } else { Some(Self(signs)) }
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// Letter case and the spaces around it do not matter.
impl FromStr for Tag {
    type Err = ParseTagError;

    fn from_str(name: &str) -> Result<Self, ParseTagError> {
        Self::checked(&name.trim().to_ascii_lowercase()).ok_or(ParseTagError)
    }
}

/// A text that is no [`Tag`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a name of 1 to 16 letters, digits, `_` and `-`")]
#[non_exhaustive]
pub struct ParseTagError;
