fn main() {
    panic!("no answer");
}
