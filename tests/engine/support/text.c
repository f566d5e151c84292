#include "tests/engine/support/text.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/checks.h"

void double_the_quotes(char *text)
{
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
}

void expect_in_manual(const char *keyword)
{
    static char manual[1 << 16];
    FILE *file = fopen(SOURCE_ROOT "/docs/cards.md", "r");
    char quoted[40];

    ck_assert_ptr_nonnull(file);
    ck_assert_uint_gt(fread(manual, 1, sizeof manual - 1, file), 0);
    fclose(file);
    snprintf(quoted, sizeof quoted, "`%s`", keyword);
    ck_assert_msg(strstr(manual, quoted), "docs/cards.md lacks %s", quoted);
}
