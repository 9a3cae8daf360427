//! Turns one object into a prototype, or into the notes that say why not.

use super::prototype::SharedPrototype;
use crate::assets::library::SpriteLibrary;
use crate::class::Class;
use crate::class::validation;
use crate::collide::{Body, MAX_SIZE};
use crate::level::{Level, Notes, Object, Place, Properties, Severity, did_you_mean};
use crate::math::Fx;
use crate::sim::api::game::RegisteredClass;
use crate::sim::state::core::{ActorCore, PrototypeIndex};
use crate::sim::state::store::ActorSnapshot;
use crate::sim::{ActorId, Game, Role, Setup};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub(crate) struct PrototypeBuilder<'a> {
    game: &'a Game,
    level: &'a Level,
    pub library: SpriteLibrary,
    /// Every name that can be spawned.
    pub prefabs: Vec<String>,
    /// One shared copy of each name that [`Self::kind`] has given.
    kinds: BTreeMap<&'a str, Arc<str>>,
    /// For each class, the defaults that its author has changed in the Tiled project.
    edited: BTreeMap<&'static str, Properties>,
    pub notes: Notes,
}

impl<'a> PrototypeBuilder<'a> {
    pub fn new(game: &'a Game, level: &'a Level) -> PrototypeBuilder<'a> {
        let library = SpriteLibrary::of(level);
        let makes_actor = |name: &str| game.class(name).is_some_and(|it| it.spawn.is_some());
        let templates =
            level.assets.templates.iter().filter(|(name, it)| makes_actor(&it.class) && !makes_actor(name));
        let classes = game.classes().map(|class| class.name).filter(|name| makes_actor(name));
        let prefabs = templates.map(|(name, _)| name.clone()).chain(classes.map(str::to_lowercase)).collect();
        let mut builder = PrototypeBuilder {
            game,
            level,
            library,
            prefabs,
            kinds: BTreeMap::new(),
            edited: BTreeMap::new(),
            notes: Notes::default(),
        };
        builder.check_tuning();
        builder.read_edited_defaults();
        builder
    }

    fn check_tuning(&mut self) {
        let place = Place::file("vblank.toml".as_ref());
        for (name, tuning) in &self.level.assets.tuning {
            let Some((RegisteredClass { class, .. }, _)) = self.resolve(name) else {
                let hint = did_you_mean(name, self.prefabs.iter().map(String::as_str));
                self.notes
                    .add(place.note(Severity::Warning, format!("there is no class `{name}` to tune{hint}")));
                continue;
            };
            let faults = validation::faults(tuning, class, self.level, &self.prefabs);
            self.notes.extend(faults.map(|message| place.note(Severity::Error, message)));
            self.notes.extend(
                validation::unused_properties(tuning, class)
                    .map(|message| place.note(Severity::Warning, message)),
            );
        }
    }

    /// A project made by `vblank new` repeats every default. Those must still grow with the map's scale.
    fn read_edited_defaults(&mut self) {
        for class in self.game.classes() {
            let Some(defaults) = self.level.assets.editor_defaults.get(class.name) else { continue };
            let mut edited = Properties::default();
            for (name, value) in defaults.iter() {
                if class.property(name).is_some_and(|it| it.shown_default().to_string() != value.to_string())
                {
                    edited.set(name, value.clone());
                }
            }
            let place = Place::file(self.level.file.as_ref());
            let fault = validation::faults(&edited, class, self.level, &self.prefabs).next();
            match fault.map(|fault| format!("the class's defaults in the Tiled project are ignored: {fault}"))
            {
                Some(message) => self.notes.add(place.note(Severity::Warning, message)),
                None => _ = self.edited.insert(class.name, edited),
            }
        }
    }

    pub fn warn(&mut self, object: &Object, message: String) {
        self.notes.warn(&object.place, message);
    }

    /// A template's name serves as a class too.
    fn resolve(&self, name: &str) -> Option<(&'a RegisteredClass, Option<&'a Object>)> {
        let template = self.level.assets.templates.get(name);
        match self.game.class(name) {
            Some(registered) => Some((registered, None)),
            None => Some((self.game.class(&template?.class)?, template)),
        }
    }

    /// `is_placed` is true for one of the map's objects, and false for a prefab.
    pub fn build(&mut self, object: &Object, is_placed: bool) -> Option<SharedPrototype> {
        let Some((registered, template)) = self.resolve(&object.class) else {
            let hint = did_you_mean(&object.class, self.prefabs.iter().map(String::as_str));
            self.warn(object, format!("unknown class `{}`, so it makes no actor{hint}", object.class));
            return None;
        };
        // A template's faults are reported once, against its own file.
        let stated = template.filter(|_| !is_placed).map_or(&object.properties, |it| &it.properties);
        for message in validation::unused_properties(stated, &registered.class) {
            self.warn(object, message);
        }
        registered.spawn.as_ref()?;
        let mut faults: Vec<_> =
            validation::faults(stated, &registered.class, self.level, &self.prefabs).collect();
        if faults.is_empty() {
            match self.make(object, registered, template) {
                Ok(prototype) => return Some(prototype),
                // A class that cannot be made from its defaults alone is simply not a prefab.
                Err(_) if !is_placed && template.is_none() => {}
                Err(cause) => faults.push(format!("this {} cannot be made: {cause:#}", object.class)),
            }
        }
        let severity = if is_placed && self.level.is_foreign { Severity::Warning } else { Severity::Error };
        self.notes.extend(faults.into_iter().map(|message| object.place.note(severity, message)));
        None
    }

    fn make(
        &mut self,
        object: &Object,
        registered: &RegisteredClass,
        template: Option<&'a Object>,
    ) -> Result<SharedPrototype> {
        let (class, level) = (&registered.class, self.level);
        let inherited = [
            template.and(level.assets.tuning.get(&object.class)),
            template.map(|template| &template.properties),
            level.assets.tuning.get(class.name),
        ];
        // In order of precedence, each with the factor on its lengths.
        let mut sources: Vec<(&Properties, Fx)> = vec![(&object.properties, Fx::ONE)];
        sources.extend(inherited.into_iter().flatten().map(|properties| (properties, level.scale)));
        sources.extend(self.edited.get(class.name).map(|properties| (properties, Fx::ONE)));
        let sprite = sources.iter().find_map(|(properties, _)| properties.text("sprite"));
        let (look, bounds) = self.library.appearance_of(level, object, class, template, sprite)?;
        let size = bounds.size();
        ensure!(
            size.x.max(size.y) <= MAX_SIZE,
            "its size, {} x {}, is past the limit of {MAX_SIZE} px",
            size.x,
            size.y
        );
        let mut setup = Setup {
            body: Body::new(bounds),
            role: Role::default(),
            look,
            class,
            level,
            library: &self.library,
            sources: &sources,
            reach: bounds,
            components: Default::default(),
            undeclared: None.into(),
        };
        let (interests, behaviour) = registered.spawn.as_ref().context("it makes no actor")?(&mut setup)?;
        if let Some(name) = setup.undeclared.get() {
            bail!("its code reads the property `{name}`, which its class does not declare");
        }
        let is_dormant = setup.flag("dormant");
        let Setup { body, role, look, reach, components: AssertUnwindSafe(components), .. } = setup;
        let (id, prototype, core) = (ActorId(object.id), PrototypeIndex(0), ActorCore { body, role, look });
        let actor = ActorSnapshot { id, prototype, core, interests, behaviour, ancestry: None, components };
        let kind = self.kind(object, class);
        Ok(SharedPrototype {
            actor,
            class: class.name,
            kind,
            reach: (reach != bounds).then_some(reach),
            is_dormant,
        })
    }

    /// What reports call the actor: the template that its class or its art names, or else its class.
    fn kind(&mut self, object: &Object, class: &Class) -> Arc<str> {
        let templates = &self.level.assets.templates;
        let art = object.tile.as_ref().map(|tile| tile.tileset.name.as_str());
        let template = [Some(object.class.as_str()), art].into_iter().flatten().filter_map(|name| {
            templates.get_key_value(name).filter(|(name, it)| it.class == class.name && **name != class.name)
        });
        let name = template.map(|(name, _)| name.as_str()).next().unwrap_or(class.name);
        self.kinds.entry(name).or_insert_with(|| name.into()).clone()
    }
}
