//! Nets that are nearly cubes. Changes to single bytes almost never twist or mirror a corner.

use turnwise_puzzle::{Case, Cases, Labels, Picture, Problem, Shape};
use turnwise_solver::numbering;

use super::input_rubik;

/// Cubes whose corners are taken out and put back, rightly or not.
pub fn nets(data: &[u8]) {
    let problem = Problem::named("rubik").unwrap();
    let lettered = Picture::lettered_cube();
    let rows = lettered.to_string();
    let corners =
        lettered.corners().map(|corner| corner.map(|name| rows.find(char::from(name)).unwrap()));

    let (mut text, mut solvable) = (Vec::new(), Vec::new());
    for choices in data.as_chunks::<8>().0.iter().take(12) {
        let [a, b, c, scheme, change, first, second, colour] = choices.map(usize::from);
        let state = numbering::state(
            Shape::Cube,
            (a << 16 | b << 8 | c) as u32 % numbering::count(Shape::Cube),
        );
        let mut net = Vec::new();
        problem.write_cases(
            &[Case::new(state, Labels::USUAL_COLOURS.rearranged(scheme as u32 * 7 % 720))],
            &mut net,
        );

        let (first, second) = (corners[first % 8], corners[second % 8]);
        let ([p, q, r], [s, t, u]) = (first.map(|at| net[at]), second.map(|at| net[at]));
        let (into_first, into_second, stays_solvable) = match change % 32 {
            0 => ([s, t, u], [p, q, r], Some(true)),
            1 if first != second => ([q, r, p], [u, s, t], Some(true)),
            2 if first != second => ([q, r, p], [s, t, u], Some(false)),
            3 if first != second => ([p, r, q], [s, t, u], Some(false)),
            4 if first != second => ([s, t, u], [s, t, u], Some(false)),
            5 => ([p, t, r], [s, q, u], None),
            6 => ([p, q, r], [s, t, b"RGBYOWr."[colour % 8]], None),
            _ => ([p, q, r], [s, t, u], Some(true)),
        };
        for (at, sticker) in
            first.into_iter().zip(into_first).chain(second.into_iter().zip(into_second))
        {
            net[at] = sticker;
        }
        solvable.extend(stays_solvable.map(|expected| (net.clone(), expected)));
        text.extend(net);
    }
    for (net, expected) in solvable {
        assert_eq!(
            Cases::new(problem, &net[..]).skip_all().is_ok(),
            expected,
            "{}",
            net.escape_ascii()
        );
    }
    text.extend(problem.end_marker().bytes());
    input_rubik(&text);
}
