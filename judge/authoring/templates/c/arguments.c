#include <stdio.h>

int main(int count, char** arguments) {
    if (count != 3) {
        fputs("Usage: numbered FROM TO\n", stderr);
        return 1;
    }
    FILE* source = fopen(arguments[1], "r");
    FILE* target = source == NULL ? NULL : fopen(arguments[2], "w");
    if (target == NULL) {
        perror("numbered");
        return 1;
    }
    char line[4096];
    for (int number = 1; fgets(line, sizeof line, source) != NULL; ++number) {
        fprintf(target, "%d %s", number, line);
    }
    fclose(source);
    return fclose(target) != 0;
}
