//! Terrain in a map that was made for another engine.

use super::coverage::Coverage;
use super::interpretation::Interpretation;
use super::terrain::{is_floor, material_of};
use super::tile_counts::{TileCounts, tile_mut};
use super::unnamed;
use super::words::{Sense, Words, sense_of_properties};
use crate::collide::Material;
use crate::import::map::SourceObject;
use crate::import::vocabulary::{TERRAIN, is_actor};
use crate::io::text::quoted;
use crate::level::{Content, ImportHints, LayerTerrain, Object, Outline, Tile, Value};
use crate::math::Fx;
use std::collections::BTreeMap;

/// What a map says in the engine's own words, which inference must leave as it is.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    /// Every kind of terrain in use.
    pub kinds: Material,
    /// Whether it uses something that only this engine has.
    pub is_ours: bool,
}

impl Stated {
    pub fn by(interpretation: &Interpretation, in_project: bool) -> Stated {
        let level = &interpretation.map.level;
        let kinds = interpretation.kinds_in_use();
        let mut objects = interpretation.map.layers.iter().flat_map(|source| &source.objects);
        let is_ours = !level.has_player
            || level.properties.get("wake").is_some()
            || (in_project && kinds.is_solid())
            || objects
                .any(|placed| interpretation.hints().native_classes.contains(&placed.object.class.as_str()));
        Stated { kinds, is_ours }
    }

    /// Whether names that are not the engine's mean nothing in this map.
    pub fn is_complete(self) -> bool {
        self.is_ours && is_floor(self.kinds)
    }
}

/// Something that a name may make terrain.
enum Subject {
    Layer(usize),
    Tile(crate::level::Cell),
    /// By layer, and position in it.
    Object(usize, usize),
}

struct Clue {
    subject: Subject,
    sense: Sense,
    /// Completes "... is solid".
    what: String,
}

pub(super) fn terrain(interpretation: &mut Interpretation, stated: Stated) {
    if stated.is_complete() {
        return;
    }
    let senses: Vec<_> =
        (0..interpretation.terrains.len()).map(|index| interpretation.sense_of_layer(index)).collect();
    let mut clues = tile_clues(interpretation);
    clues.extend(object_clues(interpretation, &senses));
    clues.extend(layer_clues(interpretation, &senses));
    let with = |wanted: Sense| clues.iter().filter(move |clue| clue.sense == wanted);

    let of_kinds = clues.iter().filter_map(|clue| match clue.sense {
        Sense::Kind(kind) => Some((clue, kind)),
        _ => None,
    });
    apply(interpretation, of_kinds);
    apply(interpretation, with(Sense::Collision).map(|clue| (clue, Material::SOLID)));
    let marks_tiles = with(Sense::Collision).any(|clue| matches!(clue.subject, Subject::Tile(_)));
    if marks_tiles {
        spare_scenery(interpretation, &senses);
    }
    let said_outright = interpretation.kinds_in_use().is_solid();
    let outright = Coverage::of(interpretation, &senses);
    if !stated.kinds.is_solid() {
        use_collision_shapes(interpretation, &senses, said_outright);
        let is_picture = |clue: &Clue| said_outright && is_picture_of(&outright, interpretation, clue);
        let ground: Vec<_> = with(Sense::Ground)
            .filter(|clue| !is_picture(clue) && !is_marked(interpretation, clue))
            .collect();
        apply(interpretation, ground.into_iter().map(|clue| (clue, Material::SOLID)));
    }
    let has_ground = |interpretation: &Interpretation| {
        stated.kinds.is_solid()
            || interpretation.kinds_in_use().is_solid() && !Coverage::of(interpretation, &senses).is_stray()
    };
    let is_drawn_over = |interpretation: &Interpretation, index: usize| {
        said_outright
            && interpretation.tile_counts.filled(index) > 0
            && outright.covers(&interpretation.map.level, index)
    };
    let may_guess = !stated.is_ours && interpretation.map.level.has_player;
    if may_guess
        && !has_ground(interpretation)
        && !(0..senses.len()).any(|index| is_drawn_over(interpretation, index))
    {
        let platforms = with(Sense::Platforms).map(|clue| match clue.subject {
            Subject::Layer(index) => interpretation.tile_counts.filled(index),
            _ => 1,
        });
        let floors = platforms.sum::<usize>() + usize::from(is_floor(interpretation.kinds_in_use()));
        unnamed::choose_layer(interpretation, &senses, floors);
    }
    let platform = if has_ground(interpretation) { Material::ONEWAY } else { Material::SOLID };
    let mut platforms = Vec::new();
    for clue in with(Sense::Platforms) {
        match clue.subject {
            _ if is_marked(interpretation, clue) => {}
            Subject::Layer(index) if is_drawn_over(interpretation, index) => {
                let message = format!("{} is only a picture of what is solid", clue.what);
                interpretation.infer(&interpretation.map.layers[index].place.clone(), message);
            }
            _ => platforms.push((clue, platform)),
        }
    }
    apply(interpretation, platforms.into_iter());
}

