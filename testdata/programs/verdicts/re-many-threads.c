/* Starts 400 threads. */
#include <pthread.h>
#include <unistd.h>

static void *nap(void *unused) {
    sleep(1);
    return unused;
}

int main(void) {
    pthread_t thread;
    for (int count = 0; count < 400; count++) pthread_create(&thread, NULL, nap, NULL);
    sleep(1);
}
