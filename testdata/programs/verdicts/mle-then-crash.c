/* Passes the memory limit and then crashes; MLE comes first. */
#include <stdlib.h>

int main(void) {
    volatile char *memory = malloc(66 << 20);
    for (int at = 0; at < 66 << 20; at += 4096) memory[at] = 1;
    abort();
}
