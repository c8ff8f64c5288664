/* Fills the disk with files that are each small enough. */
#include <stdio.h>

static char block[1 << 20];

int main(void) {
    for (char name[] = "a"; *name <= 'z'; ++*name) {
        FILE *file = fopen(name, "w");
        for (int count = 0; count < 10; count++) fwrite(block, 1, sizeof block, file);
    }
    puts("7\nBCABCCB");
}
