/* Prints 200 MB. */
#include <stdio.h>

static char block[1 << 20];

int main(void) {
    for (int count = 0; count < 200; count++) fwrite(block, 1, sizeof block, stdout);
}
