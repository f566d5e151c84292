/* The allow-list: a known folder, a plain name, and the extension that goes with the folder. */
#include "src/phones/net/files.h"

#include <stdio.h>
#include <string.h>

#define PAGE "/src/phones/page"
#define SVG "image/svg+xml"
#define SCRIPT "text/javascript; charset=utf-8"

enum { MAX_NAME_LENGTH = 48 };

static const struct {
    const char *base;
    const char *folder;
    const char *extension;
    const char *type;
} allowed[] = {
    {PAGE, "/", ".html", "text/html; charset=utf-8"},
    {PAGE, "/", ".js", SCRIPT},
    {PAGE, "/screens/", ".js", SCRIPT},
    {PAGE, "/styles/", ".css", "text/css; charset=utf-8"},
    {"", "/art/frames/", ".svg", SVG},
    {"", "/art/headlines/", ".svg", SVG},
    {"", "/art/jobs/", ".svg", SVG},
    {"", "/art/leaders/", ".svg", SVG},
    {"", "/art/pieces/", ".svg", SVG},
    {"", "/art/rivals/", ".svg", SVG},
    {"", "/art/scenes/", ".svg", SVG},
    {"", "/art/sheets/", ".svg", SVG},
    {"", "/art/talents/", ".svg", SVG},
    {"", "/art/tech/", ".svg", SVG},
    {"", "/art/traits/", ".svg", SVG},
    {"", "/fonts/", ".otf", "font/otf"},
    {"", "/fonts/", ".ttf", "font/ttf"},
    {"", "/fonts/", ".woff", "font/woff"},
};

static bool names_file_in(const char *url, const char *folder, const char *extension)
{
    if (strncmp(url, folder, strlen(folder)) != 0) {
        return false;
    }
    const char *name = url + strlen(folder);
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");

    return length > 0 && length <= MAX_NAME_LENGTH && strcmp(name + length, extension) == 0;
}

bool files_resolve(const char *url, PublicFile *file)
{
    if (strcmp(url, "/") == 0) {
        url = "/index.html";
    }
    for (size_t i = 0; i < sizeof allowed / sizeof *allowed; i++) {
        if (names_file_in(url, allowed[i].folder, allowed[i].extension)) {
            snprintf(file->path, sizeof file->path, "%s%s", allowed[i].base, url);
            file->type = allowed[i].type;
            /* The page must always match the program that serves it. */
            file->cacheable = allowed[i].base[0] == '\0';
            return true;
        }
    }
    return false;
}
