//! The cards that are chosen from between an expedition's boards, and the moment of a fusion.

use super::hud::draw_hearts;
use super::kit;
use super::signs::draw_sign;
use crate::engine::colour::Paint;
use crate::engine::language::{Line, Phrase, translate};
use crate::engine::layout::{Layout, centred};
use crate::engine::scroll::Scroll;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art as shell, palette, tween, vec2};
use crate::games::bounce::art;
use crate::games::bounce::rules::{Bounce, Command, Offer, Power, PowerId, Route, Stat, Stop, Trip};
use crate::text;

/// Taps that were meant for the ball must not pick a card.
const DEAF_SECONDS: f32 = 0.4;
const REVEAL_SECONDS: f32 = 7.0;
const CARD_HEIGHT: f32 = 92.0;
const CARD_WIDTH: f32 = 160.0;
const HEADER: f32 = 34.0;
const ICON: f32 = 46.0;
/// A panel's rim and ribbon.
const MARGINS: f32 = 48.0;

pub struct Offers {
    /// Seconds that the cards have been up for; less than 0 while they wait.
    age: f32,
    fusion: Option<(PowerId, f32)>,
    /// While the list of perks is open.
    list: Option<Scroll>,
    pub chosen: Option<Command>,
}

impl Default for Offers {
    fn default() -> Self {
        Self { age: DEAF_SECONDS, fusion: None, list: None, chosen: None }
    }
}

fn heading(stop: Stop) -> Phrase {
    match stop {
        Stop::Perks => Phrase("Pick a perk"),
        Stop::Ways => Phrase("Which way?"),
        Stop::Shop => Phrase("Shop"),
        Stop::Gamble => Phrase("Gamble"),
        Stop::Lucky => Phrase("You are in luck!"),
        Stop::Unlucky => Phrase("Bad luck"),
    }
}

/// Its name, what it does, and unless it is a perk its picture.
fn describe(offer: Offer, bounce: &Bounce) -> (&'static str, Line, Option<&'static Sprite>) {
    let odds = (bounce.stats[Stat::Odds] * 100.0).round();
    let line = |phrase: Phrase| text!("{phrase}");
    let (name, about, sprite) = match offer {
        Offer::Perk(perk, _) => return (translate(&perk.row().name), text!("{}", translate(&perk.row().about)), None),
        Offer::Life(_) => (Phrase("Extra life"), line(Phrase("Gain a life.")), &art::SIGN_HEART),
        Offer::Harder => (Phrase("Hard way"), line(Phrase("A tougher board, for a second perk.")), &art::SIGN_SKULL),
        Offer::Shop => (Phrase("Shop"), line(Phrase("Spend gems on perks and lives.")), &art::SIGN_SHOP),
        Offer::Gamble => (Phrase("Gamble"), line(Phrase("Stake gems or a life.")), &art::SIGN_DICE),
        Offer::Rest => (Phrase("Rest"), line(Phrase("Gain a life.")), &art::SIGN_TENT),
        Offer::StakeGems(_) => (Phrase("Stake gems"), Phrase("{}% chance to triple them.").with(odds), &art::SIGN_GEMS),
        Offer::StakeLife => {
            (Phrase("Stake a life"), Phrase("{}% chance to keep it and gain two perks.").with(odds), &art::SIGN_HEART)
        }
        Offer::Leave => (Phrase("Move on"), Line::new(), &art::SIGN_FLAG),
    };
    (name.text(), about, Some(sprite))
}

/// What taking a perk would come to, besides itself.
fn promise(offer: Offer, bounce: &Bounce) -> Option<Line> {
    let Offer::Perk(perk, _) = offer else { return None };
    let fusion = bounce.fusion_with(perk).map(|fusion| Phrase("Fusion: {}").with(translate(&fusion.row().name)));
    fusion.or((bounce.copies_of(perk) > 0).then(|| Phrase("Stacks with your {}").with(bounce.copies_of(perk))))
}

