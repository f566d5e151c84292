#include "src/scenes/table/guide/parts.h"

#include "src/scenes/trail/trail_scenes.h"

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

/* The key of what the stop in play says on a topic, or NULL if it leaves that to the usual tip. */
static const char *lesson_key(const Shell *shell, TipTopic topic)
{
    Ui *ui = shell->ui;
    const Stop *stop = stop_in_play(shell);
    const char *key = stop ? format(ui, "stop.%s.tip.%s", stop->id, topic_name(topic)) : NULL;

    return key && phrases_find(ui->phrases, ui->language, key) ? key : NULL;
}

void tips_open(Shell *shell, Tips *tips)
{
    *tips = (Tips){.remembers = !demo_is_on(shell)};
    if (tips->remembers) {
        store_read(shell->store, TIPS_FILE, tips_parse, &tips->seen);
    }
    for (TipTopic topic = 0; topic < TOPIC_COUNT; topic++) {
        tips->lessons |= lesson_key(shell, topic) ? bit(topic) : 0;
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

static void note_seen(Shell *shell, Tips *tips, TopicSet topics)
{
    bool is_news = topics & ~tips->seen;

    tips->seen |= topics;
    tips->lessons &= ~topics;
    if (is_news && tips->remembers) {
        save(shell->store, tips->seen);
    }
}

void tips_note_lesson(Shell *shell, Tips *tips)
{
    note_seen(shell, tips, topics_in_tutorial());
}

static void show(Shell *shell, Tips *tips, TipTopic topic)
{
    tips->showing = true;
    tips->topic = topic;
    tips->age = 0;
    tips->revision = client_revision(shell->room);
}

void tips_welcome(Shell *shell, Tips *tips)
{
    *tips = (Tips){0};
    show(shell, tips, TOPIC_SEAT);
    tips->revision = 0; /* their first step may be explained before they have moved */
}

static bool is_visible(const Shell *shell, const Tips *tips)
{
    return tips->showing && (shell_setting(shell, SETTING_TIPS) || tips->topic == TOPIC_SEAT);
}

bool tips_input(Shell *shell, Tips *tips, const Intent *intent)
{
    if (intent->action == ACTION_HINT ||
        intent->hotspot == AT_AID) { /* a hint needs the same sky */
        tips->showing = false;
        tips->revision = client_revision(shell->room);
    }
    if (intent->hotspot != VOICE_CLOSE) {
        return false;
    }
    note_seen(shell, tips, bit(tips->topic));
    tips->showing = false;
    return true;
}

/* Never while its button is about to be pressed, since the press would land on the table. */
static bool has_expired(const Shell *shell, const Tips *tips, TopicSet at_hand)
{
    return shell->ui->hotspots.hot != VOICE_CLOSE &&
           tips->age >= (has_bit(at_hand, tips->topic) ? LONGEST_SECONDS : READING_SECONDS);
}

void tips_update(Shell *shell, TableScene *table, float seconds)
{
    Tips *tips = &table->guide->tips;
    TopicSet at_hand = topics_at_hand(client_table(shell->room), client_deck(shell->room),
                                      room_screen_seats(shell->room));

    tips->age += seconds;
    tips->showing = is_visible(shell, tips) && !has_expired(shell, tips, at_hand);
    if (tips->showing && tips->age >= GLANCE_SECONDS) {
        note_seen(shell, tips, bit(tips->topic));
    }
    TopicSet unseen = at_hand & (at_hand & tips->lessons ? tips->lessons : ~tips->seen);
    bool is_needed =
        tips->showing && (tips->topic == TOPIC_SEAT ||
                          (has_bit(at_hand, tips->topic) && tips->age < READING_SECONDS));
    if (unseen && !is_needed && shell_setting(shell, SETTING_TIPS) && flow_at_rest(shell, table) &&
        tips->revision != client_revision(shell->room)) {
        show(shell, tips, lowest_bit(unseen));
    }
}

/* What fills the blank in a tip's words. */
static const char *blank_for(Shell *shell, const TableScene *table, TipTopic topic)
{
    switch (topic) {
    case TOPIC_SEAT:
        return seat_name(shell, table->home);
    case TOPIC_PEEK:
        return action_label(shell, ACTION_PEEK);
    case TOPIC_INSPECT:
        return action_label(shell, ACTION_LOOK);
    case TOPIC_UNDO:
        return action_label(shell, ACTION_UNDO);
    case TOPIC_DOUBT:
        return numeral(shell->ui, client_deck(shell->room)->numbers.reputation_worth);
    case TOPIC_BRIBE:
        return numeral(shell->ui, client_deck(shell->room)->sheriff.bribe);
    default:
        return "";
    }
}

void tips_draw(Shell *shell, const TableScene *table, Board *board)
{
    Ui *ui = shell->ui;
    const Tips *tips = &table->guide->tips;

    if (!is_visible(shell, tips) || table->peeker != NONE) {
        return;
    }
    /* In the sky it would lie under the cards that a turn holds up, so it waits for a question. */
    if (voice_is_in_sky(board) && board->prompt.tone != TONE_ASKING && tips->topic != TOPIC_SEAT) {
        return;
    }
    const char *lesson = lesson_key(shell, tips->topic);
    const char *key = lesson ? lesson : format(ui, "tips.%s", topic_name(tips->topic));

    draw_voice(board, (Voice){.suit = suit_of(&board->view->table, table->home),
                              .heading = say(ui, "tips.heading"),
                              .words = say(ui, phrase_for_device(shell, key),
                                           blank_for(shell, table, tips->topic),
                                           action_label(shell, ACTION_HELP)),
                              .age = tips->age,
                              .is_brief = !lesson,
                              .close = say(ui, "tips.close")});
}
