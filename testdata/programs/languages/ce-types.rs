fn main() {
    let moves: u8 = "seven";
}
