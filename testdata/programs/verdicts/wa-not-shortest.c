/* Two moves too many. */
#include <stdio.h>

int main(void) {
    puts("9\nBCABCCBAA");
}
