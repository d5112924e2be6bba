//! One row for each student, however a download has spread their files.

use super::downloads::{Delivery, Site, deliveries, is_delivery, without_canvas_number};
use super::{Class, file_names, source, student_of};
use crate::compile::{Part, Source, is_code};
use crate::files::NamedPath;
use crate::model::{Note, show};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Brightspace lists the download's files in this one.
const BRIGHTSPACE_INDEX: &str = "index.html";
/// The folder for a file whose name a later upload has taken.
const EARLIER: &str = "backup";

impl Class {
    /// Each file or folder directly inside `path` is one student, or a part of one. Those that are
    /// the teacher's own are left out.
    pub fn add_students(&mut self, path: &NamedPath, is_own: impl Fn(&Path) -> bool) -> Result<()> {
        if !path.real.is_dir() {
            self.add(source(path, &path.name.with_file_name("")), student_of(path));
            return Ok(());
        }
        let is_class = |folder: &NamedPath| !folder.name.file_name().is_some_and(is_delivery);
        let folder = path.sole_folder().filter(is_class).unwrap_or(path.clone());
        if folder.name != path.name {
            self.notes.push(Note::Remark(format!(
                "{path} holds one folder, so each entry in {folder} is a student"
            )));
        }
        let entries = folder.inside()?;
        let deliveries = deliveries(&file_names(&entries));
        let has_index = deliveries.iter().flatten().any(|one| one.site == Site::Brightspace);

        let mut delivered = Vec::new();
        for (entry, delivery) in entries.iter().zip(deliveries) {
            if is_own(&entry.real) {
                self.notes.push(Note::left_out(entry, "it holds cases, marks or feedback"));
            } else if has_index && entry.name.ends_with(BRIGHTSPACE_INDEX) {
                self.notes.push(Note::left_out(entry, "it is the site's list of the files"));
            } else if let Some(delivery) =
                delivery.filter(|one| one.site != Site::Canvas || !entry.real.is_dir())
            {
                delivered.push((entry, delivery));
            } else {
                self.add(source(entry, &folder.name), student_of(entry));
            }
        }
        let whose = |(_, one): &(_, Delivery)| (one.student.clone(), one.attempt.to_owned());
        let order = delivered.iter().map(whose).unique().collect_vec();
        let mut attempts = delivered.into_iter().into_group_map_by(whose);
        for attempt in order.iter().filter_map(|whose| attempts.remove(whose)) {
            self.add_attempt(&folder, &attempt);
        }
        Ok(())
    }

    /// Adds one row for the entries that a student has handed in together.
    fn add_attempt(&mut self, download: &NamedPath, entries: &[(&NamedPath, Delivery)]) {
        let part = |(entry, delivery): &(&NamedPath, Delivery)| {
            let is_receipt = delivery.file.is_empty() && !entry.real.is_dir();
            let name =
                if is_receipt { entry.name_in(&download.name) } else { delivery.file.into() };
            Part::new((*entry).clone(), name)
        };
        let mut parts = entries.iter().map(part).collect_vec();
        let (_, first) = &entries[0];
        let doubt =
            if first.site == Site::Canvas { restore_canvas_names(&mut parts) } else { None };
        let row = source(&download.join(first.row), &download.name);
        self.add(Source { parts, doubt, ..row }, first.student.clone());
    }
}

/// Gives each file the name that it had before Canvas numbered it. The number may be the student's own,
/// so the file keeps that name too. Of two that would be called the same, the later upload gets the name,
/// and the doubt about that is returned.
fn restore_canvas_names(parts: &mut [Part]) -> Option<String> {
    let original = |part: &Part| {
        without_canvas_number(&part.name.to_string_lossy()).map_or(part.name.clone(), PathBuf::from)
    };
    let originals = parts.iter().map(original).collect_vec();
    // The entries come in the order of their ids, which grow with time.
    for (index, part) in parts.iter_mut().enumerate() {
        let original = &originals[index];
        let is_replaced = originals[index + 1..].contains(original);
        let name = match (is_replaced, part.name == *original) {
            (true, true) => Path::new(EARLIER).join(original),
            (false, false) => original.clone(),
            _ => continue,
        };
        let delivered = std::mem::replace(&mut part.name, name);
        part.delivered_as = (!is_replaced).then_some(delivered);
    }
    let twice = originals.iter().duplicates().find(|name| is_code(name))?;
    Some(format!("{} was handed in more than once", show::path(twice)))
}
