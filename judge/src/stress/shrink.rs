//! Makes a failure smaller: fewer cases, then nearer states, then a plainer colour scheme.

use std::time::{Duration, Instant};

use turnwise_gen::{Dice, NearestFirst};
use turnwise_puzzle::{Case, Labels, Start, State};

use super::Plan;
use super::lab::{Failure, Item, Lab};
use super::sweep::Sweep;
use crate::{JudgeError, Verdict};

/// The least time for shrinking, however short the search was.
const PATIENCE: Duration = Duration::from_secs(5);

/// A program that never ends would cost the whole time limit at every step. So a time-out is first
/// shrunk under a tenth of it, and the result counts if it also fails under the full limit.
pub(super) fn shrink_hang(
    lab: Lab<'_>,
    failure: &Failure,
    plan: &Plan,
) -> Result<Option<(Failure, bool)>, JudgeError> {
    if failure.verdict != Verdict::TimeLimitExceeded {
        return Ok(None);
    }
    let (smallest, is_smallest) =
        shrink(lab.within(lab.limits.cpu / 10), failure.clone(), &Plan { budget: None, ..*plan })?;
    Ok(lab.attempt(&smallest.items)?.failure.map(|confirmed| (confirmed, is_smallest)))
}

/// Returns the smallest failure found, and whether every nearer state was tried.
pub(super) fn shrink(
    lab: Lab<'_>,
    failure: Failure,
    plan: &Plan,
) -> Result<(Failure, bool), JudgeError> {
    let time_outs = if failure.verdict == Verdict::TimeLimitExceeded {
        2 * lab.limits.cpu
    } else {
        Duration::ZERO
    };
    let patience = plan.budget.unwrap_or_default().max(PATIENCE).max(time_outs);
    let cleared_below = failure.cleared_below;
    let mut shrinker = Shrinker {
        lab,
        best: failure,
        deadline: Instant::now() + patience,
        dice: Dice::new(plan.seed, u64::MAX),
    };
    shrinker.fewer_cases()?;
    for position in 0..shrinker.best.items.len() {
        shrinker.plainer_line(position)?;
        shrinker.descend(position, cleared_below)?;
    }
    let is_smallest = match shrinker.best.items.len() {
        1 => shrinker.scan_alone(cleared_below)?,
        count => (0..count)
            .try_for_each(|position| shrinker.scan_among_others(position))
            .map(|()| false)?,
    };
    // A scan may have used up the time, and this step is short.
    shrinker.deadline = shrinker.deadline.max(Instant::now() + Duration::from_secs(1));
    for position in 0..shrinker.best.items.len() {
        shrinker.plainer_labels(position)?;
    }
    Ok((shrinker.best, is_smallest))
}

struct Shrinker<'a> {
    lab: Lab<'a>,
    best: Failure,
    deadline: Instant,
    dice: Dice,
}

