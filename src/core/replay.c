/* Starting a recording or a playback, and the hash. input.c does their work on each tick. */
#include "evenfall/replay.h"

/* The time of a press that had already acted when the recording began. */
#define BEFORE_START_NS (-EF_TICK_NS)

bool ef_replay_add(ef_replay *replay, ef_event event) {
    if (replay->count >= replay->capacity) {
        return false;
    }
    if (replay->count > 0 && event.time_ns < replay->events[replay->count - 1].time_ns) {
        event.time_ns = replay->events[replay->count - 1].time_ns;
    }
    replay->events[replay->count++] = event;
    replay->end_ns = event.time_ns > replay->end_ns ? event.time_ns : replay->end_ns;
    return true;
}

static void add_buttons(ef_replay *replay, unsigned buttons, int latest, ef_event event) {
    for (int i = 0; i < EF_FIRST_OWN_ACTION; i++) {
        /* Of left and right, the one that wins goes second. */
        event.action = i <= EF_RIGHT && latest == EF_LEFT ? EF_RIGHT - i : i;
        if (buttons >> event.action & 1U) {
            replay->full |= !ef_replay_add(replay, event);
        }
    }
}

void ef_replay_record(ef_replay *replay, ef_input *input) {
    *replay = (ef_replay){.events = replay->events, .capacity = replay->capacity};
    add_buttons(replay, input->held & ~input->pressed, input->latest,
                (ef_event){.time_ns = BEFORE_START_NS, .down = true});
    add_buttons(replay, input->pressed, input->latest, (ef_event){.down = true});
    add_buttons(replay, input->pressed & ~input->held, input->latest, (ef_event){.down = false});
    if (input->stick != 0) {
        replay->full |=
            !ef_replay_add(replay, (ef_event){.action = EF_STICK, .value = input->stick});
    }
    input->recording = replay;
}

ef_input ef_replay_play(const ef_replay *replay) {
    ef_input input = ef_input_make();
    input.playing = replay;
    for (const ef_event *event; (event = ef_replay_next(replay, &input.next, BEFORE_START_NS));) {
        ef_input_apply(&input, *event);
    }
    input.pressed = 0;
    return input;
}

bool ef_replay_ended(const ef_input *playback) {
    return playback->playing && playback->played_ns >= playback->playing->end_ns;
}

void ef_hash_int(uint64_t *hash, int64_t value) {
    uint64_t sum = *hash;
    for (int byte = 0; byte < 8; byte++) {
        sum = (sum ^ ((uint64_t)value >> 8 * byte & 0xff)) * UINT64_C(0x100000001b3);
    }
    *hash = sum;
}

void ef_hash_double(uint64_t *hash, double value) {
    union {
        double value;
        int64_t bits;
    } number = {value};
    ef_hash_int(hash, value != 0 ? number.bits : 0);
}

void ef_hash_player(uint64_t *hash, const ef_player *player) {
    const ef_jump *jump = &player->jump;
    ef_hash_double(hash, player->x);
    ef_hash_double(hash, player->y);
    ef_hash_double(hash, player->vx);
    ef_hash_double(hash, player->lent_vx);
    ef_hash_double(hash, jump->velocity);
    ef_hash_double(hash, jump->ground_velocity);
    ef_hash_int(hash, jump->coyote_ns);
    ef_hash_int(hash, jump->buffer_ns);
    ef_hash_int(hash, jump->can_cut);
    ef_hash_int(hash, jump->took_off);
    ef_hash_int(hash, player->facing);
    ef_hash_int(hash, player->platform);
    ef_hash_int(hash, player->on_ground);
    ef_hash_int(hash, player->crushed);
    /* Fields that came after 1.0 count only while they are in use, so stored hashes still hold. */
    if (player->hold_ns != 0 || jump->hold_ns != 0 || jump->launched) {
        ef_hash_int(hash, player->hold_ns);
        ef_hash_int(hash, jump->hold_ns);
        ef_hash_int(hash, jump->launched);
    }
}
