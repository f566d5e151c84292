/* The files that the server will hand out. */
#ifndef SRC_PHONES_NET_FILES_H
#define SRC_PHONES_NET_FILES_H

#include <stdbool.h>

typedef struct {
    char path[96]; /* under the assets folder */
    const char *type;
    bool cacheable;
} PublicFile;

/* False for any URL that is not on the allow-list. The file itself may still be missing. */
bool files_resolve(const char *url, PublicFile *file);

#endif
