//! A party's gathering, its scoreboard and its podium.

use super::Look;
use crate::engine::clock::TICK;
use crate::engine::colour::{Colour, Paint};
use crate::engine::controls::Device;
use crate::engine::input::{Grip, Input, Key, MOST_SEATS, Seat, name_of};
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, Vec2, art, palette, tween, vec2};
use crate::games::tap_flight::Physics;
use crate::games::tap_flight::voyage::bots::Guests;
use crate::games::tap_flight::voyage::rules::{Command, GATHERING_SECONDS, ROUNDS, Voyage};
use crate::text;

pub const PODIUM_SECONDS: f32 = 5.0;
const DISC: f32 = 84.0;
const CORNER_MARK: f32 = 22.0;
const COLOURS: [Colour; MOST_SEATS] = [palette::GOLD, palette::SKY, palette::PINK, palette::LIME];

#[derive(Default)]
pub struct Party {
    guests: Guests,
    /// Until the run is under way, a press takes no seat.
    pub is_open: bool,
    wants_bot: bool,
}

pub fn name_of_seat<P: Physics>(voyage: &Voyage<P>, seat: usize) -> Line {
    if voyage.state.fliers[seat].is_bot { Phrase("Bot {}") } else { Phrase("Player {}") }.with(seat + 1)
}

/// A seat's number, on its colour.
pub fn draw_tag(seat: usize, centre: Vec2, stage: &mut Stage) {
    stage.canvas.nine_slice(&art::BUTTON, centred(centre, 19.0, 19.0), 0.5, COLOURS[seat]);
    stage.canvas.text(&text!("{}", seat + 1), centre, outlined(13.0));
}

fn draw_portrait<P: Physics>(seat: usize, centre: Vec2, scale: f32, stage: &mut Stage) {
    let pose = P::cabinet().characters[seat].pose(stage.time * stage.motion() + seat as f32).blinking(stage.time);
    pose.draw(&mut stage.canvas, at(centre).scaled(scale), Paint::PLAIN);
}

fn grip_in_words(grip: Grip) -> Line {
    match grip {
        Grip::Key(code) => text!("{}", name_of(code)),
        Grip::Pad(_) => text!("{}", Phrase("Gamepad")),
        Grip::Corner { .. } => Line::new(),
    }
}

impl Party {
    /// Each key, gamepad and corner of the screen is one person. After a break, they get the seats in the order of pressing.
    pub fn input<P: Physics>(&mut self, input: Input, voyage: &Voyage<P>, stage: &mut Stage) -> Option<Command> {
        self.wants_bot |= input == Input::Key(Key::Tab, true);
        let is_press = matches!(input, Input::Press(..) | Input::Keyboard(_, true) | Input::Key(Key::Action, true));
        let (state, seats) = (&voyage.state, &mut stage.controls.seats);
        let mut people = (0..state.fliers.len()).filter(|seat| !state.fliers[*seat].is_bot);
        let has_room = seats.count() < people.clone().count() || state.is_gathering && state.fliers.len() < MOST_SEATS;
        let Seat(person) =
            if has_room && self.is_open && is_press { seats.join() } else { seats.acting() }.filter(|_| is_press)?;
        people.nth(person).map(Command::Tap).or(state.is_gathering.then_some(Command::Join))
    }

    pub fn steer<P: Physics>(&mut self, voyage: &Voyage<P>) -> Option<Command> {
        std::mem::take(&mut self.wants_bot).then_some(Command::AddBot).or_else(|| self.guests.command(voyage))
    }

    pub fn draw_gathering<P: Physics>(&mut self, voyage: &Voyage<P>, is_interactive: bool, stage: &mut Stage) {
        let fliers = &voyage.state.fliers;
        if fliers.is_empty() && !self.is_open {
            stage.controls.seats = Default::default();
        }
        if !stage.controls.device.moves_focus() {
            draw_corner_discs(voyage, stage);
        }
        let plate = stage.safe.limited(340.0, 250.0);
        stage.plate(plate);
        let mut inside = plate.inset(10.0, 8.0);
        let words = match stage.controls.device {
            Device::Finger => Phrase("Each player: touch a corner of the screen."),
            _ => Phrase("Each player: press a key or a gamepad’s A, or touch a corner of the screen."),
        };
        stage.canvas.text_in(words.text(), inside.cut_top(62.0).inset(0.0, 3.0), outlined(16.0));
        let footer = inside.cut_bottom(BUTTON);
        let share = if fliers.is_empty() { 0.0 } else { voyage.state.pause as f32 * TICK / GATHERING_SECONDS };
        stage.bar(inside.cut_bottom(18.0).inset(30.0, 4.0), share, palette::LIME);
        let mut person = 0;
        for (seat, colour) in COLOURS.into_iter().enumerate() {
            let mut cell = inside.column(MOST_SEATS, 4.0, seat);
            stage.canvas.nine_slice(&art::SLAB, cell, 0.7, colour.faded(if seat < fliers.len() { 0.6 } else { 0.15 }));
            let Some(flier) = fliers.get(seat) else { continue };
            let grip = stage.controls.seats.grip_of(Seat(person)).filter(|_| !flier.is_bot);
            person += usize::from(!flier.is_bot);
            stage.canvas.text_in(
                &grip.map_or(name_of_seat(voyage, seat), grip_in_words),
                cell.cut_bottom(30.0).inset(2.0, 1.0),
                outlined(13.0),
            );
            draw_portrait::<P>(seat, cell.center() + vec2(0.0, 6.0), 1.1, stage);
            draw_tag(seat, cell.point() + 11.0, stage);
        }
        let label = text!("{}{}", Phrase("Add a bot"), if stage.controls.device.moves_focus() { " (Tab)" } else { "" });
        if is_interactive && (1..MOST_SEATS).contains(&fliers.len()) {
            let button = Button::new(Phrase("Add a bot"), &art::ICON_PLUS).labelled(&label);
            self.wants_bot |= stage.button(button, footer.limited(230.0, BUTTON));
        }
    }
}

