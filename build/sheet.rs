//! Renders the sprites of an SVG sheet.

use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg;

/// A sprite's pixels, before packing.
pub struct Picture {
    pub id: String,
    pub pixmap: Pixmap,
    /// Left, top, width and height around the pivot, in world units.
    pub bounds: [f32; 4],
    /// What lies past the horizontal and the vertical edges.
    pub edges: [Edge; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Clear,
    Extend,
    Repeat,
}

pub fn render(svg: &str) -> Result<Vec<Picture>, String> {
    let document = roxmltree::Document::parse(svg).map_err(|error| error.to_string())?;
    let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())
        .map_err(|error| error.to_string())?;
    let groups = document.root_element().children().filter(|node| node.has_tag_name("g"));
    groups
        .filter_map(|group| Some((group, group.attribute("id")?)))
        .map(|(group, id)| render_sprite(&tree, group, id).map_err(|cause| format!("sprite {id}: {cause}")))
        .collect()
}

fn render_sprite(tree: &usvg::Tree, element: roxmltree::Node, id: &str) -> Result<Picture, &'static str> {
    let Some(node @ usvg::Node::Group(group)) = tree.node_by_id(id) else { return Err("it draws nothing") };
    let scale = element.ancestors().find_map(|node| node.attribute("data-scale")?.parse::<f32>().ok());
    let scale = scale.ok_or("it needs a data-scale")?;
    let cropped = element.attribute("data-box");
    let bounds = match cropped {
        Some(text) => {
            let numbers: Vec<f32> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
            numbers.try_into().map_err(|_| "data-box needs four numbers")?
        }
        None => {
            let ink = group.layer_bounding_box().ok_or("it draws nothing")?;
            let [left, top] = [ink.left(), ink.top()].map(|edge| (edge * scale).floor() - 1.0);
            let [right, bottom] = [ink.right(), ink.bottom()].map(|edge| (edge * scale).ceil() + 1.0);
            [left, top, right - left, bottom - top].map(|pixels| pixels / scale)
        }
    };
    let [width, height] = [bounds[2], bounds[3]].map(|side| (side * scale).round());
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or("it has no area")?;
    // `render_node` moves the node's place on the sheet to the origin; undo that and the group's own shift.
    let on_sheet = node.abs_layer_bounding_box().ok_or("it draws nothing")?;
    let transform = Transform::from_scale(width / bounds[2], height / bounds[3]).pre_translate(
        on_sheet.x() - group.transform().tx - bounds[0],
        on_sheet.y() - group.transform().ty - bounds[1],
    );
    resvg::render_node(node, transform, &mut pixmap.as_mut());

    let tiles = element.attribute("data-tile").unwrap_or_default();
    let edges = ['x', 'y'].map(|axis| match cropped {
        None => Edge::Clear,
        Some(_) if tiles.contains(axis) => Edge::Repeat,
        Some(_) => Edge::Extend,
    });
    let picture = Picture { id: id.to_owned(), pixmap, bounds, edges };
    if cropped.is_some() { Ok(picture) } else { trim(picture, scale).ok_or("it draws nothing") }
}

/// Keeps the ink and one clear pixel around it, so that a turned sprite has smooth edges.
fn trim(picture: Picture, scale: f32) -> Option<Picture> {
    let width = picture.pixmap.width() as usize;
    let inked = picture.pixmap.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0);
    let [left, top, right, bottom] = inked
        .map(|(index, _)| [(index % width) as i32, (index / width) as i32])
        .map(|[x, y]| [x - 1, y - 1, x + 2, y + 2])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    let [left, top] = [left.max(0), top.max(0)];
    let pixmap = picture.pixmap.clone_rect(IntRect::from_ltrb(left, top, right, bottom)?)?;
    let [x, y, width, height] = [left, top, pixmap.width() as i32, pixmap.height() as i32].map(|px| px as f32 / scale);
    Some(Picture { pixmap, bounds: [picture.bounds[0] + x, picture.bounds[1] + y, width, height], ..picture })
}
