#include "src/scenes/ending/recorded.h"

#include "src/shell/names.h"
#include "ui/cards/faces.h"

const char *recorded_name(const Ui *ui, const Record *record, Seat seat)
{
    return saved_seat_name(ui, record->deck, &record->seats[seat], record->setup.leaders[seat]);
}

void draw_recorded_face(Ui *ui, const Record *record, Seat seat, Rect square)
{
    draw_player(ui, record->setup.leaders[seat], seat_rival(&record->seats[seat]), MOOD_CALM,
                square);
}

const char *recorded_names(Ui *ui, const Record *record, SeatSet seats)
{
    uint32_t left = seats;
    const char *names = recorded_name(ui, record, take_bit(&left));

    while (left) {
        const char *next = recorded_name(ui, record, take_bit(&left));

        names = say(ui, left ? "list.comma" : "after.and", names, next);
    }
    return names;
}