impl Shrinker<'_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Keeps a failure, unless that would trade a wrong answer or a crash for mere slowness.
    fn keep(&mut self, failure: Option<Failure>) -> bool {
        let timed_out = |failure: &Failure| failure.verdict == Verdict::TimeLimitExceeded;
        let better = failure.filter(|failure| !timed_out(failure) || timed_out(&self.best));
        better.map(|failure| self.best = failure).is_some()
    }

    /// Runs these cases if there is time, and keeps them if they fail.
    fn try_items(&mut self, items: &[Item]) -> Result<bool, JudgeError> {
        Ok(self.has_time() && self.keep(self.lab.attempt(items)?.failure))
    }

    fn try_item(&mut self, position: usize, item: Item) -> Result<bool, JudgeError> {
        let mut items = self.best.items.clone();
        items[position] = item;
        self.try_items(&items)
    }

    fn fewer_cases(&mut self) -> Result<(), JudgeError> {
        let (items, blamed) = (self.best.items.clone(), self.best.evidence.number as usize);
        // Most failures need only the blamed case, or that and a neighbour.
        for range in [
            blamed.wrapping_sub(1)..blamed,
            blamed.wrapping_sub(2)..blamed,
            blamed.wrapping_sub(1)..blamed + 1,
            0..blamed,
        ] {
            let part = items.get(range).filter(|part| (1..items.len()).contains(&part.len()));
            if part.map_or(Ok(false), |part| self.try_items(part))? {
                break;
            }
        }
        let mut size = self.best.items.len() / 2;
        while size > 0 && self.has_time() {
            let mut start = 0;
            while start < self.best.items.len() && size < self.best.items.len() && self.has_time() {
                let items = &self.best.items;
                let rest = [&items[..start], &items[items.len().min(start + size)..]].concat();
                start += if self.try_items(&rest)? { 0 } else { size };
            }
            size = if size > 1 { size.div_ceil(2) } else { 0 };
        }
        Ok(())
    }

    /// Writes a cuber's line in the usual form, or else drops moves from it.
    fn plainer_line(&mut self, position: usize) -> Result<(), JudgeError> {
        let item = self.best.items[position].clone();
        let Some(line) = item.line else { return Ok(()) };
        if self.try_item(position, item.case.into())? {
            return Ok(());
        }
        let mut words: Vec<_> = line.split(' ').collect();
        for dropped in (0..words.len()).rev() {
            let shorter = [&words[..dropped], &words[dropped + 1..]].concat();
            if !shorter.is_empty()
                && self.try_item(
                    position,
                    Item::all_in(self.lab.problem, shorter.join(" ").as_bytes()).remove(0),
                )?
            {
                words = shorter;
            }
        }
        Ok(())
    }

    /// The case at `position` with another state; a move limit stays as near to the distance.
    fn with_state(&self, position: usize) -> impl Fn(State) -> Item + use<> {
        let (case, table) = (self.best.items[position].case, self.lab.table);
        move |state| {
            let nearer_by = table.distance(case.state).saturating_sub(table.distance(state));
            Case {
                state,
                limit: case.limit.map(|limit| limit.saturating_sub(nearer_by.into())),
                ..case
            }
            .into()
        }
    }

    fn distance_at(&self, position: usize) -> u8 {
        self.lab.distance(&self.best.items[position])
    }

    /// Quick guesses at each nearer distance: either end of the answer, and a random state.
    fn descend(&mut self, position: usize, from: u8) -> Result<(), JudgeError> {
        let (puzzle, item) = (self.lab.problem.puzzle, &self.best.items[position]);
        let moves: Vec<_> = self.lab.table.answer(item.case.state).moves().collect();
        let nearer = if item.line.is_none() { from..self.distance_at(position) } else { 0..0 };
        for distance in nearer {
            let ends = [&moves[..distance.into()], &moves[moves.len() - usize::from(distance)..]];
            let mut guesses =
                ends.map(|end| puzzle.state_answered_by(end.iter().copied())).to_vec();
            guesses.push(self.lab.state_within(distance, &mut self.dice));
            guesses.dedup();
            for guess in guesses {
                if self.try_item(position, self.with_state(position)(guess))? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn nearer_items(&self, position: usize, from: u8) -> impl Iterator<Item = Item> + use<> {
        let counts = self.lab.table.counts();
        let nearer_than = |distance: u8| counts[..distance.into()].iter().sum::<u32>() as usize;
        let states = NearestFirst::new(self.lab.problem.puzzle)
            .take(nearer_than(self.distance_at(position)));
        states.skip(nearer_than(from)).map(self.with_state(position))
    }

    /// Tries all nearer states, nearest first, and says whether there was time for that.
    fn scan_alone(&mut self, from: u8) -> Result<bool, JudgeError> {
        if self.distance_at(0) <= from || self.best.items[0].line.is_some() {
            return Ok(self.distance_at(0) <= from);
        }
        let mut nearer = self.nearer_items(0, from);
        let mut sweep = Sweep::new(self.lab, &|_| ());
        let found =
            if self.has_time() { sweep.until(Some(self.deadline), &mut nearer)? } else { None };
        let all_answered = sweep.coverage.too_slow == 0;
        let Some(found) = found else { return Ok(all_answered && nearer.next().is_none()) };

        // The failure is the first in its file, but must also happen alone.
        let deadline = std::mem::replace(&mut self.deadline, Instant::now() + PATIENCE);
        let previous = std::mem::replace(&mut self.best, found);
        let first_blamed = self.best.evidence.case;
        self.fewer_cases()?;
        self.deadline = deadline;
        let found = std::mem::replace(&mut self.best, previous);
        let is_first = first_blamed == Some(found.items[0].case);
        Ok(found.items.len() == 1 && self.keep(Some(found)) && is_first && all_answered)
    }

    fn scan_among_others(&mut self, position: usize) -> Result<(), JudgeError> {
        if self.has_time()
            && self.distance_at(position) > 0
            && self.best.items[position].line.is_none()
        {
            for item in self.nearer_items(position, 0) {
                if !self.has_time() || self.try_item(position, item)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Tries the plainest labels, and then those that differ from them by one swap.
    fn plainer_labels(&mut self, position: usize) -> Result<(), JudgeError> {
        let (Start::Varied(plainest), Item { case, line: None }) =
            (self.lab.problem.start, self.best.items[position].clone())
        else {
            return Ok(());
        };
        let all =
            (0..Labels::count(self.lab.problem.shape())).map(|number| plainest.rearranged(number));
        let plainer = |labels: &Labels| {
            labels.differences(plainest) < case.labels.differences(plainest).min(3)
        };
        for labels in all.filter(plainer) {
            if self.try_item(position, Case { labels, ..case }.into())? {
                break;
            }
        }
        Ok(())
    }
}
