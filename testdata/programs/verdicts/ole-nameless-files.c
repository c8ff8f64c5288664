/* Fills the disk with files that have no name. */
#include <stdio.h>
#include <unistd.h>

int main(void) {
    for (int file = 0; file < 20; file++) {
        if (ftruncate(fileno(fopen("gone", "w")), 50 << 20) != 0) return 1;
        unlink("gone");
    }
    sleep(1);
    puts("7\nBCABCCB");
}
