/* Nests folders deeper than a path can name, the last of them locked. */
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
    for (int depth = 0; depth < 3000; depth++) {
        if (mkdir("d", 0300) != 0 || chdir("d") != 0) return 1;
    }
}
