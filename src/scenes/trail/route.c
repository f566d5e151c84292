#include "src/scenes/trail/route.h"

#include "ui/gfx/canvas.h"

static Point read_point(Reader *reader, const json_t *place, const char *name)
{
    const json_t *pair = json_object_get(place, name);

    read_array(reader, pair, name, 2, 2);
    return (Point){read_int(reader, json_array_get(pair, 0), name, 0, CANVAS_MIN_W, REQUIRED),
                   read_int(reader, json_array_get(pair, 1), name, 0, CANVAS_MIN_H, REQUIRED)};
}

bool route_read_places(const Assets *assets, const Trail *trail, Place places[MAX_STOPS + 1],
                       Error *error)
{
    AssetPath path = asset_path(assets, "art", "trail/places", ".json");
    Reader reader = {.origin = path.text, .error = error};
    json_t *json = read_json_file(&reader);

    for (int i = 0; i <= trail->count && !reader.failed; i++) {
        const char *id = i < trail->count ? trail->stops[i].id : "rift";
        const json_t *place = json_object_get(json, id);

        reader_enter(&reader, "%s", id);
        read_object(&reader, place, "at, approach");
        Point at = read_point(&reader, place, "at"), before = i > 0 ? places[i - 1].at : at;
        places[i] = (Place){at, {(before.x + at.x) / 2, (before.y + at.y) / 2}};
        if (json_object_get(place, "approach")) {
            places[i].approach = read_point(&reader, place, "approach");
        }
    }
    json_decref(json);
    return !reader.failed;
}

int route_next_stop(const Trail *trail, const Profile *profile)
{
    int next = 0;

    for (int stop = 0; stop < trail->count && route_is_open(stop, next); stop++) {
        next = profile_stars(profile, trail->stops[stop].id) ? stop + 1 : next;
    }
    return next;
}
