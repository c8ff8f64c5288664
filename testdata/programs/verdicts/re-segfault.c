/* Follows a null pointer. */
#include <stdio.h>

int main(void) {
    fputs("about to crash\n", stderr);
    *(volatile int *)0 = 1;
}
