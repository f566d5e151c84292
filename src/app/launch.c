/* Opening and closing the program: assets, window, renderer, settings and sound. */
#include <SDL_image.h>

#include "src/app/app.h"
#include "src/client/open.h"
#include "src/platform/platform.h"
#include "ui/base/memory.h"

enum { ICON_SIZE = 64 };

static bool sdl_failed(Error *error, const char *what)
{
    return error_set(error, "%s: %s", what, SDL_GetError());
}

static void set_icon(App *app)
{
    RasterJob job = {
        .path = asset_path(&app->assets, "art", "scenes/icon", ".svg"), ICON_SIZE, ICON_SIZE};

    rasterise(&job);
    if (job.image.packed.runs) {
        job.image.surface = unpack_pixels(job.image.packed, job.image.inked.w, job.image.inked.h);
        SDL_SetWindowIcon(app->window, job.image.surface);
    }
    image_free(job.image);
}

static bool open_window(App *app, const AppConfig *config, Error *error)
{
    bool software = !platform_has_gpu() && !SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;

    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");               /* or Windows hides the candidates */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); /* or long pinyin comes in pieces */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return sdl_failed(error, "cannot open the display");
    }
    if (!SDL_GetHint(SDL_HINT_VIDEODRIVER) &&
        strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return error_set(error, "there is no display to open a window on");
    }
    if (software && strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (!config->width) {
        app->window_memory = window_recall(&app->store);
    }
    WindowShape shape =
        config->width ? (WindowShape){config->width, config->height} : app->window_memory.shape;

    flags |= shape.maximised ? SDL_WINDOW_MAXIMIZED : 0;
    flags |= shell_setting(app->shell, SETTING_FULLSCREEN) ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    app->window = SDL_CreateWindow("Frontier Scoundrels", SDL_WINDOWPOS_CENTERED,
                                   SDL_WINDOWPOS_CENTERED, shape.w, shape.h, flags);
    if (!app->window) {
        return sdl_failed(error, "cannot open a window");
    }
    SDL_SetWindowMinimumSize(app->window, MIN_WINDOW_W, MIN_WINDOW_H);
    set_icon(app);
    app->renderer = SDL_CreateRenderer(
        app->window, -1, software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC);
    return app->renderer || sdl_failed(error, "cannot draw in the window");
}

static bool open_offscreen(App *app, const AppConfig *config, Error *error)
{
    app->offscreen = SDL_CreateRGBSurfaceWithFormat(0, config->width ? config->width : CANVAS_MIN_W,
                                                    config->height ? config->height : CANVAS_MIN_H,
                                                    32, SDL_PIXELFORMAT_RGB888);
    app->renderer = app->offscreen ? SDL_CreateSoftwareRenderer(app->offscreen) : NULL;
    return app->renderer || sdl_failed(error, "cannot draw off screen");
}

static void load_settings(App *app, const AppConfig *config)
{
    Error error;

    app->shell->settings = settings_default();
    if (!config->no_storage && !store_open(&app->store, &error)) {
        toast_trouble(&app->shell->toast, "toast.not_saving", &error);
    }
    store_read(&app->store, SETTINGS_FILE, settings_parse, &app->shell->settings);
    if (config->language >= 0) {
        app->shell->settings.values[SETTING_LANGUAGE] = config->language;
    }
    app->shell->settings.values[SETTING_FULLSCREEN] |= config->fullscreen;
}

/* Any event ends the loop's sleep. */
static void wake_loop(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/* The scenes get a Client for the room, and one for each person who may play on this screen. */
static void open_host(App *app, const AppConfig *config, Deck *deck)
{
    Shell *shell = app->shell;

    app->host = host_open(&app->store, deck);
    SDL_strlcpy(app->host->deck_path.text, config->cards ? config->cards : "",
                sizeof app->host->deck_path.text);
    app->host->deck_is_chosen = config->cards;
    shell->room = client_open_room(app->host);
    for (PersonId person = 0; person < MAX_PEOPLE; person++) {
        shell->people[person] = client_open_person(app->host, person);
    }
    shell->phones = phones_open(shell->room, (PhonesConfig){app->assets.root,
                                                            config->offscreen ? NULL : wake_loop,
                                                            config->listen, config->may_roam});
}

static void close_host(App *app)
{
    Shell *shell = app->shell;

    phones_close(shell->phones);
    for (PersonId person = 0; person < MAX_PEOPLE; person++) {
        client_close(shell->people[person]);
    }
    client_close(shell->room);
    host_close(app->host);
}

static bool open_parts(App *app, const AppConfig *config, Error *error)
{
    Deck *deck = config->cards ? deck_load_file(config->cards, error) : deck_load_default(error);

    if (!deck) {
        return false;
    }
    if (!platform_random(&app->shell->dice, sizeof app->shell->dice)) {
        app->shell->dice.state = SDL_GetPerformanceCounter();
    }
    platform_assets_folder(app->assets.root, sizeof app->assets.root);
    load_settings(app, config);
    open_host(app, config, deck);
    if (!(config->offscreen ? open_offscreen : open_window)(app, config, error)) {
        return false;
    }
    app->shell->ui = ui_open(&app->assets, app->window, app->renderer);
    if (!app->shell->ui) {
        return error_set(error, "%s", app->assets.problem);
    }
    app->shell->ui->canvas->synchronous = config->offscreen;
    keymap_place(&app->shell->settings.keymap, SDL_GetKeyFromScancode);
    shell_apply_settings(app->shell);
    app_settle(app);
    return true;
}

App *app_open(const AppConfig *config, Error *error)
{
    App *app = allocate(sizeof *app);

    app->shell = allocate(sizeof *app->shell);
    app->shell->store = &app->store;
    app->shell->devices.pad_in_use = NO_PAD;
    platform_give_back_memory();
    if (!open_parts(app, config, error)) {
        app_close(app);
        return NULL;
    }
    return app;
}

void app_open_audio(App *app)
{
    app->shell->ui->audio = audio_open(&app->assets);
    shell_apply_settings(app->shell);
}

void app_close(App *app)
{
    scene_pop_all(app->shell);
    scene_sweep(app->shell);
    close_host(app);
    window_remember(&app->window_memory, app->window);
    store_close(&app->store);
    pads_close(&app->shell->devices.pads);
    ui_close(app->shell->ui);
    if (app->renderer) {
        SDL_DestroyRenderer(app->renderer);
    }
    if (app->window) {
        SDL_DestroyWindow(app->window);
    }
    SDL_FreeSurface(app->offscreen);
    free(app->shell);
    free(app);
    IMG_Quit();
    SDL_Quit();
}
