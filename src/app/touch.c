/* What a finger's gestures mean. It has no way to point without pressing, so it points from the
 * moment that it lands, and only a tap chooses. */
#include "src/app/app.h"

enum { TIMES_TO_EXPLAIN = 2 };

static const SDL_Point NOWHERE = {-1000, -1000};

static Intent intent_at(Action action, SDL_Point at)
{
    return (Intent){action,    EVERYONE, .source = SOURCE_FINGER, .by_pointer = true,
                    .x = at.x, .y = at.y};
}

static void act(App *app, Action action, SDL_Point at)
{
    app_handle_intent(app, intent_at(action, at));
}

/* What a press would choose now. */
static HotspotId choice_under(const Shell *shell)
{
    const Hotspot *hot = hotspots_find(&shell->ui->hotspots, shell->ui->hotspots.hot);

    return hot && hotspot_can_be_chosen(hot) ? hot->id : NO_HOTSPOT;
}

static TouchRule rule_for(const Shell *shell, HotspotId choice)
{
    const OpenScene *top = shell->scenes.top;

    return top->scene->touch_rule && choice != NO_HOTSPOT
               ? top->scene->touch_rule(shell, top->state, choice)
               : TOUCH_TAP;
}

/* The next tap on what the finger has just left will choose it, unless the game moves on. */
static void note_as_read(App *app)
{
    app->touch.read = choice_under(app->shell);
    app->touch.read_at = client_progress(app->shell->room).revision;
}

static bool wants_reading(const App *app, HotspotId choice)
{
    return rule_for(app->shell, choice) == TOUCH_READ_FIRST &&
           (app->touch.read != choice ||
            app->touch.read_at != client_progress(app->shell->room).revision);
}

static void grip(App *app)
{
    app->touch.gripping = true;
    act(app, ACTION_CONFIRM, app->touch.fingers.start);
}

static void let_go(App *app, SDL_Point at)
{
    app->touch.gripping = false;
    app->touch.read = NO_HOTSPOT;
    act(app, ACTION_RELEASE, at);
    act(app, ACTION_POINT, NOWHERE);
}

static void land(App *app)
{
    Devices *devices = &app->shell->devices;

    devices->pad_in_use = NO_PAD;
    devices->by_touch = true;
    act(app, ACTION_POINT, app->touch.fingers.start);
    app->touch.landed_on = choice_under(app->shell);
    if (rule_for(app->shell, app->touch.landed_on) == TOUCH_HOLD) {
        grip(app);
    }
}

static void tap(App *app)
{
    Touch *touch = &app->touch;
    Run *run = &app->shell->devices.presses.keyboard_mouse;
    Intent press = intent_at(ACTION_CONFIRM, touch->fingers.start);
    HotspotId choice = choice_under(app->shell);

    if (!app_admits(app, run, &press)) {
        return;
    }
    press.only_hurries |= choice != touch->landed_on; /* it came while the finger was down */
    if (!press.only_hurries && wants_reading(app, choice)) {
        note_as_read(app);
        run->source = 0; /* so the second tap may come at once */
        if (touch->times_explained++ < TIMES_TO_EXPLAIN) {
            toast_news(&app->shell->toast, "touch.again", "");
        }
        return;
    }
    touch->read = NO_HOTSPOT;
    app_handle_intent(app, press);
    act(app, ACTION_RELEASE, touch->fingers.start);
    if (choice != NO_HOTSPOT) { /* what comes to lie there next was not asked about */
        act(app, ACTION_POINT, NOWHERE);
    }
}

static void start_slide(App *app)
{
    HotspotId choice = choice_under(app->shell);

    if (choice == app->touch.landed_on && rule_for(app->shell, choice) == TOUCH_DRAG) {
        grip(app);
    }
    act(app, ACTION_POINT, app->touch.fingers.at);
}

static void lift(App *app, Gesture gesture)
{
    if (app->touch.gripping) {
        let_go(app, gesture == GESTURE_CANCEL ? NOWHERE : app->touch.fingers.at);
    } else if (gesture == GESTURE_TAP) {
        tap(app);
    } else if (gesture == GESTURE_LIFT) {
        note_as_read(app);
    }
}

void app_handle_touch(App *app, const SDL_Event *event)
{
    SDL_Point size = {0};

    SDL_GetWindowSize(app->window, &size.x, &size.y);

    Gesture gesture = fingers_event(&app->touch.fingers, event, size, app->ticks);

    switch (gesture) {
    case GESTURE_NONE:
        break;
    case GESTURE_LAND:
        land(app);
        break;
    case GESTURE_START_SLIDE:
        start_slide(app);
        break;
    case GESTURE_SLIDE:
        act(app, ACTION_POINT, app->touch.fingers.at);
        break;
    case GESTURE_SWIPE_UP:
    case GESTURE_SWIPE_DOWN:
        app_handle_intent(
            app, (Intent){ACTION_SCROLL, EVERYONE, .y = gesture == GESTURE_SWIPE_UP ? 1 : -1});
        break;
    default:
        lift(app, gesture);
    }
}
