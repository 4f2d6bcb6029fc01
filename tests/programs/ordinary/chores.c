#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(void) {
    char word[3] = "";
    FILE* file = tmpfile();
    fputs("ok", file);
    rewind(file);
    fgets(word, sizeof word, file);
    puts(strcmp(getpwuid(getuid())->pw_name, getlogin()) ? "two users" : word);
}
