/* A build tool: writes a file's bytes as a C array, so that the standard deck is in the program. */
#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *input = argc == 3 ? fopen(argv[2], "rb") : NULL;

    if (!input) {
        fprintf(stderr, "usage: embed NAME FILE, where FILE can be read\n");
        return 2;
    }
    printf("#include <stddef.h>\nconst unsigned char %s[] = {\n", argv[1]);
    for (int byte = getc(input); byte != EOF; byte = getc(input)) {
        printf("%d,%s", byte, byte == '\n' ? "\n" : "");
    }
    printf("};\nconst size_t %s_size = sizeof %s;\n", argv[1], argv[1]);
    fclose(input);
    return fflush(stdout) != 0;
}
