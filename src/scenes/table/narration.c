/* What the prompt says as the game goes on. */
#include "src/scenes/table/table_scene.h"

#include "engine/rules/in_force.h"
#include "ui/table/bars.h"

static PromptLine tell_event(const TableScene *scene, const Board *board)
{
    const TurnSoFar *turn = &scene->briefing.turn;
    const Event *event = &scene->animator.event;
    Event public = event_seen_by(*event, SEAT_ROOM);
    LogLine line;

    if (turn->struck != NONE && has_bit(board->people, turn->struck)) {
        return (PromptLine){TONE_ALARM, NONE,
                            .text = tell_blow(board, &turn->blows[turn->blow_count - 1])};
    }
    if (log_line_of(&scene->animator.before.table, &public, &line)) {
        return (PromptLine){TONE_TELLING, line.actor, .text = tell_line(board, &line)};
    }
    bool about_a_player = event->kind == EVENT_ABILITY || event->kind == EVENT_TURN_STARTED;
    return (PromptLine){TONE_TELLING, about_a_player ? event->seat : NONE,
                        .text = describe_lull(board->ui, board->deck, event)};
}

/* Steps start by themselves, so a question names the scoundrel or the rule that asks it. */
static const char *name_asker(const Board *board, const char *question)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const Decision *decision = &table->decision;
    const Scoundrel *crew = table->players[table->active].crew;

    if (!table_is_deciding(table)) {
        return question;
    }
    if (decision->rule != NO_RULE) {
        return say(ui, "ask.by", board->deck->rules[decision->rule].name.in[ui->language],
                   question);
    }
    if (decision->asker < CREW_SPACES && scoundrel_exists(crew[decision->asker])) {
        return say(ui, "ask.by",
                   scoundrel_name(board->deck, crew[decision->asker], ui->language).text, question);
    }
    return question;
}

/* A job may reach only one location, and then says which. */
static const char *name_location(const Board *board, const char *question)
{
    const Table *table = &board->view->table;
    uint32_t locations = 0;

    for (uint32_t safes = purpose_enters_town(table->decision.purpose) ? table->decision.options
                                                                       : 0;
         safes;) {
        locations |= bit(location_of(table->safes[take_bit(&safes)].space));
    }
    return count_bits(locations) == 1 ? say(board->ui, "ask.at", question,
                                            location_label(board->ui, lowest_bit(locations)))
                                      : question;
}

static const char *ask_question(const Shell *shell, const TableScene *scene, const Board *board)
{
    const Prompt *prompt = choices_prompt(shell);
    bool holding = scene->selected != NO_HOTSPOT;

    if (prompt->question == QUESTION_PLAN && !holding && !prompt_has_last_card(prompt) &&
        shell->ui->hotspots.by_pointer) {
        return say(shell->ui, phrase_for_device(shell, "step.plan.drag"));
    }
    if (prompt->question == QUESTION_CHOOSE_FIRST) {
        return say(shell->ui, "step.choose_first.table");
    }
    return name_asker(board, name_location(board, instruct(shell->ui, prompt, holding)));
}

static PromptLine tell_moment(Shell *shell, const TableScene *scene, const Board *board)
{
    Ui *ui = shell->ui;
    const Table *table = &board->view->table;

    if (table->phase == PHASE_LAST_CALL && table_undecided(table) & client_humans(shell->room)) {
        int limit = client_pace(shell->room).timer;
        const char *caution = board_shows_evidence(board) ? tell_caution(board) : NULL;
        return (PromptLine){TONE_ASKING, NONE,
                            .text = caution
                                        ? say(ui, "step.last_call.caution", caution)
                                        : say(ui, "step.last_call", card_label(table->turn.slot)),
                            .seconds_left = client_seconds_left(shell->room), .seconds = limit};
    }
    if (table->phase == PHASE_LAST_CALL) {
        return (PromptLine){TONE_TELLING, table->active, .text = say(ui, "step.awaits_doubts")};
    }
    if (!has_bit(board->people, table->active) || table->phase >= PHASE_GAME_OVER) {
        return (PromptLine){TONE_TELLING, table->active, .text = say(ui, "step.thinking")};
    }
    if (choices_await_secret_card(shell, scene)) {
        bool must_peek = hands_need_peek(&scene->hands, table->active) && scene->peeker == NONE;
        const char *const *keys = board->card_keys;
        return (PromptLine){
            TONE_ASKING, NONE,
            .text = must_peek || !keys[0]
                        ? say(ui, phrase_for_device(shell, "step.plan.peek"), board->peek_key)
                        : say(ui, "step.plan.unseen",
                              format(ui, "%s / %s / %s / %s", keys[0], keys[1], keys[2], keys[3]))};
    }
    return (PromptLine){TONE_ASKING, NONE, .text = ask_question(shell, scene, board)};
}

static const char *how_to_hurry(Shell *shell)
{
    const char *key = shell->devices.pad_in_use == NO_PAD ? "claim.hurry" : "claim.hurry.pad";

    return say(shell->ui, phrase_for_device(shell, key), action_label(shell, ACTION_CONFIRM));
}

PromptLine narration_prompt(Shell *shell, const TableScene *scene, const Board *board)
{
    PromptLine prompt =
        flow_at_rest(shell, scene) ? tell_moment(shell, scene, board) : tell_event(scene, board);

    if (board->people && !has_bit(client_humans(shell->room), board->view->table.active)) {
        prompt.hurry = how_to_hurry(shell);
    }
    return prompt;
}
