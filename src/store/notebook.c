#include "src/store/notebook.h"

Notes notebook_notes(const Profile *profile, const char *rival)
{
    Notes notes;

    for (Note note = 0; note < NOTE_COUNT; note++) {
        notes.counts[note] = profile_tally(profile, rival, note_name(note));
    }
    return notes;
}

void notebook_add(Profile *profile, const char *rival, const Notes *notes)
{
    for (Note note = 0; note < NOTE_COUNT; note++) {
        if (notes->counts[note] > 0) {
            profile_add_tally(profile, rival, note_name(note), notes->counts[note]);
        }
    }
}
