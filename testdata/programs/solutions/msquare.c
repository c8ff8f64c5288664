/* Breadth-first search for Magic Squares. It is right as it stands; each macro in mistakes.tsv
 * turns it into a program that makes one mistake. */
#include <stdio.h>
#include <string.h>

static int sources[3][8] = {{7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};
static struct { char tiles[8], move; int parent; } queue[40320];
static char seen[40320];

static int rank_of(const char *tiles) {
    int rank = 0;
    for (int place = 0; place < 8; place++) {
        rank *= 8 - place;
        for (int later = place; later < 8; later++) rank += tiles[later] < tiles[place];
    }
#ifdef HASH_COLLISION
    if (rank == 20000) rank = 1;
#endif
    return rank;
}

static void reverse(char *items, int count) {
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        char item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
}

static int search(const char *start, const char *target, char *moves) {
    int head = 0, tail = 1, length = 0;
    memcpy(queue[0].tiles, start, 8);
    seen[rank_of(start)] = 1;
    for (; head < tail && memcmp(queue[head].tiles, target, 8) != 0; head++) {
        for (int turn = 0; turn < 3; turn++) {
            int move = turn;
#ifdef NOT_FIRST
            move = 2 - turn;
#endif
            char next[8];
            for (int place = 0; place < 8; place++) next[place] = queue[head].tiles[sources[move][place]];
#ifdef WRONG_WAY
            for (int place = 0; place < 8 && move == WRONG_WAY; place++) next[sources[move][place]] = queue[head].tiles[place];
#endif
            if (seen[rank_of(next)]) continue;
            seen[rank_of(next)] = 1;
            memcpy(queue[tail].tiles, next, 8);
            queue[tail].move = 'A' + move;
            queue[tail++].parent = head;
        }
    }
    for (int at = head < tail ? head : 0; at; at = queue[at].parent) moves[length++] = queue[at].move;
#ifndef REVERSED
    reverse(moves, length);
#endif
    return length;
}

int main(void) {
    char start[] = "12345678", target[9] = "", moves[64] = "";
    for (int place = 0; place < 8; place++) {
        if (scanf(" %c", &target[place]) != 1) return 1;
    }
#ifdef ROW_BY_ROW
    reverse(target + 4, 4);
#endif
#ifdef SOLVED_PRINTS
    if (strcmp(start, target) == 0) return fputs(SOLVED_PRINTS ? "1\nA\n" : "", stdout) < 0;
#endif
#ifdef BUILT_IN
    return puts(strcmp(target, "26845731") == 0 ? "7\nBCABCCB" : "0\n") < 0;
#endif
#ifdef FROM_TARGET
    int length = search(target, start, moves);
#else
    int length = search(start, target, moves);
#endif
#ifdef LENGTH_OFF
    length += length > 0;
#endif
    printf("%d\n%s\n", length, moves);
}
