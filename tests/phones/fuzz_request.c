/* A libFuzzer target. Each line of the input is a request to a game with three phones seated, and
 * is tried as the URL of a file too. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "src/phones/net/files.h"
#include "tests/phones/party.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_line(Party *party, const char *line, size_t length)
{
    unsigned revision = session_revision(party->company.session);
    Reply reply = party_send(party, line, length);
    char *url = strndup(line, length);
    PublicFile file;

    assert(reply.status == STATUS_OK || session_revision(party->company.session) == revision);
    assert(reply.status == 0 || reply.body);
    assert(!files_resolve(url, &file) || !strstr(file.path, ".."));
    free(reply.body);
    free(url);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Party party;
    static Gate fresh;

    /* Dealing is slow, so a game is kept until an input has moved it on. */
    if (!party.deck || party.gate.progress.revision != fresh.progress.revision) {
        party_close(&party);
        party_open(&party);
        party_seat_all(&party);
        fresh = party.gate;
    }
    party.gate = fresh;
    for (size_t start = 0, end = 0; end <= size; end++) {
        if (end == size || data[end] == '\n') {
            try_line(&party, (const char *)data + start, end - start);
            start = end + 1;
        }
    }
    return 0;
}