/// The seat of each quarter of the screen, row by row, if someone plays by touching it.
fn corner_seats<P: Physics>(voyage: &Voyage<P>, stage: &Stage) -> [Option<usize>; 4] {
    let mut corners = [None; 4];
    let seats = (0..voyage.state.fliers.len()).filter(|seat| !voyage.state.fliers[*seat].is_bot);
    for (person, seat) in seats.enumerate() {
        if let Some(Grip::Corner { is_right, is_low }) = stage.controls.seats.grip_of(Seat(person)) {
            corners[usize::from(is_right) + 2 * usize::from(is_low)] = Some(seat);
        }
    }
    corners
}

/// Where to touch to join, and who has.
fn draw_corner_discs<P: Physics>(voyage: &Voyage<P>, stage: &mut Stage) {
    let (middle, reach) = (stage.safe.center(), stage.safe.size() / 2.0 - vec2(0.6 * DISC, 0.6 * DISC + BUTTON));
    let ways = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    for (way, seat) in ways.into_iter().zip(corner_seats(voyage, stage)) {
        let centre = middle + way * reach;
        let colour = seat.map_or(palette::WHITE.faded(0.55), |seat| COLOURS[seat]);
        stage.canvas.nine_slice(&art::BUTTON, centred(centre, DISC, DISC), 2.6, colour);
        match seat {
            Some(seat) => stage.canvas.text(&text!("{}", seat + 1), centre, outlined(40.0)),
            None => stage.canvas.draw(&art::HAND, art::HAND.fitted(centred(centre, DISC, DISC).inset(20.0, 20.0))),
        }
    }
}

/// Marks the edge of each quarter that someone plays by.
pub fn draw_corners<P: Physics>(voyage: &Voyage<P>, stage: &mut Stage) {
    for (corner, seat) in corner_seats(voyage, stage).into_iter().enumerate() {
        let Some(seat) = seat else { continue };
        let mut quarter = stage.safe.cell([2, 2], 0.0, corner);
        let edge = if corner % 2 == 1 { quarter.cut_right(CORNER_MARK) } else { quarter.cut_left(CORNER_MARK) };
        stage.canvas.nine_slice(&art::SLAB, edge.inset(7.0, 24.0), 0.5, COLOURS[seat].faded(0.6));
        draw_tag(seat, edge.center(), stage);
    }
}

/// The rounds that each seat has won.
pub fn tally<P: Physics>(voyage: &Voyage<P>) -> Line {
    let wins: Vec<_> = voyage.state.fliers.iter().map(|flier| flier.wins.to_string()).collect();
    Phrase("Rounds: {}").with(wins.join(" – "))
}

/// Each seat's wins, down the side.
pub fn draw_scoreboard<P: Physics>(voyage: &Voyage<P>, stage: &mut Stage) {
    let corner = stage.handed(Rect::new(stage.safe.x + 10.0, stage.safe.y + 10.0, 80.0, 96.0));
    for (seat, flier) in voyage.state.fliers.iter().enumerate() {
        let row = corner.row(MOST_SEATS, 0.0, seat);
        draw_tag(seat, row.column(4, 0.0, 0).center(), stage);
        for win in 0..=ROUNDS as usize / 2 {
            let star = if win < flier.wins as usize { &art::STAR } else { &art::STAR_EMPTY };
            stage.canvas.draw(star, at(row.column(4, 0.0, win + 1).center()).scaled(0.45));
        }
    }
}

/// `age` is the seconds since the party ended.
pub fn draw_podium<L: Look>(voyage: &Voyage<L::Physics>, age: f32, stage: &mut Stage) {
    /// The column of each place from first to last.
    const COLUMNS: [usize; MOST_SEATS] = [1, 0, 2, 3];
    stage.veil(1.5 * tween::ease_out(age * 3.0));
    let standings = voyage.standings();
    let mut area = stage.safe.limited(84.0 * standings.len() as f32, 300.0);
    let heading = centred(area.cut_top(44.0).center(), 330.0, 44.0);
    stage.canvas.text_in(
        &Phrase("{} wins!").with(name_of_seat(voyage, standings[0])),
        heading,
        outlined(30.0).coloured(palette::GOLD),
    );
    for (place, &seat) in standings.iter().enumerate() {
        let risen = tween::overshoot((age - 0.3 * (standings.len() - place) as f32) * 2.0);
        let step =
            area.column(standings.len(), 4.0, COLUMNS[place]).cut_bottom(14.0 + (130.0 - 30.0 * place as f32) * risen);
        let hop = if place == 0 { 16.0 * tween::sway(age, 1.0).abs() * stage.motion() } else { 0.0 };
        stage.canvas.nine_slice(&art::BUTTON, step, 0.8, COLOURS[seat]);
        draw_portrait::<L::Physics>(seat, vec2(step.center().x, step.y - 36.0 - hop), 1.5, stage);
        stage.canvas.text(&text!("{}", place + 1), step.center(), outlined(28.0).faded(risen.min(1.0)));
    }
    stage.fireworks();
}
