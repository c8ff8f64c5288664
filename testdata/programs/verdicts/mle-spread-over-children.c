/* Four processes, each within the limit. */
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    fork();
    fork();
    volatile char *memory = malloc(30 << 20);
    for (int at = 0; at < 30 << 20; at += 4096) memory[at] = 1;
    sleep(1);
}
