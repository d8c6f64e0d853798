//! What a win in the campaign ends with: a seed packet for the next level, or after the last, the prize-giving.

use crate::engine::colour::Paint;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, palette, tween, vec2};
use crate::games::garden::art::{self, sounds};
use crate::games::garden::level::Met;
use crate::games::garden::portraits::{draw_card, draw_portrait};
use crate::games::garden::rules::Garden;
use crate::games::garden::units::Units;
use crate::games::{Outcome, Rules};

/// The last zombie has this long to fall.
const PAUSE_SECONDS: f32 = 0.7;
const PACKET_SECONDS: f32 = 3.6;
const ENDING_SECONDS: f32 = 12.0;
const FADE_SECONDS: f32 = 0.25;
const PACKET: (f32, f32) = (96.0, 120.0);
const PARADE: [&str; 7] = ["producer", "shooter", "lobber", "wall", "onion", "tomato", "oak"];

pub enum Ceremony {
    /// The places of the plants that have been won.
    Packets(Vec<usize>),
    Ending,
}

impl Ceremony {
    pub fn of(garden: &Garden) -> Option<Self> {
        match garden.campaign_level() {
            0 => None,
            _ if garden.outcome() != Outcome::Won => None,
            last if last == art::levels::ALL.len() => Some(Self::Ending),
            level => Some(Met::new_in(level + 1).plants).filter(|plants| !plants.is_empty()).map(Self::Packets),
        }
    }

    pub fn seconds(&self) -> f32 {
        match self {
            Self::Packets(_) => PACKET_SECONDS,
            Self::Ending => ENDING_SECONDS,
        }
    }

    /// `overtime` is the seconds since the win.
    pub fn draw(&self, overtime: f32, stage: &mut Stage) {
        let age = overtime - PAUSE_SECONDS;
        if age < 0.0 || overtime >= self.seconds() {
            return;
        }
        if age < stage.elapsed {
            stage.effects.play(sounds::FANFARE);
        }
        stage.veil(tween::ease_out(age / FADE_SECONDS));
        match self {
            Self::Packets(plants) => draw_packets(plants, age, stage),
            Self::Ending => draw_ending(age, stage),
        }
    }
}

fn draw_packets(plants: &[usize], age: f32, stage: &mut Stage) {
    let mut room = stage.safe.limited(170.0 * plants.len() as f32, 290.0).inset(0.0, 4.0);
    let heading = room.cut_top(56.0);
    let drop = (1.0 - tween::overshoot(age / 0.6)) * stage.safe.h * stage.motion();
    stage.canvas.text_in(
        Phrase("New seeds!").text(),
        centred(heading.center(), 320.0, 44.0),
        outlined(32.0).coloured(palette::GOLD),
    );
    for (index, &plant) in plants.iter().enumerate() {
        let (kind, mut column) = (&Units::standard().plants[plant], room.column(plants.len(), 4.0, index));
        let packet = column.cut_top(PACKET.1 + 16.0).limited(PACKET.0, PACKET.1).offset(vec2(0.0, -drop));
        stage.canvas.draw(&art::SUN_RAYS, at(packet.center()).scaled(3.0).turned(0.6 * age * stage.motion()));
        draw_card(kind.look(), packet, Paint::PLAIN, &mut stage.canvas);
        stage.canvas.text_in(translate(&kind.name), column.cut_top(26.0), outlined(19.0).coloured(palette::BUTTER));
        stage.canvas.text_in(translate(&kind.about), column, outlined(13.0));
    }
}

fn draw_ending(age: f32, stage: &mut Stage) {
    let view = stage.canvas.visible();
    let swag = art::BUNTING.size().x.min(120.0);
    for index in 0..=(view.w / swag) as usize {
        stage.canvas.draw(&art::BUNTING, at(vec2((index as f32 + 0.5) * swag, stage.safe.y + 14.0)));
    }
    let mut room = stage.safe.inset(10.0, 0.0).limited(480.0, 330.0);
    stage.canvas.text_in(
        Phrase("Best in Show!").text(),
        room.cut_top(70.0).inset(0.0, 14.0),
        outlined(36.0).coloured(palette::GOLD),
    );
    let (podium, parade) = (room.cut_top(120.0).limited(250.0, 120.0), room.cut_bottom(70.0));
    let trophy = podium.column(2, 0.0, 1).center();
    stage.canvas.draw(&art::SUN_RAYS, at(trophy).scaled(2.6).turned(0.6 * age * stage.motion()));
    stage.canvas.draw(&art::TROPHY, at(trophy).scaled(1.15 * tween::overshoot(age - 0.5)));
    draw_portrait("neighbour", "cheer", podium.column(2, 0.0, 0), Paint::PLAIN, stage);
    for (index, look) in PARADE.into_iter().enumerate() {
        let hop = 12.0 * tween::sway(age + index as f32 * 0.15, 0.7).max(0.0) * stage.motion();
        let cell: Rect = parade.column(PARADE.len(), 0.0, index);
        draw_portrait(look, "idle", cell.offset(vec2(0.0, -hop)), Paint::PLAIN, stage);
    }
    let lines = [
        Phrase("The mayor has gone home, and taken the village with him."),
        Phrase("They only ever wanted to know how you grow your marrows."),
        Phrase("Now put the kettle on, dear. You have earned it."),
    ];
    let line = (age / (ENDING_SECONDS - PAUSE_SECONDS) * lines.len() as f32) as usize;
    stage.canvas.text_in(lines[line.min(lines.len() - 1)].text(), room, outlined(18.0));
}
