/* Needs 40 MB of stack. */
#include <stdio.h>

static int descend(int depth) {
    volatile char frame[1000] = {0};
    return depth ? descend(depth - 1) + frame[0] : 0;
}

int main(void) {
    if (descend(40000) == 0) puts("7\nBCABCCB");
}
