/* The whole log, turn by turn and a page at a time. It tells what the screen may show unasked. */
#include "src/scenes/pager.h"
#include "src/scenes/table/table_scene.h"
#include "ui/log/narrator.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, PAGE };
enum { DIALOG_W = 1500, DIALOG_H = 1020, PAGE_H = 780 };
enum { HEADING_W = 370, PORTRAIT = 64, PADDING = 8, TURN_GAP = 6, LINE_GAP = 2, TEXT_SIZE = 26 };

#define TURN_GROUND 0x33263FFFU

typedef struct {
    GameLog game;
    const char *names[MAX_PLAYERS];
    const struct Rival *rivals[MAX_PLAYERS];
    Narrator narrator;
    Pager pager; /* its items are the pages, which drawing counts */
} Log;

/* Lines of one turn that stand together on a page. A turn is split only to fill a large gap. */
typedef struct {
    const LogTurn *turn;
    int first, end;
    float height;
} Block;

static void enter(Shell *shell, void *state)
{
    Log *log = state;
    const TableScene *shown = scene_state(shell, &TABLE_SCENE);
    Seat reader = room_lone_seat(shell->room);
    const Client *witness = couch_client(shell, reader);
    View view;

    client_view_before_deal(witness, &view);
    log->game = game_log_start(&view.table, client_deck(witness));
    for (int i = 0; i < SDL_min(shown->cursor, client_event_count(witness)); i++) {
        Event event = client_event(witness, i);
        game_log_add(&log->game, &event);
    }
    log->pager.per_page = 1;
    log->narrator = (Narrator){shell->ui->phrases, .names = log->names, .reader = reader};
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    game_log_free(&((Log *)state)->game);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Log *log = state;

    if (intent_leaves(intent, BACK) || intent->action == ACTION_LOG) {
        scene_pop(shell);
    } else if (pager_input(&log->pager, PAGE, intent)) {
        shell_sound(shell, SOUND_PAGE);
    }
}

/* The heading names the turn's own player, so only the others are named on their lines. */
static const char *words_of(Ui *ui, const Log *log, const LogTurn *turn, const LogLine *line)
{
    Sentence deed = narrate_line(&log->narrator, line);

    return line->actor == turn->seat ? with_capital(ui, deed.text)
                                     : say(ui, "log.line", log->names[line->actor], deed.text);
}

static Rect words_in(Rect block)
{
    const float suit = TEXT_SIZE + PADDING;

    return rect_in(block, HEADING_W + suit, PADDING, block.w - HEADING_W - suit - 2 * PADDING, 0);
}

static float line_height(Ui *ui, const char *words, Rect page)
{
    return typeset_height(&ui->type, words_in(page).w, words, (TextStyle){.size = TEXT_SIZE}) +
           LINE_GAP;
}

/* As much as `page` can hold of what comes before line `end` in a turn. */
static Block block_before(Ui *ui, const Log *log, const LogTurn *turn, int end, Rect page)
{
    Block block = {turn, end, end, 2 * PADDING};

    while (block.first > turn->first_line) {
        float height =
            line_height(ui, words_of(ui, log, turn, &log->game.lines[block.first - 1]), page);
        if (block.height + height > page.h && block.first < end) {
            break;
        }
        block.height += height;
        block.first--;
    }
    block.height = fmaxf(block.height, PORTRAIT + 2 * PADDING);
    return block;
}

static void draw_turn_heading(Ui *ui, const Log *log, const LogTurn *turn, Rect block)
{
    Rect portrait = rect_in(block, PADDING, PADDING, PORTRAIT, PORTRAIT);
    Rect name = rect_in(portrait, PORTRAIT + 12, 0, HEADING_W - PORTRAIT - 32, PORTRAIT / 2.0F);
    Sentence when = narrate_turn(&log->narrator, turn);

    if (turn->seat == NONE) {
        draw_picture(ui->canvas, "pieces/star", portrait);
        draw_text(ui, rect_moved(name, 0, name.h / 2), when.text, .size = 28, .colour = GOLD,
                  .align = ALIGN_LEFT);
        return;
    }
    int suit = suit_of(&log->game.table, turn->seat);
    draw_player(ui, suit, log->rivals[turn->seat], MOOD_CALM, portrait);
    draw_text(ui, name, log->names[turn->seat], .size = 28, .colour = suit_light(suit),
              .align = ALIGN_LEFT);
    draw_text(ui, rect_moved(name, 0, name.h), when.text, .size = 22, .colour = MIST,
              .align = ALIGN_LEFT);
}

