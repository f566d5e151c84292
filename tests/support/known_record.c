#include "tests/support/known_record.h"

#include "tests/support/checks.h"

Record known_record(void)
{
    Record record;
    Error error;

    ck_assert_msg(record_load_file(&record, TEST_FIXTURES "/finished-game.json", &error), "%s",
                  error.text);
    return record;
}