/// Whether it was chosen.
fn draw_card(offer: Offer, place: usize, area: Rect, bounce: &Bounce, stage: &mut Stage) -> bool {
    let fuses = matches!(offer, Offer::Perk(perk, _) if bounce.fusion_with(perk).is_some());
    let colour = match bounce.can_take(offer) {
        false => palette::SLATE,
        true if fuses => palette::ROSE,
        true => palette::DUSK,
    };
    let (is_chosen, face) = stage.button_face(Button::blank(Phrase("Offer")).numbered(place).coloured(colour), area);
    let (name, about, sprite) = describe(offer, bounce);
    let (mut room, is_upright) = (face.inset(8.0, 6.0), face.h > face.w * 0.8);
    let mut picture = if is_upright { room.cut_top(ICON + 8.0) } else { room.cut_left(ICON + 14.0) };
    room.cut_top(if is_upright { 0.0 } else { 3.0 });
    let mut heading = room.cut_top(21.0);
    if offer.price() > 0 {
        let mut tag = if is_upright { picture.cut_right(picture.w * 0.5) } else { heading.cut_right(62.0) };
        stage.canvas.draw(&art::SIGN_GEMS, at(tag.cut_left(24.0).center()).scaled(0.6));
        stage.canvas.text_in(&text!("{}", offer.price()), tag, outlined(19.0).left());
    }
    match (offer, sprite) {
        (Offer::Perk(perk, _), _) => {
            draw_sign(perk, picture.center() - 2.0, ICON - 4.0, Paint::PLAIN, &mut stage.canvas)
        }
        (_, sprite) => _ = sprite.inspect(|sprite| stage.canvas.draw(sprite, at(picture.center()).scaled(ICON / 32.0))),
    }
    let style = |size| if is_upright { outlined(size) } else { outlined(size).left() };
    stage.canvas.text_in(name, heading, style(18.0).coloured(palette::GOLD));
    if let Some(promise) = promise(offer, bounce) {
        stage.canvas.text_in(
            &promise,
            room.cut_bottom(if is_upright { 28.0 } else { 15.0 }),
            style(13.0).coloured(palette::MINT),
        );
    }
    stage.canvas.text_in(&about, room, style(14.0));
    is_chosen
}

/// Lives, the way through the act, and the purse.
fn draw_header(bounce: &Bounce, route: &Route, trip: &Trip, mut area: Rect, stage: &mut Stage) {
    if let Some(place) = draw_hearts(bounce.state.lives, area.cut_left(88.0).center(), stage) {
        stage.canvas.text(&text!("{}", bounce.state.lives), place, inked(20.0));
    }
    let mut purse = area.cut_right(76.0);
    stage.canvas.draw(&art::SIGN_GEMS, at(purse.cut_left(28.0).center()).scaled(0.7));
    stage.canvas.text_in(&text!("{}", trip.purse), purse, inked(18.0).left());
    let (track, next) = (area.limited(200.0, 10.0).inset(6.0, 0.0), trip.board % route.boards_an_act);
    for board in 0..route.boards_an_act {
        let cell = track.column(route.boards_an_act as usize, 2.0, board as usize);
        let colour = [palette::LEAF, palette::ROSE, palette::TAN][(board.cmp(&next) as i8 + 1) as usize];
        match route.has_boss(board) {
            true => {
                stage.canvas.draw(&art::SIGN_CROWN, at(cell.center()).scaled(if board == next { 0.8 } else { 0.55 }))
            }
            false => stage.canvas.nine_slice(
                &shell::SLAB,
                cell.inset(0.0, if board == next { -4.0 } else { 0.0 }),
                0.3,
                colour,
            ),
        }
    }
}

/// Whether the player has seen enough.
fn draw_fusion(fusion: PowerId, age: f32, stage: &mut Stage) -> bool {
    let mut inside = stage.panel(centred(stage.safe.center(), 330.0, 320.0), Phrase("Fusion!").text());
    let (picture, meeting) = (inside.cut_top(96.0).center(), tween::ease_in_out(age / 0.6));
    for (id, side) in fusion.row().of.iter().zip([-1.0, 1.0]).filter(|_| meeting < 1.0) {
        let centre = picture + vec2(side * 100.0 * (1.0 - meeting), 0.0);
        Power::named(id).inspect(|perk| draw_sign(*perk, centre, ICON, Paint::PLAIN, &mut stage.canvas));
    }
    draw_sign(fusion, picture, 66.0 * tween::overshoot((age - 0.55) / 0.35), Paint::PLAIN, &mut stage.canvas);
    let button = inside.cut_bottom(BUTTON).limited(200.0, BUTTON);
    stage.canvas.text_in(translate(&fusion.row().name), inside.cut_top(32.0), inked(24.0).coloured(palette::ROSE));
    let [first, second] =
        [0, 1].map(|half| Power::named(&fusion.row().of[half]).map_or("", |perk| translate(&perk.row().name)));
    stage.canvas.text_in(&text!("{first} + {second}"), inside.cut_top(20.0), inked(14.0).coloured(palette::VIOLET));
    stage.canvas.text_in(&Phrase("And also: {}").with(translate(&fusion.row().about)), inside, inked(16.0));
    stage.button(Button::new(Phrase("Done"), &shell::ICON_CHECK).main(), button) && age > DEAF_SECONDS
}