/// Whether something called ground is only drawn, because what was said outright to block accounts for it.
fn is_picture_of(outright: &Coverage, interpretation: &Interpretation, clue: &Clue) -> bool {
    let level = &interpretation.map.level;
    match clue.subject {
        Subject::Object(..) => false,
        Subject::Tile(_) => !outright.is_stray(),
        Subject::Layer(index) => {
            let picks_its_own =
                interpretation.tile_counts.count(level, index, |tile| tile.material.is_solid()) > 0;
            picks_its_own || outright.covers(level, index) || outright.spans(level, index)
        }
    }
}

/// Whether it is a layer most of whose tiles are solid already, so that the rest are decoration.
fn is_marked(interpretation: &Interpretation, clue: &Clue) -> bool {
    let Subject::Layer(index) = clue.subject else { return false };
    let solid =
        interpretation.tile_counts.count(&interpretation.map.level, index, |tile| is_floor(tile.material));
    solid * 4 >= interpretation.tile_counts.filled(index) * 3
}

fn layer_clues(interpretation: &Interpretation, senses: &[Option<Sense>]) -> Vec<Clue> {
    let clue = |(index, sense): (usize, &Option<Sense>)| {
        let sense = sense.filter(|it| it.is_terrain() && interpretation.is_open(index))?;
        let what = format!("the layer {}", quoted(&interpretation.map.level.layers[index].name));
        (interpretation.tile_counts.filled(index) > 0).then_some(Clue {
            subject: Subject::Layer(index),
            sense,
            what,
        })
    };
    senses.iter().enumerate().filter_map(clue).collect()
}

fn tile_clues(interpretation: &Interpretation) -> Vec<Clue> {
    let level = &interpretation.map.level;
    let layers =
        (0..level.layers.len()).filter(|index| interpretation.terrains[*index] != LayerTerrain::Scenery);
    let used: BTreeMap<_, _> = layers.flat_map(|index| interpretation.tile_counts.tiles(index)).collect();
    let clue = |cell| {
        let tile = level.tile(cell).filter(|tile| !tile.is_air)?;
        let by_class =
            Words::of(&tile.written_class, interpretation.hints()).sense().filter(|it| it.is_terrain());
        let by_class = by_class.filter(|_| {
            interpretation.hints().floor_classes.contains(&tile.class.as_str())
                || !is_actor(&tile.class, &level.assets)
        });
        let (sense, word) = sense_of_properties(&tile.properties, interpretation.hints())
            .or(by_class.zip(Some(&*tile.written_class)))
            .or_else(|| {
                sense_of_figures(tile, interpretation.hints())
                    .filter(|_| !is_actor(&tile.class, &level.assets))
            })?;
        let is_news = tile.material == Material::NONE
            || (tile.material == Material::SOLID && matches!(sense, Sense::Kind(_) | Sense::Platforms));
        let what = format!("each tile marked {}", quoted(word));
        is_news.then_some(Clue { subject: Subject::Tile(cell), sense, what })
    };
    used.into_keys().filter_map(clue).collect()
}

