#include "src/shell/shell.h"

void shell_apply_settings(Shell *shell)
{
    Ui *ui = shell->ui;
    SDL_Window *window = ui->canvas->painter.window;
    float loudness = shell_setting(shell, SETTING_MUTE) ? 0 : 0.01F;

    ui->language = shell_setting(shell, SETTING_LANGUAGE);
    ui->reduced_motion = shell_setting(shell, SETTING_REDUCED_MOTION);
    audio_set_volumes(ui->audio, shell_setting(shell, SETTING_MUSIC) * loudness,
                      shell_setting(shell, SETTING_EFFECTS) * loudness);
    if (window) {
        SDL_SetWindowTitle(window, say(ui, "title"));
        SDL_SetWindowFullscreen(
            window, shell_setting(shell, SETTING_FULLSCREEN) ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void shell_step_setting(Shell *shell, Setting setting, int direction)
{
    settings_step(&shell->settings, setting, direction);
    shell_apply_settings(shell);
    settings_save(&shell->settings, shell->store);
}

float shell_speed(const Shell *shell)
{
    return demo_runs_itself(shell) ? shell->demo.speed
                                   : shell_setting(shell, SETTING_SPEED) / 100.0F;
}
