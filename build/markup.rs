//! Writes parts of a sheet out again, compactly, so that several sheets can share one drawing.

use roxmltree::{Document, Node};
use std::fmt::Write;

pub struct Markup<'a> {
    /// Sets this sheet's names apart from every other's.
    prefix: String,
    /// The ids that something refers to; each is renamed to its place here.
    targets: Vec<&'a str>,
}

/// The id in `#id` or `url(#id)`.
fn target<'a>(attribute: roxmltree::Attribute<'a, '_>) -> Option<&'a str> {
    match attribute.name() {
        "href" => attribute.value().strip_prefix('#'),
        _ => attribute.value().strip_prefix("url(#")?.strip_suffix(')'),
    }
}

/// Path data needs no space beside a command or before a minus.
fn tightened(path: &str) -> String {
    let mut tight = String::new();
    for word in path.split_whitespace() {
        let joins_numbers = tight.ends_with(|last: char| !last.is_alphabetic())
            && word.starts_with(|first: char| first.is_ascii_digit() || first == '.');
        tight.extend([if joins_numbers { " " } else { "" }, word]);
    }
    tight
}

impl<'a> Markup<'a> {
    pub fn of(sheet: &'a Document, number: usize) -> Self {
        let mut targets: Vec<_> = sheet.descendants().flat_map(|node| node.attributes()).filter_map(target).collect();
        targets.sort_unstable();
        targets.dedup();
        Self { prefix: format!("s{number}-"), targets }
    }

    fn renamed(&self, id: &str) -> Option<String> {
        Some(format!("{}{}", self.prefix, self.targets.binary_search(&id).ok()?))
    }

    /// Those that bear on the picture, each after a space.
    pub fn attributes(&self, element: Node) -> String {
        let mut text = String::new();
        for attribute in element.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            let value = match (name, target(attribute)) {
                ("id", _) => self.renamed(value),
                ("d", _) => Some(tightened(value)),
                ("viewBox" | "width" | "height", _) if element.parent_element().is_none() => None,
                (_, Some(id)) => self.renamed(id).map(|new| value.replacen(&format!("#{id}"), &format!("#{new}"), 1)),
                _ => Some(value.to_owned()).filter(|_| !name.starts_with("data-")),
            };
            value.inspect(|value| _ = write!(text, " {name}='{value}'"));
        }
        text
    }

    pub fn element(&self, element: Node) -> String {
        let (name, attributes) = (element.tag_name().name(), self.attributes(element));
        match element.children().filter(Node::is_element).map(|child| self.element(child)).collect::<String>() {
            inside if inside.is_empty() => format!("<{name}{attributes}/>"),
            inside => format!("<{name}{attributes}>{inside}</{name}>"),
        }
    }
}
