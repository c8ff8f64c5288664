/* The compiler is limited too: this makes a program of 400 MB. */
char table[400 << 20] = {1};

int main(void) { return table[1]; }
