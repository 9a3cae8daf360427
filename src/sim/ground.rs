//! A level's terrain, and the edits that play has made to its tiles.

use super::wardrobe::{natural_size, shapes_of};
use crate::collide::{Grid, Material, Placed, Shape, Terrain};
use crate::level::{Cell, Level, Outline, TileEdit};
use crate::math::{Aabb, Fx, Vec2};

/// Shared between snapshots until a tile changes.
#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub terrain: Terrain,
    /// In order.
    pub edits: Vec<TileEdit>,
}

/// Terrain that does not fill a cell.
struct Loose {
    shape: Shape,
    material: Material,
    cell: Option<[i32; 2]>,
}

impl Ground {
    pub fn of(level: &Level) -> Ground {
        let grid = Grid::new(level.cell_px, level.first_cell, level.cells);
        let mut ground = Ground { terrain: Terrain::of_grid(grid), edits: Vec::new() };
        let (mut loose, mut ladders) = (Vec::new(), Vec::new());
        let [columns, rows] = level.cells.map(|count| count as i32);
        for cell in (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row])) {
            if ground.lay(level, cell, &mut loose).has(Material::LADDER) {
                ladders.push(cell);
            }
        }
        for drawn in &level.shapes {
            let material = drawn.material.resolved();
            loose.extend(shapes_of(&drawn.outline).into_iter().map(|shape| Loose {
                shape,
                material,
                cell: None,
            }));
        }
        ground.place(&loose);
        ground.cap_ladders(&ladders, loose);
        ground
    }

    /// The top of a ladder is a one-way floor.
    fn cap_ladders(&mut self, cells: &[[i32; 2]], mut loose: Vec<Loose>) {
        let is_top = |terrain: &Terrain, bounds: Aabb| {
            let above = Aabb::new(bounds.min - Vec2::int(0, 1), Vec2::new(bounds.size().x, Fx::ONE));
            !terrain.material_in(above).has(Material::LADDER)
        };
        for &cell in cells {
            if is_top(&self.terrain, self.terrain.grid.cell_bounds(cell)) {
                self.terrain.fill(cell[0], cell[1], self.terrain.grid.material(cell) | Material::ONEWAY);
            }
        }
        loose.retain(|it| it.material.has(Material::LADDER) && is_top(&self.terrain, it.shape.bounds()));
        loose.iter_mut().for_each(|it| it.material = Material::LADDER | Material::ONEWAY);
        self.place(&loose);
    }

    fn place(&mut self, loose: &[Loose]) {
        if !loose.is_empty() {
            let placed = loose.iter();
            self.terrain.place(placed.map(|it| Placed {
                shape: &it.shape,
                offset: Vec2::ZERO,
                material: it.material,
                cell: it.cell,
            }));
        }
    }

    /// What a layer holds at `index` now.
    pub fn tile(&self, layer: usize, index: usize, original: Cell) -> Cell {
        self.edit_at(layer as u32, index as u32).map_or(original, |at| self.edits[at].cell)
    }

    fn edit_at(&self, layer: u32, index: u32) -> Result<usize, usize> {
        self.edits.binary_search_by_key(&(layer, index), |edit| (edit.layer, edit.index))
    }

    /// Returns the bounds of the cell.
    pub fn apply(&mut self, level: &Level, edit: TileEdit) -> Aabb {
        match self.edit_at(edit.layer, edit.index) {
            Ok(at) => self.edits[at] = edit,
            Err(at) => self.edits.insert(at, edit),
        }
        let cell = [edit.index % level.cells[0], edit.index / level.cells[0]].map(|it| it as i32);
        let mut loose = Vec::new();
        self.terrain.clear(cell);
        let ladder = self.lay(level, cell, &mut loose).has(Material::LADDER).then_some(cell);
        self.place(&loose);
        self.cap_ladders(ladder.as_slice(), loose);
        self.terrain.grid.cell_bounds(cell)
    }

    /// Fills one cell from every layer, and returns what with. Tiles with shapes go to `loose`.
    fn lay(&mut self, level: &Level, at: [i32; 2], loose: &mut Vec<Loose>) -> Material {
        let Some(index) = self.terrain.grid.index(at) else { return Material::NONE };
        let mut whole = Material::NONE;
        for (depth, layer) in level.tile_layers() {
            let cell = self.tile(depth, index, layer.cells[index]);
            let Some(tile) = level.tile(cell) else { continue };
            let material = layer.material_of(tile).resolved().turned(|way| cell.flip().turn(way));
            if material == Material::NONE {
                continue;
            }
            let (bounds, offset) = (self.terrain.grid.cell_bounds(at), level.layers[depth].offset);
            let area = level.tile_area(index, cell).shifted(offset);
            let figures =
                tile.figures.iter().map(|it| it.outline.placed(natural_size(tile), cell.flip(), area));
            let plain = tile.figures.is_empty().then(|| Outline::Rect(bounds.shifted(offset)));
            for outline in figures.chain(plain) {
                if outline != Outline::Rect(bounds) {
                    let shapes = shapes_of(&outline).into_iter();
                    loose.extend(shapes.map(|shape| Loose { shape, material, cell: Some(at) }));
                } else {
                    // Said outright, or another layer's one-way would turn ice into a one-way.
                    whole =
                        whole | material | if material.is_solid() { Material::SOLID } else { Material::NONE };
                }
            }
        }
        if whole != Material::NONE {
            self.terrain.fill(at[0], at[1], whole);
        }
        whole
    }
}
