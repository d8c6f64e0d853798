//! Finds the sprites of an SVG sheet, and how far each one's ink reaches.

use crate::markup::Markup;
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg;

pub struct Sheet {
    /// What the pictures' markup refers to.
    pub definitions: String,
    pub pictures: Vec<Picture>,
}

/// A sprite, before packing.
pub struct Picture {
    pub id: String,
    pub pixmap: Pixmap,
    /// SVG that draws the same as `pixmap`, from (0, 0).
    pub markup: String,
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

/// Each sheet of an atlas needs its own `number`.
pub fn read(svg: &str, number: usize) -> Result<Sheet, String> {
    let document = roxmltree::Document::parse(svg).map_err(|error| error.to_string())?;
    let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())
        .map_err(|error| error.to_string())?;
    let (root, markup) = (document.root_element(), Markup::of(&document, number));
    let mut sheet = Sheet { definitions: String::new(), pictures: Vec::new() };
    for element in root.children().filter(roxmltree::Node::is_element) {
        match element.attribute("id").filter(|_| element.has_tag_name("g")) {
            Some(id) => sheet
                .pictures
                .push(sprite(&tree, element, id, &markup).map_err(|cause| format!("sprite {id}: {cause}"))?),
            None => sheet.definitions += &markup.element(element),
        }
    }
    Ok(sheet)
}

fn sprite(tree: &usvg::Tree, element: roxmltree::Node, id: &str, markup: &Markup) -> Result<Picture, &'static str> {
    let Some(node @ usvg::Node::Group(group)) = tree.node_by_id(id) else { return Err("it draws nothing") };
    let scale = element.ancestors().find_map(|node| node.attribute("data-scale")?.parse::<f32>().ok());
    let scale = scale.ok_or("it needs a data-scale")?;
    let from_sheet = |[left, top, width, height]: [f32; 4]| {
        let [across, down] = [width, height].map(|side| (side * scale).round() / side);
        Transform::from_scale(across, down).pre_translate(-group.transform().tx - left, -group.transform().ty - top)
    };
    let render = |bounds: [f32; 4]| {
        let [width, height] = [bounds[2], bounds[3]].map(|side| (side * scale).round() as u32);
        let (mut pixmap, on_sheet) = Pixmap::new(width, height).zip(node.abs_layer_bounding_box())?;
        // `render_node` moves the node's place on the sheet to the origin; undo that.
        resvg::render_node(node, from_sheet(bounds).pre_translate(on_sheet.x(), on_sheet.y()), &mut pixmap.as_mut());
        Some(pixmap)
    };

    let cropped = element.attribute("data-box");
    let bounds = match cropped {
        Some(text) => {
            let numbers: Vec<f32> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
            numbers.try_into().map_err(|_| "data-box needs four numbers")?
        }
        None => {
            let units = |pixels: IntRect| {
                [pixels.x(), pixels.y(), pixels.width() as i32, pixels.height() as i32].map(|px| px as f32 / scale)
            };
            let trimmed = || {
                let loose = group.layer_bounding_box()?.transform(Transform::from_scale(scale, scale))?;
                let loose = loose.to_rect().round_out()?;
                inked_area(&render(units(loose))?)?.translate(loose.x(), loose.y())
            };
            units(trimmed().ok_or("it draws nothing")?)
        }
    };
    let tiles = element.attribute("data-tile").unwrap_or_default();
    let edges = ['x', 'y'].map(|axis| match cropped {
        None => Edge::Clear,
        Some(_) if tiles.contains(axis) => Edge::Repeat,
        Some(_) => Edge::Extend,
    });
    let Transform { sx, sy, tx, ty, .. } = from_sheet(bounds);
    let [sx, sy, tx, ty] =
        [(sx, 1e5), (sy, 1e5), (tx, 100.0), (ty, 100.0)].map(|(n, steps)| (n * steps).round() / steps);
    let markup = format!(
        "<g{} transform='matrix({sx} 0 0 {sy} {tx} {ty})'>{}</g>",
        markup.attributes(element.document().root_element()),
        markup.element(element)
    );
    Ok(Picture { id: id.to_owned(), pixmap: render(bounds).ok_or("it has no area")?, markup, bounds, edges })
}

/// The ink and one clear pixel around it, so that a turned sprite has smooth edges.
fn inked_area(pixmap: &Pixmap) -> Option<IntRect> {
    let width = pixmap.width() as usize;
    let inked = pixmap.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 0);
    let [left, top, right, bottom] = inked
        .map(|(index, _)| [(index % width) as i32, (index / width) as i32])
        .map(|[x, y]| [x - 1, y - 1, x + 2, y + 2])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    IntRect::from_ltrb(left, top, right, bottom)
}
