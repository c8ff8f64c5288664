/* Prints 200 MB on stderr. */
#include <stdio.h>

static char block[1 << 20];

int main(void) {
    for (int count = 0; count < 200; count++) fwrite(block, 1, sizeof block, stderr);
    puts("7\nBCABCCB");
}
