//! What each source file refers to, however the path is written.
//!
//! It reads tokens, not syntax, so it sees paths inside macros too.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};

/// Such as `["sim", "scene"]`. The crate's root is empty.
pub type Segments = Vec<String>;

const DEFINERS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];
/// Of re-exports, which `use png;` would otherwise make endless.
const MAX_STEPS: usize = 12;

#[derive(Debug, PartialEq)]
pub enum Target {
    /// Something that this file defines.
    Item(String),
    /// This file's module itself.
    Module(String),
    /// A path into another crate, or a local name.
    Other(Segments),
}

pub struct Import {
    /// From `src`, such as `sim/scene.rs`.
    pub file: String,
    pub target: Target,
    pub is_reexport: bool,
}

#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Each with whether it is a `pub use`.
    paths: Vec<(Segments, bool)>,
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<Segments, Module>,
    /// Macros are named from the root, wherever they are.
    macros: BTreeMap<String, String>,
}

/// The imports of `files`, each a name and its text. Tests are left out.
pub fn imports(files: &BTreeMap<String, String>) -> Vec<Import> {
    let mut all = Crate::default();
    for (file, text) in files {
        let parts = file.trim_end_matches(".rs").split('/').filter(|it| !["mod", "lib"].contains(it));
        all.scan(text.parse().unwrap(), &parts.map(String::from).collect(), file);
    }
    let mut imports = Vec::new();
    for (name, module) in &all.modules {
        for (path, is_reexport) in &module.paths {
            let target = all.resolve(name, path, 0);
            imports.push(Import { file: module.file.clone(), target, is_reexport: *is_reexport });
        }
    }
    imports
}

fn is_punct(token: Option<&TokenTree>, letter: char) -> bool {
    matches!(token, Some(TokenTree::Punct(it)) if it.as_char() == letter)
}

fn word(token: Option<&TokenTree>) -> Option<String> {
    token.filter(|it| matches!(it, TokenTree::Ident(_))).map(ToString::to_string)
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens.first(), Some(TokenTree::Punct(it)) if it.as_char() == ':' && it.spacing() == Spacing::Joint)
        && is_punct(tokens.get(1), ':')
}

fn group(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<TokenStream> {
    match token {
        Some(TokenTree::Group(it)) if it.delimiter() == delimiter => Some(it.stream()),
        _ => None,
    }
}

impl Crate {
    fn module(&mut self, name: &Segments) -> &mut Module {
        self.modules.entry(name.clone()).or_default()
    }

    fn scan(&mut self, tokens: TokenStream, name: &Segments, file: &str) {
        self.module(name).file = file.into();
        let tokens = Vec::from_iter(tokens);
        let (mut rest, mut is_public) = (&tokens[..], false);
        while let Some(token) = rest.first() {
            let (own, next) = (word(Some(token)).unwrap_or_default(), word(rest.get(1)));
            let attribute = group(rest.get(1), Delimiter::Bracket).filter(|_| is_punct(Some(token), '#'));
            let mut length = 1;
            if attribute.is_some_and(|it| ["test", "cfg(test)"].contains(&&*it.to_string().replace(' ', "")))
            {
                let ends = |it| is_punct(Some(it), ';') || group(Some(it), Delimiter::Brace).is_some();
                length += rest.iter().position(ends).unwrap_or(0);
            } else if own == "pub" {
                length += usize::from(group(rest.get(1), Delimiter::Parenthesis).is_some());
            } else if own == "use" && !is_punct(rest.get(1), '<') {
                length += rest.iter().position(|it| is_punct(Some(it), ';')).unwrap();
                self.add_use(&rest[1..length - 1], Vec::new(), name, is_public);
            } else if let ("mod", Some(inner), Some(body)) =
                (&*own, &next, group(rest.get(2), Delimiter::Brace))
            {
                self.scan(body, &[name, std::slice::from_ref(inner)].concat(), file);
                length = 3;
            } else if let ("macro_rules", Some(defined)) = (&*own, word(rest.get(2))) {
                self.macros.insert(defined, file.into());
            } else if let Some(defined) = next.filter(|_| DEFINERS.contains(&&*own)) {
                self.module(name).defined.insert(defined);
            } else if let TokenTree::Group(inner) = token {
                self.scan(inner.stream(), name, file);
            } else if !own.is_empty() {
                let mut path = vec![own.clone()];
                while let Some(more) =
                    word(rest.get(length + 2)).filter(|_| starts_with_colons(&rest[length..]))
                {
                    path.push(more);
                    length += 3;
                }
                // A lone name may come from a glob.
                if path.len() > 1 || own.starts_with(char::is_uppercase) {
                    self.module(name).paths.push((path, false));
                }
            }
            (rest, is_public) = (&rest[length..], own == "pub");
        }
    }

    fn add_use(&mut self, tree: &[TokenTree], mut path: Segments, name: &Segments, is_public: bool) {
        let mut alias = None;
        for (index, token) in tree.iter().enumerate() {
            if let Some(inner) = group(Some(token), Delimiter::Brace) {
                for branch in Vec::from_iter(inner).split(|it| is_punct(Some(it), ',')) {
                    if !branch.is_empty() {
                        self.add_use(branch, path.clone(), name, is_public);
                    }
                }
                return;
            }
            match word(Some(token)).as_deref() {
                Some("as") => {
                    alias = word(tree.get(index + 1));
                    break;
                }
                Some("self") if !path.is_empty() => {}
                segment => path.extend(segment.map(String::from)),
            }
        }
        let module = self.module(name);
        if is_punct(tree.last(), '*') {
            module.globs.push(path.clone());
        } else {
            module.aliases.insert(alias.unwrap_or(path[path.len() - 1].clone()), path.clone());
        }
        module.paths.push((path, is_public));
    }

    /// What `path` means in the module `from`, with re-exports followed.
    fn resolve(&self, from: &Segments, path: &[String], steps: usize) -> Target {
        let mut at = from.clone();
        for (index, segment) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" | "vblank" if index == 0 => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.modules.contains_key(&child) => at = child,
                _ => {
                    let found = self.look_up(&at, &path[index..], steps);
                    let unlisted = (index > 0).then(|| Target::Item(self.modules[&at].file.clone()));
                    return found.or(unlisted).unwrap_or(Target::Other(path.into()));
                }
            }
        }
        Target::Module(self.modules[&at].file.clone())
    }

    /// `path` starts with a name in the module `name` that is not one of its own modules.
    fn look_up(&self, name: &Segments, path: &[String], steps: usize) -> Option<Target> {
        let module = self.modules.get(name).filter(|_| steps < MAX_STEPS)?;
        if let Some(full) = module.aliases.get(&path[0]) {
            let full = [full, &path[1..]].concat();
            return Some(if full[0] == path[0] {
                Target::Other(full)
            } else {
                self.resolve(name, &full, steps + 1)
            });
        }
        if module.defined.contains(&path[0]) && (path.len() == 1 || path[0].starts_with(char::is_uppercase)) {
            return Some(Target::Item(module.file.clone()));
        }
        if let Some(file) = self.macros.get(&path[0]).filter(|_| name.is_empty()) {
            return Some(Target::Item(file.clone()));
        }
        module.globs.iter().find_map(|glob| {
            let Target::Module(file) = self.resolve(name, glob, MAX_STEPS.max(steps)) else { return None };
            let (source, _) = self.modules.iter().find(|(_, module)| module.file == file)?;
            self.look_up(source, path, steps + 1)
        })
    }
}