/// The particular kind of terrain that every one of a tile's collision shapes is marked as, if there is one.
fn sense_of_figures<'a>(tile: &'a Tile, hints: &ImportHints) -> Option<(Sense, &'a str)> {
    let mut senses = tile.marks.iter().map(|mark| {
        let by_class = Words::of(&mark.written_class, hints).sense().zip(Some(&*mark.written_class));
        sense_of_properties(&mark.properties, hints)
            .or(by_class)
            .filter(|(sense, _)| matches!(sense, Sense::Kind(_)))
    });
    let first = senses.next()??;
    senses.all(|other| other.is_some_and(|(sense, _)| sense == first.0)).then_some(first)
}

/// Whether shapes that say that they block make up half of a layer's width, so that the rest do not.
fn picks_its_own(objects: &[SourceObject], hints: &ImportHints) -> bool {
    let signed_width = |SourceObject { object, .. }: &SourceObject| {
        let width = object.outline.bounds().size().x.wide();
        if sense_of_properties(&object.properties, hints).is_some() { width } else { -width }
    };
    objects.iter().map(signed_width).sum::<i64>() >= 0
}

fn object_clues(interpretation: &Interpretation, senses: &[Option<Sense>]) -> Vec<Clue> {
    let level = &interpretation.map.level;
    let mut clues = Vec::new();
    for (layer, source) in
        interpretation.map.layers.iter().enumerate().filter(|(index, _)| interpretation.is_open(*index))
    {
        let picks_its_own =
            senses[layer] == Some(Sense::Ground) && picks_its_own(&source.objects, interpretation.hints());
        let of_layer = senses[layer].filter(|sense| sense.is_terrain() && !picks_its_own);
        for (index, placed) in source.objects.iter().enumerate() {
            let object = &placed.object;
            if placed.is_text
                || !interpretation.may_be_terrain(object)
                || material_of(object, LayerTerrain::ByTile, Fx::ZERO) != Material::NONE
                || covers_the_map(object, interpretation)
            {
                continue;
            }
            let own = sense_of_object(placed, interpretation.hints()).filter(|(sense, _)| match sense {
                Sense::Things | Sense::Kind(_) | Sense::Collision => true,
                Sense::Platforms => of_layer.is_none(),
                // A crate called "block" is scenery far more often than a drawn outline is.
                _ => of_layer.is_none() && object.tile.is_none(),
            });
            let (sense, what) = match (own, of_layer) {
                _ if senses[layer] == Some(Sense::Scenery) => continue,
                (Some((sense, word)), _) => (sense, format!("each object marked {}", quoted(word))),
                (_, Some(sense)) => (sense, format!("the layer {}", quoted(&level.layers[layer].name))),
                _ => continue,
            };
            clues.push(Clue { subject: Subject::Object(layer, index), sense, what });
        }
    }
    clues
}

fn sense_of_object<'a>(
    SourceObject { object, written_class, .. }: &'a SourceObject,
    hints: &ImportHints,
) -> Option<(Sense, &'a str)> {
    let named =
        [written_class, &object.name].into_iter().find_map(|it| Some((Words::of(it, hints).sense()?, &**it)));
    let marked = sense_of_properties(&object.properties, hints);
    match (named, marked) {
        (Some((Sense::Things | Sense::Kind(_), _)), _) | (_, None) => named,
        _ => marked,
    }
}

/// Such a rectangle is a camera's limit or a room, whatever it is called.
fn covers_the_map(object: &Object, interpretation: &Interpretation) -> bool {
    let (own, map) = (object.outline.bounds().size(), interpretation.map.level.bounds().size());
    matches!(object.outline, Outline::Rect(_)) && own.x >= map.x.share(9, 10) && own.y >= map.y.share(9, 10)
}

