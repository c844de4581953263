#include "moderation/orders.h"

#include "classes/dissolution.h"
#include "moderation/actions.h"
#include "store/fields.h"

#include <string.h>

static Denial hold(const Call *call, const Order *order, Error *error) {
    bool holds = strcmp(order->subject, "on") == 0;
    if (!holds && strcmp(order->subject, "off") != 0)
        return DENY(DENIED_MALFORMED, error, "hold is on or off, not '%.40s'", order->subject);
    RUN(call->store, "UPDATE hosting SET holds_names = ?1", sql_int(holds));
    if (!holds)
        RUN(call->store, "DELETE FROM names WHERE number IN"
                         " (SELECT number FROM needless_names WHERE standing = 'approved')");
    return GRANTED;
}

// SQL for the names that are meant by ?1, which is 'all' or a number. A number counts only if the
// host has been shown it, so that a slip cannot fall on someone else's name. 'all' passes over what
// the host has hidden or taken away.
#define JUDGED_NAMES                                                                               \
    "SELECT number FROM names WHERE ?1 = 'all' AND standing = 'waiting'"                           \
    " AND likeness NOT IN (SELECT likeness FROM names WHERE objections > 0)"                       \
    " AND EXISTS (SELECT 1 FROM players_in_sight WHERE name = number) UNION ALL"                   \
    " SELECT number FROM names WHERE number = ltrim(?1, '#')"                                      \
    " AND (standing IS NOT NULL OR has_refused_word OR objections > 0)"

static Denial deny_judgement(const Order *order, Error *error) {
    return strcmp(order->subject, "all") == 0
               ? DENY(DENIED_MISSING, error, "there is no name waiting")
               : DENY(DENIED_MISSING, error, "there is no name with the number %.20s",
                      order->subject);
}

// Only its number excuses a name's refused word.
static Denial approve(const Call *call, const Order *order, Error *error) {
    SqlValue which = sql_text(order->subject);
    RUN(call->store, "UPDATE players SET held = 0 WHERE held AND name IN (" JUDGED_NAMES ")",
        which);
    return RUN(call->store,
               "UPDATE names SET standing = 'approved', objections = 0,"
               " has_refused_word = has_refused_word AND ?1 = 'all'"
               " WHERE number IN (" JUDGED_NAMES ")",
               which)
               ? GRANTED
               : deny_judgement(order, error);
}

// Any other spelling of it that is waiting is declined too, and one that was approved is so no
// more.
static Denial decline(const Call *call, const Order *order, Error *error) {
    return RUN(call->store,
               "WITH judged AS MATERIALIZED (" JUDGED_NAMES ")"
               " UPDATE names SET standing = iif(standing = 'waiting' OR number IN judged, "
               "'declined', NULL)"
               " WHERE number IN judged OR standing IN ('waiting', 'approved')"
               " AND likeness IN (SELECT likeness FROM names WHERE number IN judged)",
               sql_text(order->subject))
               ? GRANTED
               : deny_judgement(order, error);
}

// That it needs an entry also keeps a second press of the button from leaving an empty season.
static Denial begin_season(const Call *call, const Order *order, Error *error) {
    (void)order;
    return RUN(call->store, "UPDATE hosting SET season = season + 1 WHERE EXISTS (SELECT 1 FROM"
                            " entries WHERE daily = 0 AND entries.season = hosting.season)")
               ? GRANTED
               : DENY(DENIED_CONFLICT, error, "this season has no entry yet");
}

static Denial delete_class(const Call *call, const Order *order, Error *error) {
    static const char KIND[] = "class/";
    if (strncmp(order->subject, KIND, strlen(KIND)) != 0)
        return DENY(DENIED_MALFORMED, error,
                    "only a class can be deleted, as class/ID, not '%.40s'", order->subject);
    Id id = id_of(order->subject + strlen(KIND));
    if (!QUERY_INT(call->store, "SELECT 1 FROM classes WHERE id = ?1", sql_text(id.text)))
        return DENY(DENIED_MISSING, error, "there is no %.60s", order->subject);
    // The server fetches every stream's state once the host has acted, so the news is not needed.
    Reply news = {0};
    Denial denial = class_dissolve(call->store, &id, &news, error);
    reply_free(&news);
    return denial;
}

static const struct {
    const char *name;
    HostAction *act;
} ACTIONS[] = {{"rename", host_rename},      {"hide", host_hide},
               {"show", host_show},          {"unrate", host_unrate},
               {"rate", host_rate},          {"refuse", host_refuse},
               {"allow", host_allow},        {"hold", hold},
               {"approve", approve},         {"decline", decline},
               {"new-season", begin_season}, {"delete", delete_class}};

static Denial order_read(const json_t *body, HostAction **act, Order *order, Error *error) {
    const char *name = NULL;
    *order = (Order){.subject = "", .name = ""};
    TRY(text_field(body, "action", true, &name, error));
    TRY(text_field(body, "subject", false, &order->subject, error));
    TRY(text_field(body, "name", false, &order->name, error));
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        *act = ACTIONS[i].act;
        if (strcmp(name, ACTIONS[i].name) == 0)
            return GRANTED;
    }
    return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", name);
}

Denial host_prepare(const Call *call, Reply *reply, Error *error) {
    HostAction *act = NULL;
    Order order;
    TRY(order_read(call->body, &act, &order, error));
    return act == host_refuse ? host_prepare_refusal(call->store, order.subject, reply, error)
                              : GRANTED;
}

Denial host_carry_out(const Call *call, Reply *reply, Error *error) {
    HostAction *act = NULL;
    Order order;
    TRY(order_read(call->body, &act, &order, error));
    order.prepared = reply->carried;
    TRY(act(call, &order, error));
    // Holding bears only on names that are still to come.
    if (act != hold)
        RUN(call->store, "UPDATE hosting SET revision = revision + 1");
    return GRANTED;
}

int64_t host_revision(Store *store) {
    return QUERY_INT(store, "SELECT revision FROM hosting");
}
