#include "http/routes.h"

#include "accounts/accounts.h"
#include "accounts/devices.h"
#include "accounts/download.h"
#include "accounts/teacher_devices.h"
#include "bot/bot.h"
#include "classes/classes.h"
#include "classes/limits.h"
#include "classes/reports.h"
#include "collections/collections.h"
#include "hall/lists.h"
#include "hall/runs.h"
#include "http/about.h"
#include "http/metrics.h"
#include "matchmaking/seeks.h"
#include "moderation/orders.h"
#include "moderation/overview.h"
#include "online/clubs.h"
#include "online/games.h"
#include "online/own_games.h"
#include "ratings/player_page.h"
#include "ratings/ranking.h"
#include "store/transaction.h"
#include "sync/sync.h"

#include <stdio.h>
#include <string.h>

static Denial report_health(const Call *call, Reply *reply, Error *error) {
    (void)error;
    stored_time(call->store);
    reply->json = json_pack("{ss}", "status", "ok");
    return GRANTED;
}

static const Route ROUTES[] = {
    {"/healthz", .get.tasks = {{READS, report_health}}, .guard = NEEDS_WRITES},
    {"/metrics",
     .get = {{{LONG_READS, metrics_append_stored}},
             .file_type = "text/plain; version=0.0.4; charset=utf-8"},
     .guard = NEEDS_METRICS},
    {"/api/host", .get.tasks = {{LONG_READS, host_overview}},
     .post.tasks = {{LONG_READS, host_prepare},
                    {WRITES, host_carry_out},
                    {LONG_READS, host_overview}},
     .guard = NEEDS_SECRET},
    {"/api/site", .get.tasks = {{READS, about_site}}},
    {"/api/teacher", .post.tasks = {{WRITES, teacher_join}}, .guard = NEEDS_SECRET},

    {"/api/players", .post.tasks = {{WRITES, accounts_create}}},
    {"/api/devices", .post.tasks = {{WRITES, devices_join}}},
    {"/api/players/*/actions", .post.tasks = {{WRITES, accounts_act}}},
    {"/api/players/*/devices", .get.tasks = {{READS, devices_list}}},
    {"/api/players/*/data", .get.tasks = {{LONG_READS, accounts_download}}},
    {"/api/players/*/sync",
     .post = {{{SYNCS, sync_read}, {WRITES, sync_store}, {SYNCS, sync_answer}},
              .body.values = MAX_SYNC_JSON_VALUES}},

    {"/api/collections",
     .post.tasks = {{RUNS, collections_read_new}, {WRITES, collections_publish}},
     .guard = COUNTS_AS_SAVE},
    {"/api/collections/*", .get = {{{SYNCS, collections_show}}, .is_for_any_site = true}},
    {"/api/collections/*/actions",
     .post.tasks = {{RUNS, collections_read_action}, {WRITES, collections_act}},
     .guard = COUNTS_AS_SAVE},

    {"/api/hall", .get.tasks = {{LISTS, hall_list}},
     .post.tasks = {{RUNS, hall_verify_run},
                    {WRITES, hall_store_run},
                    {LISTS, hall_show_stored_run}},
     .guard = COUNTS_AS_SAVE},
    {"/api/hall/*", .get.tasks = {{LISTS, hall_show_entry}}},
    {"/api/runs/rename", .post.tasks = {{WRITES, hall_rename_run}}, .guard = COUNTS_AS_SAVE},
    {"/api/runs/withdraw", .post.tasks = {{WRITES, hall_withdraw_run}}, .guard = COUNTS_AS_SAVE},

    {"/api/games", .get.tasks = {{READS, games_list}}, .post.tasks = {{WRITES, games_create}}},
    {"/api/games/*", .get.tasks = {{READS, games_show}}},
    {"/api/games/*/events", .get = {{{READS, games_admit_listener}}, .streams = games_event}},
    {"/api/games/*/seat", .get.tasks = {{READS, games_seat}}},
    {"/api/games/*/join", .post.tasks = {{WRITES, games_join}}},
    {"/api/games/*/turns", .post.tasks = {{WRITES, games_play}}},
    {"/api/games/*/actions", .post.tasks = {{WRITES, games_act}}},
    {"/api/players/*/games", .get.tasks = {{READS, own_games_list}}},

    {"/api/players/*", .get.tasks = {{READS, player_page_show}}},
    {"/api/proved-master", .get.tasks = {{LISTS, master_offer}}},
    {"/api/rankings", .get.tasks = {{LISTS, ranking_show}}},

    {"/api/seeks", .get.tasks = {{LISTS, seeks_list}},
     .post.tasks = {{WRITES, seeks_create}, {LISTS, seeks_finish_answer}}},
    {"/api/seeks/*", .get.tasks = {{LISTS, seeks_show}}},
    {"/api/seeks/*/actions", .post.tasks = {{WRITES, seeks_act}, {LISTS, seeks_finish_answer}}},

    {"/api/classes", .get.tasks = {{READS, classes_list}},
     .post.tasks = {{WRITES, classes_create}, {LISTS, classes_show_created}}},
    {"/api/classes/*", .get.tasks = {{LISTS, classes_show}}},
    {"/api/classes/*/actions", .post = {{{WRITES, classes_act}, {LISTS, classes_show}},
                                        .body = {MAX_CLASS_BODY_KIB, MAX_CLASS_JSON_VALUES}}},
    {"/api/classes/*/reports", .post = {{{WRITES, reports_take}, {LISTS, classes_show}},
                                        .body = {MAX_CLASS_BODY_KIB, MAX_CLASS_JSON_VALUES}}},

    {"/api/clubs", .post.tasks = {{WRITES, clubs_create}}},
    {"/api/clubs/*", .get.tasks = {{READS, clubs_show}}},
    {"/api/clubs/*/events", .get = {{{READS, clubs_admit_listener}}, .streams = clubs_event}},
    {"/api/clubs/*/seat", .get.tasks = {{READS, clubs_seat}}},
    {"/api/clubs/*/join", .post.tasks = {{WRITES, clubs_join}}},
    {"/api/clubs/*/actions", .post.tasks = {{WRITES, clubs_act}}},
    {"/api/clubs/*/record", .get = {{{LISTS, clubs_record}},
                                    .file_type = "text/plain; charset=utf-8",
                                    .disposition = "attachment; filename=fanorona-club.fgn"}},
    {"/api/clubs/*/standings",
     .get = {{{READS, clubs_standings}},
             .file_type = "text/csv; charset=utf-8",
             .disposition = "attachment; filename=fanorona-standings.csv"}},
};

static bool matches(const char *pattern, const char *path, char part[MAX_PATH_BYTES]) {
    size_t fixed = strcspn(pattern, "*");
    if (!pattern[fixed] || strncmp(pattern, path, fixed) != 0)
        return strcmp(pattern, path) == 0;
    size_t length = strcspn(path + fixed, "/");
    snprintf(part, MAX_PATH_BYTES, "%.*s", (int)length, path + fixed);
    return strcmp(pattern + fixed + 1, path + fixed + length) == 0;
}

const Route *route_find(const char *path, char part[MAX_PATH_BYTES]) {
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++)
        if (matches(ROUTES[i].pattern, path, part))
            return &ROUTES[i];
    return NULL;
}
