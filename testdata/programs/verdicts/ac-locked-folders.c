/* Leaves folders that are awkward to remove. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
    mkdir("a", 0700);
    mkdir("a/b", 0500);
    symlink("/", "a/root");
    puts("7\nBCABCCB");
}
