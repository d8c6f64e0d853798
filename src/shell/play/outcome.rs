//! Counts a run that has ended, and works out what there is to say about it.

use super::gains::Gains;
use super::session::Session;
use crate::engine::language::{Line, Phrase};
use crate::games::{self, LEG, Level, Stall};
use crate::profile::{Award, Best, GameRecords};
use crate::replay::Recording;
use crate::shell::context::Context;
use crate::{platform, text};

pub struct Outcome {
    pub heading: Line,
    pub won: bool,
    pub score: u32,
    pub stars: u32,
    pub medals: usize,
    /// Of the day, the level or the mode, with this run counted.
    pub best: Best,
    pub is_record: bool,
    /// Why it ended as it did, and what to aim for next.
    pub verdict: Option<Line>,
    pub outlook: Option<Line>,
    pub gains: Gains,
}

/// What the run competes with. A player's own level has no records.
fn best_for(session: &Session, records: &GameRecords) -> Best {
    let level = &session.recording.setup.level;
    match (&session.occasion.daily, level) {
        (_, Level::Custom(_)) => Best::default(),
        _ if session.occasion.practice.is_some() => Best::default(),
        _ if session.recording.mode().name == LEG => records.legs.at(session.recording.setup.seed as u32),
        (Some(daily), _) if daily.late => records.best_of_day(daily.day),
        (Some(daily), _) => records.dailies.at(daily.day),
        (None, _) => records.mode(session.recording.mode().name).best_on(level.number()),
    }
}

fn next_goal(session: &Session, records: &GameRecords) -> Option<Line> {
    let (mode, score) = (session.recording.mode(), session.recording.claimed_score);
    let scores = session.occasion.rivals.iter().map(|rival| rival.claimed_score);
    // The nearest that is still ahead, or else the best.
    match scores.clone().filter(|theirs| *theirs > score).min().or(scores.max()) {
        _ if session.occasion.practice.is_some() => Some(text!("{}", Phrase("Practice sets no record."))),
        Some(theirs) if score > theirs => Some(Phrase("You beat {}!").with(theirs)),
        Some(theirs) => Some(Phrase("Score to beat: {}").with(theirs)),
        None => {
            let medals_held = mode.medals_for(records.mode(mode.name).highest());
            Some(Phrase("Next medal at {}").with(mode.medals()?.get(medals_held)?))
        }
    }
}

fn heading(session: &Session) -> Phrase {
    match (session.run.status().outcome, &session.occasion.daily) {
        (games::Outcome::Won, _) if session.recording.mode().name == LEG => Phrase("Time’s up!"),
        (games::Outcome::Won, _) => Phrase("You won!"),
        (_, Some(daily)) if daily.late => Phrase("Late daily"),
        (_, Some(_)) => Phrase("Daily"),
        (games::Outcome::Running, None) => Phrase("Run ended"),
        (games::Outcome::Lost, None) => Phrase("Game over"),
    }
}

fn count(session: &Session, context: &mut Context) -> Gains {
    let Recording { game, setup, .. } = &session.recording;
    let (before, on_offer) = (context.profile.tickets(), context.profile.missions_on_offer());
    session.count(context);
    let (profile, after) = (&context.profile, context.profile.tickets());
    let mut awards = profile.game(game).unseen_awards(game);
    awards.extend((Stall::open_with(before)..Stall::open_with(after)).map(Award::Stall));
    let to_do = on_offer.into_iter().filter(|mission| !profile.has_done(mission));
    let missions = to_do.filter_map(|mission| Some((mission, mission.reached_in(game, setup, &*session.run)?)));
    Gains { tickets: [before, after], awards, missions: missions.collect() }
}

impl Outcome {
    pub fn count(session: &Session, context: &mut Context) -> Self {
        let (recording, status) = (&session.recording, session.run.status());
        let best_before = best_for(session, context.profile.game(recording.game));
        let gains = if session.occasion.practice.is_some() { Gains::default() } else { count(session, context) };
        platform::publish("hash", &text!("{:016x}", session.run.hash()));

        let records = context.profile.game(recording.game);
        let best = best_for(session, records);
        let verdict = session.run.is_over().then(|| session.run.verdict()).flatten();
        let headline = session.run.is_over().then(|| session.run.headline()).flatten();
        let outlook = if recording.commands.is_none() {
            Some(text!("{}", Phrase("Too long to replay: only its score is shared.")))
        } else {
            next_goal(session, records).filter(|_| headline.is_none())
        };
        Self {
            heading: headline.unwrap_or_else(|| text!("{}", heading(session))),
            won: status.outcome == games::Outcome::Won,
            score: status.score,
            stars: status.stars,
            medals: recording.mode().medals_for(status.score),
            best,
            is_record: best != best_before && best_before.is_beaten_by(status.score, recording.assisted),
            verdict,
            outlook,
            gains,
        }
    }

    /// Whether a player who only wants to start again should see it first.
    pub fn is_news(&self) -> bool {
        self.is_record || !self.gains.awards.is_empty()
    }
}
