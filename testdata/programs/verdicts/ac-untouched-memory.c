/* Reserves 2 GB, and uses none of it. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    void *volatile reserved = malloc(2ul << 30);
    if (reserved) puts("7\nBCABCCB");
}
