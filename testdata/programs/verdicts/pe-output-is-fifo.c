/* Makes the output file a FIFO that nobody writes to. */
#include <sys/stat.h>

int main(void) {
    return mkfifo("msquare.out", 0600);
}
