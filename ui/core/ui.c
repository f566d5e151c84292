#include "ui/core/ui.h"

#include "ui/base/memory.h"

enum { MAX_STRING = MAX_SENTENCE_BYTES, IDLE_PERIOD = 3600 };

Ui *ui_open(Assets *assets, SDL_Window *window, SDL_Renderer *renderer)
{
    Ui *ui = allocate(sizeof *ui);

    ui->canvas = canvas_open(assets, window, renderer);
    ui->type.canvas = ui->canvas;
    ui->type.fonts = fonts_open(assets);
    ui->phrases = ui->type.fonts ? phrases_load(assets) : NULL;
    if (!ui->phrases) {
        ui_close(ui);
        return NULL;
    }
    return ui;
}

void ui_close(Ui *ui)
{
    if (ui) {
        audio_close(ui->audio);
        phrases_free(ui->phrases);
        fonts_close(ui->type.fonts);
        canvas_close(ui->canvas);
        free(ui);
    }
}

void ui_begin(Ui *ui, float margin)
{
    canvas_begin(ui->canvas, margin);
    hotspots_clear(&ui->hotspots);
    ui->type.noted_count = 0;
    ui->scratch_used = 0;
    ui->tooltip.text = NULL;
    ui->moving = false;
}

float ui_idle_time(Ui *ui)
{
    if (!ui->reduced_motion && !ui->frozen) {
        ui->moving = true;
        ui->idle_time = (float)fmod(ui->seconds, IDLE_PERIOD);
    }
    return ui->idle_time;
}

/* The scratch space is a ring, far larger than any frame's words. */
static char *scratch_begin(Ui *ui)
{
    if (ui->scratch_used + MAX_STRING > SCRATCH_BYTES) {
        ui->scratch_used = 0;
    }
    return ui->scratch + ui->scratch_used;
}

static const char *scratch_end(Ui *ui, const char *string)
{
    ui->scratch_used += strlen(string) + 1;
    return string;
}

const char *say_list(Ui *ui, const char *const *key_and_arguments)
{
    Sentence said = sentence_list(ui->phrases, ui->language, key_and_arguments);
    char *out = scratch_begin(ui);

    if (said.missing) {
        SDL_strlcpy(ui->missing_phrase, key_and_arguments[0], sizeof ui->missing_phrase);
    }
    SDL_strlcpy(out, said.text, MAX_STRING);
    return scratch_end(ui, out);
}

const char *format(Ui *ui, const char *pattern, ...)
{
    char *out = scratch_begin(ui);
    va_list arguments;

    va_start(arguments, pattern);
    SDL_vsnprintf(out, MAX_STRING, pattern, arguments);
    va_end(arguments);
    return scratch_end(ui, out);
}

const char *numeral(Ui *ui, int number)
{
    return format(ui, "%s", numeral_of(number).text);
}

const char *signed_numeral(Ui *ui, int number)
{
    return number > 0 ? format(ui, "+%d", number) : numeral(ui, number);
}

const char *with_capital(Ui *ui, const char *text)
{
    bool small = *text >= 'a' && *text <= 'z';

    return format(ui, "%c%s", small ? *text - 'a' + 'A' : *text, *text ? text + 1 : "");
}