impl Offers {
    pub fn wait_for(&mut self, seconds: f32) {
        self.age = -seconds;
    }

    pub fn reveal(&mut self, fusion: PowerId) {
        self.fusion = Some((fusion, 0.0));
    }

    /// Whether anything is up that takes the keys.
    pub fn draw(&mut self, bounce: &Bounce, elapsed: f32, stage: &mut Stage) -> bool {
        if let Some((fusion, age)) = &mut self.fusion {
            *age += elapsed;
            stage.veil(1.0);
            if draw_fusion(*fusion, *age, stage) || *age > REVEAL_SECONDS {
                *self = Self { age: 0.0, ..Self::default() };
            }
            return true;
        }
        let Some((route, trip)) = bounce.expedition() else { return false };
        let Some(stop) = trip.stop else { return false };
        self.age += elapsed;
        if let Some(scroll) = &mut self.list {
            stage.veil(1.0);
            if kit::draw_list(bounce, scroll, stage) {
                self.list = None;
            }
        } else if self.age >= 0.0 {
            stage.veil(1.0);
            let chosen = self.draw_stop(bounce, route, trip, stop, stage).filter(|_| self.age >= DEAF_SECONDS);
            self.chosen = self.chosen.or(chosen.map(|place| Command::Choose(place as u8)));
        }
        true
    }

    fn draw_stop(
        &mut self,
        bounce: &Bounce,
        route: &Route,
        trip: &Trip,
        stop: Stop,
        stage: &mut Stage,
    ) -> Option<usize> {
        let leave = trip.offers.iter().position(|offer| *offer == Offer::Leave);
        let count = leave.unwrap_or(trip.offers.len());
        let has_perks = kit::perks_of(bounce).next().is_some();
        let footer_height = if has_perks || leave.is_some() { BUTTON } else { 0.0 };
        let trimmings = MARGINS + HEADER + GAP + footer_height;
        let (size, grid) = match stage.is_wide() {
            true => (vec2(count.max(2) as f32 * (CARD_WIDTH + GAP) + MARGINS, trimmings + 190.0), [count.max(1), 1]),
            false => (vec2(400.0, trimmings + count.max(1) as f32 * (CARD_HEIGHT + GAP)), [1, count.max(1)]),
        };
        let rise = vec2(0.0, 24.0 * (1.0 - tween::ease_out(self.age / 0.25)) * stage.motion());
        let mut inside = stage.panel(stage.sheet_area().limited(size.x, size.y).offset(rise), heading(stop).text());
        draw_header(bounce, route, trip, inside.cut_top(HEADER), stage);
        let mut footer = inside.cut_bottom(footer_height);
        inside.cut_bottom(GAP);
        let mut chosen = None;
        for (place, offer) in trip.offers[..count].iter().enumerate() {
            chosen = chosen.or(draw_card(*offer, place, inside.cell(grid, 5.0, place), bounce, stage).then_some(place));
        }
        if matches!(stop, Stop::Lucky | Stop::Unlucky) {
            let (words, sign) = match (stop, trip.perks_owed) {
                (Stop::Lucky, 0) => (Phrase("Your stake is tripled."), &art::SIGN_GEMS),
                (Stop::Lucky, _) => (Phrase("Two perks are yours to pick."), &art::SIGN_CARDS),
                _ => (Phrase("Your stake is gone."), &art::SIGN_DICE),
            };
            stage.canvas.text_in(words.text(), inside.cut_bottom(24.0), inked(16.0));
            stage.canvas.draw(sign, at(inside.center()).scaled(2.0 * tween::overshoot(self.age * 2.5)));
        }
        let way_on = footer.cut_right(footer.w * 0.5).limited(220.0, BUTTON);
        let own = Button::new(Phrase("Your perks"), &shell::ICON_LIST).coloured(palette::TEAL);
        if leave.is_none() {
            kit::draw_row(bounce, way_on, stage);
        } else if stage.button(Button::new(Phrase("Move on"), &shell::ICON_PLAY).main(), way_on) {
            chosen = leave;
        }
        if has_perks && stage.button(own, footer.inset(2.0, 0.0).limited(220.0, BUTTON)) {
            self.list = Some(Scroll::default());
        }
        chosen
    }
}
