use std::collections::HashSet;

use snake_core::app::{Glyphs, Skin, Tile};
use snake_core::{FoodId, SnakeId};

#[test]
fn every_food_and_body_has_characters_of_its_own() {
    let foods = (0..).map_while(FoodId::new).map(Tile::Food);
    let bodies = (0..).map_while(SnakeId::new).map(Tile::Body);
    let others = [Tile::Empty, Tile::Wall, Tile::Hazard(1), Tile::Hazard(2), Tile::Crash];
    let tiles = Vec::from_iter(foods.chain(bodies).chain(others));
    let sets = Skin::all().flat_map(|skin| [skin.glyphs(), skin.ascii_glyphs()]);
    for glyphs in sets.chain([Glyphs::one_column()]) {
        let looks: HashSet<_> = tiles.iter().map(|&tile| glyphs.of(tile)).collect();
        assert_eq!(looks.len(), tiles.len(), "{glyphs:?}");
        assert!(
            looks.iter().all(|look| look.text.chars().count() == usize::from(glyphs.columns()))
        );
    }
}
