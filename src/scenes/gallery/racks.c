/* A rack of faces or hats. A star marks each that has been hired with the other layer. */
#include "src/scenes/gallery/gallery_scene.h"
#include "ui/cards/layers.h"
#include "ui/widgets/widgets.h"

#define BLUE_TRAIT 0x4F82B8FFU
#define RED_TRAIT 0xC8503CFFU

enum { TILE = 74, TILE_PITCH = 79, GRID_TOP = 84 };

static const Face *face_of(const Deck *deck, Layer layer, int card)
{
    return layer == LAYER_TRAIT ? &deck->traits[card].face : &deck->jobs[card].face;
}

/* A face is shown bare, and a hat is tried on the chosen face. */
static void draw_tile(Ui *ui, const Deck *deck, Layer layer, Scoundrel pair, Rect tile)
{
    const Trait *trait = &deck->traits[pair.trait];
    Rgba edge = trait->face.colour == COLOUR_RED ? RED_TRAIT : BLUE_TRAIT;

    if (layer == LAYER_TRAIT) {
        draw_picture(ui->canvas, trait_picture(ui, trait), rect_inset(tile, 2, 2));
    } else {
        edge = colour_mix(job_colour(&deck->jobs[pair.job]), WHITE, 0.2F);
        draw_portrait(ui, deck, pair, rect_inset(tile, 2, 2));
    }
    draw_ring(ui->canvas, tile, 7, 3.5F, edge);
}

static Rect tile_rect(Rect panel, int card)
{
    int column = card % RACK_COLUMNS, row = card % RACK_TILES / RACK_COLUMNS;

    return rect_in(panel, 18 + column * TILE_PITCH, GRID_TOP + row * TILE_PITCH, TILE, TILE);
}

static void draw_caption(Ui *ui, const Deck *deck, Layer layer, int card, Rect rect)
{
    CardText rule = layer == LAYER_TRAIT ? trait_trigger(&deck->traits[card], ui->language)
                                         : job_effect(&deck->jobs[card], ui->language);

    draw_text(ui, rect_in(rect, 0, 0, rect.w, 40),
              face_of(deck, layer, card)->name.in[ui->language], .size = 32, .colour = GOLD,
              .font = FONT_SIGN);
    draw_paragraph(ui, rect_in(rect, 0, 42, rect.w, rect.h - 42), rule.text, .size = 25,
                   .colour = WHITE);
}

static void draw_title(Ui *ui, const Rack *rack, Layer layer, Rect row)
{
    if (pager_pages(&rack->pager) > 1) {
        row.w -= 240;
        draw_pager(ui, &rack->pager, GALLERY_PAGE, layer, rect_in(row, row.w + 10, 0, 230, row.h));
    }
    draw_text(ui, row,
              say(ui, layer == LAYER_TRAIT ? "gallery.traits" : "gallery.jobs",
                  numeral(ui, rack->pager.count)),
              .size = 34, .colour = WHITE, .font = FONT_SIGN);
}

void draw_rack(Ui *ui, const Deck *deck, Gallery *gallery, Layer layer, Rect panel)
{
    Rack *rack = &gallery->racks[layer];
    int first = pager_first(&rack->pager), end = pager_end(&rack->pager);
    int hot = NONE;

    draw_panel(ui, panel);
    draw_title(ui, rack, layer, rect_in(panel, 20, 18, panel.w - 40, 54));
    for (int card = first; card < end; card++) {
        Scoundrel pair = gallery_chosen(gallery);
        Rect tile = tile_rect(panel, card);
        *(layer == LAYER_TRAIT ? &pair.trait : &pair.job) = card;
        if (hotspots_add(&ui->hotspots, HOTSPOT(GALLERY_TILE, layer, card),
                         rect_inset(tile, -2.5F, -2.5F), ROLE_CHOICE)) {
            hot = card;
        }
        draw_tile(ui, deck, layer, pair, tile);
        if (collection_has(&gallery->collection, deck, pair)) {
            draw_picture(ui->canvas, "pieces/star", rect_in(tile, TILE - 30, -3, 33, 33));
        }
    }
    if (rack->chosen >= first && rack->chosen < end) {
        draw_glow(ui->canvas, tile_rect(panel, rack->chosen), 8, 12, colour_faded(GOLD, 0.25F));
        draw_ring(ui->canvas, rect_inset(tile_rect(panel, rack->chosen), -4, -4), 11, 7, GOLD);
    }
    if (hot != NONE) {
        draw_focus(ui, tile_rect(panel, hot), 7);
    }
    draw_caption(ui, deck, layer, hot == NONE ? rack->chosen : hot,
                 rect_in(panel, 24, 724, panel.w - 48, 112));
}
