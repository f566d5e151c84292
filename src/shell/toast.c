#include "src/shell/toast.h"

#include "src/shell/labels.h"
#include "ui/widgets/widgets.h"

enum { NEWS_SECONDS = 4, TROUBLE_SECONDS = 10 };

void toast_news(Toast *toast, const char *key, const char *blank)
{
    *toast = (Toast){.seconds_left = NEWS_SECONDS};
    SDL_strlcpy(toast->key, key, sizeof toast->key);
    SDL_utf8strlcpy(toast->cause.text, blank, sizeof toast->cause.text);
}

void toast_advice(Toast *toast, const char *key, const char *blank)
{
    toast_news(toast, key, blank);
    toast->seconds_left = TROUBLE_SECONDS;
}

void toast_trouble(Toast *toast, const char *key, const Error *cause)
{
    if (strcmp(toast->cause.text, cause->text) != 0) { /* the terminal hears of each cause once */
        fprintf(stderr, "scoundrels: %s\n", cause->text);
    }
    *toast = (Toast){.cause = *cause, .seconds_left = TROUBLE_SECONDS, .trouble = true};
    SDL_strlcpy(toast->key, key, sizeof toast->key);
}

void toast_copy(Toast *toast, const char *text)
{
    Error error;

    if (SDL_SetClipboardText(text) == 0) {
        toast_news(toast, "toast.copied", text);
    } else {
        error_set(&error, "%s", SDL_GetError());
        toast_trouble(toast, "toast.not_copied", &error);
    }
}

void toast_update(Toast *toast, float seconds)
{
    toast->seconds_left = fmaxf(toast->seconds_left - seconds, 0);
}

void toast_draw(const Toast *toast, Ui *ui)
{
    if (toast->seconds_left <= 0) {
        return;
    }
    const char *text = say(ui, toast->key, cause_label(ui, &toast->cause));
    TextStyle style = {.size = toast->trouble ? 24 : 30, .colour = toast->trouble ? CORAL : GOLD};
    float w = fminf(typeset_width(&ui->type, text, style) + 20, 1000);
    Rect panel = {(ui->canvas->screen.w - w) / 2 - 20, 84, w + 40,
                  typeset_height(&ui->type, w, text, style) + 36};

    draw_panel(ui, panel);
    typeset_paragraph(&ui->type, rect_inset(panel, 20, 16), text, style);
}
