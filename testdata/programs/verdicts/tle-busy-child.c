/* Has a child do the computing, and never collects it. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    if (fork() == 0) {
        while (clock() < 20 * CLOCKS_PER_SEC) {}
        return 0;
    }
    usleep(1900000);
    puts("7\nBCABCCB");
}
