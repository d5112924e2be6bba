//! Printing a program and its library, with as much of their spacing as there is room for.

use crate::program::Program;
use crate::squeeze::squeeze;
use crate::tokens::names_in;
use anyhow::Result;
use quote::quote;
use syn::visit_mut::VisitMut;
use syn::{Attribute, Item, ItemMod, parse_quote};

/// A part of the library, formatted and squeezed.
struct Piece {
    roomy: String,
    tight: String,
}

/// The file, which is over the limit if it must be, and what it has given up.
pub fn lay_out(
    program: &Program,
    library: &[Item],
    limit: usize,
) -> Result<(String, Vec<&'static str>)> {
    let mut pieces = Vec::new();
    print(library, &mut pieces)?;
    let (joint, module) = (program.joint(&names_in(quote!(#(#library)*))), program.module());
    let file = |program_text: &str, roomy: usize| {
        let (start, rest) = pieces.split_at(roomy);
        let body: String = start
            .iter()
            .map(|piece| &*piece.roomy)
            .chain(rest.iter().map(|piece| &*piece.tight))
            .collect();
        let heading = program.heading.as_deref().unwrap_or_default();
        format!("{heading}{program_text}{joint}#[allow(unused)]\nmod {module} {{\n{body}}}\n")
    };

    let too_long = |text: &str| text.len() > limit;
    if let Some(roomy) = (0..=pieces.len()).rfind(|&roomy| !too_long(&file(&program.text, roomy))) {
        let left_out = (roomy < pieces.len()).then_some("some of the library's spacing");
        return Ok((file(&program.text, roomy), Vec::from_iter(left_out)));
    }
    if program.heading.is_none() {
        return Ok((file(&program.text, 0), Vec::new()));
    }
    let bare = without_comments(&program.text)?;
    Ok(match file(&bare, 0) {
        text if too_long(&text) => {
            (file(&(squeeze(&bare)? + "\n"), 0), vec!["the comments", "the spacing"])
        }
        text => (text, vec!["the solver's comments", "the library's spacing"]),
    })
}

/// A module's items start at the margin, as they do in its own file.
fn print(items: &[Item], pieces: &mut Vec<Piece>) -> Result<()> {
    let piece = |item: &Item| {
        let roomy = prettyplease::unparse(&parse_quote!(#item));
        anyhow::Ok(Piece { tight: squeeze(&roomy)?, roomy })
    };
    for item in items {
        let Item::Mod(module @ ItemMod { content: Some((brace, inner)), .. }) = item else {
            pieces.push(piece(item)?);
            continue;
        };
        let empty =
            piece(&Item::Mod(ItemMod { content: Some((*brace, Vec::new())), ..module.clone() }))?;
        let opening = |text: String| text.trim_end().trim_end_matches('}').to_string();
        pieces.push(Piece { roomy: opening(empty.roomy) + "\n", tight: opening(empty.tight) });
        print(inner, pieces)?;
        pieces.push(Piece { roomy: "}\n\n".into(), tight: "}\n".into() });
    }
    Ok(())
}

fn without_comments(text: &str) -> Result<String> {
    struct Stripper;
    impl VisitMut for Stripper {
        fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
            attributes.retain(|attribute| !attribute.path().is_ident("doc"));
        }
    }
    let mut file = syn::parse_file(text)?;
    Stripper.visit_file_mut(&mut file);
    Ok(prettyplease::unparse(&file))
}
