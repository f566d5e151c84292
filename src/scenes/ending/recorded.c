#include "src/scenes/ending/recorded.h"

#include "src/shell/names.h"

const char *recorded_name(const Ui *ui, const Record *record, Seat seat)
{
    return player_name(ui, record->deck, record->seats[seat].name, record->setup.leaders[seat]);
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
