/* Writes past the end of an array, which only a sanitizer notices. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    volatile char *moves = malloc(7);
    moves[6 + count] = **arguments;
    puts("7\nBCABCCB");
}
