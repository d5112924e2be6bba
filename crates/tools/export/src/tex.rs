//! A statement as LaTeX.

use anyhow::{Result, bail};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

/// Takes headings, paragraphs, emphasis and inline code, and refuses anything else.
pub fn from_markdown(markdown: &str) -> Result<String> {
    let piece = |event| {
        Ok(match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => r"\problemname{".into(),
            Event::Start(Tag::Heading { .. }) => r"\section*{".into(),
            Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
            Event::Start(Tag::Paragraph) => String::new(),
            Event::End(TagEnd::Paragraph) => "\n\n".into(),
            Event::Start(Tag::Emphasis) => r"\emph{".into(),
            Event::End(TagEnd::Emphasis) => "}".into(),
            Event::Code(code) => format!(r"\texttt{{{}}}", escaped(&code)),
            Event::Text(text) => escaped(&text),
            Event::SoftBreak => "\n".into(),
            other => bail!("a statement may not use {other:?}"),
        })
    };
    Parser::new(markdown).map(piece).collect()
}

fn escaped(text: &str) -> String {
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '^' | '~' => format!("\\{character}{{}}"),
        '\\' => r"\textbackslash{}".into(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
