/* Writes 200 MB to the output file. */
#include <stdio.h>

static char block[1 << 20];

int main(void) {
    FILE *file = fopen("msquare.out", "w");
    for (int count = 0; count < 200; count++) fwrite(block, 1, sizeof block, file);
}
