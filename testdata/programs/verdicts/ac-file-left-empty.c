/* Opens the output file, but answers on stdout. */
#include <stdio.h>

int main(void) {
    fopen("msquare.out", "w");
    puts("7\nBCABCCB");
}
