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
    Party party;

    party_open(&party);
    party_seat_all(&party);
    for (size_t start = 0, end = 0; end <= size; end++) {
        if (end == size || data[end] == '\n') {
            try_line(&party, (const char *)data + start, end - start);
            start = end + 1;
        }
    }
    party_close(&party);
    return 0;
}
