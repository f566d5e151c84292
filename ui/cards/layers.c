#include "ui/cards/layers.h"

#include "engine/base/hash.h"

enum { UNDERSTUDIES = 5 };

static const char *picture_of(Ui *ui, const char *folder, const Face *face,
                              const char *const understudies[UNDERSTUDIES])
{
    const char *own = format(ui, "%s/%s", folder, face->picture);

    if (picture_exists(ui->canvas, own)) {
        return own;
    }
    return format(ui, "%s/%s", folder,
                  understudies[hash_text(HASH_START, face->id) % UNDERSTUDIES]);
}

const char *trait_picture(Ui *ui, const Trait *trait)
{
    static const char *const understudies[] = {"nervous", "grinning", "ancient", "steely",
                                               "stubborn"};

    return picture_of(ui, "traits", &trait->face, understudies);
}

const char *job_picture(Ui *ui, const Job *job)
{
    static const char *const understudies[] = {"gambler", "gunslinger", "preacher", "prospector",
                                               "tinkerer"};

    return picture_of(ui, "jobs", &job->face, understudies);
}

Rgba job_colour(const Job *job)
{
    switch (job->face.colour) {
    case COLOUR_GREEN:
        return 0x2F6A3AFF;
    case COLOUR_PURPLE:
        return 0x5E3490FF;
    default:
        return 0x2B2733FF;
    }
}

void draw_tech_icons(Ui *ui, Rect first, int count)
{
    for (int i = 0; i < count; i++) {
        draw_picture(ui->canvas, "pieces/tech", rect_moved(first, -i * first.w * 0.62F, 0));
    }
}

void draw_icon_count(Ui *ui, Rect icon, const char *text)
{
    TextStyle style = {
        .size = fmaxf(icon.h * 0.72F, MIN_TEXT_SIZE), .colour = WHITE, .outlined = true};
    float width = typeset_width(&ui->type, text, style) + icon.w * 0.25F;
    Rect tag = {icon.x - width, icon.y, width + icon.w, icon.h};

    typeset_cover(&ui->type, tag);
    draw_plate(ui->canvas, tag, icon.h / 2, DEEP_TEAL);
    draw_picture(ui->canvas, "pieces/tech", icon);
    typeset_line(&ui->type, rect_in(tag, icon.w * 0.15F, 0, width, tag.h), text, style);
}

ScoundrelCard scoundrel_card(const Deck *deck, Scoundrel scoundrel)
{
    return (ScoundrelCard){deck, scoundrel, scoundrel_cost(deck, scoundrel), 0};
}

void draw_portrait(Ui *ui, const Deck *deck, Scoundrel scoundrel, Rect square)
{
    draw_picture(ui->canvas, trait_picture(ui, &deck->traits[scoundrel.trait]), square);
    draw_picture(ui->canvas, job_picture(ui, &deck->jobs[scoundrel.job]), square);
}
