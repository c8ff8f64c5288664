//! Says why no cube looks like a given net.

use super::corners;

const CORNER_NAMES: [&str; 8] = [
    "down-back-left",
    "up-right-front",
    "up-front-left",
    "up-left-back",
    "up-back-right",
    "down-front-right",
    "down-left-front",
    "down-right-back",
];

/// Why no sequence of moves solves a cube. Corners are named by where they are in the net.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum Impossible {
    #[error("each colour must appear 4 times, but there are {counts}")]
    ColourCount { counts: String },
    #[error("the {corner} corner shows {colour} twice")]
    RepeatedColour { corner: &'static str, colour: char },
    #[error("the {corner} corner shows {} and {}, which are opposite colours", colours[0], colours[1])]
    OppositeColours { corner: &'static str, colours: [char; 2] },
    #[error("the same corner appears twice, at {} and at {}", corners[0], corners[1])]
    RepeatedCorner { corners: [&'static str; 2] },
    #[error("the {corner} corner is mirrored")]
    Mirrored { corner: &'static str },
    #[error("one corner is twisted")]
    Twisted,
}

/// Three pairs of opposite colours.
type Axes = [[u8; 2]; 3];

impl Impossible {
    /// The plainest fault of stickers that are known to be impossible.
    #[cold]
    pub(super) fn diagnose(stickers: &[u8; 24], colours: [u8; 6]) -> Self {
        let corners = corners(stickers);
        let axes = likeliest_axes(&corners, colours);
        miscounted(stickers, colours)
            .or_else(|| repeated_colour(&corners))
            .or_else(|| opposite_colours(&corners, axes))
            .or_else(|| repeated_corner(&corners))
            .or_else(|| mirrored(&corners, axes))
            .unwrap_or(Self::Twisted)
    }
}

fn miscounted(stickers: &[u8; 24], colours: [u8; 6]) -> Option<Impossible> {
    let counts: Vec<_> = colours
        .into_iter()
        .map(|colour| (memchr::memchr_iter(colour, stickers).count(), char::from(colour)))
        .filter(|&(count, _)| count != 4)
        .map(|(count, colour)| format!("{count} {colour}"))
        .collect();
    (!counts.is_empty()).then(|| Impossible::ColourCount { counts: counts.join(" and ") })
}

fn repeated_colour(corners: &[[u8; 3]; 8]) -> Option<Impossible> {
    corners.iter().zip(CORNER_NAMES).find_map(|(shown, corner)| {
        let side = (0..3).find(|&side| shown[side] == shown[(side + 1) % 3])?;
        Some(Impossible::RepeatedColour { corner, colour: char::from(shown[side]) })
    })
}

/// The pairing of the colours that the fewest corners contradict.
fn likeliest_axes(corners: &[[u8; 3]; 8], colours: [u8; 6]) -> Axes {
    let pairing = |number: usize| {
        let mut left = colours.to_vec();
        [number / 3, number % 3, 0].map(|partner| [left.remove(0), left.remove(partner)])
    };
    let clashes = |&axes: &Axes| corners.iter().filter_map(|shown| clash(shown, axes)).count();
    (0..15).map(pairing).min_by_key(clashes).expect("six colours can be paired")
}

fn clash(shown: &[u8; 3], axes: Axes) -> Option<[u8; 2]> {
    axes.into_iter().find(|pair| pair.iter().all(|colour| shown.contains(colour)))
}

fn opposite_colours(corners: &[[u8; 3]; 8], axes: Axes) -> Option<Impossible> {
    corners.iter().zip(CORNER_NAMES).find_map(|(shown, corner)| {
        Some(Impossible::OppositeColours { corner, colours: clash(shown, axes)?.map(char::from) })
    })
}

fn repeated_corner(corners: &[[u8; 3]; 8]) -> Option<Impossible> {
    (1..8).find_map(|second| {
        let same = |other: &[u8; 3]| other.iter().all(|colour| corners[second].contains(colour));
        let first = corners[..second].iter().position(same)?;
        Some(Impossible::RepeatedCorner { corners: [CORNER_NAMES[first], CORNER_NAMES[second]] })
    })
}

/// Either handedness makes a legal scheme, so the mirrored corners are those in the minority.
fn mirrored(corners: &[[u8; 3]; 8], axes: Axes) -> Option<Impossible> {
    let right_handed = corners.map(|shown| {
        let side_of = |axis: usize| shown.iter().position(|colour| axes[axis].contains(colour));
        let in_axis_order = side_of(0).map(|side| (side + 1) % 3) == side_of(1);
        axes.iter().fold(in_axis_order, |hand, pair| hand ^ shown.contains(&pair[0]))
    });
    let majority = right_handed.iter().filter(|&&right| right).count() >= 4;
    let odd_one = right_handed.iter().position(|&right| right != majority)?;
    Some(Impossible::Mirrored { corner: CORNER_NAMES[odd_one] })
}
