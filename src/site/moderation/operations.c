#include "moderation/operations.h"

#include "moderation/actions.h"
#include "moderation/overview.h"

Denial host_show(Live *live, const Call *call, Reply *reply, Error *error) {
    return host_overview(live_store_database(live->store), call->find ? call->find : "",
                         &reply->json, error);
}

Denial host_do(Live *live, const Call *call, Reply *reply, Error *error) {
    HostOrder order = {"", "", ""};
    TRY(text_field(call->body, "action", true, &order.action, error));
    TRY(text_field(call->body, "subject", false, &order.subject, error));
    TRY(text_field(call->body, "name", false, &order.name, error));
    TRY(host_act(live_store_database(live->store), &order, error));
    return host_show(live, call, reply, error);
}
