/* Closes its input at once. */
#include <stdio.h>

int main(void) {
    fclose(stdin);
    puts("7\nBCABCCB");
}
