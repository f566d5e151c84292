/* A Prompt as JSON, in the phone's language. docs/phones.md describes it. */
#ifndef SRC_PHONES_PROTOCOL_PROMPT_REPORT_H
#define SRC_PHONES_PROTOCOL_PROMPT_REPORT_H

#include "ui/prompt/wording.h"

/* Returns a new reference. */
json_t *report_prompt(const Prompt *prompt, Wording wording);

#endif
