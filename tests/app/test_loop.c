/* The real loop, on a clock and a display that are both simulated. */
#include "src/app/loop.h"
#include "tests/support/virtual_pad.h"

enum { COUNTS_A_SECOND = 1000000, SECONDS = 4 };

#define FRAME_WORK 0.002

static double clock_now = 1;
static int display_rates[2], display;
static void (*while_asleep)(void);
static VirtualPad pad;
static int naps;

/* The linker sends the game's calls here, and chooses the odd names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
Uint64 __wrap_SDL_GetPerformanceCounter(void);
Uint64 __wrap_SDL_GetPerformanceFrequency(void);
void __wrap_SDL_Delay(Uint32 ms);
int __wrap_SDL_GetWindowDisplayIndex(SDL_Window *window);
int __wrap_SDL_GetCurrentDisplayMode(int index, SDL_DisplayMode *mode);

Uint64 __wrap_SDL_GetPerformanceCounter(void)
{
    return (Uint64)(clock_now * COUNTS_A_SECOND);
}

Uint64 __wrap_SDL_GetPerformanceFrequency(void)
{
    return COUNTS_A_SECOND;
}

void __wrap_SDL_Delay(Uint32 ms)
{
    clock_now += ms / 1000.0;
    naps++;
    if (while_asleep) {
        while_asleep();
    }
}

int __wrap_SDL_GetWindowDisplayIndex(SDL_Window *window)
{
    (void)window;
    return display;
}

int __wrap_SDL_GetCurrentDisplayMode(int index, SDL_DisplayMode *mode)
{
    mode->refresh_rate = display_rates[index];
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

static void draw_flicker(Shell *shell, void *state)
{
    Rgba *colour = state;

    canvas_fill(shell->ui->canvas, (Rect){0, 0, 9, 9}, (*colour += 0x100) | 0xFF);
    shell->ui->moving = true;
}

static void draw_nothing(Shell *shell, void *state)
{
    (void)shell;
    (void)state;
}

static const Scene MOVING = {.state_size = sizeof(Rgba), .draw = draw_flicker};
static const Scene STILL = {.draw = draw_nothing};

static Loop start_on(const Scene *scene)
{
    App *app = driver_launch((AppConfig){640, 360, .no_storage = true});

    scene_push(app->shell, scene);
    return loop_start(app);
}

/* `refresh` is how often presenting returns, or 0 if it never waits. Fails unless the frames come
 * evenly at that rate, and what they show keeps step with the clock. */
static void expect_rate(Loop *loop, double refresh, double frames_a_second)
{
    const double start = clock_now + 1; /* it may take a moment to fall into step */
    double last = 0, behind = 0;
    int frames = 0;

    for (; clock_now < start + SECONDS; loop_rest(loop)) {
        loop_frame(loop);
        if (clock_now >= start) {
            ck_assert_double_eq_tol(clock_now - last, 1 / frames_a_second, 0.0011);
            ck_assert_double_eq_tol(clock_now - loop->app->shell->ui->seconds, behind, 0.0001);
            frames++;
        }
        last = clock_now;
        behind = clock_now - loop->app->shell->ui->seconds;
        clock_now += FRAME_WORK;
        clock_now = refresh > 0 ? ceil(clock_now * refresh) / refresh : clock_now;
    }
    ck_assert_double_eq_tol(frames, frames_a_second * SECONDS, 1.5);
}

START_TEST(without_vsync_frames_come_at_the_displays_rate)
{
    static const int rates[][2] = {{60, 60}, {75, 75}, {144, 144}, {50, 50}, {240, 120}, {0, 60}};
    Loop loop = start_on(&MOVING);

    ck_assert(!loop.vsync);
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        display_rates[display] = rates[i][0];
        expect_rate(&loop, 0, rates[i][1]);
    }
    app_close(loop.app);
}
END_TEST

START_TEST(with_vsync_every_refresh_has_a_frame_of_its_own)
{
    static const struct {
        int told;
        double real;
    } rates[] = {{60, 60}, {59, 59.94}, {75, 75}, {144, 144}, {240, 240}, {0, 144}};
    Loop loop = start_on(&MOVING);

    loop.vsync = true;
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        display_rates[display] = rates[i].told;
        expect_rate(&loop, rates[i].real, rates[i].real);
    }
    app_close(loop.app);
}
END_TEST

START_TEST(vsync_that_does_not_wait_does_not_spin)
{
    Loop loop = start_on(&MOVING);

    loop.vsync = true;
    display_rates[display] = 50;
    expect_rate(&loop, 0, 62.5);
    app_close(loop.app);
}
END_TEST

START_TEST(the_pace_follows_the_window_to_another_display_and_the_tick_does_not)
{
    Loop loop = start_on(&MOVING);
    double start = clock_now;

    display_rates[0] = 60;
    display_rates[1] = 144;
    for (display = 1; display >= 0; display--) {
        expect_rate(&loop, 0, display_rates[display]);
    }
    display = 0;
    ck_assert_double_eq_tol(loop.app->ticks, (clock_now - start) * 60, 2.5);
    app_close(loop.app);
}
END_TEST

static void tremble(void)
{
    SDL_JoystickSetVirtualAxis(pad.stick, SDL_CONTROLLER_AXIS_LEFTX, naps % 2 ? 3000 : -3000);
}

static void lean(void)
{
    SDL_JoystickSetVirtualAxis(pad.stick, SDL_CONTROLLER_AXIS_LEFTX, 30000);
}

static void press_button(void)
{
    SDL_JoystickSetVirtualButton(pad.stick, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
}

static double seconds_asleep(Loop *loop, void (*meanwhile)(void))
{
    loop_frame(loop);
    loop_frame(loop); /* SDL may hold events over to the next poll */

    double start = clock_now;

    naps = 0;
    while_asleep = meanwhile;
    loop_rest(loop);
    while_asleep = NULL;
    return clock_now - start;
}

START_TEST(a_pad_ends_the_sleep_only_when_it_means_something)
{
    Loop loop = start_on(&STILL);

    app_tick(loop.app);
    virtual_pad_plug_in(loop.app, &pad);
    ck_assert_double_gt(seconds_asleep(&loop, NULL), 0.2);
    ck_assert_int_lt(naps, 20);
    ck_assert_double_gt(seconds_asleep(&loop, tremble), 0.2);
    ck_assert_double_eq_tol(seconds_asleep(&loop, press_button), 0.01, 0.009);
    ck_assert_double_eq_tol(seconds_asleep(&loop, lean), 0.01, 0.009);
    loop_frame(&loop);
    loop_frame(&loop);
    ck_assert(loop.app->shell->devices.pads.pads[0].repeating);
    app_close(loop.app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("loop", without_vsync_frames_come_at_the_displays_rate,
                      with_vsync_every_refresh_has_a_frame_of_its_own,
                      vsync_that_does_not_wait_does_not_spin,
                      the_pace_follows_the_window_to_another_display_and_the_tick_does_not,
                      a_pad_ends_the_sleep_only_when_it_means_something);
}