/// Gives each subject its material, and says so once for each reason.
fn apply<'a>(interpretation: &mut Interpretation, clues: impl Iterator<Item = (&'a Clue, Material)>) {
    let mut said = BTreeMap::new();
    for (clue, kind) in clues {
        let Some((word, _)) = TERRAIN.iter().find(|(_, known)| *known == kind) else { continue };
        let material = crate::import::vocabulary::material(&[word], &Default::default());
        let place = match clue.subject {
            Subject::Layer(index) => {
                interpretation.terrains[index] = LayerTerrain::All(material);
                if is_floor(material) {
                    unnamed::clear_air(interpretation, index, clue.sense != Sense::Collision);
                }
                &interpretation.map.layers[index].place
            }
            Subject::Tile(cell) => {
                if let Some(it) = tile_mut(&mut interpretation.map.level, cell) {
                    it.material = material;
                }
                &interpretation.map.place
            }
            Subject::Object(layer, index) => {
                let source = &mut interpretation.map.layers[layer];
                source.objects[index].object.properties.set(word, Value::Bool(true));
                &source.place
            }
        };
        said.entry((&clue.what, word)).or_insert_with(|| place.clone());
    }
    for ((what, word), place) in said {
        interpretation.infer(&place, format!("{what} is `{word}`"));
    }
}

/// Games that mark their tiles still collide with only some layers.
fn spare_scenery(interpretation: &mut Interpretation, senses: &[Option<Sense>]) {
    let (level, tile_counts): (_, &TileCounts) = (&interpretation.map.level, &interpretation.tile_counts);
    let blocking = (0..senses.len()).filter(|index| {
        interpretation.is_open(*index) && tile_counts.count(level, *index, |it| it.material.is_solid()) > 0
    });
    let blocking: Vec<usize> = blocking.collect();
    let distance = |index: &usize| match senses[*index] {
        Some(Sense::Scenery) => 2,
        Some(Sense::Front) => 1,
        _ => 0,
    };
    let nearest = blocking.iter().map(distance).min();
    for index in blocking.into_iter().filter(|index| Some(distance(index)) > nearest) {
        interpretation.terrains[index] = LayerTerrain::Scenery;
        let name = quoted(&interpretation.map.level.layers[index].name);
        interpretation
            .infer(&interpretation.map.layers[index].place.clone(), format!("the layer {name} is `scenery`"));
    }
}

/// Shapes from Tiled's collision editor make a tile solid, unless it is a collectable or another actor.
fn use_collision_shapes(interpretation: &mut Interpretation, senses: &[Option<Sense>], said_outright: bool) {
    let level = &interpretation.map.level;
    let is_named = senses.iter().enumerate().any(|(index, sense)| {
        matches!(sense, Some(Sense::Ground | Sense::Platforms))
            && interpretation.tile_counts.filled(index) > 0
    });
    let layers = (0..senses.len()).filter(|index| {
        let may_block = match senses[*index] {
            Some(Sense::Ground) => true,
            None | Some(Sense::Front) => !is_named,
            _ => false,
        };
        may_block
            && interpretation.is_open(*index)
            && matches!(level.layers[*index].content, Content::Tiles(_))
    });
    let is_shaped = |cell: &crate::level::Cell| {
        level.tile(*cell).is_some_and(|tile| {
            let refuses = tile.properties.as_written().any(|(name, value)| {
                value.as_bool() == Some(false)
                    && Words::of(name, interpretation.hints()).sense() == Some(Sense::Collision)
            });
            let is_thing = is_actor(&tile.class, &level.assets)
                || Words::of(&tile.written_class, interpretation.hints()).sense() == Some(Sense::Things);
            !tile.figures.is_empty()
                && tile.material == Material::NONE
                && !tile.is_air
                && !refuses
                && !is_thing
        })
    };
    let cells = layers
        .flat_map(|index| interpretation.tile_counts.tiles(index).map(|(cell, _)| cell))
        .filter(is_shaped);
    let what = "each tile with collision shapes";
    let clue = |cell| Clue { subject: Subject::Tile(cell), sense: Sense::Collision, what: what.into() };
    let clues: Vec<Clue> = cells.map(clue).collect();
    apply(interpretation, clues.iter().map(|clue| (clue, Material::SOLID)));
    if !clues.is_empty() && !said_outright {
        spare_scenery(interpretation, senses);
    }
}
