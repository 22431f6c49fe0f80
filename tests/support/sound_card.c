/* A model of a sound card, as a plugin of the real libasound. It plays in real time, runs dry, and can be unplugged.
 *
 * It is there while the folder DIR/CARD is, and busy while DIR/CARD/busy is. Each write goes to DIR/CARD.played:
 * a double (when its first frame sounds, by the monotonic clock), a double (how many frames), and the frames.
 * DIR/CARD.events gets a line at each open, close and underrun.
 */
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <limits.h>
#include <sys/timerfd.h>

typedef struct {
    snd_pcm_ioplug_t io;
    char folder[PATH_MAX - 16];
    int played, events;
    double began, written;
} card_t;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static int set_timer(snd_pcm_ioplug_t *io, long nanoseconds) {
    struct itimerspec every = {{0, nanoseconds}, {0, nanoseconds}};
    return timerfd_settime(io->poll_fd, 0, &every, NULL);
}

static int start(snd_pcm_ioplug_t *io) { return set_timer(io, 1e9 * io->period_size / io->rate + 1); }
static int stop(snd_pcm_ioplug_t *io) { return set_timer(io, 0); }

static int prepare(snd_pcm_ioplug_t *io) {
    card_t *card = io->private_data;
    card->began = card->written = 0;
    return access(card->folder, F_OK) ? -ENODEV : 0;
}

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    card_t *card = io->private_data;
    long at = card->began ? (now() - card->began) * io->rate : 0;
    if (at <= card->written) return at;
    dprintf(card->events, "underrun\n");
    return -EPIPE;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    card_t *card = io->private_data;
    if (access(card->folder, F_OK)) return -ENODEV;
    if (!card->began) card->began = now();
    double head[] = {card->began + card->written / io->rate, frames};
    card->written += frames;
    if (write(card->played, head, sizeof head) < 0) return -errno;
    return write(card->played, (char *)areas->addr + offset * 4, frames * 4) / 4;
}

static int revents(snd_pcm_ioplug_t *io, struct pollfd *fds, unsigned count, unsigned short *events) {
    uint64_t periods;
    *events = read(io->poll_fd, &periods, sizeof periods) > 0 ? POLLOUT : 0;
    return 0;
}

static int release(snd_pcm_ioplug_t *io) {
    card_t *card = io->private_data;
    dprintf(card->events, "close\n");
    close(card->played), close(card->events), close(io->poll_fd), free(card);
    return 0;
}

static const snd_pcm_ioplug_callback_t callbacks = {
    .start = start, .stop = stop, .prepare = prepare, .pointer = pointer, .transfer = transfer,
    .poll_revents = revents, .close = release,
};

static int open_beside(const char *folder, const char *suffix, int flags) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", folder, suffix);
    return open(path, flags, 0644);
}

SND_PCM_PLUGIN_DEFINE_FUNC(model) {
    snd_config_t *setting;
    const char *folder;
    if (snd_config_search(conf, "folder", &setting) || snd_config_get_string(setting, &folder)) return -EINVAL;
    if (access(folder, F_OK)) return SNDERR("no such card"), -ENODEV;
    int busy = open_beside(folder, "/busy", O_RDONLY);
    if (busy >= 0) return close(busy), SNDERR("the card is busy"), -EBUSY;

    card_t *card = calloc(1, sizeof *card);
    snprintf(card->folder, sizeof card->folder, "%s", folder);
    card->played = open_beside(folder, ".played", O_WRONLY | O_CREAT | O_APPEND);
    card->events = open_beside(folder, ".events", O_WRONLY | O_CREAT | O_APPEND);
    snd_pcm_ioplug_t *io = &card->io;
    *io = (snd_pcm_ioplug_t){
        .version = SND_PCM_IOPLUG_VERSION, .name = "model", .flags = SND_PCM_IOPLUG_FLAG_BOUNDARY_WA,
        .poll_fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK), .poll_events = POLLIN,
        .callback = &callbacks, .private_data = card,
    };
    int error = snd_pcm_ioplug_create(io, name, stream, mode);
    if (error) return error;
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_ACCESS, 1, (unsigned[]){SND_PCM_ACCESS_RW_INTERLEAVED});
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_FORMAT, 1, (unsigned[]){SND_PCM_FORMAT_S16_LE});
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_CHANNELS, 2, 2);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_RATE, 48000, 48000);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, 192, 65536);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIODS, 2, 32);
    dprintf(card->events, "open\n");
    *pcmp = io->pcm;
    return 0;
}
SND_PCM_PLUGIN_SYMBOL(model);
