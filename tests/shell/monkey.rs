use crate::support::{console::Console, seeds};
use quadcade::engine::input::{Input, Key, KeyCode, Pointer};
use quadcade::engine::random::Dice;
use quadcade::engine::vec2;
use quadcade::platform::{Message, PadButton, PadId, Request, TextFile};
use std::collections::BTreeSet;

const INPUTS_A_SEED: usize = 25_000;

fn act(console: &mut Console, dice: &Dice) {
    use KeyCode as K;
    let keys = [
        K::Space,
        K::Enter,
        K::Left,
        K::Right,
        K::Up,
        K::Down,
        K::Tab,
        K::Q,
        K::E,
        K::X,
        K::F,
        K::M,
        K::P,
        K::Key1,
        K::Key3,
        K::Key7,
        K::Key9,
        K::Z,
    ];
    let pointer = *dice.pick(&[Pointer::Mouse, Pointer::Finger(0), Pointer::Finger(1)]).unwrap();
    let anywhere = vec2(dice.between(-0.05, 1.05), dice.between(-0.05, 1.05)) * console.window.size;
    let controls = &console.shell.stage().controls;
    // Aiming at controls gets it far deeper than chance would; it is slow to turn back, for the same reason.
    let aimed = dice
        .pick(&controls.shown)
        .filter(|control| !["Back", "Leave", "Pause", "Ten times more"].contains(&control.id.0) || dice.chance(0.08));
    let landmarks: Vec<_> = controls.landmarks().collect();
    let spot = aimed.or(dice.pick(&landmarks)).map_or(anywhere, |control| control.pixels.center());
    let pad = [
        Message::Pad(PadId(dice.below(2) as usize), PadButton::A, dice.chance(0.6)),
        Message::Stick(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)),
        Message::PadUnplugged,
    ];
    let queue = &mut console.shell.queue;
    match dice.below(1000) {
        0..300 => {
            [Input::Press(pointer, spot), Input::Release(pointer, spot)].into_iter().for_each(|input| queue.push(input))
        }
        300..650 => queue.push(
            *dice
                .pick(&[
                    Input::Press(pointer, anywhere),
                    Input::Move(pointer, anywhere),
                    Input::Release(pointer, anywhere),
                    Input::Cancel(pointer),
                ])
                .unwrap(),
        ),
        650..970 => queue.push(Input::Keyboard(*dice.pick(&keys).unwrap(), dice.chance(0.6))),
        970..972 => queue
            .push(*dice.pick(&[Input::Letter('é'), Input::Key(Key::Undo, true), Input::Key(Key::Redo, true)]).unwrap()),
        972..976 => queue.push(Input::Keyboard(K::Escape, true)),
        976..979 => console.shell.receive(dice.pick(&pad).unwrap().clone()),
        979..982 => queue.push(Input::Focus(dice.chance(0.6))),
        982..985 => console.now += f64::from(dice.between(0.0, 40.0)),
        985..988 => console.wait(f64::from(dice.between(0.0, 4.0))),
        988..990 => {
            console.window.size =
                vec2(*dice.pick(&[0.0, 1.0, 7.0, 5000.0]).unwrap(), *dice.pick(&[0.0, 1.0, 300.0]).unwrap())
        }
        _ => console.window.size = vec2(dice.between(200.0, 2000.0), dice.between(200.0, 2000.0)),
    }
    // What it shares or exports comes straight back in.
    for request in std::mem::take(&mut console.shell.context.requests) {
        if let Request::Share(text)
        | Request::SaveFile(TextFile { text, .. })
        | Request::ShareFile(TextFile { text, .. }, _) = request
        {
            console.shell.receive(Message::Text(text));
        }
    }
}

#[test]
fn a_monkey_causes_no_panic_and_can_always_get_back_to_the_hub() {
    let mut visited = BTreeSet::new();
    for seed in seeds(4, 40) {
        let (mut console, dice) = (Console::at(""), Dice::new(seed, "monkey", 0));
        console.frame_rate = 20.0;
        for count in 1..=INPUTS_A_SEED {
            act(&mut console, &dice);
            while dice.chance(0.4) || console.shell.queue.inputs.len() > 6 {
                console.frame();
                visited.insert(console.shell.sign().screen);
            }
            if count % 500 == 0 {
                (0..10).for_each(|_| console.key(Key::Back));
                assert_eq!(console.shell.sign().screen, "hub", "seed {seed}");
            }
        }
    }
    let all = [
        "almanac",
        "missions",
        "shed",
        "bin",
        "book",
        "briefing",
        "challenge",
        "daily",
        "editor",
        "fair",
        "hub",
        "leagues",
        "name",
        "postcard",
        "quadathlon",
        "map",
        "naming",
        "play",
        "question",
        "records",
        "replays",
        "settings",
        "swarm",
        "title",
        "unfinished",
        "watch",
    ];
    // A game's pack is embedded here, so the wait for it lasts a frame at most.
    visited.remove("loading");
    assert_eq!(visited, BTreeSet::from(all));
}
