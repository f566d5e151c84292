#include "src/store/regulars.h"

enum { REGULARS_VERSION = 1 };

void regulars_parse(Reader *reader, const json_t *json, void *into)
{
    const json_t *names = json_object_get(json, "names");
    Regulars read = {0};

    read_version(reader, json, REGULARS_VERSION, REQUIRED);
    read.count = (int)read_array(reader, names, "names", 0, MAX_REGULARS);
    for (int i = 0; i < read.count; i++) {
        read_string_into(reader, json_array_get(names, i), "names", read.names[i], MAX_NAME_BYTES);
    }
    if (!reader->failed) {
        *(Regulars *)into = read;
    }
}

json_t *regulars_to_json(const Regulars *regulars)
{
    json_t *names = json_array();

    for (int i = 0; i < regulars->count; i++) {
        json_array_append_new(names, json_string(regulars->names[i]));
    }
    return json_pack("{si so}", "version", REGULARS_VERSION, "names", names);
}
