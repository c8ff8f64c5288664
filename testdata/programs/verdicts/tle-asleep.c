/* Sleeps for 20 s. */
#include <unistd.h>

int main(void) {
    sleep(20);
}
