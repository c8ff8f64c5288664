/* Recurses until the stack runs out, which looks like a segfault. */
#include <stdio.h>

static int descend(int depth) {
    volatile char frame[1000] = {0};
    return depth ? descend(depth - 1) + frame[0] : 0;
}

int main(void) {
    return descend(1000000);
}
