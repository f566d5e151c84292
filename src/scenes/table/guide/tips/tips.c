#include "src/scenes/table/guide/parts.h"

enum { TIPS_VERSION = 1, MOST_NAMES = 256, LONGEST_NAME = 32 };

/* A tip that is gone sooner than GLANCE_SECONDS has not been read, and will come again. */
#define GLANCE_SECONDS 2.5F
#define READING_SECONDS 8.0F
#define LONGEST_SECONDS 30.0F

void tips_parse(Reader *reader, const json_t *json, void *into)
{
    const json_t *names = json_object_get(json, "seen");
    TopicSet seen = 0;

    read_version(reader, json, TIPS_VERSION, REQUIRED);
    for (size_t i = 0, count = read_array(reader, names, "seen", 0, MOST_NAMES); i < count; i++) {
        const char *name = read_string(reader, json_array_get(names, i), "seen", LONGEST_NAME);
        for (TipTopic topic = 0; name && topic < TOPIC_COUNT; topic++) {
            seen |= strcmp(name, topic_name(topic)) == 0 ? bit(topic) : 0;
        }
    }
    if (!reader->failed) {
        *(TopicSet *)into = seen;
    }
}

void tips_open(App *app, Tips *tips)
{
    *tips = (Tips){.remembers = !app->demo.on};
    if (tips->remembers) {
        app_read(app, TIPS_FILE, tips_parse, &tips->seen);
    }
}

static void save(Store *store, TopicSet seen)
{
    json_t *names = json_array();

    while (seen) {
        json_array_append_new(names, json_string(topic_name(take_bit(&seen))));
    }
    store_write_json(store, TIPS_FILE,
                     json_pack("{si so}", "version", TIPS_VERSION, "seen", names));
}

static void note_seen(App *app, Tips *tips, TopicSet topics)
{
    bool is_news = topics & ~tips->seen;

    tips->seen |= topics;
    if (is_news && tips->remembers) {
        save(&app->store, tips->seen);
    }
}

void tips_note_lesson(App *app, Tips *tips)
{
    note_seen(app, tips, topics_in_tutorial());
}

static void show(App *app, Tips *tips, TipTopic topic)
{
    tips->showing = true;
    tips->topic = topic;
    tips->age = 0;
    tips->revision = session_revision(app->session);
}

void tips_welcome(App *app, Tips *tips)
{
    *tips = (Tips){0};
    show(app, tips, TOPIC_SEAT);
    tips->revision = 0; /* their first step may be explained before they have moved */
}

static bool is_visible(const App *app, const Tips *tips)
{
    return tips->showing && (app_setting(app, SETTING_TIPS) || tips->topic == TOPIC_SEAT);
}

bool tips_input(App *app, Tips *tips, const Intent *intent)
{
    if (intent->action == ACTION_HINT ||
        intent->hotspot == AT_AID) { /* a hint needs the same sky */
        tips->showing = false;
        tips->revision = session_revision(app->session);
    }
    if (intent->hotspot != VOICE_CLOSE) {
        return false;
    }
    note_seen(app, tips, bit(tips->topic));
    tips->showing = false;
    return true;
}

/* Never while its button is about to be pressed, since the press would land on the table. */
static bool has_expired(const App *app, const Tips *tips, TopicSet at_hand)
{
    return app->ui->hotspots.hot != VOICE_CLOSE &&
           tips->age >= (has_bit(at_hand, tips->topic) ? LONGEST_SECONDS : READING_SECONDS);
}

void tips_update(App *app, TableScene *table, float seconds)
{
    Tips *tips = &table->guide->tips;
    TopicSet at_hand =
        topics_at_hand(session_table(app->session), session_deck(app->session), screen_seats(app));

    tips->age += seconds;
    tips->showing = is_visible(app, tips) && !has_expired(app, tips, at_hand);
    if (tips->showing && tips->age >= GLANCE_SECONDS) {
        note_seen(app, tips, bit(tips->topic));
    }
    TopicSet unseen = at_hand & ~tips->seen;
    bool is_needed =
        tips->showing && (tips->topic == TOPIC_SEAT ||
                          (has_bit(at_hand, tips->topic) && tips->age < READING_SECONDS));
    if (unseen && !is_needed && app_setting(app, SETTING_TIPS) && flow_at_rest(app, table) &&
        tips->revision != session_revision(app->session)) {
        show(app, tips, lowest_bit(unseen));
    }
}

/* What fills the blank in a tip's words. */
static const char *blank_for(App *app, const TableScene *table, TipTopic topic)
{
    switch (topic) {
    case TOPIC_SEAT:
        return seat_name(app, table->home);
    case TOPIC_PEEK:
        return action_label(app, ACTION_PEEK);
    case TOPIC_INSPECT:
        return action_label(app, ACTION_LOOK);
    case TOPIC_UNDO:
        return action_label(app, ACTION_UNDO);
    case TOPIC_BRIBE:
        return numeral(app->ui, BRIBE_PRICE);
    default:
        return "";
    }
}

void tips_draw(App *app, const TableScene *table, Board *board)
{
    Ui *ui = app->ui;
    const Tips *tips = &table->guide->tips;

    if (!is_visible(app, tips) || table->peeker != NONE) {
        return;
    }
    draw_voice(board, (Voice){.suit = suit_of(&board->view->table, table->home),
                              .heading = say(ui, "tips.heading"),
                              .words = say(ui, format(ui, "tips.%s", topic_name(tips->topic)),
                                           blank_for(app, table, tips->topic),
                                           action_label(app, ACTION_HELP)),
                              .age = tips->age,
                              .close = say(ui, "tips.close")});
}
