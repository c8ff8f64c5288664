//! Solves a stream of cases.

use std::io::{self, Write};

use turnwise_puzzle::answer::Answer;
use turnwise_puzzle::stream::{self, BATCH_CASES, Threads};
use turnwise_puzzle::{Case, Cases, InputError, Move, Puzzle, Shape};

use crate::{Table, bfs, ida};

/// How to find the answers. All methods give the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Look them up.
    Table,
    /// Breadth-first search, for squares.
    Bfs,
    /// IDA*, for cubes.
    Ida,
}

/// Why solving stopped. The answers before that point have been written.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    /// A case cannot be read or solved.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The answers cannot be written.
    #[error(transparent)]
    Output(#[from] io::Error),
    /// The method is for the other puzzle.
    #[error("`bfs` solves only squares, and `ida` only cubes")]
    WrongMethod,
}

type Search = fn(Puzzle, &Case) -> Vec<Move>;

/// Writes the answer to every case, in order.
pub fn solve(
    cases: &mut Cases<'_>,
    method: Method,
    threads: Threads,
    output: &mut (dyn Write + Send),
) -> Result<(), SolveError> {
    let problem = cases.problem();
    let search: Option<Search> = match (method, problem.shape()) {
        (Method::Table, _) => None,
        (Method::Bfs, Shape::Square) => Some(bfs::answer),
        (Method::Ida, Shape::Cube) => Some(ida::answer),
        _ => return Err(SolveError::WrongMethod),
    };
    // A search takes long enough that each case is worth sharing out and printing by itself.
    let batch_size = if search.is_some() { 1 } else { BATCH_CASES };
    stream::run(
        threads,
        |(batch, _): &mut (Vec<Case>, Vec<u8>)| Ok(cases.read(batch, batch_size)?),
        |(batch, text)| {
            text.clear();
            let Some(search) = search else { return Table::write_answers(problem, batch, text) };
            for case in batch.iter() {
                let moves = search(problem.puzzle, case);
                let (head, tail) = moves.split_at(moves.len() / 2);
                problem.write_answers(
                    [(case, Answer::new([head, tail].map(Answer::phrase).each_ref()))],
                    text,
                );
            }
        },
        |(_, text)| Ok(output.write_all(text)?),
    )
}
