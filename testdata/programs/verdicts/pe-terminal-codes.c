/* Prints what a terminal, a browser or a spreadsheet would act on. */
#include <stdio.h>

int main(void) {
    const char *text = "=1+1;@x\033[2J\302\233]]></pre><script>document.title='taken'</script>\377";
    puts(text);
    fputs(text, stderr);
}
