//! Tiled's object templates.

use super::ImportResult;
use super::object::ObjectDraft;
use super::reader::Reader;
use super::sheet::Sheets;
use crate::io::files::folder_of;
use std::path::Path;
use std::sync::Arc;

impl Reader {
    pub fn template(&mut self, path: &Path) -> ImportResult<Arc<ObjectDraft>> {
        if let Some(known) = self.cache.templates.get(path) {
            return Ok(known.clone());
        }
        let root = self.document(path, "template")?;
        let object = root.child("object").ok_or_else(|| root.error("the template holds no object"))?;
        if object.get("template").is_some() {
            return Err(object.error("a template cannot itself use a template, which could make a cycle"));
        }
        let sheets = Sheets::read(self, &root, folder_of(path))?;
        let draft = Arc::new(ObjectDraft::read(object, &sheets, &ObjectDraft::default())?);
        self.cache.templates.insert(path.to_owned(), draft.clone());
        Ok(draft)
    }
}