static void draw_block(Ui *ui, const Log *log, Block block, Rect rect)
{
    Rect row = words_in(rect);

    draw_box(ui->canvas, rect, 10, TURN_GROUND);
    draw_turn_heading(ui, log, block.turn, rect);
    for (int i = block.first; i < block.end; i++, row.y += row.h) {
        const LogLine *line = &log->game.lines[i];
        const char *words = words_of(ui, log, block.turn, line);
        Rect suit = rect_in(row, -TEXT_SIZE - PADDING, 3, TEXT_SIZE, TEXT_SIZE);

        row.h = line_height(ui, words, rect);
        if (line->target == log->narrator.reader) {
            draw_box(ui->canvas, (Rect){suit.x - 6, row.y, rect_right(row) - suit.x + 6, row.h}, 6,
                     DONE_TO_YOU);
        }
        if (line->actor == block.turn->seat) {
            draw_box(ui->canvas, rect_scaled(suit, 0.25F), 3, MIST);
        } else {
            draw_suit(ui, suit_of(&log->game.table, line->actor), suit);
        }
        draw_paragraph(ui, row, words, .size = TEXT_SIZE, .colour = WHITE, .align = ALIGN_LEFT);
    }
}

/* Fills pages from the newest line backwards, so that the last one is full, and draws the page that
 * is `wanted` from the end. Returns how many pages there are. */
static int draw_pages(Ui *ui, const Log *log, Rect page, int wanted)
{
    enum { MOST_BLOCKS = PAGE_H / PORTRAIT, LARGE_GAP = PAGE_H / 4 };
    Block shown[MOST_BLOCKS];
    int pages = 1, count = 0;
    float left = page.h;

    for (int t = log->game.turn_count - 1; t >= 0; t--) {
        const LogTurn *turn = &log->game.turns[t];
        for (int end = turn->first_line + turn->line_count; end > turn->first_line;) {
            Rect room = rect_in(page, 0, 0, page.w, left >= LARGE_GAP ? left : page.h);
            Block block = block_before(ui, log, turn, end, room);
            if (block.height > left) {
                pages++;
                left = page.h;
            }
            if (pages - 1 == wanted) {
                shown[count++] = block;
            }
            left -= block.height + TURN_GAP;
            end = block.first;
        }
    }
    for (float y = 0; count-- > 0; y += shown[count].height + TURN_GAP) {
        draw_block(ui, log, shown[count], rect_in(page, 0, y, page.w, shown[count].height));
    }
    return pages;
}

static void draw(Shell *shell, void *state)
{
    Log *log = state;
    Ui *ui = shell->ui;
    Rect room = draw_dialog(ui, DIALOG_W, DIALOG_H, say(ui, "log.title"));
    int from_end = SDL_max(log->pager.count - 1 - log->pager.page, 0);

    seat_names(shell, log->names);
    seat_rivals(shell, log->rivals);
    log->narrator.language = ui->language;
    log->narrator.deck = client_deck(shell->room);
    log->pager.count = draw_pages(ui, log, rect_in(room, 0, 0, room.w, PAGE_H), from_end);
    log->pager.page = SDL_max(log->pager.count - 1 - from_end, 0);
    ui->moving |= from_end >= log->pager.count; /* another language has fewer pages */
    if (log->game.line_count == 0) {
        draw_text(ui, room, say(ui, "log.empty"), .size = 30, .colour = MIST);
    }
    draw_paged_foot(ui, &log->pager, PAGE, BACK, room);
}

const Scene LOG_SCENE = {.state_size = sizeof(Log),
                         .overlay = true,
                         .enter = enter,
                         .input = input,
                         .draw = draw,
                         .leave = leave};
