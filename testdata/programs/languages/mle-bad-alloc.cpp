// Asks for more than any machine has, which looks like an abort.
#include <vector>

int main(int count, char **) { return std::vector<char>(std::size_t(count) << 46)[1]; }
