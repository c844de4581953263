#include "http/save.h"

#include "hall/daily_window.h"
#include "hall/entry_json.h"
#include "http/request.h"
#include "system/system.h"

static bool is_set(void *flag) {
    return atomic_load((atomic_bool *)flag);
}

static Answer store_proof(Store *store, const VerifiedRun *proof, const Name *name) {
    if (proof->streak == 0)
        return answer_error(422, "invalid_run", "the record holds no win");
    Entry entry;
    Error error;
    StoreStatus status = store_save(store, proof, name, calendar_ms(), &entry, &error);
    if (status == STORE_CONFLICT)
        return answer_error(409, "conflict", "a run with this seed is known, with other wins");
    if (status == STORE_BAD_NAME)
        return answer_error(422, "invalid_name", error.message);
    if (status == STORE_FAILED)
        return answer_unavailable("store_unavailable", error.message);
    return answer_json(status == STORE_ADDED ? 201 : 200, entry_json(&entry));
}

static Answer check_and_store(Store *store, const SaveRequest *request, atomic_bool *stopping) {
    Name name;
    Error error;
    if (!name_read(request->name, request->name_length, &name, &error))
        return answer_error(422, "invalid_name", error.message);
    StatedRun claim = run_stated(request->record, request->record_length);
    if (claim.wins > MAX_SHARED_WINS) {
        error_set(&error, "a run is at most %d wins here, not %d: send its first %d",
                  MAX_SHARED_WINS, claim.wins, MAX_SHARED_WINS);
        return answer_error(413, "too_many_wins", error.message);
    }
    if (claim.daily && !daily_takes_saves(claim.daily, calendar_ms(), &error))
        return answer_error(422, "closed_date", error.message);
    Text known = {0};
    VerifiedRun proof = {0};
    Answer answer;
    if (!store_known_wins(store, claim.seed, &known, &error))
        answer = answer_unavailable("store_unavailable", error.message);
    else if (run_verify(request->record, request->record_length,
                        (VerifyOptions){&known, is_set, stopping}, &proof, &error))
        answer = store_proof(store, &proof, &name);
    else if (is_set(stopping))
        answer = answer_unavailable("stopping", "the server is stopping");
    else
        answer = answer_error(422, "invalid_run", error.message);
    text_free(&proof.wins);
    text_free(&known);
    return answer;
}

Answer save_run(Store *store, Text *body, atomic_bool *stopping) {
    SaveRequest request;
    Error error;
    bool read = save_request_read(text_string(body), body->length, &request, &error);
    text_free(body);
    if (!read)
        return answer_error(400, "malformed", error.message);
    Answer answer = check_and_store(store, &request, stopping);
    json_decref(request.document);
    return answer;
}
