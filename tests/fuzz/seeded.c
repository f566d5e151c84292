/* fuzz-seeded TARGET RUNS FOLDER: tries the files in FOLDER, which must be accepted, and then
 * RUNS changed copies. They are the same every time, and it builds with any compiler. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/mutate.h"
#include "tests/fuzz/targets.h"
#include "ui/base/memory.h"

enum { ROOM = 128 * 1024, PATH_BYTES = 4096 };

static size_t read_seed(const char *path, char *text)
{
    FILE *file = or_abort(fopen(path, "rb"));
    size_t length = fread(text, 1, ROOM, file);

    fclose(file);
    return length;
}

static size_t damage(char *text, size_t length, Rng *rng)
{
    int at = rng_below(rng, (int)length);

    switch (rng_below(rng, 10)) {
    case 0:
        return at;
    case 1:
        text[at] = (char)rng_next(rng);
        return length;
    default: {
        size_t changed = mutate_json(text, length, ROOM, rng);
        return changed ? changed : length;
    }
    }
}

/* On a copy of the exact size, so that ASan sees any read past the end. */
static bool try_copy(Target target, const char *text, size_t length)
{
    char *copy = memcpy(allocate(length ? length : 1), text, length);
    bool accepted = target(copy, length);

    free(copy);
    return accepted;
}

int main(int argc, char **argv)
{
    static char text[ROOM];
    char pattern[PATH_BYTES];
    glob_t seeds;

    if (argc != 4) {
        fputs("usage: fuzz-seeded TARGET RUNS FOLDER\n", stderr);
        return 2;
    }
    Target target = target_named(argv[1]);
    int runs = atoi(argv[2]), accepted = 0;
    Rng rng = {1};
    snprintf(pattern, sizeof pattern, "%s/*", argv[3]);
    bool fine = glob(pattern, 0, NULL, &seeds) == 0 && seeds.gl_pathc > 0;

    for (size_t i = 0; fine && i < seeds.gl_pathc; i++) {
        fine = try_copy(target, text, read_seed(seeds.gl_pathv[i], text));
        printf("%s: %s\n", seeds.gl_pathv[i], fine ? "accepted" : "refused");
    }
    for (int run = 0; fine && run < runs; run++) {
        size_t length = read_seed(seeds.gl_pathv[run % seeds.gl_pathc], text);
        do {
            length = damage(text, length, &rng);
        } while (rng_below(&rng, 3) == 0);
        accepted += try_copy(target, text, length);
    }
    globfree(&seeds);
    printf("%d of %d changed inputs were accepted\n", accepted, runs);
    /* If all went one way, half of the target was never tried. */
    return fine && accepted > 0 && accepted < runs ? EXIT_SUCCESS : EXIT_FAILURE;
}
