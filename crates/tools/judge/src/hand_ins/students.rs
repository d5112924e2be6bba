//! One row for each student, however a download has spread their files.

use super::downloads::{Delivery, Site, deliveries, is_delivery, without_canvas_number};
use super::{Class, file_names, source, student_of};
use crate::compile::{Part, Source};
use crate::files::NamedPath;
use crate::model::Note;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

/// Brightspace lists the download's files in this one.
const BRIGHTSPACE_INDEX: &str = "index.html";

impl Class {
    /// Each file or folder directly inside `path` is one student, or a part of one. Those that are
    /// the teacher's own are left out.
    pub fn add_students(&mut self, path: &NamedPath, is_own: impl Fn(&Path) -> bool) -> Result<()> {
        if !path.real.is_dir() {
            self.add(source(path, &path.name.with_file_name("")), student_of(path));
            return Ok(());
        }
        let is_class = |folder: &NamedPath| {
            let is_student = folder.name.file_name().is_some_and(is_delivery);
            let has_zips_name = folder.name.file_name() == path.name.file_stem();
            !is_student && (has_zips_name || !Source::named(folder.clone()).is_one_program())
        };
        let folder = path.sole_folder().filter(is_class).unwrap_or(path.clone());
        let entries = folder.inside()?;
        let deliveries = deliveries(&file_names(&entries));
        let has_index = deliveries.iter().flatten().any(|one| one.site == Site::Brightspace);

        let mut delivered = Vec::new();
        for (entry, delivery) in entries.iter().zip(deliveries) {
            if is_own(&entry.real) {
                self.notes.push(Note::left_out(entry, "it holds cases, marks or feedback"));
            } else if has_index && entry.name.ends_with(BRIGHTSPACE_INDEX) {
                self.notes.push(Note::left_out(entry, "it is the site's list of the files"));
            } else if let Some(delivery) = delivery {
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
            Part { path: (*entry).clone(), name }
        };
        let mut parts = entries.iter().map(part).collect_vec();
        let (_, first) = &entries[0];
        if first.site == Site::Canvas {
            restore_canvas_names(&mut parts);
        }
        let row = source(&download.join(first.row), &download.name);
        self.add(Source { parts, ..row }, first.student.clone());
    }
}

/// Takes Canvas's numbers off the names. A name stays if the student's files show that it is their own:
/// one of them mentions it, or two would be called the same.
fn restore_canvas_names(parts: &mut [Part]) {
    let names = parts.iter().map(|part| part.name.to_string_lossy().into_owned()).collect_vec();
    let originals =
        names.iter().map(|name| without_canvas_number(name).unwrap_or(name.clone())).collect_vec();
    // A file that cannot be read is reported when it is built.
    let texts = parts.iter().flat_map(|part| part.path.read()).collect_vec();
    for ((part, name), original) in parts.iter_mut().zip(&names).zip(&originals) {
        let is_mentioned =
            texts.iter().any(|text| String::from_utf8_lossy(text).contains(&format!("\"{name}\"")));
        if !is_mentioned && originals.iter().filter(|other| *other == original).count() == 1 {
            part.name = original.into();
        }
    }
}
