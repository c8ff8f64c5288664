/* Sleeps for longer than the CPU limit, but within the wall limit. */
#include <stdio.h>
#include <unistd.h>

int main(void) {
    usleep(700000);
    puts("7\nBCABCCB");
}
