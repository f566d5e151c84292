/* The gallery: any face under any hat, with the sheet sliding onto the card between them. */
#include "src/scenes/gallery/gallery_scene.h"
#include "src/scenes/gallery/poster.h"
#include "src/scenes/scenes.h"
#include "ui/cards/scoundrel.h"
#include "ui/widgets/widgets.h"

#define SLIDE_SECONDS 0.35F

enum { PULL = LARGE_CARD_W + 16 };

static void choose(Gallery *gallery, Layer layer, int card)
{
    gallery->racks[layer].chosen = card;
    gallery->racks[layer].pager.page = card / RACK_TILES;
    gallery->apart = 1;
    gallery->splitting = false;
}

static void choose_at_random(Shell *shell, Gallery *gallery)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        choose(gallery, layer, rng_below(&shell->dice, gallery->racks[layer].pager.count));
    }
}

static void enter(Shell *shell, void *state)
{
    Gallery *gallery = state;

    store_read(shell->store, COLLECTION_FILE, collection_parse, &gallery->collection);
    gallery->hired = collection_count(&gallery->collection, room_deck(shell->room));
    gallery->racks[LAYER_TRAIT].pager =
        (Pager){.count = room_deck(shell->room)->trait_count, .per_page = RACK_TILES};
    gallery->racks[LAYER_JOB].pager =
        (Pager){.count = room_deck(shell->room)->job_count, .per_page = RACK_TILES};
    choose_at_random(shell, gallery);
}

static void leave(Shell *shell, void *state)
{
    Gallery *gallery = state;

    (void)shell;
    collection_free(&gallery->collection);
}

static void confirm(Shell *shell, Gallery *gallery, HotspotId hotspot)
{
    Rack *rack = &gallery->racks[hotspot_first(hotspot)];

    switch (hotspot_kind(hotspot)) {
    case GALLERY_TILE:
        choose(gallery, hotspot_first(hotspot), hotspot_second(hotspot));
        shell_sound(shell, SOUND_SHEET_SLIDE);
        break;
    case GALLERY_PAGE:
        pager_step(&rack->pager, stepper_step(hotspot));
        break;
    case GALLERY_RANDOM:
        choose_at_random(shell, gallery);
        shell_sound(shell, SOUND_SHUFFLE);
        break;
    case GALLERY_POSTER:
        poster_open(shell, gallery_chosen(gallery));
        break;
    default:
        break;
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Gallery *gallery = state;

    if (intent_leaves(intent, GALLERY_BACK)) {
        scene_pop(shell);
    } else if (intent->action == ACTION_CONFIRM) {
        confirm(shell, gallery, intent->hotspot);
    } else if (intent->action == ACTION_SPLIT || intent->action == ACTION_SCROLL) {
        gallery->splitting = intent->action == ACTION_SPLIT ? !gallery->splitting : intent->y > 0;
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Gallery *gallery = state;
    float step = shell->ui->reduced_motion ? 1 : seconds / SLIDE_SECONDS, before = gallery->apart;

    gallery->apart = clamp(before + (gallery->splitting ? step : -step), 0, 1);
    if (before > 0 && gallery->apart == 0) {
        shell_sound(shell, SOUND_SHEET_LOCK);
    }
}

static void draw_card(Shell *shell, const Gallery *gallery, Rect card)
{
    Ui *ui = shell->ui;
    float apart = PULL * ease(gallery->apart);

    draw_glow(ui->canvas, rect_inset(card, 4, 4), 20, 26, 0x000000C0);
    if (apart > 0) { /* or the hats would show through the clear sheet */
        draw_box(ui->canvas, rect_moved(card, apart, 0), 22,
                 colour_faded(0x4A2F22FF, gallery->apart));
    }
    draw_large_card(ui, scoundrel_card(room_deck(shell->room), gallery_chosen(gallery)), card,
                    apart);
    ui->moving |= gallery->apart != gallery->splitting;
}

static void draw_whether_hired(Shell *shell, const Gallery *gallery, Rect panel)
{
    Ui *ui = shell->ui;
    bool hired =
        collection_has(&gallery->collection, room_deck(shell->room), gallery_chosen(gallery));

    draw_panel(ui, panel);
    draw_text(ui, rect_in(panel, 16, 14, panel.w - 32, 46),
              say(ui, hired ? "gallery.hired" : "gallery.not_hired"), .size = 30,
              .colour = hired ? GOLD : WHITE);
    draw_text(ui, rect_in(panel, 16, 62, panel.w - 32, 44),
              say(ui, "tip.split", split_label(shell)), .size = 22, .colour = MIST);
}

static void draw_tally(Shell *shell, const Gallery *gallery, Rect panel)
{
    Ui *ui = shell->ui;

    draw_panel(ui, panel);
    draw_picture(ui->canvas, "pieces/star", rect_in(panel, 20, 14, 48, 48));
    draw_text(
        ui, rect_in(panel, 78, 0, panel.w - 98, panel.h),
        say(ui, "gallery.tally", numeral(ui, gallery->hired),
            numeral(ui, room_deck(shell->room)->trait_count * room_deck(shell->room)->job_count)),
        .size = 30, .colour = WHITE);
}

static void draw(Shell *shell, void *state)
{
    Gallery *gallery = state;
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/saloon");

    draw_heading(ui, rect_in(area, 460, 12, 1000, 92), say(ui, "gallery.title"), 68);
    button(ui, GALLERY_RANDOM, rect_in(area, 710, 982, 500, 76), .icon = "swap",
           .label = say(ui, "gallery.random"), .primary = true);
    button(ui, GALLERY_POSTER, rect_in(area, 1232, 982, 424, 76),
           .label = say(ui, "gallery.poster"));
    button(ui, GALLERY_BACK, rect_in(area, 1676, 982, 220, 76), .label = say(ui, "menu.back"));
    draw_tally(shell, gallery, rect_in(area, 24, 982, RACK_W, 76));
    draw_rack(ui, room_deck(shell->room), gallery, LAYER_TRAIT,
              rect_in(area, 24, 112, RACK_W, RACK_H));
    draw_rack(ui, room_deck(shell->room), gallery, LAYER_JOB,
              rect_in(area, 1232, 112, RACK_W, RACK_H));
    draw_whether_hired(shell, gallery, rect_in(area, 710, 840, LARGE_CARD_W, 122));
    draw_card(shell, gallery, rect_in(area, 710, 116, LARGE_CARD_W, LARGE_CARD_H));
}

const Scene GALLERY_SCENE = {.state_size = sizeof(Gallery),
                             .enter = enter,
                             .input = input,
                             .update = update,
                             .draw = draw,
                             .leave = leave};
