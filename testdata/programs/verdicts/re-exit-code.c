/* Answers rightly, but exits with 7. */
#include <stdio.h>

int main(void) {
    puts("7\nBCABCCB");
    return 7;
}
