/* scoundrels: reads the command line, opens the first scene, and runs the loop. */
#include "src/app/loop.h"
#include "src/app/options.h"
#include "src/bench/bench.h"
#include "src/platform/platform.h"
#include "src/scenarios/camera.h"
#include "src/scenarios/scenario.h"
#include "src/scenes/scenes.h"

enum { EXIT_BAD_INPUT = 2 };

static int complain(const Error *error)
{
    platform_complain("scoundrels", error);
    return EXIT_BAD_INPUT;
}

static bool open_first_scene(App *app, Options *options, Session *loaded, Error *error)
{
    if (options->scene) {
        if (options->speed > 0) {
            app->shell->settings.values[SETTING_SPEED] = at_least(1, (int)(100 * options->speed));
        }
        return scenario_play(app, options->scene, &options->setup, options->seats, error);
    }
    if (options->code) {
        return code_is_sound(games_deal_code(app->shell, options->code), error);
    }
    if (!options->has_seed) {
        options->setup.seed = host_new_seed(app->host);
    }
    if (options->demo) {
        app->shell->demo = (Demo){options->games, options->speed > 0 ? options->speed : 1};
        app_deal(app, &options->setup, options->seats, GAME_DEMO);
    } else if (loaded) {
        app_resume(app, loaded, GAME_KEPT);
    } else if (options->has_setup) {
        app_deal(app, &options->setup, options->seats, GAME_KEPT);
    } else {
        scene_push(app->shell, &TITLE_SCENE);
    }
    return true;
}

static bool listen_for_phones(App *app, Address address, Error *error)
{
    if (!phones_listen(app->shell->phones, address, error)) {
        return false;
    }
    puts(phones_invitation(app->shell->phones)->link);
    fflush(stdout);
    return true;
}

static int play(Options *options)
{
    Error error;
    Session *loaded = options->load ? session_load(options->load, &error) : NULL;
    App *app = loaded || !options->load ? app_open(&options->config, &error) : NULL;

    if (!app) {
        session_close(loaded);
        return complain(&error);
    }
    if (options->config.listen.host && !listen_for_phones(app, options->config.listen, &error)) {
        session_close(loaded);
        app_close(app);
        return complain(&error);
    }
    bool fine =
        options->bench ? bench_run(app, &error) : open_first_scene(app, options, loaded, &error);
    if (fine && options->screenshot) {
        fine = camera_photograph(app, options->screenshot, options->frames, &error);
    } else if (fine && !options->bench) {
        loop_run(app);
    }
    app_close(app);
    return fine ? EXIT_SUCCESS : complain(&error);
}

int main(int argc, char **argv)
{
    Options options;
    Assets assets;
    Error error;

    platform_start();
    platform_assets_folder(assets.root, sizeof assets.root);
    if (!languages_load(assets.root, &error) || !options_parse(&options, argc, argv, &error)) {
        return complain(&error);
    }
    if (options.help) {
        printf("%s\nLanguages: %s\n", USAGE, language_choices());
    } else if (options.version) {
        puts("scoundrels " SCOUNDRELS_VERSION);
    } else if (options.scene && strcmp(options.scene, "list") == 0) {
        for (int i = 0; scenario_name(i); i++) {
            puts(scenario_name(i));
        }
    } else {
        return play(&options);
    }
    return EXIT_SUCCESS;
}
