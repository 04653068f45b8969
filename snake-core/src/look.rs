//! How an item or a prop looks, in terms that any frontend can draw.

/// A colour: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The outline that a frontend with pictures gives an item or a prop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Shape {
    /// A coin that bears the look's symbol.
    #[default]
    Token,
    /// A fruit.
    Fruit,
    /// A fruit that has gone bad.
    RottenFruit,
    /// A fruit with wings.
    WingedFruit,
    /// A small animal.
    Creature,
    /// A star.
    Star,
    /// A fruit in a whirl.
    WhirlingFruit,
    /// A key.
    Key,
    /// A padlock.
    Lock,
    /// A wooden box.
    Crate,
    /// The corners of a square, which leave the cell open.
    Target,
    /// A bone.
    Bone,
}

/// How an [`Item`](crate::Item) or a [`Prop`](crate::Prop) looks: a symbol for terminals, a shape for windows, and a colour.
///
/// ```
/// use snake_core::{Look, Rgb, Shape};
///
/// let gold = Look::new('$', Rgb(255, 215, 0)).with_shape(Shape::Star);
/// assert_eq!((gold.symbol(), gold.shape()), ('$', Shape::Star));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Look {
    symbol: char,
    color: Rgb,
    shape: Shape,
}

impl Look {
    /// A token in this colour. The symbol alone should tell it from other items, since not every
    /// player sees colour.
    pub const fn new(symbol: char, color: Rgb) -> Self {
        Self { symbol, color, shape: Shape::Token }
    }

    /// Sets its shape.
    #[must_use]
    pub const fn with_shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Its symbol. One that is no visible ASCII comes back as `?`, so any terminal can show it.
    pub const fn symbol(self) -> char {
        if self.symbol.is_ascii_graphic() { self.symbol } else { '?' }
    }

    /// Its colour.
    pub const fn color(self) -> Rgb {
        self.color
    }

    /// Its shape.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// All of it in one word, for checksums.
    pub(crate) const fn bits(self) -> u64 {
        let Self { symbol, color: Rgb(red, green, blue), shape } = self;
        (symbol as u64) << 32 | u32::from_le_bytes([red, green, blue, shape as u8]) as u64
    }
}
